/** What a car's timing line does not say by itself, and only the order of its changes tells. */
import type { TimingLine } from './topics.js'

export interface Logbook {
  /** The time of the lap last counted. The feed's own stays up when a lap is counted without one. */
  readonly lastLapMs: number | undefined
  readonly countedAt: number
  /** The time of an in-lap, which outside a race is not counted until the car leaves the pits again. */
  readonly uncountedMs: number | undefined
  /** When the pit visit now under way began, while it still counts as a stop. */
  readonly stopSince: number | undefined
  /** Pit visits that the feed counts and the stewards do not. */
  readonly notStops: number
}

export const EMPTY_LOGBOOK: Logbook = {
  lastLapMs: undefined,
  countedAt: 0,
  uncountedMs: undefined,
  stopSince: undefined,
  notStops: 0,
}

/** Older feeds send a lap's count and its time in two patches, in either order. */
const SAME_CROSSING_MS = 5000
/** Longer than any stop with a penalty and a new wing: the car was in the garage, or waiting for a restart. */
const LONGEST_STOP_MS = 180_000

export interface Moment {
  readonly now: number
  readonly race: boolean
  readonly redFlag: boolean
}

function withLap(book: Logbook, before: TimingLine, line: TimingLine, { now, race }: Moment): Logbook {
  const ms = line.LastLapTime?.Value || undefined
  const timed = line.LastLapTime?.Value !== before.LastLapTime?.Value
  if (line.NumberOfLaps !== before.NumberOfLaps) {
    // Two laps running can take the same time, and the feed then has no change to send: its sectors tell.
    const sectors = [...(line.Sectors?.values() ?? [])].reduce((sum, { Value }) => sum + (Value ?? 0), 0)
    const lastLapMs = timed || sectors === ms ? ms : book.uncountedMs
    return { ...book, lastLapMs, countedAt: now, uncountedMs: undefined }
  }
  if (!timed) return book
  const late = book.lastLapMs === undefined && now - book.countedAt < SAME_CROSSING_MS
  return race || late || !ms ? { ...book, lastLapMs: ms, uncountedMs: undefined } : { ...book, uncountedMs: ms }
}

function withStop(book: Logbook, before: TimingLine, line: TimingLine, { now, race, redFlag }: Moment): Logbook {
  const entered = (line.NumberOfPitStops ?? 0) === (before.NumberOfPitStops ?? 0) + 1
  const since = entered ? now : book.stopSince
  if (!race || since === undefined) return book
  if ((entered && redFlag) || line.Retired || now - since > LONGEST_STOP_MS) {
    return { ...book, stopSince: undefined, notStops: book.notStops + 1 }
  }
  return { ...book, stopSince: line.InPit || entered ? since : undefined }
}

export function logChange(book: Logbook, before: TimingLine, line: TimingLine, moment: Moment): Logbook {
  return withStop(withLap(book, before, line, moment), before, line, moment)
}
