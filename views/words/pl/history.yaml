Circuits: Tory
Circuit: Tor
All results: Wszystkie wyniki
Lap records: Rekordy okrążenia
Earlier records: Wcześniejsze rekordy
Earlier results: Wcześniejsze wyniki
Starts: Starty
Podiums: Podia
Poles: Pole
Pole: Pole position
Fastest laps: Najszybsze okr.
Consistency: Regularność
Counted in class, over races.: Liczone w klasie, tylko wyścigi.
Consistency is how far a clean lap usually lies from the usual one.: Regularność to zwykłe odchylenie czystego okrążenia od typowego.
Seasons: Sezony
Two laps side by side: Dwa okrążenia obok siebie
Driver, meeting, circuit or car: Kierowca, zawody, tor lub samochód
Year: Rok
Session: Sesja
Nothing was found.: Niczego nie znaleziono.
Facts: Fakty
Milestones: Kamienie milowe
First win: Pierwsze zwycięstwo
First podium: Pierwsze podium
"Wins here: {n}": "Zwycięstwa tutaj: {n}"
"Wins in a row here: {n}": "Zwycięstwa z rzędu tutaj: {n}"
Lap record: Rekord okrążenia
The record was {time}.: Rekord wynosił {time}.
Laps led: Okrążenia na prowadzeniu
"Lead changes: {n}": "Zmiany lidera: {n}"
Neutralised: Neutralizacje
Most places gained: Największy awans
Not every lap was heard, so some are left out.: Nie odebrano wszystkich okrążeń, więc części brakuje.
"{car} sets a lap record, {time}.": "{car} ustanawia rekord okrążenia, {time}."
