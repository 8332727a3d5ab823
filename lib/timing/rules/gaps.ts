/** The distance between two cars. */

import { heardLap, sumOf } from '../model/car.js'
import type { Gap } from '../model/reading.js'
import type { Measure } from '../sports/sport.js'
import { type Standing, timesCount } from './standing.js'

function sectorOf({ car }: Standing): number {
  return car.passing?.sector ?? 0
}

/** The race time at which a car had done so many laps and then so many sectors. */
export function timeAt(standing: Standing, laps: number, sector: number): number | null {
  const { car, totalMs, penaltyMs } = standing
  if (totalMs === null) return null
  if (laps === standing.laps) {
    const since = sumOf(car.sectors, sector)
    return since === null || laps <= 0 ? null : totalMs + since
  }
  const next = heardLap(car, laps + 1)
  // A single document has no history, but its last lap time leads one lap back.
  const line = heardLap(car, laps)?.totalMs ?? (next?.totalMs && next.ms ? next.totalMs - next.ms : null)
  const since = sumOf(next?.sectors ?? [], sector)
  return line === null || since === null ? null : line + since + penaltyMs
}

function timeBetweenAt(ahead: Standing, behind: Standing, laps: number, sector: number): number | null {
  const first = timeAt(ahead, laps, sector)
  const second = timeAt(behind, laps, sector)
  return first === null || second === null ? null : second - first
}

/** At the last timing point that both have passed. Negative where `behind` was there first. */
export function timeBetween(ahead: Standing, behind: Standing): number | null {
  const trailing = (ahead.laps - behind.laps || sectorOf(ahead) - sectorOf(behind)) < 0 ? ahead : behind
  const sector = sectorOf(trailing)
  if (trailing.laps > 0) {
    const ms =
      timeBetweenAt(ahead, behind, trailing.laps, sector) ??
      (sector > 0 ? timeBetweenAt(ahead, behind, trailing.laps, 0) : null)
    if (ms !== null) return ms
  }
  if (ahead.train < 0 || ahead.train !== behind.train) return null
  return behind.behindMs + behind.penaltyMs - ahead.behindMs - ahead.penaltyMs
}

/** A car is lapped once the other has passed it, not when the other merely starts a new lap. */
export function lapsBetween(ahead: Standing, behind: Standing): number {
  const sector = sectorOf(behind)
  const lead = ahead.laps - behind.laps - (sectorOf(ahead) < sector ? 1 : 0)
  if (lead <= 0) return 0
  const passed = timeAt(ahead, behind.laps + lead, sector)
  const reached = timeAt(behind, behind.laps, sector)
  if (passed !== null && reached !== null) {
    const since = passed - ahead.penaltyMs - (reached - behind.penaltyMs)
    // Of a car that has stood for two of the other's laps we know only the count, as timekeepers do.
    const stands = lead > 1 && since > 2 * (ahead.car.feed.lastLapMs ?? ahead.car.best?.ms ?? since)
    if (since <= 0 || stands) return lead
  } else if (ahead.totalMs === null || behind.totalMs === null) {
    const stated = (behind.car.feed.gap?.laps ?? 0) - (ahead.car.feed.gap?.laps ?? 0)
    if (stated >= lead && (ahead.train < 0 || ahead.train !== behind.train)) return lead
  }
  // It has been passed since, if the other has reached a later point that it has still to come to.
  return sectorOf(ahead) !== sector && behind.car.bestSectors.some(Boolean) ? lead : lead - 1
}

/** Links the cars, in the timekeeper's order, by the stated gaps: all there is where a feed has no total times. */
export function formTrains(order: readonly Standing[]): void {
  order.forEach((standing, i) => {
    const { gap, interval } = standing.car.feed
    const ahead = order[i - 1]
    if (!ahead) standing.train = 0
    else if (gap?.laps === 0 && gap.ms !== null) {
      standing.train = 0
      standing.behindMs = gap.ms
    } else if (interval?.laps === 0 && interval.ms !== null) {
      standing.train = ahead.train
      standing.behindMs = ahead.behindMs + interval.ms
    } else standing.train = i
  })
}

/** Where the order runs against the times there is no gap to show, since a gap is never negative. */
function inTime(ms: number | null): Gap | null {
  return ms === null || ms < 0 ? null : { ms, laps: 0 }
}

function inRace(ahead: Standing, behind: Standing, stated: Gap | undefined, over: boolean): Gap | null {
  const difference = ahead.laps - behind.laps
  if (difference > 0 && (over || behind.state === 'retired' || (behind.laps === 0 && difference > 2)))
    return { ms: null, laps: difference }
  // The stated gap of a car that has stopped circulating stays as it was at its last crossing.
  if (stated && stated.laps >= difference - 1) return stated
  const laps = lapsBetween(ahead, behind)
  return laps > 0 ? { ms: null, laps } : inTime(timeBetween(ahead, behind))
}

/** `stated` is the timekeeper's figure for these two cars, if there is one. */
export function gapBetween(
  ahead: Standing | undefined,
  behind: Standing,
  stated: Gap | undefined,
  measure: Measure,
  over: boolean,
): Gap | null {
  if (!ahead || ahead === behind || !timesCount(behind, measure) || !timesCount(ahead, measure)) return null
  const holds = stated && !ahead.disturbed && !behind.disturbed && (stated.laps > 0 || (stated.ms ?? -1) >= 0)
  if (measure === 'distance') return inRace(ahead, behind, holds ? stated : undefined, over)
  if (ahead.timeMs === null || behind.timeMs === null || ahead.car.out?.part !== behind.car.out?.part) return null
  return inTime(behind.timeMs - ahead.timeMs)
}
