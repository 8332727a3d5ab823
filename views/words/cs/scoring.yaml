Cars: Vozy
cancelled round: zrušený podnik
other points: další body
deduction: odpočet
rivals beaten: poražení soupeři
pole: pole position
fastest lap: nejrychlejší kolo
most laps led: nejvíce kol ve vedení
class record: rekord třídy
starting: start
finishing: dokončení
not finishing: nedokončení
each rival beaten: každý poražený soupeř
"{place} of {n} starter|{place} of {n} starters":
  one: "{place}. místo, startujících {n}"
  few: "{place}. místo, startujících {n}"
  other: "{place}. místo, startujících {n}"
disqualified: diskvalifikace
not classified: neklasifikován
dropped: škrtnuto
With {n} or more starters, places pay {scale}.: Při nejméně {n} startujících se boduje {scale}.
Places pay {scale}.: "Body za umístění: {scale}."
"Bonus for {feat}: {points}.": "Bonus ({feat}): {points}."
At most {points}.: Nejvýše {points}.
The time to beat is {time}.: Je třeba překonat čas {time}.
Only down to place {place}.: Jen do {place}. místa.
If it is equalled, the better placed takes it.: Při shodě jej získá lépe umístěný.
Points are multiplied by {times}.: Body se násobí {times}.
Cancelled.: Zrušeno.
All who entered score {points}.: Všichni přihlášení získávají {points}.
"Best races that count: {n}.": "Započítané nejlepší závody: {n}."
"Best rounds that count: {n}.": "Započítané nejlepší podniky: {n}."
"Worst races that are dropped: {n}.": "Škrtané nejhorší závody: {n}."
"Worst rounds that are dropped: {n}.": "Škrtané nejhorší podniky: {n}."
This holds where {n} or more are run.: Platí, pokud se jede nejméně {n}.
A disqualification cannot be dropped.: Diskvalifikaci nelze škrtnout.
The last round cannot be dropped.: Poslední podnik nelze škrtnout.
A tie goes to more wins, then more second places, and so on.: Při rovnosti rozhoduje počet vítězství, pak druhých míst a tak dále.
A tie goes to more wins, then more second places, and so on, among the results that count.: Při rovnosti rozhoduje počet vítězství, pak druhých míst a tak dále, ze započítaných výsledků.
A tie goes to the better place in the last race.: Při rovnosti rozhoduje umístění v posledním závodě.
A tie goes to whoever had the points first.: Při rovnosti je výše ten, kdo bodů dosáhl dříve.
Those who are level on points share the position.: Při rovnosti bodů se pořadí dělí.
"Guests, who do not score: {names}.": "Hosté, kteří nebodují: {names}."
The others move up, for bonuses too.: Ostatní se posouvají, i u bonusů.
The others move up.: Ostatní se posouvají.
The others do not move up.: Ostatní se neposouvají.
"Excluded from the standings: {names}.": "Vyloučeni z hodnocení: {names}."
"Cars that score for a team or make in each race: {n}.": "Vozy bodující za tým nebo značku v každém závodě: {n}."
A car that stopped keeps its place.: Vůz, který zastavil, si ponechává umístění.
A car needs {percent}% of the overall winner's laps.: Vůz musí ujet {percent} % kol celkového vítěze.
A car needs {percent}% of the winner's laps.: Vůz musí ujet {percent} % kol vítěze.
Points are scored within each class.: Boduje se v každé třídě zvlášť.
"Standings: {names}.": "Hodnocení: {names}."
Sprint: Sprint
The season so far: Dosavadní průběh sezony
How points are scored: Jak se boduje
