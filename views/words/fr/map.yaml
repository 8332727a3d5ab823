Track map: Plan du circuit
Within a second: À moins d’une seconde
About to be lapped: Sur le point de perdre un tour
Stopped: À l’arrêt
Where it would rejoin: Où elle ressortirait
"Cars on the track: {n}": "Voitures en piste : {n}"
Battles: Luttes
None: Rien à signaler
by: sur
In the pits: Aux stands
The field: Le plateau
If it stopped now: En s’arrêtant maintenant
A stop costs {seconds} s.: Un arrêt coûte {seconds} s.
A stop costs {seconds} s, going by the stops so far.: Un arrêt coûte {seconds} s, d’après les arrêts déjà effectués.
"{seconds} s behind {number}": "{seconds} s derrière la {number}"
"{seconds} s ahead of {number}": "{seconds} s devant la {number}"
There is no map for this sport.: Il n’y a pas de carte pour ce sport.
No car is known to be on the track.: Aucune voiture n’est signalée en piste.
Places are estimated from the timing loops.: Les emplacements sont estimés d’après les boucles de chronométrage.
Places are from GPS; those with a dashed rim are estimated.: Les emplacements viennent du GPS ; ceux cerclés de pointillés sont estimés.
Places are from GPS.: Les emplacements viennent du GPS.
The outline was learnt from a lap of GPS.: Le tracé provient d’un tour relevé au GPS.
The ring stands for one lap.: L’anneau représente un tour.
