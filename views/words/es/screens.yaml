Ahead: Delante
Behind: Detrás
closing {s} s a lap: baja {s} s/vuelta
opening {s} s a lap: sube {s} s/vuelta
steady: estable
The cost of a stop is not known yet.: Aún no se sabe cuánto cuesta una parada.
"A stop now ({s} s): P{position}": "Parar ahora ({s} s): P{position}"
overall: en la general
in {class}: en {class}
Set up a scoreboard: Configurar un marcador
Bibs to keep in view: Dorsales siempre visibles
Their places and neighbours: Sus posiciones y vecinos
In their class: En su categoría
Among all: En la general
Final lap|{n} laps to go:
  one: Última vuelta
  other: Quedan {n} vueltas
This session has not begun. The timing will appear here when it does.: Esta sesión no ha empezado. Los tiempos aparecerán aquí cuando empiece.
Leader: Líder
Winner: Ganador
Timing tower: Torre de tiempos
Full timing: Todos los tiempos
Set up a pit-wall screen: Configurar una pantalla para el muro de boxes
The screen’s address holds every choice. Bookmark it, or make it the browser’s start page.: La dirección de la pantalla guarda todas las opciones. Añádela a marcadores o ponla como página de inicio del navegador.
Your cars, by number: Tus coches, por número
Leaders always shown: Primeros siempre visibles
Rows a page: Filas por página
as fit: auto
Seconds a page: Segundos por página
Theme: Tema
Columns (with none ticked, those that suit the session): Columnas (si no marcas ninguna, las propias de la sesión)
Open the screen: Abrir la pantalla
position: posición
number: número
name: nombre
short name: abreviatura
state: estado
remark: nota
drivers: pilotos
team: equipo
make: marca
class: categoría
class position: posición en la categoría
class gap: diferencia en la categoría
gained: puestos ganados
grid: parrilla
laps: vueltas
total time: tiempo total
gap: diferencia
interval: intervalo
sectors: sectores
last lap: última vuelta
best lap: mejor vuelta
ideal lap: vuelta ideal
parts: fases
speeds: velocidades
tyre: neumático
stops: paradas
stint: stint
run time: tiempo de la manga
penalty: penalización
splits: parciales
Channels: Canales
Main: Principal
