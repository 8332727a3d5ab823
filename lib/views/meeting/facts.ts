/** What the operator has set for a channel's meeting, as the pages take it. */

import { zoneOffsets } from '../../live/stamp.js'
import { entryListOf } from '../../meeting/entries/entry-list.js'
import { noticeBoardOf, noticesAt } from '../../meeting/notices.js'
import { slotsOf } from '../../meeting/timetable/ties.js'
import { timetableOf } from '../../meeting/timetable/timetable.js'
import type { Offsets } from '../../meeting/timetable/wall-clock.js'
import type { Records } from '../../store/records/records.js'
import type { SessionInfo } from '../../timing/model/snapshot.js'
import type { MeetingScene } from './scene.js'

export interface MeetingSettings {
  /** The channel's. */
  readonly name: string
  readonly event?: string
  readonly timezone?: string
}

const zones: Map<string, Offsets> = new Map()

/** By the zone that is set, or else as the feed last told. */
export function trackOffsets(timezone: string | undefined, latest: SessionInfo | undefined): Offsets {
  if (!timezone) return () => latest?.utcOffsetMinutes ?? 0
  const offsets = zones.get(timezone) ?? zoneOffsets(timezone)
  zones.set(timezone, offsets)
  return offsets
}

export function meetingFacts(
  records: Records,
  { name, event, timezone }: MeetingSettings,
  sessions: readonly SessionInfo[],
  until: number = Number.POSITIVE_INFINITY,
): Omit<MeetingScene, 'site' | 't' | 'language' | 'links' | 'papers' | 'points'> {
  const offsets = trackOffsets(timezone, sessions.at(-1))
  const timetable = records.read(timetableOf(name))
  return {
    ...{ event, timezone, offsets, timetable, sessions },
    slots: slotsOf(timetable.items, sessions, offsets),
    entryList: records.read(entryListOf(name)),
    notices: noticesAt(records.read(noticeBoardOf(name)), until),
  }
}
