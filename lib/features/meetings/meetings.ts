/** A channel's meetings, with all that is kept for each. */

import { zoneOffsets } from '../../live/stamp.js'
import { DEFAULT_CHANNEL } from '../../site/settings.js'
import type { Archive } from '../../store/archive/archive.js'
import type { RecordKind } from '../../store/records/kind.js'
import { recordOf } from '../../store/records/kind.js'
import type { Records } from '../../store/records/records.js'
import type { Terms } from '../../timing/model/action.js'
import type { Session, SessionInfo } from '../../timing/model/snapshot.js'
import type { EntryList } from './entries/entry-list.js'
import { ENTRY_LIST, groupNamesOf } from './entries/entry-list.js'
import type { Days, Details, Meeting } from './meeting.js'
import { daysApart, MEETINGS, meetingOf, meetingsOf } from './meeting.js'
import type { NoticeBoard } from './notices.js'
import { NOTICE_BOARD } from './notices.js'
import { currentMeeting, meetingAt } from './proposal.js'
import { resultAt, runOf } from './results.js'
import type { Slot } from './timetable/ties.js'
import { slotsOf } from './timetable/ties.js'
import type { Timetable } from './timetable/timetable.js'
import { TIMETABLE } from './timetable/timetable.js'
import type { Offsets } from './timetable/wall-clock.js'
import { wallClockAt } from './timetable/wall-clock.js'

/** For every meeting that does not say otherwise, or for all where a flag gives them. */
export interface Usual {
  readonly event?: string
  readonly timezone?: string
  readonly classifiedPercent?: number
}

export interface MeetingsSource {
  readonly records: Records
  /** The channel's name. */
  readonly name: string
  readonly archive: Pick<Archive, 'list' | 'session'>
  /** The session on show, where there is one. */
  shown(): Session | undefined
  /** What the flags fix, and what the desk has set for the channel. */
  readonly fixed: Usual
  usual(): Usual
}

export class Meetings {
  readonly records: Records
  readonly channel: string
  readonly kind: RecordKind<readonly Details[]>
  readonly #source: MeetingsSource

  constructor(source: MeetingsSource) {
    this.records = source.records
    this.channel = source.name
    this.kind = recordOf(MEETINGS, source.name)
    this.#source = source
  }

  get fixed(): Usual {
    return this.#source.fixed
  }

  usual(): Usual {
    return this.#source.usual()
  }

  /** Those that have cars, hidden ones too, oldest first. */
  sessions(): SessionInfo[] {
    const shown = this.#source.shown()
    const past = this.#source.archive.list().filter(({ id }) => id !== shown?.info.id)
    return shown?.rows.length ? [...past, shown.info].sort((a, b) => a.startedAt - b.startedAt) : past
  }

  session(id: string): Session | undefined {
    const shown = this.#source.shown()
    return shown?.info.id === id ? shown : this.#source.archive.session(id)
  }

  /** Oldest first. A delayed viewer gives the sessions that they may know of. */
  all(sessions: readonly SessionInfo[] = this.sessions()): Meeting[] {
    return meetingsOf(this.records.read(this.kind), sessions, id => this.records.read(this.timetableOf(id)).items)
  }

  named(id: string): Meeting | undefined {
    return this.all().find(each => each.id === id)
  }

  /** The one at today's addresses. Until its first session, only the flag can name it. */
  current(now: number, all: readonly Meeting[] = this.all()): Meeting {
    const today = this.today(now)
    const meeting = currentMeeting(all, now, today) ?? this.unborn(today())
    return { ...meeting, name: meeting.name ?? this.fixed.event ?? null }
  }

  timetableOf(id: string): RecordKind<Timetable> {
    return recordOf(TIMETABLE, this.channel, id)
  }

  entriesOf(id: string): RecordKind<EntryList> {
    return recordOf(ENTRY_LIST, this.channel, id)
  }

  noticesOf(id: string): RecordKind<NoticeBoard> {
    return recordOf(NOTICE_BOARD, this.channel, id)
  }

  /** An id begins with a day, and is never used twice. */
  newId(day: string, sessions: readonly SessionInfo[] = this.sessions()): string {
    const taken = new Set([...this.records.read(this.kind).map(({ id }) => id), ...sessions.map(info => info.meeting)])
    let id = day
    for (let suffix = 2; taken.has(id); suffix++) id = `${day}-${suffix}`
    return id
  }

  /** One that is not stored until something is saved for it. */
  unborn(day: string): Meeting {
    return meetingOf(this.newId(day), undefined, [], [])
  }

  /** Before anything is saved under its id. */
  keep({ id }: Meeting): Promise<void> {
    return this.records.change(this.kind, all => (all.some(each => each.id === id) ? all : [...all, { id }]))
  }

  /** The usual zone may since have become another track's, so it holds only where the sessions bear it out. */
  zoneOf(meeting: Meeting | undefined): string | undefined {
    const own = this.fixed.timezone ?? meeting?.details?.timezone
    const usual = this.#source.usual().timezone
    const last = meeting?.sessions.at(-1)
    if (own || !usual || !last || last.utcOffsetMinutes === null) return own ?? usual
    return zoneOffsets(usual)(last.startedAt) === last.utcOffsetMinutes ? usual : undefined
  }

  offsetsOf(meeting: Meeting | undefined): Offsets {
    const zone = this.zoneOf(meeting)
    const told = (meeting?.sessions.at(-1) ?? this.#source.shown()?.info)?.utcOffsetMinutes
    return zone ? zoneOffsets(zone) : () => told ?? 0
  }

  today(at: number): (meeting?: Meeting) => string {
    return meeting => wallClockAt(at, this.offsetsOf(meeting)).slice(0, 10)
  }

  /** The zone for a session that begins at `at`. */
  zoneAt(at: number): string | undefined {
    const own = meetingAt(this.all(), at, this.today(at))?.details?.timezone
    return this.fixed.timezone ?? own ?? this.#source.usual().timezone
  }

  /** What a session that runs in this meeting is given. */
  termsOf({ id, details, days }: Meeting): Terms {
    return {
      meeting: id,
      event: this.fixed.event ?? details?.name ?? this.#mainName(days),
      track: details?.circuit,
      classifiedPercent:
        this.fixed.classifiedPercent ?? details?.classifiedPercent ?? this.#source.usual().classifiedPercent,
    }
  }

  /** Each item of its timetable, with the session that it was. */
  slotsOf(meeting: Meeting, open: (id: string) => Session | undefined = id => this.session(id)): Slot[] {
    const { items } = this.records.read(this.timetableOf(meeting.id))
    if (items.length === 0) return []
    const { entries } = this.records.read(this.entriesOf(meeting.id))
    const runs = meeting.sessions.flatMap(info => resultAt(info, open) ?? []).map(result => runOf(result, entries))
    return slotsOf(items, runs, this.offsetsOf(meeting), groupNamesOf(entries))
  }

  /** A second track or timekeeper is most often part of the main channel's meeting. */
  #mainName(days: Days | null): string | undefined {
    if (this.channel === DEFAULT_CHANNEL || !days) return undefined
    const startOf = ({ id, from = id.slice(0, 10) }: Details): string => from
    const near = (each: Details): boolean => daysApart({ from: startOf(each), to: each.to ?? startOf(each) }, days) <= 2
    return this.records.read(recordOf(MEETINGS, DEFAULT_CHANNEL)).findLast(each => !each.deleted && near(each))?.name
  }
}
