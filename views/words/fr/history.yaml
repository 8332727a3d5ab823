Circuits: Circuits
Circuit: Circuit
All results: Tous les résultats
Lap records: Records du tour
Earlier records: Anciens records
Earlier results: Résultats précédents
Starts: Départs
Podiums: Podiums
Poles: Poles
Pole: Pole
Fastest laps: Meilleurs tours
Consistency: Régularité
Counted in class, over races.: Compté dans la catégorie, courses seulement.
Consistency is how far a clean lap usually lies from the usual one.: La régularité est l’écart habituel entre un tour clair et le tour type.
Seasons: Saisons
Two laps side by side: Deux tours côte à côte
Driver, meeting, circuit or car: Pilote, meeting, circuit ou voiture
Year: Année
Session: Séance
Nothing was found.: Aucun résultat.
Facts: Faits
Milestones: Jalons
First win: Première victoire
First podium: Premier podium
"Wins here: {n}": "Victoires ici : {n}"
"Wins in a row here: {n}": "Victoires de suite ici : {n}"
Lap record: Record du tour
The record was {time}.: Le record était de {time}.
Laps led: Tours en tête
"Lead changes: {n}": "Changements de leader : {n}"
Neutralised: Neutralisations
Most places gained: Meilleure remontée
Not every lap was heard, so some are left out.: Tous les tours n’ont pas été reçus, il en manque donc.
"{car} sets a lap record, {time}.": "{car} bat le record du tour, {time}."
