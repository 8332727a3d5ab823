/** Which meeting something belongs to where nobody has said. A session stores the answer, and the desk can change it. */

import { nameKey } from '../../base/names.js'
import { isImported } from '../../store/archive/imports.js'
import { MEETING_BREAK_MS } from '../../timing/model/track-time.js'
import type { Days, Meeting } from './meeting.js'
import { daysApart, oneDay } from './meeting.js'

/** A session after midnight still belongs to a meeting whose last day has ended. */
const LATE_NIGHT_MS = 6 * 3_600_000

/** The day on a meeting's own clocks. */
export type Today = (meeting: Meeting) => string

function lastHeard({ sessions }: Meeting): number {
  return sessions.findLast(({ id }) => !isImported(id))?.startedAt ?? Number.NEGATIVE_INFINITY
}

/**
 * The meeting that a session which begins at `at` is part of: the one that is planned for that day, or else the one
 * that ran last unless there has been a break, or else one that was prepared without a day.
 */
export function meetingAt(meetings: readonly Meeting[], at: number, today: Today): Meeting | undefined {
  const byLastHeard = meetings.toSorted((a, b) => Math.max(0, lastHeard(a)) - Math.max(0, lastHeard(b)))
  const isPlanned = (each: Meeting): boolean => !!each.planned && daysApart(each.planned, oneDay(today(each))) === 0
  const goesOn = (each: Meeting): boolean =>
    Math.abs(at - lastHeard(each)) < (each.details?.to ? LATE_NIGHT_MS : MEETING_BREAK_MS)
  return byLastHeard.findLast(isPlanned) ?? byLastHeard.findLast(goesOn) ?? meetings.find(({ days }) => !days)
}

/** The one that the desk works on: today's, or else the next that is planned. */
export function meetingAhead(meetings: readonly Meeting[], at: number, today: Today): Meeting | undefined {
  return meetingAt(meetings, at, today) ?? meetings.find(each => each.planned && each.planned.from > today(each))
}

/** The one that the public is shown: today's, or else the last or the next, whichever is nearer. */
export function currentMeeting(meetings: readonly Meeting[], at: number, today: Today): Meeting | undefined {
  // An import of old results is no news.
  const own = meetings.filter(each => each.planned || lastHeard(each) > 0)
  const distance = (each: Meeting): number => daysApart(each.days as Days, oneDay(today(each)))
  return (
    meetingAt(meetings, at, today) ?? own.toReversed().sort((a, b) => distance(a) - distance(b))[0] ?? meetings.at(-1)
  )
}

export interface ImportedAs {
  readonly day: string
  /** Whether the file or the operator gave the day. */
  readonly dated: boolean
  readonly event: string | undefined
  readonly track: string | undefined
}

/**
 * One of that day or the next, unless its name or circuit is another. A guessed day proves nothing, so it joins only
 * other imports that name the same event or circuit.
 */
export function meetingOfImport(
  meetings: readonly Meeting[],
  { day, dated, event, track }: ImportedAs,
): Meeting | undefined {
  const same = (ours: string | null, theirs: string | undefined): boolean =>
    !!ours && !!theirs && nameKey(ours) === nameKey(theirs)
  const agree = (ours: string | null, theirs: string | undefined): boolean => !ours || !theirs || same(ours, theirs)
  return meetings
    .filter(each => each.days && daysApart(each.days, oneDay(day)) <= (dated ? 1 : 0))
    .filter(each => agree(each.name, event) && agree(each.circuit, track))
    .filter(each => dated || same(each.name, event) || same(each.circuit, track))
    .filter(each => dated || (!each.planned && each.sessions.every(({ id }) => isImported(id))))
    .sort((a, b) => daysApart(a.days as Days, oneDay(day)) - daysApart(b.days as Days, oneDay(day)))[0]
}
