Circuits: Okruhy
Circuit: Okruh
All results: Všechny výsledky
Lap records: Traťové rekordy
Earlier records: Dřívější rekordy
Earlier results: Starší výsledky
Starts: Starty
Podiums: Pódia
Poles: Pole
Pole: Pole position
Fastest laps: Nejrychlejší kola
Consistency: Vyrovnanost
Counted in class, over races.: Počítáno ve třídě, jen ze závodů.
Consistency is how far a clean lap usually lies from the usual one.: Vyrovnanost je obvyklá odchylka čistého kola od běžného.
Seasons: Sezony
Two laps side by side: Dvě kola vedle sebe
Cars: Vozy
Driver, meeting, circuit or car: Jezdec, podnik, okruh nebo vůz
Year: Rok
Session: Jízda
Nothing was found.: Nic nebylo nalezeno.
