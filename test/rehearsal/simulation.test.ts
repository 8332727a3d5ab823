import t from 'tap'
import { simulate } from '../../lib/rehearsal/simulation.js'

const SEEDS = [1, 2, 3]
const races = SEEDS.map(seed => [...simulate({ seed, gps: true })])
const carsOf = timed => timed.reading.cars
const result = race => carsOf(race.at(-1))
const changes = values => values.filter((value, index) => value !== values[index - 1])
const steps = values => values.slice(1).map((value, index) => value - values[index])
const lineTimes = (race, lap) => [
  ...new Set(race.flatMap(timed => carsOf(timed).flatMap(car => (car.laps === lap ? [car.totalMs] : [])))),
]

t.test('one seed gives one race, and another seed another', async t => {
  t.equal(JSON.stringify([...simulate({ seed: 1, gps: true })]), JSON.stringify(races[0]))
  t.notSame(result(races[0]), result(races[1]))
})

t.test('22 cars of three makes take part, each with a short name of its own', async t => {
  const distinct = field => new Set(result(races[0]).map(car => car[field])).size
  t.same(['number', 'name', 'shortName', 'make', 'team'].map(distinct), [22, 22, 22, 3, 11])
})

for (const [index, race] of races.entries()) {
  t.test(`seed ${SEEDS[index]} gives a race worth watching`, async t => {
    t.ok(race.find(timed => carsOf(timed)[0] !== carsOf(race[0])[0]).atMs < 3000, 'something moves at once')
    t.ok(race.find(timed => carsOf(timed)[0].laps === 1).atMs < 20_000, 'and a lap is soon done')
    const waits = steps(race.map(timed => timed.atMs))
    t.ok(Math.min(...waits) >= 0 && Math.max(...waits) <= 1000, 'time runs on, and the feed is never silent')
    t.ok(Math.min(...steps(lineTimes(race, 1))) < 100, 'the start is bunched')
    t.same(changes(race.map(timed => timed.reading.session.flag)), ['green', 'safety-car', 'green', 'chequered'])
    t.equal(race.at(-1).reading.session.phase, 'finished')

    const finishers = result(race).filter(car => car.state === 'finished')
    t.same([finishers.length, result(race).at(-1).state], [21, 'retired'])
    t.ok(
      finishers.every(car => car.stops >= 1),
      'everybody stops',
    )
    t.ok(finishers.at(-1).laps < 24 && finishers[0].laps === 24, 'somebody is lapped')
    t.same(
      finishers,
      finishers.toSorted((a, b) => b.laps - a.laps || a.totalMs - b.totalMs),
      'the order is that of laps and time',
    )

    const underSafetyCar = race.filter(timed => timed.reading.session.flag === 'safety-car')
    const spread = timed => lineTimes(race, carsOf(timed)[0].laps)[17] - carsOf(timed)[0].totalMs
    t.ok(
      spread(race[race.indexOf(underSafetyCar.at(-1)) + 1]) < spread(underSafetyCar[0]),
      'the safety car bunches them',
    )
  })
}

t.test('sectors add up to the lap, and laps to the race', async t => {
  const winner = result(races[0])[0].number
  const atLine = races[0].map(timed => carsOf(timed).find(car => car.number === winner)).filter(car => car.sectors[2])
  const laps = [...new Map(atLine.map(car => [car.laps, car])).values()]
  const sum = values => values.reduce((a, b) => a + b)
  t.same(
    laps.map(car => sum(car.sectors)),
    laps.map(car => car.lastLapMs),
  )
  t.equal(sum(laps.map(car => car.lastLapMs)), laps.at(-1).totalMs)
})

t.test('a car that has not changed is the same object', async t => {
  const [before, after] = races[0].slice(600, 602).map(carsOf)
  t.ok(after.filter(car => before.includes(car)).length >= 20)
})

t.test('GPS is an option, and no car jumps', async t => {
  t.notOk([...simulate({ seed: 1, laps: 2 })].some(timed => timed.reading.fixes))
  const trail = races[0].flatMap(timed => timed.reading.fixes?.filter(fix => fix.number === '7') ?? [])
  const metres = trail.slice(1).map((fix, index) => Math.hypot(fix.x - trail[index].x, fix.y - trail[index].y))
  t.ok(trail.length > 1000 && Math.max(...metres) < 90)
})

t.test('a weekend has five sessions, and the grid comes from four parts of qualifying', async t => {
  const all = [...simulate({ seed: 4, programme: 'weekend', laps: 4 })]
  const ends = [...new Map(all.map(({ reading }) => [reading.session.key, reading])).values()]
  t.same(
    ends.map(({ session }) => [session.kind, session.phase]),
    ['practice', 'practice', 'qualifying', 'warmup', 'race'].map(kind => [kind, 'finished']),
  )
  const qualified = ends[2].cars
  const parts = qualified.map(car => car.partBests.filter(ms => ms !== null).length)
  t.equal(parts.join(''), '4444333333222222111111')
  t.same(
    qualified,
    qualified.toSorted((a, b) => parts[b.position - 1] - parts[a.position - 1] || a.bestLapMs - b.bestLapMs),
  )
  t.same(
    ends[4].cars.toSorted((a, b) => a.grid - b.grid).map(car => car.number),
    qualified.map(car => car.number),
  )
})

t.test('an endurance race runs by time, in classes, with crews that swap', async t => {
  const all = [...simulate({ seed: 1, programme: 'endurance', cars: 30, hours: 2 })]
  const [winner] = result(all)
  t.ok(winner.totalMs >= 7_200_000 && winner.totalMs - winner.lastLapMs < 7_200_000)
  t.same([...new Set(result(all).map(car => car.class))].sort(), ['GT', 'Prototype', 'Touring'])
  t.equal(winner.name, winner.drivers[1])
})
