/** A feed whose laps go back under the same name and key. By how far, and after how long a pause, tells what it means. */

import { clockAt } from '../model/clock.js'
import type { CarReading, Reading } from '../model/reading.js'
import type { Session } from '../model/snapshot.js'
import { MEETING_BREAK_MS } from '../model/track-time.js'
import { lastRacedAt } from '../rules/ended.js'

const MINUTE_MS = 60_000
const LONG_PAUSE_MS = 20 * MINUTE_MS
const OVERNIGHT_MS = 6 * 60 * MINUTE_MS
/** A race that is stopped is counted back by no more than this. */
const COUNTBACK_LAPS = 2

function mostLaps(cars: readonly CarReading[]): number {
  return cars.reduce((most, { laps = 0 }) => Math.max(most, laps), 0)
}

/** Whether it holds for most cars that have a lap. One that is new to the session counts. */
function forMost(
  session: Session,
  cars: readonly CarReading[],
  holds: (heard: CarReading, had: CarReading) => boolean,
): boolean {
  const known = new Map(session.cars.map(car => [car.key, car.feed]))
  const lapped = cars.filter(({ laps = 0 }) => laps > 0)
  const holding = lapped.filter(car => {
    const had = known.get(car.id ?? car.number)
    return !had || holds(car, had)
  })
  return holding.length > lapped.length / 2
}

/**
 * `another` is a new session: next month's race of the same name, or a replay that was started again. `unclear` is a
 * table without laps in mid-race, which a feed also sends as it resets: the last good one stays up until laps tell.
 */
export function goingBack(session: Session, { cars = [], clock }: Reading, at: number): 'another' | 'unclear' | null {
  const [heard, had] = [
    mostLaps(cars),
    session.rows.reduce((most, row) => Math.max(most, (row.laps ?? 0) + row.lapsOff), 0),
  ]
  if (cars.length === 0 || had === 0) return null

  const pauseMs = at - lastRacedAt(session)
  const differs = (a: CarReading, b: CarReading): boolean =>
    a.laps !== b.laps || a.totalMs !== b.totalMs || a.bestLapMs !== b.bestLapMs
  if (pauseMs > MEETING_BREAK_MS && forMost(session, cars, differs)) return 'another'
  // The parts of a qualifying each count their own laps.
  if (heard >= had || pauseMs < 0 || (session.info.part !== null && pauseMs < OVERNIGHT_MS)) return null

  if (heard === 0) {
    if (cars.some(car => car.bestLapMs !== undefined)) return null
    const clockWentBack =
      (clock?.elapsedMs ?? Number.POSITIVE_INFINITY) <
      ((session.clock && clockAt(session.clock, lastRacedAt(session)).elapsedMs) ?? 0) / 2
    if (pauseMs > OVERNIGHT_MS) return 'another'
    return had - 1 > COUNTBACK_LAPS
      ? clockWentBack && cars.every(car => car.laps === 0)
        ? 'another'
        : 'unclear'
      : null
  }
  const isFar = had - heard > COUNTBACK_LAPS || pauseMs > (2 * heard <= had ? LONG_PAUSE_MS : OVERNIGHT_MS)
  return isFar && forMost(session, cars, (a, b) => (a.laps ?? 0) < (b.laps ?? 0)) ? 'another' : null
}
