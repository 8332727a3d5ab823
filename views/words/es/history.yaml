Circuits: Circuitos
Circuit: Circuito
All results: Todos los resultados
Lap records: Récords de vuelta
Earlier records: Récords anteriores
Earlier results: Resultados anteriores
Starts: Salidas
Podiums: Podios
Poles: Poles
Pole: Pole
Fastest laps: Vueltas rápidas
Consistency: Regularidad
Counted in class, over races.: Contado en la categoría, solo carreras.
Consistency is how far a clean lap usually lies from the usual one.: La regularidad es cuánto suele apartarse una vuelta limpia de la habitual.
Seasons: Temporadas
Two laps side by side: Dos vueltas cara a cara
Driver, meeting, circuit or car: Piloto, evento, circuito o coche
Year: Año
Session: Sesión
Nothing was found.: No se ha encontrado nada.
Facts: Datos
Milestones: Hitos
First win: Primera victoria
First podium: Primer podio
"Wins here: {n}": "Victorias aquí: {n}"
"Wins in a row here: {n}": "Victorias seguidas aquí: {n}"
Lap record: Récord de vuelta
The record was {time}.: El récord era {time}.
Laps led: Vueltas en cabeza
"Lead changes: {n}": "Cambios de líder: {n}"
Neutralised: Neutralizaciones
Most places gained: Mayor remontada
Not every lap was heard, so some are left out.: No se recibieron todas las vueltas, así que faltan algunas.
"{car} sets a lap record, {time}.": "{car} marca un récord de vuelta, {time}."
