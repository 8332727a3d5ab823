/** What a car's timing line does not say by itself, and only the order of its changes tells. */
import { series } from '../../timing/model/series.js'
import { listed, MOST_PARTS, type TimingLine } from './topics.js'

export interface Logbook {
  /** The time of the lap last counted. The feed's own stays up when a lap is counted without one. */
  readonly lastLapMs: number | undefined
  readonly countedAt: number
  /** A time that has come ahead of its count. Outside a race an in-lap is counted as the car leaves the pits again. */
  readonly uncountedMs: number | undefined
  /** When the pit visit now under way began, while it still counts as a stop. */
  readonly stopSince: number | undefined
  /** Pit visits that the feed counts and the stewards do not. */
  readonly notStops: number
  /** The latest laps with a time. In qualifying the feed often leaves a new best with the old one's lap number. */
  readonly timedLaps?: readonly { readonly lap: number; readonly ms: number }[]
  /** By part: the times that older feeds blank for those who go through. */
  readonly blankedParts?: readonly (number | null)[]
  /** A time that went after its part's flag. Only whether the car goes through tells if it was blanked or struck out. */
  readonly lostUnderFlag?: { readonly index: number; readonly ms: number }
  /** It has passed a timing loop. Its line forgets that if it stops on the first lap. */
  readonly started?: boolean
}

export const EMPTY_LOGBOOK: Logbook = {
  lastLapMs: undefined,
  countedAt: 0,
  uncountedMs: undefined,
  stopSince: undefined,
  notStops: 0,
}

/** Older feeds send a lap's count and its time in two patches, in either order. */
export const SAME_CROSSING_MS = 5000
const TIMED_LAPS_KEPT = 200
/** Longer than any stop with a penalty and a new wing: the car was in the garage, or waiting for a restart. */
const LONGEST_STOP_MS = 180_000

export interface Moment {
  readonly now: number
  readonly race: boolean
  readonly redFlag: boolean
  /** The parts of a qualifying whose results stand. */
  readonly partsOver?: number
  readonly chequered?: boolean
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
  const late = (race || book.lastLapMs === undefined) && now - book.countedAt < SAME_CROSSING_MS
  return late || !ms ? { ...book, lastLapMs: ms, uncountedMs: undefined } : { ...book, uncountedMs: ms }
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

function withTimedLap(book: Logbook, { NumberOfLaps: lap }: TimingLine): Logbook {
  const { lastLapMs: ms, timedLaps = [] } = book
  const last = timedLaps.at(-1)
  if (!lap || !ms || (last?.lap === lap && last.ms === ms)) return book
  return { ...book, timedLaps: [...timedLaps.filter(timed => timed.lap < lap), { lap, ms }].slice(-TIMED_LAPS_KEPT) }
}

/** A time that goes while its part is being run, or from a car that is out, was taken away by the stewards. */
function withParts(book: Logbook, before: TimingLine, line: TimingLine, moment: Moment): Logbook {
  if (line.BestLapTimes === before.BestLapTimes) return book
  const { partsOver = 0, chequered } = moment
  const [was, is] = [before, line].map(each => listed(each.BestLapTimes, time => time.Value || undefined))
  const blankedParts = was?.map((ms, index) => {
    if (ms === null) return book.blankedParts?.[index] ?? null
    return index < partsOver && !line.KnockedOut ? ms : null
  })
  const ms = chequered && !is?.[partsOver] && was?.[partsOver]
  return { ...book, blankedParts, ...(ms && { lostUnderFlag: { index: partsOver, ms } }) }
}

function withPartSettled(book: Logbook, line: TimingLine, { partsOver = 0 }: Moment): Logbook {
  const { lostUnderFlag: lost, blankedParts = [] } = book
  if (!lost || lost.index >= partsOver) return book
  const kept = series(Math.min(partsOver, MOST_PARTS), index =>
    index === lost.index ? lost.ms : (blankedParts[index] ?? null),
  )
  return { ...book, lostUnderFlag: undefined, blankedParts: line.KnockedOut ? blankedParts : kept }
}

/** A field that has only ever been blank is not kept. */
function withStart(book: Logbook, line: TimingLine): Logbook {
  const timed = line.NumberOfLaps || line.Sectors || line.Speeds || line.GapToLeader?.ms
  return timed && !book.started ? { ...book, started: true } : book
}

export function logChange(book: Logbook, before: TimingLine, line: TimingLine, moment: Moment): Logbook {
  const lapped = withTimedLap(withLap(withStart(book, line), before, line, moment), line)
  return withPartSettled(withParts(withStop(lapped, before, line, moment), before, line, moment), line, moment)
}
