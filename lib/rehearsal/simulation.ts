/** A seeded event as its timekeeper would report it: a whole reading at every loop crossing, and one each second. */
import { Chance } from './model/chance.js'
import { CIRCUIT_NAME } from './model/circuit.js'
import { type Entrant, enduranceCars, touringCars } from './model/entry-list.js'
import { practice, qualifying } from './model/practice.js'
import { type RaceRules, race } from './model/race.js'
import type { Meeting, TimedReading, Timekeeper } from './model/timekeeper.js'

export interface Simulation {
  readonly seed: number
  /** `race` where left out. */
  readonly programme?: 'race' | 'weekend' | 'endurance'
  /** Adds each car's place on the circuit, once a second. */
  readonly gps?: boolean
  /** The length of the touring-car race: 24. */
  readonly laps?: number
  /** The field and the length of the endurance race: 150 and 24. */
  readonly cars?: number
  readonly hours?: number
  readonly event?: string
  /** Begins each session's key, so that two runs of one seed can be told apart. */
  readonly key?: string
}

type SessionRun = Generator<TimedReading, Timekeeper>

const MINUTE = 60_000
/** How long a result stays up before the next session, or the end. */
const RESULT_MS = 20_000
/** A lone race is joined on its first lap, as the field nears the second loop, so that there is no wait for action. */
const JOIN_MS = 38_000

function sprintRules(laps: number): RaceRules {
  const stint = [Math.ceil(laps * 0.15), Math.ceil(laps * 0.7)] as const
  return { distance: { laps }, lapFactor: 1, stint, stops: 1, standstillMs: 3500 }
}

function enduranceRules(hours: number): RaceRules {
  const distance = { ms: Math.round(hours * 60 * MINUTE) }
  return { distance, lapFactor: 4.5, stint: [11, 14], stops: Number.POSITIVE_INFINITY, standstillMs: 45_000 }
}

/** The grid that a qualifying session might have given. */
function likelyGrid(entrants: readonly Entrant[], chance: Chance): Entrant[] {
  return entrants
    .map(entrant => ({ entrant, lap: entrant.pace + chance.scatter(0.008) }))
    .sort((a, b) => a.lap - b.lap)
    .map(({ entrant }) => entrant)
}

/** Puts sessions end to end on one time line. */
class Timetable {
  #offsetMs: number

  constructor(joinMs: number) {
    this.#offsetMs = -joinMs
  }

  /** Gives back the entrants in the order of the result. */
  *hold(session: SessionRun): Generator<TimedReading, Entrant[]> {
    const timekeeper = yield* this.#shifted(session)
    yield* this.#shifted(timekeeper.wait(RESULT_MS))
    this.#offsetMs += timekeeper.nowMs
    return timekeeper.order.map(racer => racer.entrant)
  }

  *#shifted<Result>(readings: Generator<TimedReading, Result>): Generator<TimedReading, Result> {
    for (let next = readings.next(); ; next = readings.next()) {
      if (next.done) return next.value
      const atMs = next.value.atMs + this.#offsetMs
      if (atMs >= 0) yield { atMs, reading: next.value.reading }
    }
  }
}

function* weekend(meeting: Meeting, rules: RaceRules): Generator<TimedReading, void> {
  const timetable = new Timetable(0)
  const entrants = touringCars()
  for (const name of ['Free Practice 1', 'Free Practice 2']) {
    yield* timetable.hold(practice(meeting, entrants, { name, kind: 'practice' }, 6 * MINUTE))
  }
  const grid = yield* timetable.hold(qualifying(meeting, entrants, [entrants.length, 16, 10, 4], 3 * MINUTE))
  yield* timetable.hold(practice(meeting, entrants, { name: 'Warm-up', kind: 'warmup' }, 3 * MINUTE))
  yield* timetable.hold(race(meeting, grid, rules))
}

/** Lazy: nothing is worked out before it is asked for. `atMs` starts near 0 and never goes back. */
export function* simulate(simulation: Simulation): Generator<TimedReading, void> {
  const { seed, programme, gps = false, laps = 24, cars = 150, hours = 24 } = simulation
  const { key = `seed-${seed}`, event = programme === 'endurance' ? 'Endurance Cup' : 'Touring Car Cup' } = simulation
  const chance = new Chance(seed)
  const meeting = { chance, gps, session: { key, event, track: CIRCUIT_NAME } }
  if (programme === 'weekend') yield* weekend(meeting, sprintRules(laps))
  else if (programme === 'endurance') {
    yield* new Timetable(0).hold(race(meeting, likelyGrid(enduranceCars(cars), chance), enduranceRules(hours)))
  } else yield* new Timetable(JOIN_MS).hold(race(meeting, likelyGrid(touringCars(), chance), sprintRules(laps)))
}
