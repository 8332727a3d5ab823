Track map: Mapa toru
Within a second: W odstępie do sekundy
About to be lapped: Przed zdublowaniem
Stopped: Stoi na torze
Where it would rejoin: Miejsce powrotu na tor
"Cars on the track: {n}": "Auta na torze: {n}"
Battles: Pojedynki
None: Brak
by: dubluje go
In the pits: W boksach
The field: Stawka
If it stopped now: Gdyby zjechał teraz
A stop costs {seconds} s.: Postój kosztuje {seconds} s.
A stop costs {seconds} s, going by the stops so far.: Według dotychczasowych postojów postój kosztuje {seconds} s.
"{seconds} s behind {number}": "{seconds} s za nr {number}"
"{seconds} s ahead of {number}": "{seconds} s przed nr {number}"
There is no map for this sport.: Dla tej dyscypliny nie ma mapy.
No car is known to be on the track.: Brak informacji o autach na torze.
Places are estimated from the timing loops.: Położenie jest szacowane z pętli pomiarowych.
Places are from GPS; those with a dashed rim are estimated.: Położenie pochodzi z GPS; przerywana obwódka oznacza szacunek.
Places are from GPS.: Położenie pochodzi z GPS.
The outline was learnt from a lap of GPS.: Zarys toru pochodzi z zapisu GPS jednego okrążenia.
The ring stands for one lap.: Okrąg oznacza jedno okrążenie.
