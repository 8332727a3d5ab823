Dead heat: Ex aequo
By the standings: Według klasyfikacji mistrzostw
By ballot: Przez losowanie
Seed {seed}: Ziarno {seed}
Sum of laps and times: Suma okrążeń i czasów
Sum of points: Suma punktów
Groups in turn: Grupy na przemian
Entered by hand: Wprowadzono ręcznie
Ties decided by {session}: Remisy rozstrzyga {session}
Counted back to lap {lap}: Wynik po okrążeniu {lap}
