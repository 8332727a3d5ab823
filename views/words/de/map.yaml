Track map: Streckenkarte
Within a second: Innerhalb einer Sekunde
About to be lapped: Vor der Überrundung
Stopped: Stehen geblieben
Where it would rejoin: Rückkehr nach einem Stopp
"Cars on the track: {n}": "Fahrzeuge auf der Strecke: {n}"
Battles: Zweikämpfe
None: Keine
by: durch
In the pits: An der Box
The field: Das Feld
If it stopped now: Bei einem Stopp jetzt
A stop costs {seconds} s.: Ein Stopp kostet {seconds} s.
A stop costs {seconds} s, going by the stops so far.: Ein Stopp kostet nach den bisherigen Stopps {seconds} s.
"{seconds} s behind {number}": "{seconds} s hinter {number}"
"{seconds} s ahead of {number}": "{seconds} s vor {number}"
There is no map for this sport.: Für diese Sportart gibt es keine Karte.
No car is known to be on the track.: Kein Fahrzeug ist auf der Strecke gemeldet.
Places are estimated from the timing loops.: Die Standorte sind aus den Messschleifen geschätzt.
Places are from GPS; those with a dashed rim are estimated.: Die Standorte stammen vom GPS; die mit gestricheltem Rand sind geschätzt.
Places are from GPS.: Die Standorte stammen vom GPS.
The outline was learnt from a lap of GPS.: Der Streckenverlauf stammt aus einer GPS-Runde.
The ring stands for one lap.: Der Ring steht für eine Runde.
