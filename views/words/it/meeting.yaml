Meeting: Evento
Overview: Panoramica
Timetable: Programma
Entry list: Elenco iscritti
Notice board: Albo di gara
Poster: Locandina
On now: In corso
Up next: A seguire
"{n} min": "{n} min"
Add to your calendar: Aggiungi al calendario
Times are those at the track ({zone}).: Gli orari sono quelli del circuito ({zone}).
Bulletin {number}: Circolare {number}
Decision {number}: Decisione {number}
"Withdrawn: {time}": "Ritirato: {time}"
No driver was found.: Nessun pilota trovato.
There are more. Search to find them.: Ce ne sono altri. Usa la ricerca per trovarli.
Supported by: Con il sostegno di
Scan for times, results and notices.: Inquadra per tempi, risultati e comunicati.
Meetings: Eventi
Coming: In programma
There is no such meeting.: Questo evento non esiste.
No longer valid: Non più validi
