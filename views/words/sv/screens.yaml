Ahead: Framför
Behind: Bakom
closing {s} s a lap: minskar {s} s/varv
opening {s} s a lap: ökar {s} s/varv
steady: oförändrat
The cost of a stop is not known yet.: Vad ett stopp kostar är inte känt än.
"A stop now ({s} s): P{position}": "Stopp nu ({s} s): P{position}"
overall: totalt
in {class}: i {class}
Set up a scoreboard: Ställ in en resultattavla
Bibs to keep in view: Startnummer som alltid visas
Their places and neighbours: Deras placeringar och grannar
In their class: I sin klass
Among all: I hela fältet
Final lap|{n} laps to go:
  one: Sista varvet
  other: "{n} varv kvar"
This session has not begun. The timing will appear here when it does.: Passet har inte börjat. Tiderna visas här när det börjar.
Leader: Ledare
Winner: Segrare
Timing tower: Tidtorn
Full timing: Alla tider
Set up a pit-wall screen: Ställ in en skärm för depåmuren
The screen’s address holds every choice. Bookmark it, or make it the browser’s start page.: Skärmens adress innehåller alla val. Spara den som bokmärke eller gör den till webbläsarens startsida.
Your cars, by number: Dina bilar, med nummer
Leaders always shown: Tätplaceringar som alltid visas
Rows a page: Rader per sida
as fit: som ryms
Seconds a page: Sekunder per sida
Theme: Tema
Columns (with none ticked, those that suit the session): Kolumner (utan kryss visas de som passar passet)
Open the screen: Öppna skärmen
position: placering
number: nummer
name: namn
short name: kortnamn
state: status
remark: anmärkning
drivers: förare
team: team
make: märke
class: klass
class position: placering i klassen
class gap: avstånd i klassen
gained: vunna placeringar
grid: startruta
laps: varv
total time: totaltid
gap: avstånd
interval: intervall
sectors: sektorer
last lap: senaste varv
best lap: bästa varv
ideal lap: idealvarv
parts: delar
speeds: hastigheter
tyre: däck
stops: stopp
stint: stint
run time: åktid
penalty: straff
splits: mellantider
Channels: Kanaler
Main: Huvudkanal
