import type { CarReading } from './reading.js'
import type { Lap } from './snapshot.js'

export type Times = readonly (number | null)[]

/** The last timing point that a car passed. */
export interface Passing {
  /** Sectors done on the lap being driven: 0 at the line. */
  readonly sector: number
  /** When it was heard. */
  readonly at: number
}

/** A lap as the feed told it, before any correction or judgement. Its place and gap are what the table then showed. */
export type HeardLap = Omit<Lap, 'addedMs' | 'stop' | 'inferred' | 'deleted' | 'corrected' | 'implausible'>

export interface BestLap {
  readonly ms: number
  readonly lap: number | null
  /** When it was heard: of two equal times, the earlier is ahead. */
  readonly at: number
}

/** What is remembered of a car beyond its row. Read its laps through `lapsOf`, which lays corrections over them. */
export interface Car {
  readonly key: string
  readonly passing: Passing | null
  /** The timekeeper's latest word. */
  readonly feed: CarReading
  /** A car that drops out of the feed keeps its laps, in case it comes back. */
  readonly listed: boolean
  /** In order of lap, with holes, and including laps above a count that has gone back. */
  readonly history: readonly HeardLap[]
  /** Whoever has finished a lap in it. */
  readonly crew: readonly string[]
  readonly grid: number | null
  readonly tookFlag: boolean

  /** The lap being driven: its sectors so far, and what has happened on it. */
  readonly sectors: Times
  readonly pitted: boolean
  readonly pitMs: number | null
  readonly neutralised: boolean

  /** When it came into the pit lane, for as long as it is there. */
  readonly pitSince: number | null
  /** Stops as counted here, for a feed that only says who is in the pits. */
  readonly stops: number
  readonly lastStopLap: number | null
  /** The place from which it made a stop whose cost is not known yet. */
  readonly stoppedFrom: number | null

  /** The feed has named a best lap, so its naming none means that there is none. */
  readonly statesBest: boolean
  /** The best lap and then the best sectors, as claimed, whether believable or not. */
  readonly claims: Times
  readonly best: BestLap | null
  readonly bestSectors: Times
  readonly bestSpeeds: Times

  /** Knock-out qualifying: the best lap of each part that is over. */
  readonly partBests: Times
  /** The feed's best lap and sectors when this part began. Some feeds never clear them. */
  readonly carried: Times
  /** Where it stood when it missed the cut. */
  readonly out: { readonly part: number; readonly position: number } | null
}

export function newCar(key: string): Car {
  return {
    key,
    passing: null,
    feed: { number: key },
    listed: true,
    history: [],
    crew: [],
    grid: null,
    tookFlag: false,
    sectors: [],
    pitted: false,
    pitMs: null,
    neutralised: false,
    pitSince: null,
    stops: 0,
    lastStopLap: null,
    stoppedFrom: null,
    statesBest: false,
    claims: [],
    best: null,
    bestSectors: [],
    bestSpeeds: [],
    partBests: [],
    carried: [],
    out: null,
  }
}

/** Where a lap is in the history, or else where it belongs. */
function indexOfLap(history: readonly HeardLap[], lap: number): number {
  const guess = history.length - 1 - ((history[history.length - 1]?.lap ?? 0) - lap)
  if (guess >= 0 && history[guess]?.lap === lap) return guess
  let low = 0
  for (let high = history.length; low < high; ) {
    const middle = (low + high) >> 1
    if ((history[middle] as HeardLap).lap < lap) low = middle + 1
    else high = middle
  }
  return low
}

export function heardLap(car: Car, lap: number): HeardLap | undefined {
  const found = car.history[indexOfLap(car.history, lap)]
  return found?.lap === lap ? found : undefined
}

/** A lap, and the nearest heard ones on either side of it. */
export function heardAround({ history }: Car, lap: number): [before?: HeardLap, heard?: HeardLap, after?: HeardLap] {
  const index = indexOfLap(history, lap)
  const heard = history[index]?.lap === lap ? history[index] : undefined
  return [history[index - 1], heard, history[heard ? index + 1 : index]]
}

export function historyWith(history: readonly HeardLap[], lap: HeardLap): readonly HeardLap[] {
  const index = indexOfLap(history, lap.lap)
  return history.toSpliced(index, history[index]?.lap === lap.lap ? 1 : 0, lap)
}

/** `null` unless all `count` times are known. */
export function sumOf(times: Times, count: number): number | null {
  let sum = 0
  for (let i = 0; i < count; i++) {
    const ms = times[i] ?? null
    if (ms === null) return null
    sum += ms
  }
  return sum
}
