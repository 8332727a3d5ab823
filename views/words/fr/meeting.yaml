Meeting: Épreuve
Overview: Aperçu
Timetable: Horaires
Entry list: Liste des engagés
Notice board: Tableau d’affichage
Poster: Affiche
On now: En cours
Up next: À suivre
"{n} min": "{n} min"
Add to your calendar: Ajouter à votre agenda
Times are those at the track ({zone}).: Les horaires sont à l’heure du circuit ({zone}).
Bulletin {number}: Additif {number}
Decision {number}: Décision {number}
"Withdrawn: {time}": "Retiré : {time}"
No driver was found.: Aucun pilote trouvé.
There are more. Search to find them.: Il y en a d’autres. Utilisez la recherche.
Supported by: Avec le soutien de
Scan for times, results and notices.: Scannez pour les chronos, les résultats et les communiqués.
Meetings: Épreuves
Coming: À venir
There is no such meeting.: Cette épreuve n’existe pas.
No longer valid: Documents caducs
