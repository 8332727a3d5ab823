// Random sets of corrections, held against a plain sort of what each car is then ranked by.
import t from 'tap'
import { order, race } from '../rig/race.js'

const [CARS, LAPS] = [8, 4]

function seeded(seed) {
  let state = seed
  return count => {
    state = (state * 48_271) % 2_147_483_647
    return Math.floor((state / 2_147_483_647) * count)
  }
}

function plainOrder(cars, racing) {
  const tier = car => (car.disqualified ? 3 : car.outcome === 'did-not-start' ? 2 : car.outcome ? 1 : 0)
  const best = car => Math.min(...car.times.filter((_, index) => !car.deleted.has(index + 1)))
  const merit = (a, b) => (racing ? a.lapsOff - b.lapsOff || a.totalMs - b.totalMs : best(a) - best(b))
  const sorted = cars.toSorted((a, b) => tier(a) - tier(b) || merit(a, b))
  const placed = sorted.filter(car => tier(car) === 0)
  const moveTo = (car, index) => placed.splice(index, 0, ...placed.splice(placed.indexOf(car), 1))
  for (const car of placed.filter(each => each.dropped).reverse()) moveTo(car, placed.indexOf(car) + car.dropped)
  const held = placed.find(car => car.position)
  if (held) moveTo(held, held.position - 1)
  // Among those without a position, the order is no part of the result.
  return placed.map(car => car.number)
}

function trial(seed, racing) {
  const pick = seeded(seed * 7919)
  const run = race({ kind: racing ? 'race' : 'practice', flag: 'green' })
  let unique = 0
  const time = () => 90_000 + pick(30) * 100 + ++unique
  const cars = Array.from({ length: CARS }, (_, index) => {
    const times = Array.from({ length: LAPS }, time)
    for (const ms of times) run.laps(`${index + 1}`, 1, `${ms / 1000}`)
    const totalMs = times.reduce((sum, ms) => sum + ms)
    return { number: `${index + 1}`, times, totalMs, deleted: new Set(), lapsOff: 0, dropped: 0 }
  })
  // The timekeeper states the order, as most do.
  for (const [index, number] of order(run.snapshot()).entries()) run.car(number, { position: index + 1 })
  run.act({ type: 'end' })
  const deeds = [
    (car, lap, ms = time() - 1000) => [{ type: 'lap-time', lap, ms }, { times: car.times.with(lap - 1, ms) }],
    (car, lap) => lap > 1 && !car.deleted.has(lap) && [{ type: 'delete-lap', lap }, { deleted: car.deleted.add(lap) }],
    (car, lap) => car.deleted.delete(lap) && [{ type: 'reinstate-lap', lap }, {}],
    (car, n) => racing && [{ type: 'penalty', ms: n * 1000 }, { totalMs: car.totalMs + n * 1000 }],
    car => racing && car.lapsOff < 2 && [{ type: 'laps-off', laps: 1 }, { lapsOff: car.lapsOff + 1 }],
    (car, places) => [{ type: 'places-dropped', places }, { dropped: car.dropped + places }],
    (_, position) => !cars.some(each => 'position' in each) && [{ type: 'position', position }, { position }],
    (car, n) => n === 1 && !car.disqualified && [{ type: 'disqualify' }, { disqualified: true }],
    (car, n, type = ['did-not-finish', 'did-not-start', 'not-classified'][n - 1]) =>
      racing && type && !car.outcome && [{ type }, { outcome: type }],
  ]
  for (let left = 1 + pick(12); left > 0; left--) {
    const car = cars[pick(CARS)]
    const [deed, change] = deeds[pick(2) ? pick(deeds.length) : racing ? 3 : 0](car, 1 + pick(LAPS)) || []
    if (!deed) continue
    run.act({ car: car.number, ...deed })
    Object.assign(car, change)
  }
  const ours = run.snapshot().session.rows.flatMap(row => (row.classified ? row.number : []))
  return ours.join() === plainOrder(cars, racing).join()
}

for (const racing of [true, false]) {
  t.test(`any set of corrections gives the order of a plain sort, in ${racing ? 'a race' : 'practice'}`, async t => {
    const seeds = Array.from({ length: 200 }, (_, index) => index + 1)
    t.same(
      seeds.filter(seed => !trial(seed, racing)),
      [],
    )
  })
}
