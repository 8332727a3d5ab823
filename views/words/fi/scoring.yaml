Cars: Autot
cancelled round: peruttu osakilpailu
other points: muut pisteet
deduction: vähennys
rivals beaten: voitetut kilpailijat
pole: paalupaikka
fastest lap: nopein kierros
most laps led: eniten johtokierroksia
class record: luokkaennätys
starting: lähtö
finishing: maaliintulo
not finishing: keskeytys
each rival beaten: jokainen voitettu kilpailija
"{place} of {n} starter|{place} of {n} starters":
  one: sija {place}, {n} lähtijää
  other: sija {place}, {n} lähtijää
disqualified: hylätty
not classified: ei sijoitusta
dropped: vähennetty
With {n} or more starters, places pay {scale}.: Kun lähtijöitä on vähintään {n}, pisteet ovat {scale}.
Places pay {scale}.: "Pisteet sijoittain: {scale}."
"Bonus for {feat}: {points}.": "Lisäpisteet ({feat}): {points}."
At most {points}.: Enintään {points}.
The time to beat is {time}.: Alitettava aika on {time}.
Only down to place {place}.: Vain sijaan {place} asti.
If it is equalled, the better placed takes it.: Tasatilanteessa sen saa paremmin sijoittunut.
Points are multiplied by {times}.: Pisteet kerrotaan luvulla {times}.
Cancelled.: Peruttu.
All who entered score {points}.: Kaikki ilmoittautuneet saavat {points}.
"Best races that count: {n}.": "Parhaita lähtöjä lasketaan: {n}."
"Best rounds that count: {n}.": "Parhaita osakilpailuja lasketaan: {n}."
"Worst races that are dropped: {n}.": "Huonoimpia lähtöjä jätetään pois: {n}."
"Worst rounds that are dropped: {n}.": "Huonoimpia osakilpailuja jätetään pois: {n}."
This holds where {n} or more are run.: Tämä pätee, jos ajetaan vähintään {n}.
A disqualification cannot be dropped.: Hylkäystä ei voi jättää pois.
The last round cannot be dropped.: Viimeistä osakilpailua ei voi jättää pois.
A tie goes to more wins, then more second places, and so on.: Tasapisteissä ratkaisevat voitot, sitten toiset sijat ja niin edelleen.
A tie goes to more wins, then more second places, and so on, among the results that count.: Tasapisteissä ratkaisevat laskettavien tulosten voitot, sitten toiset sijat ja niin edelleen.
A tie goes to the better place in the last race.: Tasapisteissä ratkaisee viimeisen lähdön sijoitus.
A tie goes to whoever had the points first.: Tasapisteissä edellä on se, joka saavutti pisteet ensin.
Those who are level on points share the position.: Tasapisteissä sija jaetaan.
"Guests, who do not score: {names}.": "Vieraat, jotka eivät saa pisteitä: {names}."
The others move up, for bonuses too.: Muut nousevat, myös lisäpisteissä.
The others move up.: Muut nousevat.
The others do not move up.: Muut eivät nouse.
"Excluded from the standings: {names}.": "Suljettu pois sarjasta: {names}."
"Cars that score for a team or make in each race: {n}.": "Tiimille tai merkille pisteitä tuovia autoja lähtöä kohti: {n}."
A car that stopped keeps its place.: Keskeyttänyt auto säilyttää sijansa.
A car needs {percent}% of the overall winner's laps.: Auton on ajettava {percent} % yleiskilpailun voittajan kierroksista.
A car needs {percent}% of the winner's laps.: Auton on ajettava {percent} % voittajan kierroksista.
Points are scored within each class.: Pisteet jaetaan luokittain.
"Standings: {names}.": "Pistetaulukot: {names}."
Sprint: Sprintti
The season so far: Kausi tähän asti
How points are scored: Näin pisteet lasketaan
