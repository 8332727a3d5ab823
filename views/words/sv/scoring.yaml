Cars: Bilar
cancelled round: inställd deltävling
other points: övriga poäng
deduction: avdrag
rivals beaten: slagna motståndare
pole: pole
fastest lap: snabbaste varv
most laps led: flest varv i ledning
class record: klassrekord
starting: start
finishing: målgång
not finishing: brutet lopp
each rival beaten: varje slagen motståndare
"{place} of {n} starter|{place} of {n} starters":
  one: plats {place} av {n} startande
  other: plats {place} av {n} startande
disqualified: diskvalificerad
not classified: ej placerad
dropped: borträknat
With {n} or more starters, places pay {scale}.: Med minst {n} startande ger placeringarna {scale}.
Places pay {scale}.: Placeringarna ger {scale}.
"Bonus for {feat}: {points}.": "Bonus för {feat}: {points}."
At most {points}.: Högst {points}.
The time to beat is {time}.: Tiden att slå är {time}.
Only down to place {place}.: Bara till och med plats {place}.
If it is equalled, the better placed takes it.: Vid lika går den till den bäst placerade.
Points are multiplied by {times}.: Poängen multipliceras med {times}.
Cancelled.: Inställd.
All who entered score {points}.: Alla anmälda får {points}.
"Best races that count: {n}.": "Bästa lopp som räknas: {n}."
"Best rounds that count: {n}.": "Bästa deltävlingar som räknas: {n}."
"Worst races that are dropped: {n}.": "Sämsta lopp som räknas bort: {n}."
"Worst rounds that are dropped: {n}.": "Sämsta deltävlingar som räknas bort: {n}."
This holds where {n} or more are run.: Det gäller om minst {n} körs.
A disqualification cannot be dropped.: En diskvalifikation kan inte räknas bort.
The last round cannot be dropped.: Den sista deltävlingen kan inte räknas bort.
A tie goes to more wins, then more second places, and so on.: Vid lika poäng avgör flest segrar, sedan andraplatser och så vidare.
A tie goes to more wins, then more second places, and so on, among the results that count.: Vid lika poäng avgör flest segrar, sedan andraplatser och så vidare, bland de resultat som räknas.
A tie goes to the better place in the last race.: Vid lika poäng avgör placeringen i sista loppet.
A tie goes to whoever had the points first.: Vid lika poäng går den före som nådde poängen först.
Those who are level on points share the position.: De som har lika poäng delar placeringen.
"Guests, who do not score: {names}.": "Gäster, som inte får poäng: {names}."
The others move up, for bonuses too.: De andra flyttas upp, även för bonus.
The others move up.: De andra flyttas upp.
The others do not move up.: De andra flyttas inte upp.
"Excluded from the standings: {names}.": "Uteslutna ur tabellen: {names}."
"Cars that score for a team or make in each race: {n}.": "Bilar som tar poäng för ett team eller märke i varje lopp: {n}."
A car that stopped keeps its place.: En bil som stannat behåller sin placering.
A car needs {percent}% of the overall winner's laps.: En bil behöver {percent} % av totalsegrarens varv.
A car needs {percent}% of the winner's laps.: En bil behöver {percent} % av segrarens varv.
Points are scored within each class.: Poäng ges inom varje klass.
"Standings: {names}.": "Tabeller: {names}."
Sprint: Sprint
The season so far: Säsongen hittills
How points are scored: Så räknas poängen
