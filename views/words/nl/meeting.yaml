Meeting: Evenement
Overview: Overzicht
Timetable: Tijdschema
Entry list: Deelnemerslijst
Notice board: Publicatiebord
Poster: Poster
On now: Nu bezig
Up next: Hierna
"{n} min": "{n} min"
Add to your calendar: Aan je agenda toevoegen
Times are those at the track ({zone}).: De tijden zijn die van het circuit ({zone}).
Bulletin {number}: Bulletin {number}
Decision {number}: Beslissing {number}
"Withdrawn: {time}": "Ingetrokken: {time}"
No driver was found.: Geen rijder gevonden.
There are more. Search to find them.: Er zijn er meer. Zoek om ze te vinden.
Supported by: Met steun van
Scan for times, results and notices.: Scan voor tijden, uitslagen en mededelingen.
Meetings: Evenementen
Coming: Binnenkort
There is no such meeting.: Dat evenement bestaat niet.
No longer valid: Niet meer geldig
