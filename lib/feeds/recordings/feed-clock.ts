/** A recording's own time, made into one that never goes back. */
import type { FeedTime } from '../reader.js'

const DAY_MS = 86_400_000
/** Stamps that are out of order by no more than this are jitter, and the clock waits for them. */
const JITTER_MS = 5000
/** A clock that goes back by more than summer time could explain has passed midnight. */
const SET_BACK_MS = 2 * 3_600_000
const UNTIMED_STEP_MS = 1000

function timeOfDay(instant: number): number {
  return ((instant % DAY_MS) + DAY_MS) % DAY_MS
}

export class FeedClock {
  /** Since the recording began. */
  elapsedMs = 0
  /** The instant at which it began, once the feed has given a date. */
  start: number | undefined
  /** Whether `start` is the track's wall time, written as if it were UTC. */
  onTheWall = true
  #last: number | undefined
  #startOfDayMs: number | undefined

  hears(time: FeedTime): void {
    const utc = 'utcMs' in time
    const instant = utc ? time.utcMs : Date.parse(time.date ?? '') + time.timeOfDayMs
    const now = timeOfDay(utc ? time.utcMs : time.timeOfDayMs)
    const ahead = timeOfDay(now - (this.#last ?? now) + SET_BACK_MS) - SET_BACK_MS
    if (ahead >= 0 || ahead < -JITTER_MS) this.#last = now
    this.elapsedMs += Math.max(0, ahead)
    this.#startOfDayMs ??= now - this.elapsedMs
    if (Number.isNaN(instant)) return
    if (this.start === undefined) this.onTheWall = !utc
    this.start ??= instant - this.elapsedMs
    this.elapsedMs = Math.max(this.elapsedMs, instant - this.start)
  }

  /** A feed without a clock is taken to send a document a second. */
  reads(): void {
    if (this.#last === undefined) this.elapsedMs += UNTIMED_STEP_MS
  }

  /** For a feed that names no date: its own time of day, on the day that the file was saved. */
  startGiven(savedAt: number): number {
    if (this.#startOfDayMs !== undefined) return savedAt - timeOfDay(savedAt) + this.#startOfDayMs
    this.onTheWall = false
    return savedAt - this.elapsedMs
  }
}
