Cars: Fahrzeuge
cancelled round: abgesagter Lauf
other points: weitere Punkte
deduction: Abzug
rivals beaten: geschlagene Gegner
pole: Pole
fastest lap: schnellste Runde
most laps led: meiste Führungsrunden
class record: Klassenrekord
starting: Start
finishing: Zielankunft
not finishing: Ausfall
each rival beaten: jeden geschlagenen Gegner
"{place} of {n} starter|{place} of {n} starters":
  one: Platz {place} bei {n} Starter
  other: Platz {place} bei {n} Startern
disqualified: disqualifiziert
not classified: nicht gewertet
dropped: gestrichen
With {n} or more starters, places pay {scale}.: Ab {n} Startern gibt es {scale} Punkte.
Places pay {scale}.: "Punkte nach Platz: {scale}."
"Bonus for {feat}: {points}.": "Bonus für {feat}: {points}."
At most {points}.: Höchstens {points}.
The time to beat is {time}.: Zu unterbieten ist {time}.
Only down to place {place}.: Nur bis Platz {place}.
If it is equalled, the better placed takes it.: Bei Gleichstand erhält ihn der besser Platzierte.
Points are multiplied by {times}.: Die Punkte werden mit {times} multipliziert.
Cancelled.: Abgesagt.
All who entered score {points}.: Alle Genannten erhalten {points}.
"Best races that count: {n}.": "Gewertete beste Rennen: {n}."
"Best rounds that count: {n}.": "Gewertete beste Läufe: {n}."
"Worst races that are dropped: {n}.": "Gestrichene schlechteste Rennen: {n}."
"Worst rounds that are dropped: {n}.": "Gestrichene schlechteste Läufe: {n}."
This holds where {n} or more are run.: Das gilt, wenn mindestens {n} stattfinden.
A disqualification cannot be dropped.: Eine Disqualifikation kann nicht gestrichen werden.
The last round cannot be dropped.: Der letzte Lauf kann nicht gestrichen werden.
A tie goes to more wins, then more second places, and so on.: Bei Punktgleichheit entscheiden mehr Siege, dann mehr zweite Plätze und so weiter.
A tie goes to more wins, then more second places, and so on, among the results that count.: Bei Punktgleichheit entscheiden mehr Siege, dann mehr zweite Plätze und so weiter, unter den gewerteten Ergebnissen.
A tie goes to the better place in the last race.: Bei Punktgleichheit entscheidet der bessere Platz im letzten Rennen.
A tie goes to whoever had the points first.: Bei Punktgleichheit liegt vorn, wer die Punkte zuerst hatte.
Those who are level on points share the position.: Punktgleiche teilen sich den Platz.
"Guests, who do not score: {names}.": "Gaststarter ohne Punkte: {names}."
The others move up, for bonuses too.: Die anderen rücken auf, auch bei Bonuspunkten.
The others move up.: Die anderen rücken auf.
The others do not move up.: Die anderen rücken nicht auf.
"Excluded from the standings: {names}.": "Von der Wertung ausgeschlossen: {names}."
"Cars that score for a team or make in each race: {n}.": "Fahrzeuge, die je Rennen für ein Team oder eine Marke punkten: {n}."
A car that stopped keeps its place.: Ein ausgefallenes Fahrzeug behält seinen Platz.
A car needs {percent}% of the overall winner's laps.: Ein Fahrzeug braucht {percent} % der Runden des Gesamtsiegers.
A car needs {percent}% of the winner's laps.: Ein Fahrzeug braucht {percent} % der Runden des Siegers.
Points are scored within each class.: Punkte werden in jeder Klasse vergeben.
"Standings: {names}.": "Wertungen: {names}."
Sprint: Sprint
The season so far: Saisonverlauf
How points are scored: So werden Punkte vergeben
