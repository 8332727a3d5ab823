# Assetto Corsa Competizione: the file that its server writes after each session.
version: 1
format: json
document: [sessionResult, isValidForBest]
ordered: true

session:
  # The file has no date and no key, so its winner's times tell one session from the next.
  id:
    join: [trackName, sessionType, sessionResult/bestlap, "sessionResult/leaderBoardLines[1]/timing/totalTime"]
  name: { from: sessionType, values: { R: Race, Q: Qualifying, FP: Practice } }
  track: trackName
  kind: { from: sessionType, find: '^\D+', values: { R: race, Q: qualifying }, otherwise: practice }
  phase: { value: finished }

cars:
  each: sessionResult/leaderBoardLines
  number: car/raceNumber
  id: car/carId
  name: { from: currentDriver, join: [firstName, lastName] }
  short_name: currentDriver/shortName
  drivers: { from: car/drivers, join: [firstName, lastName], when: "car/drivers[2]" }
  team: car/teamName
  laps: timing/lapCount
  total_time: { from: timing/totalTime, unit: ms, values: &none { 2147483647: "" } }
  last_lap: { from: timing/lastLap, unit: ms, values: *none }
  best_lap: { from: timing/bestLap, unit: ms, values: *none }

laps:
  each: laps
  car: carId
  time: { from: laptime, unit: ms, values: *none }
  sectors: { from: splits, unit: ms, values: *none }
  valid: isValidForBest
  driver_index: driverIndex
