Ahead: Davor
Behind: Dahinter
closing {s} s a lap: schrumpft {s} s/Runde
opening {s} s a lap: wächst {s} s/Runde
steady: konstant
The cost of a stop is not known yet.: Der Zeitverlust eines Stopps ist noch unbekannt.
"A stop now ({s} s): P{position}": "Stopp jetzt ({s} s): P{position}"
overall: gesamt
in {class}: in {class}
Set up a scoreboard: Anzeigetafel einrichten
Bibs to keep in view: Immer sichtbare Startnummern
Their places and neighbours: Deren Plätze und Nachbarn
In their class: In ihrer Klasse
Among all: Im Gesamtfeld
Final lap|{n} laps to go:
  one: Letzte Runde
  other: Noch {n} Runden
This session has not begun. The timing will appear here when it does.: Diese Session hat noch nicht begonnen. Sobald sie läuft, erscheinen hier die Zeiten.
Leader: Spitze
Winner: Sieg
Timing tower: Zeitenturm
Full timing: Alle Zeiten

Set up a pit-wall screen: Bildschirm für die Boxenmauer einrichten
The screen’s address holds every choice. Bookmark it, or make it the browser’s start page.: Die Adresse des Bildschirms enthält jede Auswahl. Speichern Sie sie als Lesezeichen oder Startseite.
Your cars, by number: Ihre Startnummern
Leaders always shown: Immer sichtbare Spitzenplätze
Rows a page: Zeilen je Seite
as fit: nach Platz
Seconds a page: Sekunden je Seite
Theme: Ansicht
Columns (with none ticked, those that suit the session): Spalten (ohne Auswahl die zur Session passenden)
Open the screen: Bildschirm öffnen
position: Position
number: Nummer
name: Name
short name: Kürzel
state: Status
remark: Bemerkung
drivers: Besatzung
team: Team
make: Marke
class: Klasse
class position: Platz in der Klasse
class gap: Abstand in der Klasse
gained: gewonnene Plätze
grid: Startplatz
laps: Runden
total time: Gesamtzeit
gap: Abstand
interval: Intervall
sectors: Sektoren
last lap: letzte Runde
best lap: beste Runde
ideal lap: ideale Runde
parts: Abschnitte
speeds: Geschwindigkeiten
tyre: Reifen
stops: Stopps
stint: Stint
run time: Laufzeit
penalty: Strafe
splits: Zwischenzeiten
Channels: Kanäle
Main: Hauptkanal
