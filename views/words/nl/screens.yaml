Ahead: Voor
Behind: Achter
closing {s} s a lap: slinkt {s} s/ronde
opening {s} s a lap: groeit {s} s/ronde
steady: stabiel
The cost of a stop is not known yet.: Wat een stop kost, is nog niet bekend.
"A stop now ({s} s): P{position}": "Nu stoppen ({s} s): P{position}"
overall: algemeen
in {class}: in {class}
Set up a scoreboard: Een scorebord instellen
Bibs to keep in view: Startnummers die in beeld blijven
Their places and neighbours: Hun posities en buren
In their class: In hun klasse
Among all: In het hele veld
Final lap|{n} laps to go:
  one: Laatste ronde
  other: Nog {n} ronden
This session has not begun. The timing will appear here when it does.: Deze sessie is nog niet begonnen. Zodra ze begint, verschijnen hier de tijden.
Leader: Leider
Winner: Winnaar
Timing tower: Tijdentoren
Full timing: Alle tijden
Set up a pit-wall screen: Een scherm voor de pitmuur instellen
The screen’s address holds every choice. Bookmark it, or make it the browser’s start page.: Het adres van het scherm bevat alle keuzes. Maak er een bladwijzer of de startpagina van de browser van.
Your cars, by number: Je auto’s, op nummer
Leaders always shown: Koplopers altijd in beeld
Rows a page: Rijen per pagina
as fit: wat past
Seconds a page: Seconden per pagina
Theme: Thema
Columns (with none ticked, those that suit the session): "Kolommen (zonder vinkjes: wat bij de sessie past)"
Open the screen: Scherm openen
position: positie
number: nummer
name: naam
short name: korte naam
state: status
remark: opmerking
drivers: rijders
team: team
make: merk
class: klasse
class position: positie in de klasse
class gap: verschil in de klasse
gained: gewonnen plaatsen
grid: startplaats
laps: ronden
total time: totale tijd
gap: verschil
interval: interval
sectors: sectoren
last lap: laatste ronde
best lap: beste ronde
ideal lap: ideale ronde
parts: delen
speeds: snelheden
tyre: band
stops: stops
stint: stint
run time: tijd van de run
penalty: straf
splits: tussentijden
Channels: Kanalen
Main: Hoofdkanaal
