Dead heat: Pari merito
By the standings: Secondo la classifica di campionato
By ballot: Per sorteggio
Seed {seed}: Seme {seed}
Sum of laps and times: Somma di giri e tempi
Sum of points: Somma dei punti
Groups in turn: Gruppi alternati
Entered by hand: Inserito a mano
Ties decided by {session}: Parità risolte da {session}
Counted back to lap {lap}: Classifica presa al giro {lap}
