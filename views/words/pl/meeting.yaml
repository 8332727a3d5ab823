Meeting: Zawody
Overview: Przegląd
Timetable: Harmonogram
Entry list: Lista zgłoszeń
Notice board: Tablica ogłoszeń
Poster: Plakat
On now: Teraz
Up next: Następnie
"{n} min": "{n} min"
Add to your calendar: Dodaj do kalendarza
Times are those at the track ({zone}).: Godziny według czasu na torze ({zone}).
Bulletin {number}: Komunikat nr {number}
Decision {number}: Decyzja nr {number}
"Withdrawn: {time}": "Wycofano: {time}"
No driver was found.: Nie znaleziono kierowcy.
There are more. Search to find them.: Jest ich więcej. Użyj wyszukiwania.
Supported by: Partnerzy
Scan for times, results and notices.: Zeskanuj, aby zobaczyć czasy, wyniki i komunikaty.
Meetings: Kalendarz zawodów
Coming: Wkrótce
There is no such meeting.: Nie ma takich zawodów.
No longer valid: Już nieważne
