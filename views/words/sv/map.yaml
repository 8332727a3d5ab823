Track map: Bankarta
Within a second: Inom en sekund
About to be lapped: På väg att varvas
Stopped: Stillastående
Where it would rejoin: Var den skulle komma ut
"Cars on the track: {n}": "Bilar på banan: {n}"
Battles: Dueller
None: Inga
by: av
In the pits: I depån
The field: Fältet
If it stopped now: Vid ett stopp nu
A stop costs {seconds} s.: Ett stopp kostar {seconds} s.
A stop costs {seconds} s, going by the stops so far.: Ett stopp kostar {seconds} s, att döma av stoppen hittills.
"{seconds} s behind {number}": "{seconds} s bakom {number}"
"{seconds} s ahead of {number}": "{seconds} s före {number}"
There is no map for this sport.: Det finns ingen karta för den här sporten.
No car is known to be on the track.: Ingen bil är rapporterad på banan.
Places are estimated from the timing loops.: Positionerna är uppskattade utifrån tidtagningsslingorna.
Places are from GPS; those with a dashed rim are estimated.: Positionerna kommer från GPS; de med streckad kant är uppskattade.
Places are from GPS.: Positionerna kommer från GPS.
The outline was learnt from a lap of GPS.: Bansträckningen kommer från ett varv med GPS.
The ring stands for one lap.: Ringen motsvarar ett varv.
