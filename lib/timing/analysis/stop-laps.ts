/** On which laps a car stopped: the operator's word, else the feed's, else what its times suggest. */
import type { CarOverlay } from '../corrections/overlay.js'
import { type Car, type HeardLap, heardLap } from '../model/car.js'
import type { Frame, Lap, Session } from '../model/snapshot.js'
import { inferredStopLaps } from './inferred-stops.js'

/** Nobody plans a stop in a shorter race, so a slow lap there is a spin. */
const SHORTEST_RACE_MS = 28 * 60_000

export interface StopCount {
  readonly stops: number | null
  readonly lastStopLap: number | null
  readonly inferred: boolean
}

export function isSprint({ clock }: Session): boolean {
  return (
    typeof clock?.remainingMs === 'number' && (clock.elapsedMs ?? Number.NaN) + clock.remainingMs < SHORTEST_RACE_MS
  )
}

function inferred(session: Session, frame: Frame | null, car: Car): readonly number[] {
  return frame?.infersStops ? inferredStopLaps(session, car) : []
}

/** For each of the car's laps in turn. */
export function stopMarker(
  session: Session,
  car: Car,
  overlay: CarOverlay | undefined,
): (lap: HeardLap) => Pick<Lap, 'pitted' | 'inferred'> {
  const guessed = new Set(inferred(session, session.frame, car))
  return ({ lap, pitted }) => {
    const ruled = overlay?.stops.get(lap)
    return { pitted: ruled ?? (pitted || guessed.has(lap)), inferred: ruled === undefined && guessed.has(lap) }
  }
}

/** Where we do the counting, a car's last entry to the pit lane in a race is no stop if it never came out again. */
function ownCount({ stops, lastStopLap, feed }: Car, frame: Frame, overlay: CarOverlay | undefined): number {
  const out = frame.over || feed.state === 'retired' || feed.state === 'disqualified' || overlay?.outcome !== undefined
  const rejoined = feed.state === 'running' || feed.state === 'stopped' || (lastStopLap ?? -1) < (feed.laps ?? 0)
  return frame.racing && out && !rejoined ? Math.max(0, stops - 1) : stops
}

/**
 * The in-laps of the visits to the pits that make up the car's count. Where there were more visits than that,
 * those left out are the longest: for good, under a red flag or in the garage.
 */
export function countedVisits(
  session: Session,
  car: Car,
  overlay: CarOverlay | undefined,
  visits: readonly number[],
): Set<number> {
  const { frame } = session
  const laps = car.feed.laps ?? 0
  // Outside a race nobody counts stops, and each run but the last ends in one.
  if (!frame?.racing) return new Set(visits.filter(lap => lap < laps || !frame?.over))
  const { stops } = stopCountOf(session, frame, car, overlay)
  const underWay = car.pitted && !frame.over && (car.lastStopLap ?? 0) > laps && car.stops === stops
  const lengthOf = (lap: number): number => {
    if (overlay?.stops.get(lap)) return 0
    return lap >= laps ? Number.MAX_SAFE_INTEGER : (heardLap(car, lap)?.ms ?? 0) + (heardLap(car, lap + 1)?.ms ?? 0)
  }
  const count = Math.max(0, (stops ?? 0) - Number(underWay))
  return new Set(visits.length <= count ? visits : visits.toSorted((a, b) => lengthOf(a) - lengthOf(b)).slice(0, count))
}

/** All that a car's stops hang on, beside its laps and the corrections. */
export function stopSources({ frame }: Session, car: Car | undefined): unknown[] {
  const inPits = [car?.feed.state, car?.pitted]
  return [frame?.infersStops, frame?.countsStops, frame?.over, car?.feed.stops, car?.stops, ...inPits]
}

/** For the table, without a walk through the car's laps. A car of which nothing is known or inferred has no count. */
export function stopCountOf(
  session: Session | undefined,
  frame: Frame,
  car: Car,
  overlay: CarOverlay | undefined,
): StopCount {
  const { feed } = car
  const laps = feed.laps ?? 0
  const guessed = session ? inferred(session, frame, car).filter(lap => lap < laps) : []
  const told = feed.stops ?? (frame.countsStops ? ownCount(car, frame, overlay) : null)
  let stops = told ?? (guessed.length || null)
  let lastStopLap = feed.lastStopLap ?? (told === 0 ? 0 : (car.lastStopLap ?? guessed.at(-1) ?? null))
  const ruled = overlay?.stops
  if (!ruled?.size) return { stops, lastStopLap, inferred: guessed.length > 0 }

  const stood = (lap: number): boolean => heardLap(car, lap)?.pitted || guessed.includes(lap)
  for (const [lap, stopped] of ruled) {
    if (lap <= laps) stops = Math.max(0, (stops ?? 0) + Number(stopped) - Number(stood(lap)))
  }
  const last = car.history.findLast(({ lap }) => lap <= laps && (ruled.get(lap) ?? stood(lap)))
  if ((lastStopLap ?? 0) <= laps) lastStopLap = last?.lap ?? 0
  return { stops, lastStopLap, inferred: guessed.some(lap => !ruled.has(lap)) }
}
