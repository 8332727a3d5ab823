Dead heat: Tasatulos
By the standings: Sarjatilanteen mukaan
By ballot: Arvalla
Seed {seed}: Siemenluku {seed}
Sum of laps and times: Kierrosten ja aikojen summa
Sum of points: Pisteiden summa
Groups in turn: Ryhmät vuorotellen
Entered by hand: Syötetty käsin
Ties decided by {session}: Tasatilanteen ratkaisee {session}
Counted back to lap {lap}: Tulos kierroksen {lap} mukaan
