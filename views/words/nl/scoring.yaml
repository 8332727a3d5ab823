Cars: Auto’s
cancelled round: afgelaste ronde
other points: overige punten
deduction: aftrek
rivals beaten: verslagen tegenstanders
pole: pole
fastest lap: snelste ronde
most laps led: meeste ronden aan de leiding
class record: klasserecord
starting: starten
finishing: finishen
not finishing: uitvallen
each rival beaten: elke verslagen tegenstander
"{place} of {n} starter|{place} of {n} starters":
  one: plaats {place} van {n} starter
  other: plaats {place} van {n} starters
disqualified: gediskwalificeerd
not classified: niet geklasseerd
dropped: geschrapt
With {n} or more starters, places pay {scale}.: Bij {n} of meer starters zijn de punten {scale}.
Places pay {scale}.: "Punten per plaats: {scale}."
"Bonus for {feat}: {points}.": "Bonus voor {feat}: {points}."
At most {points}.: Hoogstens {points}.
The time to beat is {time}.: De te kloppen tijd is {time}.
Only down to place {place}.: Alleen tot en met plaats {place}.
If it is equalled, the better placed takes it.: Bij gelijke stand gaat die naar de best geklasseerde.
Points are multiplied by {times}.: De punten worden vermenigvuldigd met {times}.
Cancelled.: Afgelast.
All who entered score {points}.: Alle ingeschrevenen krijgen {points}.
"Best races that count: {n}.": "Beste races die tellen: {n}."
"Best rounds that count: {n}.": "Beste ronden die tellen: {n}."
"Worst races that are dropped: {n}.": "Slechtste races die worden geschrapt: {n}."
"Worst rounds that are dropped: {n}.": "Slechtste ronden die worden geschrapt: {n}."
This holds where {n} or more are run.: Dit geldt als er {n} of meer worden verreden.
A disqualification cannot be dropped.: Een diskwalificatie kan niet worden geschrapt.
The last round cannot be dropped.: De laatste ronde kan niet worden geschrapt.
A tie goes to more wins, then more second places, and so on.: Bij gelijke stand tellen de meeste zeges, dan tweede plaatsen, enzovoort.
A tie goes to more wins, then more second places, and so on, among the results that count.: Bij gelijke stand tellen de meeste zeges, dan tweede plaatsen, enzovoort, onder de resultaten die tellen.
A tie goes to the better place in the last race.: Bij gelijke stand beslist de laatste race.
A tie goes to whoever had the points first.: Bij gelijke stand gaat voor wie de punten het eerst had.
Those who are level on points share the position.: Wie evenveel punten heeft, deelt de plaats.
"Guests, who do not score: {names}.": "Gastrijders, die niet scoren: {names}."
The others move up, for bonuses too.: De anderen schuiven op, ook voor bonussen.
The others move up.: De anderen schuiven op.
The others do not move up.: De anderen schuiven niet op.
"Excluded from the standings: {names}.": "Uitgesloten van het klassement: {names}."
"Cars that score for a team or make in each race: {n}.": "Auto’s die per race voor een team of merk scoren: {n}."
A car that stopped keeps its place.: Een uitgevallen auto behoudt zijn plaats.
A car needs {percent}% of the overall winner's laps.: Een auto moet {percent}% van de ronden van de algemeen winnaar rijden.
A car needs {percent}% of the winner's laps.: Een auto moet {percent}% van de ronden van de winnaar rijden.
Points are scored within each class.: Punten worden per klasse toegekend.
"Standings: {names}.": "Klassementen: {names}."
Sprint: Sprint
The season so far: Het seizoen tot nu toe
How points are scored: Zo worden punten toegekend
