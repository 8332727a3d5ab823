Ahead: Vpředu
Behind: Vzadu
closing {s} s a lap: klesá o {s} s/kolo
opening {s} s a lap: roste o {s} s/kolo
steady: beze změny
The cost of a stop is not known yet.: Ztráta při zastávce zatím není známa.
"A stop now ({s} s): P{position}": "Zastávka teď ({s} s): P{position}"
overall: absolutně
in {class}: ve třídě {class}
Set up a scoreboard: Nastavit výsledkovou tabuli
Bibs to keep in view: Stále zobrazená startovní čísla
Their places and neighbours: Jejich pořadí a sousedé
In their class: Ve své třídě
Among all: V celém poli
Final lap|{n} laps to go:
  one: Poslední kolo
  few: Zbývají {n} kola
  other: Zbývá {n} kol
This session has not begun. The timing will appear here when it does.: Tato jízda ještě nezačala. Jakmile začne, objeví se zde časy.
Leader: Lídr
Winner: Vítěz
Timing tower: Sloupec pořadí
Full timing: Všechny časy
Set up a pit-wall screen: Nastavit obrazovku na boxovou zídku
The screen’s address holds every choice. Bookmark it, or make it the browser’s start page.: Adresa obrazovky obsahuje všechny volby. Uložte si ji do záložek nebo jako domovskou stránku.
Your cars, by number: Čísla vašich vozů
Leaders always shown: Stále zobrazená první místa
Rows a page: Řádků na stránku
as fit: podle místa
Seconds a page: Sekund na stránku
Theme: Vzhled
Columns (with none ticked, those that suit the session): Sloupce (bez výběru ty, které se k jízdě hodí)
Open the screen: Otevřít obrazovku
position: pořadí
number: číslo
name: jméno
short name: zkratka
state: stav
remark: poznámka
drivers: jezdci
team: tým
make: značka
class: třída
class position: pořadí ve třídě
class gap: ztráta ve třídě
gained: získaná místa
grid: místo na roštu
laps: kola
total time: celkový čas
gap: ztráta
interval: odstup
sectors: sektory
last lap: poslední kolo
best lap: nejlepší kolo
ideal lap: ideální kolo
parts: části kvalifikace
speeds: rychlosti
tyre: pneumatiky
stops: zastávky
stint: stint
run time: čas jízdy
penalty: penalizace
splits: mezičasy
Channels: Kanály
Main: Hlavní
