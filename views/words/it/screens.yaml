Ahead: Davanti
Behind: Dietro
closing {s} s a lap: cala di {s} s/giro
opening {s} s a lap: sale di {s} s/giro
steady: stabile
The cost of a stop is not known yet.: Il costo di una sosta non è ancora noto.
"A stop now ({s} s): P{position}": "Sosta ora ({s} s): P{position}"
overall: assoluto
in {class}: in {class}
Set up a scoreboard: Configura un tabellone
Bibs to keep in view: Pettorali sempre visibili
Their places and neighbours: Le loro posizioni e i vicini
In their class: Nella loro classe
Among all: Nell’assoluta
Final lap|{n} laps to go:
  one: Ultimo giro
  other: "{n} giri alla fine"
This session has not begun. The timing will appear here when it does.: Questa sessione non è ancora iniziata. I tempi compariranno qui al via.
Leader: Leader
Winner: Vincitore
Timing tower: Torre dei tempi
Full timing: Tutti i tempi
Set up a pit-wall screen: Configura uno schermo per il muretto box
The screen’s address holds every choice. Bookmark it, or make it the browser’s start page.: L’indirizzo dello schermo contiene ogni scelta. Salvalo nei segnalibri o impostalo come pagina iniziale del browser.
Your cars, by number: Le tue vetture, per numero
Leaders always shown: Primi sempre visibili
Rows a page: Righe per pagina
as fit: auto
Seconds a page: Secondi per pagina
Theme: Tema
Columns (with none ticked, those that suit the session): Colonne (senza spunte, quelle adatte alla sessione)
Open the screen: Apri lo schermo
position: posizione
number: numero
name: nome
short name: sigla
state: stato
remark: nota
drivers: piloti
team: team
make: marca
class: classe
class position: posizione di classe
class gap: distacco di classe
gained: posizioni guadagnate
grid: griglia
laps: giri
total time: tempo totale
gap: distacco
interval: intervallo
sectors: settori
last lap: ultimo giro
best lap: giro migliore
ideal lap: giro ideale
parts: fasi
speeds: velocità
tyre: gomma
stops: soste
stint: stint
run time: tempo di manche
penalty: penalità
splits: intertempi
Channels: Canali
Main: Principale
