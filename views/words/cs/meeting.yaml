Meeting: Podnik
Overview: Přehled
Timetable: Harmonogram
Entry list: Seznam přihlášených
Notice board: Vývěska
Poster: Plakát
On now: Právě teď
Up next: Následuje
"{n} min": "{n} min"
Add to your calendar: Přidat do kalendáře
Times are those at the track ({zone}).: Časy jsou místní ({zone}).
Bulletin {number}: Bulletin č. {number}
Decision {number}: Rozhodnutí č. {number}
"Withdrawn: {time}": "Staženo: {time}"
No driver was found.: Žádný jezdec nebyl nalezen.
There are more. Search to find them.: Jsou i další. Najdete je vyhledáváním.
Supported by: Partneři
Scan for times, results and notices.: Naskenujte a uvidíte časy, výsledky a oznámení.
Meetings: Podniky
Coming: Připravuje se
There is no such meeting.: Takový podnik neexistuje.
No longer valid: Již neplatné
