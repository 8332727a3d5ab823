Track map: Mapa trati
Within a second: Do jedné sekundy
About to be lapped: Před předjetím o kolo
Stopped: Stojí na trati
Where it would rejoin: Kam by se vrátil
"Cars on the track: {n}": "Vozů na trati: {n}"
Battles: Souboje
None: Nic
by: předjíždí ho
In the pits: V boxech
The field: Startovní pole
If it stopped now: Kdyby stavěl teď
A stop costs {seconds} s.: Zastávka stojí {seconds} s.
A stop costs {seconds} s, going by the stops so far.: Podle dosavadních zastávek stojí zastávka {seconds} s.
"{seconds} s behind {number}": "{seconds} s za č. {number}"
"{seconds} s ahead of {number}": "{seconds} s před č. {number}"
There is no map for this sport.: Pro tento sport mapa není.
No car is known to be on the track.: Na trati není hlášen žádný vůz.
Places are estimated from the timing loops.: Polohy jsou odhadnuty z měřicích smyček.
Places are from GPS; those with a dashed rim are estimated.: Polohy jsou z GPS; ty s čárkovaným okrajem jsou odhadnuté.
Places are from GPS.: Polohy jsou z GPS.
The outline was learnt from a lap of GPS.: Tvar trati pochází ze záznamu GPS jednoho kola.
The ring stands for one lap.: Kruh představuje jedno kolo.
