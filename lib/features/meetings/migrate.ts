/** Up to release 1.1 a channel had one timetable, entry list, notice board and name. They become a meeting's, once. */

import { settingsOf } from '../../site/settings.js'
import type { RecordKind } from '../../store/records/kind.js'
import { recordOf } from '../../store/records/kind.js'
import type { Records } from '../../store/records/records.js'
import { MEETING_BREAK_MS } from '../../timing/model/track-time.js'
import { ENTRY_LIST } from './entries/entry-list.js'
import type { Meetings } from './meetings.js'
import { NOTICE_BOARD } from './notices.js'
import { startOf, TIMETABLE } from './timetable/timetable.js'
import { instantOf, wallClockAt } from './timetable/wall-clock.js'

async function move<Content>(records: Records, from: RecordKind<Content>, to: RecordKind<Content>): Promise<void> {
  if (records.revision(from) > 0) await records.change(to, own => (records.revision(to) > 0 ? own : records.read(from)))
}

/** Every node of a cluster comes to the same meetings, and a run that was cut off is simply made again. */
export async function migrateMeetings(meetings: Meetings): Promise<void> {
  const { records, channel } = meetings
  const [timetable, entries, notices] = [
    recordOf(TIMETABLE, channel),
    recordOf(ENTRY_LIST, channel),
    recordOf(NOTICE_BOARD, channel),
  ]
  const { event } = records.read(settingsOf(channel))
  const written = Math.max(...[timetable, entries, notices].map(kind => records.revision(kind)))
  if (records.revision(meetings.kind) > 0 || (!written && !event)) return

  const last = meetings.all().at(-1)
  const offsets = meetings.offsetsOf(last)
  const lastAt = last?.sessions.at(-1)?.startedAt ?? 0
  const [first] = records.read(timetable).items
  const plannedAt = first ? instantOf(startOf(first), offsets) : 0
  const enteredAt = records.read(entries).entries.length > 0 ? records.read(entries).from : 0

  // What was saved after a break is for a meeting that is still to come.
  const isComing = (at: number): boolean => at - lastAt >= MEETING_BREAK_MS
  const comingAt = [plannedAt, enteredAt].find(isComing)
  const day = wallClockAt(comingAt ?? (written || records.revision(settingsOf(channel))), offsets).slice(0, 10)
  const latest = last && !comingAt ? last.id : meetings.newId(day)
  const idFor = (at: number): string => (last && at > 0 && !isComing(at) ? last.id : latest)

  await move(records, timetable, meetings.timetableOf(idFor(plannedAt)))
  await move(records, entries, meetings.entriesOf(idFor(enteredAt)))
  await move(records, notices, meetings.noticesOf(latest))
  const ids = [...new Set([idFor(plannedAt), idFor(enteredAt), latest])]
  await records.change(meetings.kind, all =>
    all.length > 0 ? all : ids.map(id => ({ id, name: id === latest ? event : undefined })),
  )
}
