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
Driver, meeting, circuit or car: Jezdec, podnik, okruh nebo vůz
Year: Rok
Session: Jízda
Nothing was found.: Nic nebylo nalezeno.
Facts: Fakta
Milestones: Milníky
First win: První vítězství
First podium: První pódium
"Wins here: {n}": "Vítězství zde: {n}"
"Wins in a row here: {n}": "Vítězství zde v řadě: {n}"
Lap record: Traťový rekord
The record was {time}.: Rekord byl {time}.
Laps led: Kola ve vedení
"Lead changes: {n}": "Změny ve vedení: {n}"
Neutralised: Neutralizace
Most places gained: Největší zisk míst
Not every lap was heard, so some are left out.: Ne všechna kola byla zachycena, některá proto chybějí.
"{car} sets a lap record, {time}.": "{car} zajíždí traťový rekord, {time}."
