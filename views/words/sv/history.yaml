Circuits: Banor
Circuit: Bana
All results: Alla resultat
Lap records: Varvrekord
Earlier records: Tidigare rekord
Earlier results: Tidigare resultat
Starts: Starter
Podiums: Pallplatser
Poles: Pole
Pole: Pole
Fastest laps: Snabbaste varv
Consistency: Jämnhet
Counted in class, over races.: Räknat i klassen, endast race.
Consistency is how far a clean lap usually lies from the usual one.: Jämnhet är hur mycket ett rent varv brukar avvika från det vanliga.
Seasons: Säsonger
Two laps side by side: Två varv sida vid sida
Driver, meeting, circuit or car: Förare, tävling, bana eller bil
Year: År
Session: Pass
Nothing was found.: Inget hittades.
Facts: Fakta
Milestones: Milstolpar
First win: Första segern
First podium: Första pallplatsen
"Wins here: {n}": "Segrar här: {n}"
"Wins in a row here: {n}": "Raka segrar här: {n}"
Lap record: Varvrekord
The record was {time}.: Rekordet var {time}.
Laps led: Varv i ledning
"Lead changes: {n}": "Ledningsbyten: {n}"
Neutralised: Neutraliseringar
Most places gained: Flest vunna platser
Not every lap was heard, so some are left out.: Alla varv togs inte emot, så några saknas.
"{car} sets a lap record, {time}.": "{car} sätter varvrekord, {time}."
