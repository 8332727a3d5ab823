/** Lays what a reader has heard since it joined in mid-session over the table that an earlier reader left. */
import type { CarReading, Reading, Resumed } from './reading.js'
import type { Session } from './snapshot.js'

function keyOf(car: CarReading): string {
  return car.id ?? car.number
}

/** The feed has not said which session it is in, so the cars must. A timekeeper may withdraw one lap. */
function isContinued({ feed }: Session, known: ReadonlyMap<string, CarReading>, { session, cars }: Resumed): boolean {
  if (feed.key === undefined || known.size === 0 || (feed.phase === 'finished' && session.phase === 'live'))
    return false
  return cars.every(car => {
    const old = known.get(keyOf(car))
    return old ? (car.laps ?? 0) >= (old.laps ?? 0) - 1 : car.name !== undefined
  })
}

function updated(old: CarReading | undefined, heard: CarReading): CarReading {
  return { ...old, ...(old?.laps !== heard.laps && { lastLapMs: undefined }), ...heard }
}

/** Those who were heard take their places, and the others fill the rest in their old order. */
function ranked(known: ReadonlyMap<string, CarReading>, heard: readonly CarReading[]): CarReading[] {
  const placed = heard.filter(car => car.position).toSorted((a, b) => (a.position ?? 0) - (b.position ?? 0))
  const moved = new Set(placed.map(keyOf))
  const order = [...known.values()].filter(car => !moved.has(keyOf(car)))
  for (const car of placed) order.splice((car.position ?? 1) - 1, 0, known.get(keyOf(car)) ?? car)
  return order.map((car, index) => ({ ...car, position: index + 1 }))
}

/** The reading as a reader who had heard everything would give it, or else as it is. */
export function resume(session: Session, reading: Reading): Reading {
  const { resumed } = reading
  if (!resumed) return reading
  const feeds = new Map(session.cars.map(car => [car.key, car.feed]))
  const order = session.uncorrected ?? session.rows.map(row => row.key)
  const known = new Map(order.map(key => [key, feeds.get(key) as CarReading]))
  if (!isContinued(session, known, resumed)) return reading
  for (const car of resumed.cars) known.set(keyOf(car), updated(known.get(keyOf(car)), car))
  // A reader that has misjudged the kind of session has the places of the wrong order.
  const placesHold = (resumed.session.kind === 'race') === (session.info.kind === 'race')
  return {
    session: { ...session.feed, ...resumed.session, kind: session.feed.kind },
    clock: resumed.clock,
    cars: placesHold ? ranked(known, resumed.cars) : [...known.values()].map(car => ({ ...car, position: undefined })),
  }
}
