"{n} entered": "{n} gemeldet"
Each session will be here once it has run.: Jede Session erscheint hier, sobald sie gefahren ist.
Unfinished: Nicht beendet
Classification: Ergebnis
Every lap: Alle Runden
Replay: Wiederholung
Download: Herunterladen
Previous lap: Vorige Runde
Next lap: Nächste Runde
Pause: Pause
Play: Abspielen
Play from there: Ab dort abspielen
