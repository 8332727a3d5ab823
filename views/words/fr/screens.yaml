Ahead: Devant
Behind: Derrière
closing {s} s a lap: baisse de {s} s/tour
opening {s} s a lap: monte de {s} s/tour
steady: stable
The cost of a stop is not known yet.: Le coût d’un arrêt n’est pas encore connu.
"A stop now ({s} s): P{position}": "Arrêt maintenant ({s} s) : P{position}"
overall: au général
in {class}: en {class}
Set up a scoreboard: Configurer un tableau des résultats
Bibs to keep in view: Dossards toujours affichés
Their places and neighbours: Leurs positions et leurs voisins
In their class: Dans leur catégorie
Among all: Au général
Final lap|{n} laps to go:
  one: Encore {n} tour
  other: Encore {n} tours
This session has not begun. The timing will appear here when it does.: Cette séance n’a pas commencé. Les chronos s’afficheront ici dès son départ.
Leader: Leader
Winner: Vainqueur
Timing tower: Colonne des positions
Full timing: Tous les chronos
Set up a pit-wall screen: Configurer un écran pour le muret des stands
The screen’s address holds every choice. Bookmark it, or make it the browser’s start page.: L’adresse de l’écran contient tous les choix. Ajoutez-la aux favoris ou faites-en la page d’accueil du navigateur.
Your cars, by number: Vos voitures, par numéro
Leaders always shown: Premiers toujours affichés
Rows a page: Lignes par page
as fit: auto
Seconds a page: Secondes par page
Theme: Thème
Columns (with none ticked, those that suit the session): Colonnes (sans coche, celles qui conviennent à la séance)
Open the screen: Ouvrir l’écran
position: position
number: numéro
name: nom
short name: nom abrégé
state: état
remark: remarque
drivers: pilotes
team: équipe
make: marque
class: catégorie
class position: position en catégorie
class gap: écart en catégorie
gained: places gagnées
grid: grille
laps: tours
total time: temps total
gap: écart
interval: intervalle
sectors: secteurs
last lap: dernier tour
best lap: meilleur tour
ideal lap: tour idéal
parts: phases
speeds: vitesses
tyre: pneu
stops: arrêts
stint: relais
run time: temps de la manche
penalty: pénalité
splits: temps intermédiaires
Channels: Canaux
Main: Principal
