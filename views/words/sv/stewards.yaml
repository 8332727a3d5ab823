Dead heat: Dött lopp
By the standings: Efter mästerskapsställningen
By ballot: Genom lottning
Seed {seed}: Slumpfrö {seed}
Sum of laps and times: Summa av varv och tider
Sum of points: Summa av poäng
Groups in turn: Grupperna växelvis
Entered by hand: Inmatat för hand
Ties decided by {session}: Vid lika avgör {session}
Counted back to lap {lap}: Resultat räknat efter varv {lap}
