Dead heat: Empate
By the standings: Pela classificação do campeonato
By ballot: Por sorteio
Seed {seed}: Semente {seed}
Sum of laps and times: Soma de voltas e tempos
Sum of points: Soma de pontos
Groups in turn: Grupos alternados
Entered by hand: Inserido manualmente
Ties decided by {session}: Desempate por {session}
Counted back to lap {lap}: Resultado considerado na volta {lap}
