Circuits: Circuitos
Circuit: Circuito
All results: Todos os resultados
Lap records: Recordes de volta
Earlier records: Recordes anteriores
Earlier results: Resultados anteriores
Starts: Largadas
Podiums: Pódios
Poles: Poles
Pole: Pole
Fastest laps: Voltas rápidas
Consistency: Regularidade
Counted in class, over races.: Contado na categoria, só corridas.
Consistency is how far a clean lap usually lies from the usual one.: Regularidade é quanto uma volta limpa costuma se afastar da habitual.
Seasons: Temporadas
Two laps side by side: Duas voltas lado a lado
Driver, meeting, circuit or car: Piloto, evento, circuito ou carro
Year: Ano
Session: Sessão
Nothing was found.: Nada foi encontrado.
Facts: Fatos
Milestones: Marcos
First win: Primeira vitória
First podium: Primeiro pódio
"Wins here: {n}": "Vitórias aqui: {n}"
"Wins in a row here: {n}": "Vitórias seguidas aqui: {n}"
Lap record: Recorde de volta
The record was {time}.: O recorde era {time}.
Laps led: Voltas na liderança
"Lead changes: {n}": "Trocas de liderança: {n}"
Neutralised: Neutralizações
Most places gained: Mais posições ganhas
Not every lap was heard, so some are left out.: Nem todas as voltas foram recebidas, então faltam algumas.
"{car} sets a lap record, {time}.": "{car} bate o recorde de volta, {time}."
