Meeting: Veranstaltung
Overview: Übersicht
Timetable: Zeitplan
Entry list: Nennliste
Notice board: Aushang
Poster: Plakat
On now: Jetzt
Up next: Als Nächstes
"{n} min": "{n} Min."
Add to your calendar: In den Kalender übernehmen
Times are those at the track ({zone}).: Es gilt die Ortszeit der Strecke ({zone}).
Bulletin {number}: Bulletin {number}
Decision {number}: Entscheidung {number}
"Withdrawn: {time}": "Zurückgezogen: {time}"
No driver was found.: Kein Fahrer gefunden.
There are more. Search to find them.: Es gibt weitere. Die Suche findet sie.
Supported by: Unterstützt von
Scan for times, results and notices.: Scannen für Zeiten, Ergebnisse und Aushänge.
Meetings: Veranstaltungen
Coming: Demnächst
There is no such meeting.: Diese Veranstaltung gibt es nicht.
No longer valid: Nicht mehr gültig
