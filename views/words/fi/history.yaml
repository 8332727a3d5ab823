Circuits: Radat
Circuit: Rata
All results: Kaikki tulokset
Lap records: Rataennätykset
Earlier records: Aiemmat ennätykset
Earlier results: Aiemmat tulokset
Starts: Lähdöt
Podiums: Palkintosijat
Poles: Paalut
Pole: Paalupaikka
Fastest laps: Nopeimmat kierrokset
Consistency: Tasaisuus
Counted in class, over races.: Laskettu luokassa, vain kilpailuista.
Consistency is how far a clean lap usually lies from the usual one.: Tasaisuus on puhtaan kierroksen tavallinen ero tyypilliseen.
Seasons: Kaudet
Two laps side by side: Kaksi kierrosta rinnakkain
Driver, meeting, circuit or car: Kuljettaja, tapahtuma, rata tai auto
Year: Vuosi
Session: Osio
Nothing was found.: Mitään ei löytynyt.
Facts: Faktat
Milestones: Merkkipaalut
First win: Ensimmäinen voitto
First podium: Ensimmäinen palkintosija
"Wins here: {n}": "Voittoja täällä: {n}"
"Wins in a row here: {n}": "Peräkkäisiä voittoja täällä: {n}"
Lap record: Rataennätys
The record was {time}.: Ennätys oli {time}.
Laps led: Johtokierrokset
"Lead changes: {n}": "Johdon vaihdot: {n}"
Neutralised: Neutraloinnit
Most places gained: Eniten noussut
Not every lap was heard, so some are left out.: Kaikkia kierroksia ei saatu, joten osa puuttuu.
"{car} sets a lap record, {time}.": "{car} ajaa rataennätyksen, {time}."
