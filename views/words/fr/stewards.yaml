Dead heat: Ex æquo
By the standings: Selon le classement du championnat
By ballot: Par tirage au sort
Seed {seed}: Graine {seed}
Sum of laps and times: Cumul des tours et des temps
Sum of points: Cumul des points
Groups in turn: Groupes en alternance
Entered by hand: Saisi à la main
Ties decided by {session}: Égalités départagées par {session}
Counted back to lap {lap}: Classement arrêté au tour {lap}
