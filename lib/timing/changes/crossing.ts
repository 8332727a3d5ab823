/** From two successive states of a car in the feed, what it did in between: sectors, laps and stops. */

import { type Car, type HeardLap, heardLap, historyWith, sumOf, type Times } from '../model/car.js'
import type { CarReading, Flag } from '../model/reading.js'
import { same } from '../model/same.js'
import { series } from '../model/series.js'

export interface Conditions {
  readonly at: number
  readonly flag: Flag | null
  readonly flagFell: boolean
  readonly waiting: boolean
  readonly part: number | null
  readonly sectorCount: number
  readonly statesBests?: boolean
}

const LARGEST_CREW = 12
/** The in-lap, the out-lap, and one that a long stay in the garage may add. */
export const LAPS_OF_A_STOP = 3

export function neutralises(flag: Flag | null): boolean {
  return flag !== null && flag !== 'green' && flag !== 'chequered'
}

/** The sectors up to the one just set. In some feeds the later ones linger from the lap before. */
function sectorsSoFar(old: Times, fresh: Times, count: number): Times {
  const whole = (fresh[count - 1] ?? null) !== null
  return fresh.slice(0, fresh.findLastIndex((ms, i) => ms !== null && (!whole || ms !== old[i])) + 1)
}

/** The sectors of the lap that has just ended. */
function sectorsOfLap(car: Car, feed: CarReading, count: number): Times {
  const fresh = feed.sectors ?? []
  if ((fresh[count - 1] ?? null) === null) return car.sectors
  const lingers = car.sectors.length < count && fresh[count - 1] === car.feed.sectors?.[count - 1]
  return lingers && sumOf(fresh, count) !== feed.lastLapMs ? car.sectors : fresh
}

function lapTime(car: Car, feed: CarReading, sectors: Times, count: number): number | null {
  if (feed.lastLapMs !== undefined && feed.lastLapMs !== car.feed.lastLapMs) return feed.lastLapMs
  // An unchanged time is as likely to be stale as to be repeated, so other evidence comes first.
  const before = feed.laps === 1 ? null : (heardLap(car, (feed.laps ?? 0) - 1)?.totalMs ?? null)
  if (before !== null && feed.totalMs !== undefined && feed.totalMs > before) return feed.totalMs - before
  return count > 0 ? sumOf(sectors, count) : (feed.lastLapMs ?? null)
}

/** The feed's, or else the sum of the laps where every one was heard. */
function totalTime(car: Car, feed: CarReading, ms: number | null): number | null {
  const before = feed.laps === 1 ? 0 : (heardLap(car, (feed.laps ?? 0) - 1)?.totalMs ?? null)
  return feed.totalMs ?? (before === null || ms === null ? null : before + ms)
}

function crossed(car: Car, feed: CarReading, lap: number, now: Conditions, witnessed: boolean): Car {
  const count = now.sectorCount
  const sectors = sectorsOfLap(car, feed, count)
  const ms = lapTime(car, feed, sectors, count)
  const heard: HeardLap = {
    lap,
    ms,
    totalMs: totalTime(car, feed, ms),
    sectors,
    position: null,
    gapMs: null,
    at: witnessed ? now.at : null,
    driver: car.feed.name ?? feed.name ?? null,
    compound: (car.feed.tyre ?? feed.tyre)?.compound ?? null,
    part: now.part,
    pitted: car.pitted,
    pitMs: car.pitMs,
    neutralised: car.neutralised,
  }
  const old = heardLap(car, lap)
  const resent = old !== undefined && (feed.totalMs === undefined ? old.ms === ms : old.totalMs === feed.totalMs)
  const fresh = feed.sectors ?? []
  const begun = (fresh[count - 1] ?? null) === null && !same(fresh, car.feed.sectors)
  const next = begun ? sectorsSoFar([], fresh, count) : []
  const joins = heard.driver !== null && !car.crew.includes(heard.driver) && car.crew.length < LARGEST_CREW
  return {
    ...car,
    history: resent ? car.history : historyWith(car.history, heard),
    crew: joins ? [...car.crew, heard.driver] : car.crew,
    passing: { sector: next.length, at: now.at },
    tookFlag: now.flagFell,
    sectors: next,
    pitted: false,
    pitMs: null,
    neutralised: neutralises(now.flag),
  }
}

function amended(car: Car, feed: CarReading, amendment: Partial<HeardLap>): Car {
  const old = heardLap(car, feed.laps ?? 0)
  if (!old) return car
  const lap = { ...old, ...amendment }
  const totalMs = totalTime(car, feed, lap.ms) ?? old.totalMs
  return { ...car, history: historyWith(car.history, { ...lap, totalMs }) }
}

function passedSector(car: Car, feed: CarReading, now: Conditions): Car {
  const count = now.sectorCount
  const old = car.feed.sectors ?? []
  const sectors = sectorsSoFar(old, feed.sectors ?? [], count)
  const last = heardLap(car, feed.laps ?? 0)
  if (last && sectors.length === count && car.sectors.length === 0) {
    // The last sector has come a moment after the lap count.
    return amended(car, feed, { sectors, ms: last.ms ?? sumOf(sectors, count) })
  }
  if (sectors.length === 0) return car
  return { ...car, sectors, passing: { sector: Math.min(sectors.length, count - 1), at: now.at } }
}

/** A new time with no new lap corrects the last lap, unless it is of one that does not count, such as the slow-down lap. */
function isUncounted(car: Car, feed: CarReading): boolean {
  const { ms = null, totalMs = null } = heardLap(car, feed.laps ?? 0) ?? {}
  if (ms === null) return false
  const staysBest = ms === feed.bestLapMs && (feed.bestLapNumber ?? feed.laps) === feed.laps
  const sameTotal = feed.totalMs !== undefined && feed.totalMs === totalMs
  const aLapLater = totalMs !== null && (feed.totalMs ?? 0) - totalMs >= (feed.lastLapMs ?? 0)
  return staysBest || aLapLater || (car.tookFlag && sameTotal)
}

function onTheSameLap(car: Car, feed: CarReading, now: Conditions): Car {
  const next = same(feed.sectors, car.feed.sectors) ? car : passedSector(car, feed, now)
  const aboutToCross = now.sectorCount > 0 && next.sectors.length === now.sectorCount
  if (aboutToCross) return next
  if (feed.lastLapMs !== undefined && feed.lastLapMs !== car.feed.lastLapMs) {
    if (isUncounted(car, feed)) return next
    return amended(next, feed, { ms: feed.lastLapMs })
  }
  return feed.totalMs === car.feed.totalMs ? next : amended(next, feed, {})
}

/** Waiting in the pit lane before the start, under a red flag or after the finish is no stop. */
function throughThePits(car: Car, feed: CarReading, now: Conditions, position: number | null): Car {
  const lap = (car.feed.laps ?? 0) + 1
  const entered = feed.state === 'pit' && car.feed.state !== 'pit' && car.feed.state !== 'not-started'
  const counted = (feed.stops ?? 0) > (car.feed.stops ?? 0) && (car.lastStopLap ?? -1) < lap - 1
  if (!(entered || counted) || now.waiting) return car
  if (entered && (now.flag === 'red' || car.tookFlag)) return { ...car, pitted: true }
  return { ...car, pitted: true, stops: car.stops + 1, lastStopLap: lap, stoppedFrom: car.stoppedFrom ?? position }
}

/** A stop's time may come on its in-lap or on the lap after. Either way it is kept with the in-lap. */
function withPitTime(car: Car, pitMs: number): Car {
  if (car.pitted) return { ...car, pitMs }
  const inLap = car.history.slice(-LAPS_OF_A_STOP).findLast(lap => lap.pitted)
  return inLap ? { ...car, history: historyWith(car.history, { ...inLap, pitMs }) } : car
}

/** `position` is where the car stood before, or `null` where it is new to the table. */
export function driven(car: Car, feed: CarReading, now: Conditions, position: number | null): Car {
  const laps = feed.laps ?? 0
  const before = car.feed.laps ?? 0
  let next = position === null ? { ...car, tookFlag: now.flagFell } : throughThePits(car, feed, now, position)
  if (laps > Math.max(0, before)) next = crossed(next, feed, laps, now, position !== null)
  else if (laps === before) next = onTheSameLap(next, feed, now)
  else next = { ...next, sectors: [], passing: next.passing && { sector: 0, at: next.passing.at } }
  if (feed.pitMs !== undefined && feed.pitMs !== car.feed.pitMs) next = withPitTime(next, feed.pitMs)
  const comesIn = car.feed.state !== 'pit' && position !== null && !now.waiting
  const speeds = feed.speeds === car.feed.speeds ? undefined : feed.speeds
  return {
    ...next,
    feed,
    listed: true,
    pitSince: feed.state !== 'pit' ? null : comesIn ? now.at : car.pitSince,
    neutralised: next.neutralised || neutralises(now.flag),
    statesBest: car.statesBest || now.statesBests === true || feed.bestLapMs !== undefined,
    bestSpeeds: speeds ? fastestOf(car.bestSpeeds, speeds) : car.bestSpeeds,
  }
}

/** No car on a circuit has gone this fast. */
const UNBELIEVABLE_KMH = 500

function fastestOf(bests: Times, speeds: Times): Times {
  return series(Math.max(bests.length, speeds.length), i => {
    const kmh = speeds[i] ?? 0
    return Math.max(bests[i] ?? 0, kmh < UNBELIEVABLE_KMH ? kmh : 0) || null
  })
}
