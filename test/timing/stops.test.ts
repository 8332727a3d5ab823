import t from 'tap'
import { raceOf } from '../../lib/timing/analysis/car-race.js'
import { marginsOf, parseLimit } from '../../lib/timing/analysis/driver-limits.js'
import { driversOf } from '../../lib/timing/analysis/drivers.js'
import { lapsOf } from '../../lib/timing/analysis/laps.js'
import { evenedPlaces, outlooksOf, progressOf } from '../../lib/timing/analysis/outlook.js'
import { flagPeriods } from '../../lib/timing/analysis/race-time.js'
import { stintsOf } from '../../lib/timing/analysis/stints.js'
import { stopsOf } from '../../lib/timing/analysis/stops.js'
import { advance, emptySnapshot } from '../../lib/timing/changes/fold.js'
import { race, row, START } from '../rig/race.js'

const MINUTE = 60_000

/** Car 7 loses a minute over laps 6 and 7, while the others lap on. */
const withSlowLaps = (racing = race()) =>
  racing
    .laps('1', 12, '1:30')
    .laps('2', 12, '1:31')
    .laps('7', 5, '1:32')
    .laps('7', 1, '1:42')
    .laps('7', 1, '2:22')
    .laps('7', 4, '1:32')

/** Laps of 100 s, and a stop of 60 s after each that `stops` names. */
function driven(count, stops, more = _lap => ({})) {
  let totalMs = 0
  return Array.from({ length: count }, (_, index) => {
    const lap = index + 1
    const ms = stops.includes(index) ? 160_000 : 100_000
    totalMs += ms
    const pitted = stops.includes(lap)
    return {
      lap,
      ms,
      totalMs,
      pitted,
      stop: pitted,
      pitMs: pitted ? 60_000 : null,
      driver: 'A',
      compound: null,
      neutralised: false,
      ...more(lap),
    }
  })
}

t.test('a feed without pit data has its stops inferred, and marked so everywhere', async t => {
  const snapshot = withSlowLaps().snapshot()
  const { session } = snapshot
  t.same(stopsOf(session, '7'), [{ lap: 6, pitMs: null, lossMs: 60_000, inferred: true }])
  t.match(row(snapshot, '7'), { stops: 1, stopsInferred: true, lapsSinceStop: 5 })
  t.match(row(snapshot, '1'), { stops: null, stopsInferred: false })
  t.match(stintsOf(lapsOf(session, '7')), [{ toLap: 6, stop: { inferred: true } }, { fromLap: 7 }])
})

t.test('nothing is inferred from a lap that is slow for all, from a slower driver, or in a sprint', async t => {
  const shower = race()
  for (const car of ['1', '2', '7']) shower.laps(car, 5, '1:30').laps(car, 2, '2:10').laps(car, 4, '1:30')
  const slower = race().laps('1', 20, '1:30').laps('7', 5, '1:30').laps('7', 10, '1:45')
  const sprint = withSlowLaps(race().read({ clock: { elapsedMs: 0, remainingMs: 20 * MINUTE, running: true } }))
  for (const racing of [shower, sprint]) t.same(stopsOf(racing.snapshot().session, '7'), [])
  t.ok(stopsOf(slower.snapshot().session, '7').length <= 1, 'at most the lap on which the pace changed')
})

t.test('a feed that counts stops is believed', async t => {
  t.same(stopsOf(withSlowLaps(race().car('1', { stops: 0 })).snapshot().session, '7'), [])
})

t.test('the operator strikes a stop and adds one', async t => {
  const racing = withSlowLaps().act({ type: 'strike-stop', car: '7', lap: 6 })
  t.same(stopsOf(racing.snapshot().session, '7'), [])
  t.match(row(racing.snapshot(), '7'), { stops: 0, stopsInferred: false, lapsSinceStop: 11 })
  racing.act({ type: 'add-stop', car: '7', lap: 9 })
  t.match(stopsOf(racing.snapshot().session, '7'), { length: 1, 0: { lap: 9, inferred: false } })
  t.match(row(racing.snapshot(), '7'), { stops: 1, stopsInferred: false, lapsSinceStop: 2 })
})

t.test('pace is of clean laps only, and has a trend', async t => {
  const laps = driven(12, [], lap => ({ ms: lap === 5 ? 130_000 : 100_000 + lap * 100, neutralised: lap === 12 }))
  t.match(stintsOf(laps), [{ cleanLaps: 9, averageMs: 100_667, trendMs: 100 }])
})

t.test("a driver's time leaves out the pit lane, and a stretch lasts until another takes over", async t => {
  const laps = driven(20, [5, 10, 15], lap => ({ driver: lap > 10 && lap <= 15 ? 'B' : 'A' }))
  const seconds = ms => ms && Math.round(ms / 1000)
  t.same(
    driversOf(laps).map(each => [
      each.name,
      each.laps,
      ...[each.drivingMs, each.longestMs, each.currentMs].map(seconds),
    ]),
    [
      ['A', 15, 1500, 1000, 500],
      ['B', 5, 500, 500, null],
    ],
  )
})

t.test('a limit is near, broken or neither', async t => {
  const states = (driver, limits, toGo) =>
    marginsOf(
      { drivingMs: 110 * MINUTE, longestMs: 60 * MINUTE, currentMs: 50 * MINUTE, ...driver },
      limits,
      toGo && toGo * MINUTE,
    ).map(margin => margin.state)
  t.same(states({}, { most: 120 * MINUTE, stretch: 90 * MINUTE }, 60), ['soon', 'ok'])
  t.same(states({}, { most: 120 * MINUTE }, 5), ['ok'], 'the flag falls first')
  t.same(states({}, { stretch: 55 * MINUTE }, null), ['soon', 'broken'], 'an earlier stretch was too long')
  t.same(states({ currentMs: null }, { least: 150 * MINUTE }, 50), ['soon'])
  t.same(states({ currentMs: null }, { least: 150 * MINUTE }, 30), ['broken'])
  for (const text of ['4:30', '4:30:00', '4h30', '4,5 h', '270', '270min'])
    t.equal(parseLimit(text), 270 * MINUTE, text)
  for (const text of ['4.5', '4:75', 'long', '0', '14']) t.equal(parseLimit(text), undefined, text)
  t.equal(parseLimit('4'), 240 * MINUTE)
})

t.test('the next stop follows the usual run, whatever the last one was', async t => {
  const cars = [driven(25, [10, 20, 22]), driven(25, [10, 20])].map(progressOf)
  t.match(outlooksOf(cars, { lapsToGo: 25 }), [
    { next: { lap: 32 }, stopsLeft: { count: 2 } },
    { next: { lap: 30, fromLap: 29, toLap: 31 }, stopsLeft: { count: 2 } },
  ])
  t.match(outlooksOf(cars, { lapsToGo: 4 })[1], { next: null, stopsLeft: { count: 0 } })
  t.same(outlooksOf([progressOf(driven(12, [10]))], null), [{ next: null, stopsLeft: null }], 'too little to go by')
})

t.test('a car that has just stopped is ahead of one that leads only by owing a stop', async t => {
  const owing = driven(29, [10, 20], lap => (lap === 29 ? { totalMs: 3_050_000 } : {}))
  const cars = [owing, driven(29, [10, 20, 28])].map(progressOf)
  t.same(evenedPlaces(cars, 60_000), [2, 1])
  t.equal(evenedPlaces(cars, null), 'few-stops')
})

t.test('a drive-through is no stop that the rivals owe', async t => {
  const through = driven(29, [10, 20, 28], lap => (lap === 29 ? { ms: 125_000, totalMs: 3_045_000 } : {}))
  t.same(evenedPlaces([driven(29, [10, 20]), through].map(progressOf), 60_000), [1, 2])
})

t.test('a flag ends the evened order, but not one under which a car stopped long ago', async t => {
  const flagged = count => driven(count, [], lap => ({ neutralised: lap === count }))
  const withThird = third => evenedPlaces([driven(29, [10, 20]), driven(29, [10, 20]), third].map(progressOf), 60_000)
  t.same([withThird(flagged(30)), withThird(flagged(5))], ['flag', [1, 2, 3]])
})

t.test('pulling in for good, or waiting under a red flag, is no stop on any page', async t => {
  const visit = (run, time) => run.car('7', { state: 'pit' }).laps('7', 1, time).car('7', { state: 'running' })
  const run = visit(race().laps('7', 3, '1:30'), '1:50').laps('7', 2, '1:30')
  visit(run.session({ flag: 'red' }), '15:00')
    .session({ flag: 'green' })
    .laps('7', 2, '1:30')
  const snapshot = run.car('7', { state: 'pit' }).laps('7', 1, '1:50').car('7', { state: 'retired' }).snapshot()
  const ends = stintsOf(lapsOf(snapshot.session, '7')).map(({ toLap, stop }) => [toLap, stop !== null])
  t.same([row(snapshot, '7').stops, stopsOf(snapshot.session, '7').map(({ lap }) => lap)], [1, [4]])
  t.same(ends, [
    [4, true],
    [7, false],
    [10, false],
  ])
})

t.test('the first stint of a race that was joined late begins where the car was first heard', async t => {
  const run = race().car('1', { laps: 58, lastLapMs: 90_000 }).car('1', { laps: 59, lastLapMs: 91_000 })
  t.match(stintsOf(lapsOf(run.snapshot().session, '1')), [{ fromLap: 58, toLap: 59 }])
})

t.test('a replay at speed gives stints the times that they took', async t => {
  for (const kind of ['race', 'practice'] as const) {
    const { readings } = race({ kind }).laps('1', 10, '1:30').laps('2', 10, '1:31').wait('1')
    const untimed = reading => ({ ...reading, cars: reading.cars.map(({ totalMs, ...car }) => car) })
    const { session } = readings.reduce(
      (snapshot, { at, reading }) => advance(snapshot, untimed(reading), START + (at - START) / 20),
      emptySnapshot(),
    )
    t.same(raceOf(session, session.cars[0]).stints[0].span, { fromMs: 0, toMs: 15 * MINUTE }, kind)
  }
})

t.test('in a race that was joined late, a flag lies where the racing was', async t => {
  const racing = race().car('1', { laps: 50, totalMs: 75 * MINUTE, lastLapMs: 90_000 })
  racing
    .wait('30')
    .session({ flag: 'red' })
    .wait('60')
    .car('1', { laps: 51, totalMs: 76.5 * MINUTE })
  t.same(flagPeriods(racing.snapshot().session), [{ flag: 'red', fromMs: 75.5 * MINUTE, toMs: 76.5 * MINUTE }])
})

t.test('a car that is slow to leave after a red flag has made no stop, but one that stays behind has', async t => {
  const racing = race()
  const cars = ['1', '2', '3', '4', '7', '9']
  for (const car of cars) racing.laps(car, 5, '1:30')
  racing.session({ flag: 'red' })
  for (const car of cars.slice(0, 4)) racing.laps(car, 1, '16:00').laps(car, 16, '1:30')
  racing.laps('7', 1, '19:00').laps('7', 5, '1:30').laps('9', 1, '30:00').laps('9', 5, '1:30')
  const { session } = racing.snapshot()
  t.same(
    cars.map(car => stopsOf(session, car).length),
    [0, 0, 0, 0, 0, 1],
  )
})
