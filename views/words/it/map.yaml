Track map: Mappa del circuito
Within a second: Entro un secondo
About to be lapped: Prossimi al doppiaggio
Stopped: Ferma
Where it would rejoin: Dove rientrerebbe
"Cars on the track: {n}": "Vetture in pista: {n}"
Battles: Duelli
None: Nessuno
by: da
In the pits: Ai box
The field: Il gruppo
If it stopped now: Se si fermasse ora
A stop costs {seconds} s.: Una sosta costa {seconds} s.
A stop costs {seconds} s, going by the stops so far.: Una sosta costa {seconds} s, stando alle soste fatte finora.
"{seconds} s behind {number}": "{seconds} s dietro la {number}"
"{seconds} s ahead of {number}": "{seconds} s davanti alla {number}"
There is no map for this sport.: Non c’è una mappa per questo sport.
No car is known to be on the track.: Non risultano vetture in pista.
Places are estimated from the timing loops.: Le posizioni in pista sono stimate dalle spire di rilevamento.
Places are from GPS; those with a dashed rim are estimated.: Le posizioni in pista vengono dal GPS; quelle con il bordo tratteggiato sono stimate.
Places are from GPS.: Le posizioni in pista vengono dal GPS.
The outline was learnt from a lap of GPS.: Il tracciato è ricavato da un giro con GPS.
The ring stands for one lap.: L’anello rappresenta un giro.
