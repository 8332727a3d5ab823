Dead heat: Ex aequo
By the standings: Volgens de kampioenschapsstand
By ballot: Door loting
Seed {seed}: Startwaarde {seed}
Sum of laps and times: Som van ronden en tijden
Sum of points: Som van de punten
Groups in turn: Groepen om en om
Entered by hand: Met de hand ingevoerd
Ties decided by {session}: Bij gelijke stand beslist {session}
Counted back to lap {lap}: Uitslag opgemaakt na ronde {lap}
