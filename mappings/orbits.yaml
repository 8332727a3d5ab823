# MYLAPS Orbits: the classification (current.xml) and the announcements.
version: 1
format: xml
document: resultspage

# The announcements have the same root and rows, but no labels.
table: [label, "results/result[no]"]

session:
  name: label[type=runname]
  event: label[type=eventname]
  track: label[type=trackname]
  kind:
    from: label[type=runtype]
    values: { R: race, P: practice, Q: qualifying }
    otherwise: ""
  flag:
    from: label[type=flag]
    values: { green: green, yellow: yellow, red: red, finish: chequered }
    otherwise: ""
  laps_to_go: label[type=lapstogo]

clock:
  time: label[type=timeofday]
  elapsed: label[type=racetime]
  remaining: label[type=timetogo]
  running:
    from: label[type=flag]
    values: { green: true, yellow: true }
    otherwise: false

cars:
  each: results/result
  number: no
  id: regnumber
  position: position
  name:
    - fullname
    - join: [firstname, lastname]
  class: class
  laps: [laps, { value: 0 }]
  total_time: totaltime
  # In the pits the last time is words, in the operator's language.
  last_lap: { from: lasttime, find: '^.*\d.*$' }
  state:
    - { from: lasttime, find: '^\D*[^\d\s.:-]\D*$', otherwise: pit }
    - value: running
  best_lap: besttime
  best_lap_number: bestinlap
  sectors: { from: section*, first: 0 }
  best_sectors: { from: bestsection*, first: 0 }
  stops: nopitstops
  last_stop_lap: lastpitstop
  gap: difference
  interval: gap

messages:
  each: results/result[text]
  text: text
  time: time
  cars: { from: text, find: '#(\w+)' }
