/** A season for the demo, well under way: its earlier rounds are simulated races too. */
import { EMPTY_SEASON, type Finish, type Season } from '../features/championship/scoring/season.js'
import { advance, emptySnapshot } from '../timing/changes/fold.js'
import { applyAction } from '../timing/corrections/apply-action.js'
import type { CarReading } from '../timing/model/reading.js'
import type { Session } from '../timing/model/snapshot.js'
import { type Simulation, simulate } from './simulation.js'

const ROUNDS = 10
const ROUNDS_RUN = 7

/** Long enough for stops and a retirement, and short enough not to hold up the start. */
const EARLIER_LAPS = 12
const WEEK_MS = 7 * 86_400_000

function eventOf(round: number): string {
  return `Touring Car Cup, round ${round}`
}

/** `seed` is that of the first round still to be run. */
function earlierRound(round: number, seed: number): Simulation {
  return { seed: seed - (ROUNDS_RUN + 1 - round) * 1000, laps: EARLIER_LAPS, event: eventOf(round) }
}

/** The rounds that are left, and then the last one again and again. */
export function laterRound(index: number, seed: number): Simulation {
  return { seed: seed + index, event: eventOf(Math.min(ROUNDS_RUN + 1 + index, ROUNDS)) }
}

/** The latest of the earlier rounds, lap by lap, so that the archive is not empty. */
export function previousRace(seed: number, startsAt: number): Session {
  const heldAt = startsAt - WEEK_MS
  let snapshot = emptySnapshot()
  for (const { atMs, reading } of simulate(earlierRound(ROUNDS_RUN, seed)))
    snapshot = advance(snapshot, reading, heldAt + atMs)
  const { session, version } = snapshot
  return applyAction(session, { type: 'official', id: 'official', author: 'Demo', session: session.info.id }, version)
}

function finishesOf(simulation: Simulation): Finish[] {
  let cars: readonly CarReading[] = []
  for (const { reading } of simulate(simulation)) cars = reading.cars ?? cars
  const fastestMs = Math.min(...cars.flatMap(car => car.bestLapMs ?? []))
  return cars.map((car, index) => ({
    position: car.state === 'finished' ? index + 1 : null,
    drivers: [car.name ?? car.number],
    team: car.team ?? null,
    make: car.make ?? null,
    pole: car.grid === 1,
    fastestLap: car.bestLapMs === fastestMs,
    bonus: 0,
  }))
}

/** Races that an earlier demo left in the archive, from before `startsAt`, are not of this season. */
export function demoSeason(seed: number, startsAt: number): Season {
  const rounds = Array.from({ length: ROUNDS }, (_, index) => index + 1)
  return {
    ...EMPTY_SEASON,
    name: 'Touring Car Cup',
    rules: [
      { rule: 'places', points: [25, 18, 15, 12, 10, 8, 6, 4, 2, 1] },
      { rule: 'bonus', for: 'fastest_lap', points: 1, within: 10 },
      { rule: 'cars', best: 4, tables: ['makes'] },
    ],
    rounds: ROUNDS,
    startsAt,
    calendar: rounds.map(round => ({ round, event: eventOf(round), date: null, sessions: {}, hasSprint: false })),
    results: rounds
      .slice(0, ROUNDS_RUN)
      .map(round => ({ round, kind: 'race', finishes: finishesOf(earlierRound(round, seed)) })),
  }
}
