Meeting: Tapahtuma
Overview: Yleistä
Timetable: Aikataulu
Entry list: Osallistujat
Notice board: Ilmoitustaulu
Poster: Juliste
On now: Nyt
Up next: Seuraavaksi
"{n} min": "{n} min"
Add to your calendar: Lisää kalenteriin
Times are those at the track ({zone}).: Ajat ovat kilpailupaikan aikaa ({zone}).
Bulletin {number}: Lisämääräys {number}
Decision {number}: Päätös {number}
"Withdrawn: {time}": "Peruttu: {time}"
No driver was found.: Kuljettajaa ei löytynyt.
There are more. Search to find them.: Muitakin on. Löydät heidät haulla.
Supported by: Yhteistyössä
Scan for times, results and notices.: Skannaa, niin näet ajat, tulokset ja tiedotteet.
Meetings: Tapahtumat
Coming: Tulossa
There is no such meeting.: Tällaista tapahtumaa ei ole.
No longer valid: Ei enää voimassa
