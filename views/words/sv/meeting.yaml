Meeting: Tävling
Overview: Översikt
Timetable: Tidsschema
Entry list: Anmälningslista
Notice board: Anslagstavla
Poster: Affisch
On now: Pågår
Up next: Härnäst
"{n} min": "{n} min"
Add to your calendar: Lägg till i din kalender
Times are those at the track ({zone}).: Tiderna är banans lokala tid ({zone}).
Bulletin {number}: PM {number}
Decision {number}: Beslut {number}
"Withdrawn: {time}": "Återkallat: {time}"
No driver was found.: Ingen förare hittades.
There are more. Search to find them.: Det finns fler. Sök för att hitta dem.
Supported by: Med stöd av
Scan for times, results and notices.: Skanna för tider, resultat och anslag.
Meetings: Tävlingar
Coming: Kommande
There is no such meeting.: Den tävlingen finns inte.
No longer valid: Gäller inte längre
