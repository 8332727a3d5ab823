Circuits: Circuits
Circuit: Circuit
All results: Alle uitslagen
Lap records: Ronderecords
Earlier records: Eerdere records
Earlier results: Eerdere uitslagen
Starts: Starts
Podiums: Podiums
Poles: Poles
Pole: Pole
Fastest laps: Snelste ronden
Consistency: Regelmaat
Counted in class, over races.: Geteld in de klasse, alleen races.
Consistency is how far a clean lap usually lies from the usual one.: Regelmaat is hoeveel een schone ronde meestal van de gewone afwijkt.
Seasons: Seizoenen
Two laps side by side: Twee ronden naast elkaar
Driver, meeting, circuit or car: Rijder, evenement, circuit of auto
Year: Jaar
Session: Sessie
Nothing was found.: Niets gevonden.
Facts: Feiten
Milestones: Mijlpalen
First win: Eerste zege
First podium: Eerste podium
"Wins here: {n}": "Zeges hier: {n}"
"Wins in a row here: {n}": "Zeges op rij hier: {n}"
Lap record: Ronderecord
The record was {time}.: Het record was {time}.
Laps led: Ronden aan de leiding
"Lead changes: {n}": "Leiderswissels: {n}"
Neutralised: Neutralisaties
Most places gained: Meeste plaatsen gewonnen
Not every lap was heard, so some are left out.: Niet elke ronde is ontvangen, dus er ontbreken er een paar.
"{car} sets a lap record, {time}.": "{car} rijdt een ronderecord, {time}."
