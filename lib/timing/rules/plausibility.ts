/** What cannot be true is flagged for the operator and sets no best, but is never dropped. */

import { type Car, heardLap } from '../model/car.js'
import type { CarReading } from '../model/reading.js'
import { keptList } from '../model/same.js'
import { series } from '../model/series.js'
import type { Alert } from '../model/snapshot.js'

const ALERTS_KEPT = 100
/** Stands in for the floor until the field has set times. */
export const SHORTEST_LAP_MS = 5000

/**
 * A share of what a quick car does, for the lap and for each sector. The car at the first quartile sets it: the very
 * quickest may be the fault itself, and the median lags when a safety car comes in. One other car is weak evidence.
 */
export function floorsOf(cars: readonly Car[], sectorCount: number, share: number): number[] {
  return series(sectorCount + 1, i => {
    const times: number[] = []
    for (const { claims, listed } of cars) if (listed && claims[i]) times.push(claims[i])
    const reference = Float64Array.from(times).sort()[Math.max(1, times.length >> 2)] ?? 0
    return Math.floor((reference * share) / (times.length > 2 ? 1 : 2.5))
  })
}

export function isDoubted(car: Car, floors: readonly number[]): boolean {
  return car.claims.some((ms, i) => ms !== null && ms < (floors[i] ?? 0))
}

export function shortTimes(car: Car, floors: readonly number[], at: number): Alert[] {
  const { number, lastLapMs } = car.feed
  const alerts: Alert[] = []
  const check = (ms: number | null | undefined, i: number): void => {
    if (!ms || ms >= (floors[i] ?? 0)) return
    alerts.push({ id: `${car.key}/${i}/${ms}`, at, number, type: 'short-time', ms, sector: i || null })
  }
  car.claims.forEach(check)
  check(lastLapMs, 0)
  return alerts
}

/** More laps than there was time for. A count that only returns to where it has been is no leap. */
export function lapLeap(car: Car, feed: CarReading, floors: readonly number[], at: number): Alert[] {
  const from = Math.max(car.feed.laps ?? 0, car.history.at(-1)?.lap ?? 0)
  const to = feed.laps ?? 0
  if (to - from < 2 || !car.passing) return []
  const before = heardLap(car, from)?.totalMs ?? null
  const timeTaken = feed.totalMs !== undefined && before !== null ? feed.totalMs - before : at - car.passing.at
  if (timeTaken >= (to - from) * (floors[0] || SHORTEST_LAP_MS)) return []
  return [{ id: `${car.key}/leap/${to}`, at, number: feed.number, type: 'lap-leap', from, to }]
}

/** Adds the new alerts, and withdraws those that the field's times have since borne out. */
export function alertsWith(
  old: readonly Alert[],
  fresh: readonly Alert[],
  floors: readonly number[],
): readonly Alert[] {
  if (old.length + fresh.length === 0) return old
  const byId = new Map<string, Alert>()
  for (const alert of [...old, ...fresh]) {
    const stands = alert.type !== 'short-time' || alert.ms < (floors[alert.sector ?? 0] ?? 0)
    if (stands && !byId.has(alert.id)) byId.set(alert.id, alert)
  }
  return keptList(old, [...byId.values()].slice(-ALERTS_KEPT))
}
