Dead heat: Totes Rennen
By the standings: Nach Meisterschaftsstand
By ballot: Per Los
Seed {seed}: Startwert {seed}
Sum of laps and times: Summe der Runden und Zeiten
Sum of points: Summe der Punkte
Groups in turn: Gruppen im Wechsel
Entered by hand: Von Hand eingegeben
Ties decided by {session}: Bei Gleichstand entscheidet {session}
Counted back to lap {lap}: Gewertet nach Runde {lap}
