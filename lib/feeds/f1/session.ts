/** The session's name, phase, flag and clock, which no single topic gives. */
import type { ClockReading, Flag, Kind, SessionReading } from '../../timing/model/reading.js'
import { SPEED_TRAPS } from './car.js'
import { given, listed, type Topics } from './topics.js'

/** How far the session has come. Some recordings have no SessionStatus, so the clock and race control count too. */
export interface Progress {
  readonly startedAt: number | undefined
  /** A feed joined in mid-session cannot tell how long it has run. */
  readonly startSeen: boolean
  /** Stopped by a red flag, and not yet resumed, even if the track is clear again. */
  readonly suspended: boolean
  /** The next part of a qualifying is announced, and has not begun. */
  readonly awaitsPart: boolean
  readonly chequeredAt: number | undefined
  readonly finishedAt: number | undefined
  /** The race distance, which the feed sets back to 0 now and then. */
  readonly laps: number | undefined
}

export const NOT_BEGUN: Progress = {
  startedAt: undefined,
  startSeen: false,
  suspended: false,
  awaitsPart: false,
  chequeredAt: undefined,
  finishedAt: undefined,
  laps: undefined,
}

/** The feed does not say who is classified. The sporting regulations do. */
const CLASSIFIED_PERCENT = 90

const KINDS = new Map<string | undefined, Kind>([
  ['Race', 'race'],
  ['Sprint', 'race'],
  ['Qualifying', 'qualifying'],
  ['Practice', 'practice'],
])

const TRACK_FLAGS = new Map<string | undefined, Flag>([
  ['1', 'green'],
  ['2', 'yellow'],
  ['4', 'safety-car'],
  ['5', 'red'],
  ['6', 'virtual-safety-car'],
  ['7', 'virtual-safety-car'],
])

export function kindOf(topics: Topics): Kind | undefined {
  const named = KINDS.get(topics.SessionInfo?.Type)
  if (named) return named
  // A capture that began in mid-session has only the timing lines to tell by.
  const { NoEntries: parts, Lines: lines = [] } = topics.TimingData ?? {}
  if (parts) return 'qualifying'
  return [...lines].some(([, line]) => line.GapToLeader !== undefined) ? 'race' : undefined
}

/** The last flag for the whole track among the messages that have just come. */
function newlyWaved(before: Topics, topics: Topics): string | undefined {
  const [known, messages] = [before.RaceControlMessages?.Messages, topics.RaceControlMessages?.Messages]
  if (!messages || messages === known) return undefined
  const waved = [...messages].filter(([id, { Scope }]) => Scope === 'Track' && !known?.has(id))
  return waved.map(([, { Flag }]) => Flag).findLast(flag => flag === 'GREEN' || flag === 'CHEQUERED')
}

function allHomeAfterLastPart({ TimingData: timing }: Topics): boolean {
  if ((timing?.SessionPart ?? 0) < (timing?.NoEntries?.size ?? 0)) return false
  return [...(timing?.Lines?.values() ?? [])].every(line => line.InPit || line.Stopped || line.Retired)
}

export function progressAfter(progress: Progress, before: Topics, topics: Topics, now: number): Progress {
  const status = topics.SessionStatus?.Status
  const newStatus = status === before.SessionStatus?.Status ? undefined : status
  const waved = newlyWaved(before, topics)
  const begun = status === undefined ? topics.ExtrapolatedClock?.Extrapolating : status !== 'Inactive'
  const [partBefore, part] = [before.TimingData?.SessionPart, topics.TimingData?.SessionPart]
  const nextPart = partBefore !== undefined && part !== partBefore
  const goes = newStatus === 'Started' || waved === 'GREEN'
  const resumed = goes || nextPart
  const running = status === undefined ? topics.ExtrapolatedClock?.Extrapolating : status === 'Started'
  const flagged = newStatus === 'Finished' || waved === 'CHEQUERED'
  const chequeredAt = flagged ? (progress.chequeredAt ?? now) : resumed ? undefined : progress.chequeredAt
  // Finished comes as the winner crosses the line, with the rest still racing; only Finalised is the end.
  const over =
    status === undefined
      ? chequeredAt !== undefined && (progress.finishedAt !== undefined || allHomeAfterLastPart(topics))
      : status === 'Finalised' || status === 'Ends'
  const betweenParts = (part ?? 0) > 1 || chequeredAt !== undefined
  return {
    startedAt: progress.startedAt ?? (begun || betweenParts ? now : undefined),
    startSeen: progress.startedAt === undefined ? before.SessionStatus?.Status === 'Inactive' : progress.startSeen,
    suspended: newStatus === 'Aborted' || (progress.suspended && !resumed && !flagged),
    awaitsPart: (nextPart || progress.awaitsPart) && !goes && !flagged && !running,
    chequeredAt,
    finishedAt: over ? (progress.finishedAt ?? now) : undefined,
    laps: topics.LapCount?.TotalLaps || progress.laps,
  }
}

export function flagOf(topics: Topics, progress: Progress): Flag | undefined {
  // Marshals try their flags before the start.
  if (progress.startedAt === undefined) return undefined
  const track = TRACK_FLAGS.get(topics.TrackStatus?.Status)
  if (track === 'red' || progress.suspended) return 'red'
  if ((progress.chequeredAt ?? progress.finishedAt) !== undefined) return 'chequered'
  return progress.awaitsPart ? undefined : (track ?? 'green')
}

export function sessionReading(topics: Topics, progress: Progress): SessionReading {
  const { SessionInfo: info, TimingData: timing } = topics
  const kind = kindOf(topics)
  const meeting = info?.Meeting
  const year = /^\d{4}/.exec(info?.StartDate ?? '')?.[0]
  return given<SessionReading>({
    key: info?.Key,
    name: info?.Name,
    event: meeting?.Name && (year ? `${year} ${meeting.Name}` : meeting.Name),
    track: meeting?.Circuit?.ShortName ?? meeting?.Location,
    kind,
    flag: flagOf(topics, progress),
    phase: progress.finishedAt !== undefined ? 'finished' : progress.startedAt === undefined ? 'waiting' : 'live',
    // A qualifying can still carry the distance of the race before.
    laps: kind === 'race' ? progress.laps : undefined,
    part: timing?.SessionPart || undefined,
    partEntries: listed(timing?.NoEntries, cars => cars)?.filter(cars => cars !== null),
    // In a race every lap counts, whereas in practice an in-lap can be the quickest.
    statesBests: kind === 'race' ? undefined : true,
    classifiedPercent: kind === 'race' ? CLASSIFIED_PERCENT : undefined,
    speedTraps: SPEED_TRAPS,
    utcOffsetMinutes: info?.GmtOffset,
  })
}

export function clockReading(topics: Topics, progress: Progress, now: number): ClockReading | undefined {
  const { Remaining: remaining, Utc: asOf, Extrapolating: running = false } = topics.ExtrapolatedClock ?? {}
  // The feed never stops a race's clock.
  const stoppedAt = progress.chequeredAt ?? progress.finishedAt
  const until = stoppedAt ?? now
  const start = progress.startSeen ? progress.startedAt : undefined
  const elapsedMs = start === undefined ? undefined : Math.max(0, until - start)
  if (remaining === undefined)
    return elapsedMs === undefined ? undefined : { elapsedMs, running: stoppedAt === undefined }
  if (remaining === 0 && progress.startedAt === undefined) return undefined
  const since = running && asOf !== undefined ? Math.max(0, until - asOf) : 0
  return given<ClockReading>({
    // A race is over a distance, and its clock shows only the time limit.
    elapsedMs: kindOf(topics) === 'race' ? elapsedMs : undefined,
    remainingMs: Math.max(0, remaining - since),
    running: running && stoppedAt === undefined,
  })
}
