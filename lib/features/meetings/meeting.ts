/** A meeting: what the operator has said of it, and the sessions that name it as theirs. */

import { StoredFormat } from '../../base/stored-format.js'
import type { RecordKind } from '../../store/records/kind.js'
import type { SessionInfo } from '../../timing/model/snapshot.js'
import { sessionDate } from '../../timing/model/track-time.js'
import type { MeetingV1 } from './stored/meetings-v1.js'
import type { Item } from './timetable/timetable.js'
import { dayOf } from './timetable/timetable.js'

export type Details = MeetingV1

export const MEETINGS: RecordKind<readonly Details[]> = {
  name: 'meetings',
  format: new StoredFormat('meetings'),
  empty: [],
  lists: { '': ({ id }: Details) => id },
}

export interface Days {
  readonly from: string
  readonly to: string
}

export interface Meeting {
  readonly id: string
  /** The operator's word, or else its sessions'. */
  readonly name: string | null
  readonly circuit: string | null
  /** `null` for one that has no day, timetable or session yet. */
  readonly days: Days | null
  /** By the operator's days and the timetable alone. */
  readonly planned: Days | null
  /** `undefined` where nobody has prepared it. */
  readonly details: Details | undefined
  /** Oldest first, without hidden ones. */
  readonly sessions: readonly SessionInfo[]
}

export const DAY_MS = 86_400_000

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS
}

/** How many days lie between them: 0 where they share one. */
export function daysApart(a: Days, b: Days): number {
  return Math.max(0, daysBetween(a.to, b.from), daysBetween(b.to, a.from))
}

export function spanOf(days: readonly (string | undefined)[]): Days | null {
  const sorted = days.filter(day => day !== undefined).sort()
  return sorted[0] ? { from: sorted[0], to: sorted.at(-1) ?? sorted[0] } : null
}

export function oneDay(day: string): Days {
  return { from: day, to: day }
}

/** For the desk, and wherever else a meeting needs a name whether it has one or not. */
export function labelOf({ name, circuit, days }: Meeting): string {
  return [name ?? circuit ?? (days ? 'Meeting' : 'The next meeting'), days?.from].filter(Boolean).join(', ')
}

export function meetingOf(
  id: string,
  details: Details | undefined,
  sessions: readonly SessionInfo[],
  timetable: readonly Item[],
): Meeting {
  const [first, last] = [timetable[0], timetable.at(-1)]
  const planned = spanOf([details?.from, details?.to, first && dayOf(first), last && dayOf(last)])
  const ran = [sessions[0], sessions.at(-1)].map(info => info && sessionDate(info))
  return {
    id,
    name: details?.name ?? sessions.find(({ event }) => event)?.event ?? null,
    circuit: details?.circuit ?? sessions.find(({ track }) => track)?.track ?? null,
    days: spanOf([planned?.from, planned?.to, ...ran]),
    planned,
    details,
    sessions,
  }
}

/** Oldest first, and those without a day last. `infos` are oldest first. */
export function meetingsOf(
  all: readonly Details[],
  infos: readonly SessionInfo[],
  timetableOf: (id: string) => readonly Item[],
): Meeting[] {
  const sessions = new Map<string, SessionInfo[]>(all.filter(({ deleted }) => !deleted).map(({ id }) => [id, []]))
  for (const info of infos) {
    if (info.meeting === null || info.hidden) continue
    if (!sessions.get(info.meeting)?.push(info)) sessions.set(info.meeting, [info])
  }
  const details = new Map(all.map(each => [each.id, each]))
  const order = ({ days, id }: Meeting): string => `${days?.from ?? '~'} ${id}`
  return [...sessions]
    .map(([id, own]) => meetingOf(id, details.get(id), own, timetableOf(id)))
    .sort((a, b) => (order(a) < order(b) ? -1 : 1))
}
