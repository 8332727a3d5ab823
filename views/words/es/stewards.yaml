Dead heat: Empate
By the standings: Según la clasificación del campeonato
By ballot: Por sorteo
Seed {seed}: Semilla {seed}
Sum of laps and times: Suma de vueltas y tiempos
Sum of points: Suma de puntos
Groups in turn: Grupos alternados
Entered by hand: Introducido a mano
Ties decided by {session}: Desempate por {session}
Counted back to lap {lap}: Resultado tomado en la vuelta {lap}
