Cars: Vetture
cancelled round: prova annullata
other points: altri punti
deduction: detrazione
rivals beaten: avversari battuti
pole: pole
fastest lap: giro veloce
most laps led: più giri in testa
class record: record di classe
starting: partenza
finishing: arrivo
not finishing: ritiro
each rival beaten: ogni avversario battuto
"{place} of {n} starter|{place} of {n} starters":
  one: posto {place} su {n} partente
  other: posto {place} su {n} partenti
disqualified: squalificato
not classified: non classificato
dropped: scartato
With {n} or more starters, places pay {scale}.: Con almeno {n} partenti, i punti sono {scale}.
Places pay {scale}.: "Punti per posizione: {scale}."
"Bonus for {feat}: {points}.": "Bonus per {feat}: {points}."
At most {points}.: Al massimo {points}.
The time to beat is {time}.: Il tempo da battere è {time}.
Only down to place {place}.: Solo fino al posto {place}.
If it is equalled, the better placed takes it.: In caso di parità va al meglio classificato.
Points are multiplied by {times}.: I punti sono moltiplicati per {times}.
Cancelled.: Annullata.
All who entered score {points}.: Tutti gli iscritti ottengono {points}.
"Best races that count: {n}.": "Migliori gare valide: {n}."
"Best rounds that count: {n}.": "Migliori prove valide: {n}."
"Worst races that are dropped: {n}.": "Peggiori gare scartate: {n}."
"Worst rounds that are dropped: {n}.": "Peggiori prove scartate: {n}."
This holds where {n} or more are run.: Vale se ne vengono disputate almeno {n}.
A disqualification cannot be dropped.: Una squalifica non può essere scartata.
The last round cannot be dropped.: L’ultima prova non può essere scartata.
A tie goes to more wins, then more second places, and so on.: A pari punti contano le vittorie, poi i secondi posti, e così via.
A tie goes to more wins, then more second places, and so on, among the results that count.: A pari punti contano le vittorie, poi i secondi posti, e così via, tra i risultati validi.
A tie goes to the better place in the last race.: A pari punti conta il piazzamento nell’ultima gara.
A tie goes to whoever had the points first.: A pari punti prevale chi li ha raggiunti per primo.
Those who are level on points share the position.: Chi è a pari punti condivide la posizione.
"Guests, who do not score: {names}.": "Ospiti, che non prendono punti: {names}."
The others move up, for bonuses too.: Gli altri avanzano, anche per i bonus.
The others move up.: Gli altri avanzano.
The others do not move up.: Gli altri non avanzano.
"Excluded from the standings: {names}.": "Esclusi dalla classifica: {names}."
"Cars that score for a team or make in each race: {n}.": "Vetture a punti per squadra o marca in ogni gara: {n}."
A car that stopped keeps its place.: Una vettura che si è fermata mantiene il posto.
A car needs {percent}% of the overall winner's laps.: Una vettura deve compiere il {percent}% dei giri del vincitore assoluto.
A car needs {percent}% of the winner's laps.: Una vettura deve compiere il {percent}% dei giri del vincitore.
Points are scored within each class.: I punti sono assegnati in ogni classe.
"Standings: {names}.": "Classifiche: {names}."
Sprint: Sprint
The season so far: La stagione finora
How points are scored: Come si assegnano i punti
