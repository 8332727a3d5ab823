Ahead: Z przodu
Behind: Z tyłu
closing {s} s a lap: maleje {s} s/okr.
opening {s} s a lap: rośnie {s} s/okr.
steady: bez zmian
The cost of a stop is not known yet.: Strata na postoju nie jest jeszcze znana.
"A stop now ({s} s): P{position}": "Postój teraz ({s} s): P{position}"
overall: w generalce
in {class}: w klasie {class}
Set up a scoreboard: Ustaw tablicę wyników
Bibs to keep in view: Zawsze widoczne numery
Their places and neighbours: Ich pozycje i sąsiedzi
In their class: W swojej klasie
Among all: W całej stawce
Final lap|{n} laps to go:
  one: Ostatnie okrążenie
  few: "{n} okr. do mety"
  many: "{n} okr. do mety"
  other: "{n} okr. do mety"
This session has not begun. The timing will appear here when it does.: Ta sesja jeszcze się nie zaczęła. Czasy pojawią się tutaj po jej starcie.
Leader: Lider
Winner: Zwycięzca
Timing tower: Pasek klasyfikacji
Full timing: Pełne wyniki
Set up a pit-wall screen: Ustaw ekran na pit wall
The screen’s address holds every choice. Bookmark it, or make it the browser’s start page.: Adres ekranu zawiera wszystkie ustawienia. Dodaj go do zakładek lub ustaw jako stronę startową.
Your cars, by number: Numery twoich aut
Leaders always shown: Zawsze widoczna czołówka
Rows a page: Wierszy na stronę
as fit: ile wejdzie
Seconds a page: Sekund na stronę
Theme: Motyw
Columns (with none ticked, those that suit the session): "Kolumny (bez zaznaczenia: pasujące do sesji)"
Open the screen: Otwórz ekran
position: pozycja
number: numer
name: nazwisko
short name: skrót
state: status
remark: uwagi
drivers: kierowcy
team: zespół
make: marka
class: klasa
class position: pozycja w klasie
class gap: strata w klasie
gained: zyskane pozycje
grid: pole startowe
laps: okrążenia
total time: łączny czas
gap: strata
interval: odstęp
sectors: sektory
last lap: ostatnie okrążenie
best lap: najlepsze okrążenie
ideal lap: idealne okrążenie
parts: części kwalifikacji
speeds: prędkości
tyre: opony
stops: postoje
stint: stint
run time: czas przejazdu
penalty: kara
splits: międzyczasy
Channels: Kanały
Main: Główny
