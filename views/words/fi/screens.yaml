Ahead: Edellä
Behind: Takana
closing {s} s a lap: kapenee {s} s/kierros
opening {s} s a lap: kasvaa {s} s/kierros
steady: ennallaan
The cost of a stop is not known yet.: Pysähdyksen viemä aika ei ole vielä tiedossa.
"A stop now ({s} s): P{position}": "Pysähdys nyt ({s} s): P{position}"
overall: yleiskilpailussa
in {class}: luokassa {class}
Set up a scoreboard: Tulostaulun asetukset
Bibs to keep in view: Aina näkyvät numerot
Their places and neighbours: Niiden sijat ja lähimmät
In their class: Omassa luokassa
Among all: Kaikkien joukossa
Final lap|{n} laps to go:
  one: Viimeinen kierros
  other: "{n} kierrosta jäljellä"
This session has not begun. The timing will appear here when it does.: Tämä osuus ei ole alkanut. Ajat näkyvät tässä, kun se alkaa.
Leader: Kärki
Winner: Voittaja
Timing tower: Tulostorni
Full timing: Kaikki ajat
Set up a pit-wall screen: Varikkomuurin näytön asetukset
The screen’s address holds every choice. Bookmark it, or make it the browser’s start page.: Kaikki valinnat ovat näytön osoitteessa. Tallenna se kirjanmerkiksi tai selaimen aloitussivuksi.
Your cars, by number: Omien autojen numerot
Leaders always shown: Aina näkyvät kärkisijat
Rows a page: Rivejä sivulla
as fit: tilan mukaan
Seconds a page: Sekunteja per sivu
Theme: Teema
Columns (with none ticked, those that suit the session): Sarakkeet (ilman valintaa osuuteen sopivat)
Open the screen: Avaa näyttö
position: sija
number: numero
name: nimi
short name: lyhenne
state: tila
remark: huomautus
drivers: kuljettajat
team: tiimi
make: merkki
class: luokka
class position: sija luokassa
class gap: ero luokassa
gained: noustut sijat
grid: lähtöruutu
laps: kierrokset
total time: kokonaisaika
gap: ero kärkeen
interval: ero edelliseen
sectors: sektorit
last lap: viimeisin kierros
best lap: paras kierros
ideal lap: ihannekierros
parts: aika-ajon osat
speeds: nopeudet
tyre: rengas
stops: pysähdykset
stint: stintti
run time: laskuaika
penalty: sakot
splits: väliajat
Channels: Kanavat
Main: Pääkanava
