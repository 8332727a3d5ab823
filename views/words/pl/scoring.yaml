Cars: Samochody
cancelled round: odwołana runda
other points: inne punkty
deduction: potrącenie
rivals beaten: pokonani rywale
pole: pole position
fastest lap: najszybsze okrążenie
most laps led: najwięcej okrążeń na prowadzeniu
class record: rekord klasy
starting: start
finishing: ukończenie
not finishing: nieukończenie
each rival beaten: każdy pokonany rywal
"{place} of {n} starter|{place} of {n} starters":
  one: miejsce {place}, startujących {n}
  few: miejsce {place}, startujących {n}
  many: miejsce {place}, startujących {n}
  other: miejsce {place}, startujących {n}
disqualified: dyskwalifikacja
not classified: niesklasyfikowany
dropped: odrzucone
With {n} or more starters, places pay {scale}.: Przy co najmniej {n} startujących punktacja to {scale}.
Places pay {scale}.: "Punkty za miejsca: {scale}."
"Bonus for {feat}: {points}.": "Premia ({feat}): {points}."
At most {points}.: Najwyżej {points}.
The time to beat is {time}.: Czas do pobicia to {time}.
Only down to place {place}.: Tylko do miejsca {place}.
If it is equalled, the better placed takes it.: Przy remisie otrzymuje ją wyżej sklasyfikowany.
Points are multiplied by {times}.: Punkty mnoży się przez {times}.
Cancelled.: Odwołana.
All who entered score {points}.: Wszyscy zgłoszeni otrzymują {points}.
"Best races that count: {n}.": "Liczone najlepsze wyścigi: {n}."
"Best rounds that count: {n}.": "Liczone najlepsze rundy: {n}."
"Worst races that are dropped: {n}.": "Odrzucane najgorsze wyścigi: {n}."
"Worst rounds that are dropped: {n}.": "Odrzucane najgorsze rundy: {n}."
This holds where {n} or more are run.: Obowiązuje, gdy rozegrano co najmniej {n}.
A disqualification cannot be dropped.: Dyskwalifikacji nie można odrzucić.
The last round cannot be dropped.: Ostatniej rundy nie można odrzucić.
A tie goes to more wins, then more second places, and so on.: Remis rozstrzyga liczba zwycięstw, potem drugich miejsc i tak dalej.
A tie goes to more wins, then more second places, and so on, among the results that count.: Remis rozstrzyga liczba zwycięstw, potem drugich miejsc i tak dalej, wśród liczonych wyników.
A tie goes to the better place in the last race.: Remis rozstrzyga miejsce w ostatnim wyścigu.
A tie goes to whoever had the points first.: Przy remisie wyżej jest ten, kto pierwszy zdobył te punkty.
Those who are level on points share the position.: Przy równej liczbie punktów miejsce jest wspólne.
"Guests, who do not score: {names}.": "Goście, którzy nie punktują: {names}."
The others move up, for bonuses too.: Pozostali awansują, także przy premiach.
The others move up.: Pozostali awansują.
The others do not move up.: Pozostali nie awansują.
"Excluded from the standings: {names}.": "Wykluczeni z klasyfikacji: {names}."
"Cars that score for a team or make in each race: {n}.": "Samochody punktujące dla zespołu lub marki w każdym wyścigu: {n}."
A car that stopped keeps its place.: Samochód, który się zatrzymał, zachowuje miejsce.
A car needs {percent}% of the overall winner's laps.: Samochód musi przejechać {percent}% okrążeń zwycięzcy klasyfikacji generalnej.
A car needs {percent}% of the winner's laps.: Samochód musi przejechać {percent}% okrążeń zwycięzcy.
Points are scored within each class.: Punkty przyznaje się w każdej klasie.
"Standings: {names}.": "Klasyfikacje: {names}."
Sprint: Sprint
The season so far: Dotychczasowy przebieg sezonu
How points are scored: Zasady punktacji
