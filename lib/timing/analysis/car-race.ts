/** All that is worked out from one car's laps, done again only when it has ended another or is corrected. */

import { type Car, type HeardLap, heardLap } from '../model/car.js'
import type { Lap, Session } from '../model/snapshot.js'
import { type DriverTime, driversOf } from './drivers.js'
import { lapsOf } from './laps.js'
import { type Progress, progressOf } from './outlook.js'
import { raceTimeOf, speedOf } from './session-time.js'
import { startOf } from './start.js'
import { lapsByStint, type Stint, stintsOf } from './stints.js'
import { stopSources } from './stop-laps.js'

/** In race time. */
export interface Span {
  readonly fromMs: number
  readonly toMs: number
}

export interface CarRace {
  /** A stint of which no lap was heard has no span. */
  readonly stints: readonly (Stint & { readonly span: Span | null })[]
  readonly drivers: readonly DriverTime[]
  readonly progress: Progress
  /** Its laps under a flag, run together. */
  readonly neutralised: readonly Span[]
  /** The first lap that was heard, where the feed was joined late. */
  readonly firstLap: number | null
}

const made: WeakMap<readonly HeardLap[], { readonly sources: readonly unknown[]; readonly race: CarRace }> =
  new WeakMap()

function spanOf(session: Session, laps: readonly Lap[], before: Lap | undefined): Span | null {
  const timed = laps.filter(lap => raceTimeOf(session, lap) !== null)
  const [first, last] = [timed[0], timed.at(-1)]
  if (!first || !last) return null
  const racing = session.info.kind === 'race'
  // The first lap of a race is often not timed, and then begins with the race.
  const fromStart = first.lap === 1 && first.ms === null ? 0 : null
  const follows = first === laps[0] && racing ? (before ? raceTimeOf(session, before) : fromStart) : null
  const fromMs = follows ?? Math.max(0, (raceTimeOf(session, first) ?? 0) - (first.ms ?? 0))
  return { fromMs, toMs: raceTimeOf(session, last) ?? fromMs }
}

function underFlags(session: Session, laps: readonly Lap[]): Span[] {
  const spans: Span[] = []
  for (const [index, lap] of laps.entries()) {
    const span = lap.neutralised && spanOf(session, [lap], laps[index - 1])
    if (span)
      spans.push({ ...span, fromMs: (laps[index - 1]?.neutralised ? spans.pop() : span)?.fromMs ?? span.fromMs })
  }
  return spans
}

export function raceOf(session: Session, car: Car): CarRace {
  const { corrections, info } = session
  const sources = [
    car.key,
    car.feed.laps,
    car.feed.bestLapMs,
    car.feed.name,
    info.status,
    corrections,
    info.kind,
    startOf(session),
    info.kind === 'race' && car.feed.totalMs ? 1 : speedOf(session),
    ...stopSources(session, car),
  ]
  const held = made.get(car.history)
  if (held?.sources.every((source, index) => source === sources[index])) return held.race
  const laps = lapsOf(session, car.key)
  const runs = lapsByStint(laps)
  // The feed names the next driver before they have ended a lap.
  const lastDriver = heardLap(car, car.feed.laps ?? 0)?.driver
  const handedOver = !!lastDriver && !!car.feed.name && car.feed.name !== lastDriver
  const timed = (lap: Lap): Lap => (lap.totalMs === null ? { ...lap, totalMs: raceTimeOf(session, lap) } : lap)
  const race: CarRace = {
    stints: stintsOf(laps).map((stint, i) => ({ ...stint, span: spanOf(session, runs[i] ?? [], runs[i - 1]?.at(-1)) })),
    drivers: driversOf(laps).map(driver => (handedOver ? { ...driver, currentMs: null } : driver)),
    progress: progressOf(info.kind === 'race' ? laps.map(timed) : laps),
    neutralised: underFlags(session, laps),
    firstLap: car.history[0]?.lap ?? null,
  }
  made.set(car.history, { sources, race })
  return race
}
