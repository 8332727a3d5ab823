# CSV with the usual headings, those of Livetiming's own output among them.
version: 1
format: csv

session:
  name: session
  event: event
  track: track
  kind: kind
  flag: flag

cars:
  number: [number, "no", nr, num, "#", car number, car no, start number, bib, bib number, startnummer, st nr]
  id: id
  position: [position, pos, rank, place, platz]
  name:
    - name
    - driver
    - driver name
    - full name
    - fahrer
    - join: [first name, given name, vorname, last name, family name, surname, nachname]
  short_name: short name
  drivers: drivers
  team: [team, entrant, club]
  make: [make, vehicle, fahrzeug]
  colour: colour
  class: [class, category, klasse]
  state: state
  remark: remark
  grid: grid
  laps: [laps, runden]
  total_time: [total time, total tm, total, race time, time, gesamtzeit]
  last_lap: [last lap, last lap time, last time, last tm, last, letzte runde]
  best_lap: [best lap, best lap time, best time, best tm, best, fastest lap, beste runde]
  best_lap_number: [best lap number, in lap]
  sectors: [sector *, s*, sektor *]
  best_sectors: best sector *
  speeds: speed *
  stops: [stops, pit stops, pits, stopps]
  last_stop_lap: last stop lap
  tyre: tyre
  tyre_age: tyre age
  gap: [gap, abstand]
  interval: [interval, int]
  parts: [part *, q*]
  eliminated: eliminated
  run_time: run time
  penalty: penalty
