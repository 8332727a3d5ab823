/** What a class's stops so far say of those to come. bench/backtest.ts holds each forecast against the plain guess. */

import type { Lap } from '../model/snapshot.js'
import { LAPS_OF_ABSENCE } from '../rules/classified.js'
import { atRacingSpeed, lossesIn, median } from './stops.js'

/** A car's next run is forecast from its own latest, which count twice, and from its class's. */
const OWN_RUNS = 6
const CLASS_RUNS = 30
const LEAST_RUNS = 3
/** Punctures, penalties and flags cut runs short, so a full tank lies above the median. */
const NEXT_RUN_QUANTILE = 0.65
const FULL_RUN_QUANTILE = 0.75
const LAPS_FOR_PACE = 20
/** A visit to the pits that costs less than this share of the usual is a drive-through, which no rival owes. */
const DRIVE_THROUGH_SHARE = 0.7
/** The backtest's mean error of the evened order, in whole places. */
export const USUAL_PLACES_OFF = 1

/** The laps from one stop to the next. */
export interface Run {
  readonly laps: number
  readonly endMs: number
}

/** Where a car stands at one crossing of the line. */
interface Stage {
  readonly laps: number
  readonly totalMs: number | null
  /** Laps since its last stop; `null` where some of them went unheard. */
  readonly driven: number | null
  /** Its stops since a flag was last out, oldest first, with what each cost where that is known. */
  readonly greenStops: readonly { readonly lap: number; readonly lossMs: number | null }[]
}

/** A car's race so far, as a forecast needs it. */
export interface Progress extends Stage {
  readonly runs: readonly Run[]
  readonly paceMs: number | null
  readonly neutralised: boolean
  /** The same, or a lap earlier where the last was an in-lap, since that shows only part of a stop's cost. */
  readonly settled: Stage
}

export interface NextStop {
  /** The in-lap, and the window that its usual error makes. */
  readonly lap: number
  readonly fromLap: number
  readonly toLap: number
}

export interface Outlook {
  /** `null` too where the car is expected to reach the flag without one. */
  readonly next: NextStop | null
  readonly stopsLeft: { readonly count: number; readonly error: number } | null
}

/** What is left of the race, as the leader's laps or as the race time at which it ends. */
export type Finish = { readonly lapsToGo: number } | { readonly atMs: number } | null

export function progressOf(laps: readonly Lap[]): Progress {
  const losses = lossesIn(laps)
  const runs: Run[] = []
  let stage: Stage = { laps: 0, totalMs: null, driven: 0, greenStops: [] }
  let settled = stage
  for (const { lap, pitted, neutralised, totalMs, ms, at } of laps) {
    const driven = stage.driven === null || (ms ?? totalMs ?? at) === null ? null : stage.driven + 1
    if (pitted && driven !== null) runs.push({ laps: driven, endMs: totalMs ?? at ?? 0 })
    const stops = pitted ? [...stage.greenStops, { lap, lossMs: losses.get(lap) ?? null }] : stage.greenStops
    const before = stage
    stage = { laps: lap, totalMs, driven: pitted ? 0 : driven, greenStops: neutralised ? [] : stops }
    settled = pitted ? before : stage
  }
  const paceMs = median(laps.slice(-LAPS_FOR_PACE).flatMap(lap => (atRacingSpeed(lap) ? lap.ms : [])))
  return { ...stage, runs, paceMs, neutralised: laps.at(-1)?.neutralised ?? false, settled }
}

function quantile(lengths: readonly number[], share: number): number | undefined {
  return new Int32Array(lengths).sort()[Math.round((lengths.length - 1) * share)]
}

function meanDistance(lengths: readonly number[], from: number): number {
  return lengths.reduce((sum, laps) => sum + Math.abs(laps - from), 0) / Math.max(1, lengths.length)
}

function runsLike(car: Progress, ofClass: readonly number[]): number[] {
  const own = car.runs.slice(-OWN_RUNS).map(run => run.laps)
  return ofClass.length < LEAST_RUNS ? [] : [...own, ...own, ...ofClass.slice(-CLASS_RUNS)]
}

function runLengths(cars: readonly Progress[]): number[] {
  const runs: Run[] = []
  for (const car of cars) runs.push(...car.runs)
  return runs.sort((a, b) => a.endMs - b.endMs).map(run => run.laps)
}

function classPace(cars: readonly Progress[]): number | null {
  return median(cars.flatMap(car => car.paceMs ?? []))
}

function lapsToGo(car: Progress, finish: Finish, paceMs: number | null): number | null {
  if (!finish || 'lapsToGo' in finish) return finish?.lapsToGo ?? null
  return paceMs && car.totalMs !== null ? Math.max(1, Math.ceil((finish.atMs - car.totalMs) / paceMs)) : null
}

/** For each car of one class. */
export function outlooksOf(cars: readonly Progress[], finish: Finish): Outlook[] {
  const lengths = runLengths(cars)
  const fullRun = quantile(lengths, FULL_RUN_QUANTILE) ?? 1
  const shortfall = meanDistance(lengths, fullRun) / fullRun
  const paceMs = classPace(cars)
  return cars.map(car => {
    const { driven, laps } = car
    const like = runsLike(car, lengths)
    if (driven === null || like.length === 0) return { next: null, stopsLeft: null }
    const longer = like.filter(length => length > driven)
    const run = quantile(longer, NEXT_RUN_QUANTILE) ?? driven + 1
    const error = Math.max(1, Math.round(meanDistance(longer, run)))
    const lap = laps - driven + run
    const toGo = lapsToGo(car, finish, car.paceMs ?? paceMs)
    const count = toGo === null ? null : Math.max(0, Math.ceil((toGo - (lap - laps)) / fullRun))
    return {
      next: count === 0 ? null : { lap, fromLap: Math.max(laps + 1, lap - error), toLap: lap + error },
      stopsLeft: count === null ? null : { count, error: Math.ceil(count * shortfall) },
    }
  })
}

/** Why a class has no evened order: it has yet to stop often enough under green, or a flag is making stops cheap. */
export type NotEvened = 'few-stops' | 'flag'

/**
 * Each car's place from 1, for the circulating cars of a class in their present order. One that stopped under green is
 * given back the part of that stop's cost which its rivals have yet to pay. A flag makes stops cheap, and ends that.
 */
export function evenedPlaces(cars: readonly Progress[], lossMs: number | null): number[] | NotEvened {
  const [lengths, paceMs] = [runLengths(cars), classPace(cars)]
  if (lossMs === null || paceMs === null || lengths.length < LEAST_RUNS) return 'few-stops'
  const nowMs = Math.max(...cars.map(car => car.totalMs ?? 0))
  // A car that stopped under a flag long ago says nothing of the flag now.
  if (cars.some(car => car.neutralised && nowMs - (car.totalMs ?? 0) <= LAPS_OF_ABSENCE * paceMs)) return 'flag'
  const credits = cars.map(car => {
    const { laps, greenStops } = car.settled
    const stop = greenStops.findLast(each => (each.lossMs ?? lossMs) >= DRIVE_THROUGH_SHARE * lossMs)
    const run = quantile(runsLike(car, lengths), NEXT_RUN_QUANTILE) ?? 1
    return stop ? Math.min(lossMs, stop.lossMs ?? lossMs) * Math.max(0, 1 - (laps - stop.lap) / run) : 0
  })
  if (!credits.some(Boolean)) return cars.map((_, index) => index + 1)
  const behind = cars.map(({ settled, laps }, index) => {
    // A car that has not come round when it should have is losing time that no crossing shows yet.
    const dueMs = 1.1 * (settled.laps === laps ? paceMs : 2 * paceMs + lossMs)
    return Math.max(settled.totalMs ?? 0, nowMs - dueMs) - settled.laps * paceMs - (credits[index] ?? 0)
  })
  const order = [...behind.keys()].sort((a, b) => (behind[a] ?? 0) - (behind[b] ?? 0))
  return cars.map((_, index) => order.indexOf(index) + 1)
}
