# NASCAR's live feed, live-feed.json. Poll it.
version: 1
format: json
document: [laps_in_race, vehicle_number]

session:
  id: { join: [race_id, run_id] }
  name: run_name
  track: track_name
  kind: { from: run_type, values: { 1: practice, 2: qualifying, 3: race }, otherwise: "" }
  flag: { from: flag_state, values: { 1: green, 2: yellow, 3: red }, otherwise: "" }
  # State 9 is a cold track, before a session as after it.
  phase:
    - { value: waiting, when: ".[flag_state!=1][lap_number=0]" }
    - { from: flag_state, values: { 9: finished }, otherwise: live }
  laps: { from: laps_in_race, when: &race ".[run_type=3]" }
  laps_to_go: { from: laps_to_go, when: *race }
  states_bests: { value: true }
  # Every starter has a finishing position.
  classified_percent: { value: 0, when: *race }

clock:
  elapsed: { from: elapsed_time, unit: s }

# vehicle_elapsed_time is left out: in older files it runs against the order.
cars:
  each: vehicles
  number: vehicle_number
  position: running_position
  # Without the marks for rookies, guests and the play-offs: "* Driver Seven # (P)".
  name: { from: driver/full_name, find: '[^*#(\s]+(?:\s[^*#(\s]+)*' }
  make: vehicle_manufacturer
  state: { from: status, values: { 1: running, 3: retired }, otherwise: "" }
  grid: { from: starting_position, when: "..[run_type=3]" }
  laps: laps_completed
  last_lap: { from: last_lap_time, unit: s }
  best_lap: { from: best_lap_time, unit: s }
  best_lap_number: best_lap
  gap:
    - { from: delta, find: '^-(\d+)$', unit: laps }
    - { from: delta, values: { 0: "" }, unit: s }
  # Rows with no time of entry are no stops.
  stops: { count: "pit_stops[pit_in_elapsed_time!=0]" }
  last_stop_lap: pit_stops[pit_in_elapsed_time!=0][last]/pit_in_lap_count
  pit_time:
    from: pit_stops[pit_in_elapsed_time!=0][last]/pit_out_elapsed_time
    minus: pit_stops[pit_in_elapsed_time!=0][last]/pit_in_elapsed_time
    unit: s
