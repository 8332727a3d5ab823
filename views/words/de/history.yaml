Circuits: Rennstrecken
Circuit: Rennstrecke
All results: Alle Ergebnisse
Lap records: Rundenrekorde
Earlier records: Frühere Rekorde
Earlier results: Frühere Ergebnisse
Starts: Starts
Podiums: Podien
Poles: Poles
Pole: Pole
Fastest laps: Schnellste Runden
Consistency: Konstanz
Counted in class, over races.: Gezählt in der Klasse, nur Rennen.
Consistency is how far a clean lap usually lies from the usual one.: Konstanz ist die übliche Abweichung einer sauberen Runde von der typischen.
Seasons: Saisons
Two laps side by side: Zwei Runden im Vergleich
Driver, meeting, circuit or car: Fahrer, Veranstaltung, Strecke oder Fahrzeug
Year: Jahr
Session: Session
Nothing was found.: Nichts gefunden.
Facts: Fakten
Milestones: Meilensteine
First win: Erster Sieg
First podium: Erstes Podium
"Wins here: {n}": "Siege hier: {n}"
"Wins in a row here: {n}": "Siege hier in Folge: {n}"
Lap record: Rundenrekord
The record was {time}.: Der Rekord lag bei {time}.
Laps led: Führungsrunden
"Lead changes: {n}": "Führungswechsel: {n}"
Neutralised: Neutralisiert
Most places gained: Die meisten Plätze gewonnen
Not every lap was heard, so some are left out.: Nicht jede Runde wurde empfangen, daher fehlen einige.
"{car} sets a lap record, {time}.": "{car} fährt einen Rundenrekord, {time}."
