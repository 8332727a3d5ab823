/** What a reading says that the snapshot does not know yet. This, and not the reading, goes into the log. */

import { asSent } from '../corrections/closed.js'
import { clockAgrees } from '../model/clock.js'
import { type Patch, patchBetween, plain } from '../model/patch.js'
import type {
  CarReading,
  ClockReading,
  Fix,
  MessageReading,
  Reading,
  SessionReading,
  Weather,
} from '../model/reading.js'
import { same } from '../model/same.js'
import type { Car, Coming, Session, Snapshot } from '../model/snapshot.js'
import { goingBack } from './going-back.js'
import { foldGps } from './gps.js'
import { unheardMessages } from './messages.js'
import { resume } from './resume.js'
import { blankSession, isAnotherField, isAnotherSession, startsAgain } from './session.js'

type CarChange = readonly [key: string, patch: Patch<CarReading>]

export interface Change {
  /** A new session begins, and the rest is told against a blank one. */
  readonly opens?: true
  /** The next session is announced but has no cars yet; `null` where it is called off. */
  readonly coming?: Coming | null
  readonly session?: Patch<SessionReading>
  readonly clock?: ClockReading
  readonly cars?: readonly CarChange[]
  /** The keys of cars that are no longer listed. */
  readonly gone?: readonly string[]
  readonly messages?: readonly MessageReading[]
  readonly weather?: Weather
  readonly fixes?: readonly Fix[]
}

type Draft = { -readonly [Part in keyof Change]: Change[Part] }

// A feed that has just reconnected leaves these out until its next refresh.
const LASTING_OF_SESSION: ReadonlySet<string> = new Set(['key', 'name', 'event', 'track', 'kind', 'utcOffsetMinutes'])
const LASTING_OF_CAR: ReadonlySet<string> = new Set(['name', 'shortName', 'team', 'make', 'colour', 'class', 'grid'])
const LASTING_ON_A_LAP: ReadonlySet<string> = new Set([...LASTING_OF_CAR, 'lastLapMs'])

/** The reading that last proved equal to a car's state: readers hand out the same object until the car changes. */
const proved = new WeakMap<CarReading, CarReading>()

function carPatch(car: Car | undefined, reading: CarReading): Patch<CarReading> | null {
  if (!car) return plain(reading)
  if (car.listed && proved.get(car.feed) === reading) return null
  const patch = patchBetween(car.feed, reading, car.feed.laps === reading.laps ? LASTING_ON_A_LAP : LASTING_OF_CAR)
  if (!patch) proved.set(car.feed, reading)
  return patch ?? (car.listed ? null : {})
}

function tellCars(change: Draft, cars: readonly Car[], readings: readonly CarReading[]): void {
  const known = new Map<string, Car>()
  for (const car of cars) known.set(car.key, car)
  const seen = new Set<string>()
  const changed: CarChange[] = []
  let repeats: Map<string, number> | undefined
  for (const reading of readings) {
    const name = reading.id ?? reading.number
    let key = name
    while (seen.has(key)) {
      repeats ??= new Map()
      repeats.set(name, (repeats.get(name) ?? 1) + 1)
      key = `${name}~${repeats.get(name)}`
    }
    seen.add(key)
    const patch = carPatch(known.get(key), reading)
    if (patch) changed.push([key, patch])
  }
  const gone = cars.filter(car => car.listed && !seen.has(car.key)).map(car => car.key)
  if (changed.length > 0) change.cars = changed
  if (gone.length > 0) change.gone = gone
}

function changeWithin(session: Session, reading: Reading, at: number): Draft {
  const change: Draft = {}
  // A session that never had cars is only relabelled, but hands nothing on.
  const relabelled = reading.session && isAnotherSession(session.feed, reading.session)
  const patch =
    reading.session && patchBetween(session.feed, reading.session, relabelled ? new Set() : LASTING_OF_SESSION)
  if (patch) change.session = patch
  if (reading.session && session.coming) change.coming = null
  if (reading.clock && !clockAgrees(session.clock, reading.clock, at)) change.clock = plain(reading.clock)
  if (reading.cars?.length) tellCars(change, session.cars, reading.cars)
  const messages = reading.messages && unheardMessages(session.messages, reading.messages)
  if (messages?.length) change.messages = plain(messages)
  if (reading.weather && !same(session.weather, reading.weather)) change.weather = plain(reading.weather)
  const { fixes } = reading
  if (fixes && foldGps(session.gps, fixes, session.rows, at) !== session.gps) change.fixes = fixes
  return change
}

/** `null` where the reading changes nothing. */
export function changeFrom(snapshot: Snapshot, heard: Reading, at: number): Change | null {
  const session = asSent(snapshot.session)
  const reading = resume(session, heard)
  const named = reading.session ?? session.coming?.session
  const another = session.rows.length > 0 && named !== undefined && isAnotherSession(session.feed, named)
  const strangers = !another && isAnotherField(session, reading)
  const back = another || strangers || startsAgain(session, reading) ? 'another' : goingBack(session, reading, at)
  if (back) {
    const again = { name: session.feed.name, key: session.feed.key, ...plain(reading.session) }
    const next = another ? named : strangers ? { ...reading.session } : again
    const held = session.coming && !isAnotherSession(session.coming.session, next) ? session.coming.messages : []
    const messages = [...held, ...unheardMessages(held, reading.messages ?? [])]
    if (reading.cars?.length && back === 'another') {
      return { opens: true, ...changeWithin(blankSession(), { ...reading, session: next, messages }, at) }
    }
    const coming = plain({ session: next, messages })
    return same(coming, session.coming) ? null : { coming }
  }
  const change = changeWithin(session, reading, at)
  return Object.keys(change).length > 0 ? change : null
}
