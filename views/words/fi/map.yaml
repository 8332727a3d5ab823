Track map: Ratakartta
Within a second: Sekunnin sisällä
About to be lapped: Jäämässä kierroksen
Stopped: Pysähtynyt
Where it would rejoin: Paluukohta radalle
"Cars on the track: {n}": "Autoja radalla: {n}"
Battles: Taistelut
None: Ei yhtään
by: takana
In the pits: Varikolla
The field: Kaikki autot
If it stopped now: Jos pysähtyisi nyt
A stop costs {seconds} s.: Pysähdys vie {seconds} s.
A stop costs {seconds} s, going by the stops so far.: Tähänastisten perusteella pysähdys vie {seconds} s.
"{seconds} s behind {number}": "{seconds} s auton {number} takana"
"{seconds} s ahead of {number}": "{seconds} s auton {number} edellä"
There is no map for this sport.: Tässä lajissa ei ole karttaa.
No car is known to be on the track.: Radalla ei tiedetä olevan autoja.
Places are estimated from the timing loops.: Sijainnit on arvioitu ajanottosilmukoista.
Places are from GPS; those with a dashed rim are estimated.: Sijainnit ovat GPS:stä; katkoviivalla reunustetut on arvioitu.
Places are from GPS.: Sijainnit ovat GPS:stä.
The outline was learnt from a lap of GPS.: Radan muoto on saatu yhden kierroksen GPS-tiedoista.
The ring stands for one lap.: Ympyrä kuvaa yhtä kierrosta.
