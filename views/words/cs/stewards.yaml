Dead heat: Mrtvý závod
By the standings: Podle pořadí šampionátu
By ballot: Losem
Seed {seed}: Výchozí hodnota {seed}
Sum of laps and times: Součet kol a časů
Sum of points: Součet bodů
Groups in turn: Skupiny střídavě
Entered by hand: Zadáno ručně
Ties decided by {session}: Při shodě rozhoduje {session}
Counted back to lap {lap}: Výsledek po kole {lap}
