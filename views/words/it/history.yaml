Circuits: Circuiti
Circuit: Circuito
All results: Tutti i risultati
Lap records: Record sul giro
Earlier records: Record precedenti
Earlier results: Risultati precedenti
Starts: Partenze
Podiums: Podi
Poles: Pole
Pole: Pole
Fastest laps: Giri veloci
Consistency: Costanza
Counted in class, over races.: Conteggio di classe, solo gare.
Consistency is how far a clean lap usually lies from the usual one.: La costanza è lo scarto abituale di un giro pulito da quello tipico.
Seasons: Stagioni
Two laps side by side: Due giri a confronto
Driver, meeting, circuit or car: Pilota, evento, circuito o vettura
Year: Anno
Session: Sessione
Nothing was found.: Nessun risultato.
Facts: Dati
Milestones: Traguardi
First win: Prima vittoria
First podium: Primo podio
"Wins here: {n}": "Vittorie qui: {n}"
"Wins in a row here: {n}": "Vittorie di fila qui: {n}"
Lap record: Record sul giro
The record was {time}.: Il record era {time}.
Laps led: Giri in testa
"Lead changes: {n}": "Cambi al comando: {n}"
Neutralised: Neutralizzazioni
Most places gained: Più posizioni guadagnate
Not every lap was heard, so some are left out.: Non tutti i giri sono stati ricevuti, quindi alcuni mancano.
"{car} sets a lap record, {time}.": "{car} segna il record sul giro, {time}."
