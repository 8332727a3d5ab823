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
Cars: Vetture
Driver, meeting, circuit or car: Pilota, evento, circuito o vettura
Year: Anno
Session: Sessione
Nothing was found.: Nessun risultato.
