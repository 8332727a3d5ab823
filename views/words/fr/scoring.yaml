Cars: Voitures
cancelled round: manche annulée
other points: autres points
deduction: retrait
rivals beaten: adversaires battus
pole: pole
fastest lap: meilleur tour
most laps led: plus de tours en tête
class record: record de catégorie
starting: départ
finishing: arrivée
not finishing: abandon
each rival beaten: chaque adversaire battu
"{place} of {n} starter|{place} of {n} starters":
  one: place {place} sur {n} partant
  other: place {place} sur {n} partants
disqualified: disqualifié
not classified: non classé
dropped: décompté
With {n} or more starters, places pay {scale}.: À partir de {n} partants, le barème est {scale}.
Places pay {scale}.: "Barème : {scale}."
"Bonus for {feat}: {points}.": "Bonus ({feat}) : {points}."
At most {points}.: Au plus {points}.
The time to beat is {time}.: Le temps à battre est {time}.
Only down to place {place}.: Seulement jusqu’à la place {place}.
If it is equalled, the better placed takes it.: En cas d’égalité, il revient au mieux classé.
Points are multiplied by {times}.: Les points sont multipliés par {times}.
Cancelled.: Annulée.
All who entered score {points}.: Tous les engagés marquent {points}.
"Best races that count: {n}.": "Meilleures courses retenues : {n}."
"Best rounds that count: {n}.": "Meilleures manches retenues : {n}."
"Worst races that are dropped: {n}.": "Moins bonnes courses décomptées : {n}."
"Worst rounds that are dropped: {n}.": "Moins bonnes manches décomptées : {n}."
This holds where {n} or more are run.: Cela vaut si au moins {n} sont disputées.
A disqualification cannot be dropped.: Une disqualification ne peut pas être décomptée.
The last round cannot be dropped.: La dernière manche ne peut pas être décomptée.
A tie goes to more wins, then more second places, and so on.: Les ex æquo sont départagés par les victoires, puis les deuxièmes places, et ainsi de suite.
A tie goes to more wins, then more second places, and so on, among the results that count.: Les ex æquo sont départagés par les victoires, puis les deuxièmes places, et ainsi de suite, parmi les résultats retenus.
A tie goes to the better place in the last race.: Les ex æquo sont départagés par la dernière course.
A tie goes to whoever had the points first.: À égalité, le premier à avoir atteint le total l’emporte.
Those who are level on points share the position.: Les ex æquo partagent la place.
"Guests, who do not score: {names}.": "Invités, qui ne marquent pas : {names}."
The others move up, for bonuses too.: Les autres remontent, pour les bonus aussi.
The others move up.: Les autres remontent.
The others do not move up.: Les autres ne remontent pas.
"Excluded from the standings: {names}.": "Exclus du classement : {names}."
"Cars that score for a team or make in each race: {n}.": "Voitures qui marquent pour une équipe ou une marque à chaque course : {n}."
A car that stopped keeps its place.: Une voiture arrêtée garde sa place.
A car needs {percent}% of the overall winner's laps.: Une voiture doit couvrir {percent} % des tours du vainqueur au général.
A car needs {percent}% of the winner's laps.: Une voiture doit couvrir {percent} % des tours du vainqueur.
Points are scored within each class.: Les points sont attribués dans chaque catégorie.
"Standings: {names}.": "Classements : {names}."
Sprint: Sprint
The season so far: La saison jusqu’ici
How points are scored: Attribution des points
