Cars: Coches
cancelled round: prueba cancelada
other points: otros puntos
deduction: deducción
rivals beaten: rivales superados
pole: pole
fastest lap: vuelta rápida
most laps led: más vueltas lideradas
class record: récord de la categoría
starting: tomar la salida
finishing: terminar
not finishing: abandono
each rival beaten: cada rival superado
"{place} of {n} starter|{place} of {n} starters":
  one: puesto {place} de {n} participante
  other: puesto {place} de {n} participantes
disqualified: descalificado
not classified: no clasificado
dropped: descartado
With {n} or more starters, places pay {scale}.: Con {n} o más participantes, los puestos dan {scale}.
Places pay {scale}.: Los puestos dan {scale}.
"Bonus for {feat}: {points}.": "Bonificación por {feat}: {points}."
At most {points}.: Como máximo {points}.
The time to beat is {time}.: El tiempo a batir es {time}.
Only down to place {place}.: Solo hasta el puesto {place}.
If it is equalled, the better placed takes it.: En caso de empate, es para el mejor clasificado.
Points are multiplied by {times}.: Los puntos se multiplican por {times}.
Cancelled.: Cancelada.
All who entered score {points}.: Todos los inscritos suman {points}.
"Best races that count: {n}.": "Mejores carreras que cuentan: {n}."
"Best rounds that count: {n}.": "Mejores pruebas que cuentan: {n}."
"Worst races that are dropped: {n}.": "Peores carreras que se descartan: {n}."
"Worst rounds that are dropped: {n}.": "Peores pruebas que se descartan: {n}."
This holds where {n} or more are run.: Se aplica si se disputan {n} o más.
A disqualification cannot be dropped.: Una descalificación no se puede descartar.
The last round cannot be dropped.: La última prueba no se puede descartar.
A tie goes to more wins, then more second places, and so on.: El empate se decide por victorias, luego por segundos puestos, y así sucesivamente.
A tie goes to more wins, then more second places, and so on, among the results that count.: El empate se decide por victorias, luego por segundos puestos, y así sucesivamente, entre los resultados que cuentan.
A tie goes to the better place in the last race.: El empate se decide por el mejor puesto en la última carrera.
A tie goes to whoever had the points first.: El empate favorece a quien logró antes los puntos.
Those who are level on points share the position.: Los empatados a puntos comparten la posición.
"Guests, who do not score: {names}.": "Invitados, que no puntúan: {names}."
The others move up, for bonuses too.: Los demás suben, también para las bonificaciones.
The others move up.: Los demás suben.
The others do not move up.: Los demás no suben.
"Excluded from the standings: {names}.": "Excluidos de la clasificación: {names}."
"Cars that score for a team or make in each race: {n}.": "Coches que puntúan por equipo o marca en cada carrera: {n}."
A car that stopped keeps its place.: Un coche que se detuvo conserva su puesto.
A car needs {percent}% of the overall winner's laps.: Un coche necesita el {percent} % de las vueltas del ganador absoluto.
A car needs {percent}% of the winner's laps.: Un coche necesita el {percent} % de las vueltas del ganador.
Points are scored within each class.: Se puntúa dentro de cada categoría.
"Standings: {names}.": "Clasificaciones: {names}."
Sprint: Sprint
The season so far: La temporada hasta ahora
How points are scored: Cómo se puntúa
