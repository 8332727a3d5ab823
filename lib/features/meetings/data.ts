/** Meetings as JSON and CSV. */
import type { Cover } from '../../store/archive/record.js'
import { coverData } from '../api/index.js'
import type { Meeting } from './meeting.js'
import type { MeetingScene } from './pages/scene.js'
import { startOf } from './timetable/timetable.js'

export function meetingItem({
  id,
  name,
  circuit,
  days,
}: Meeting): Record<'id' | 'name' | 'circuit' | 'from' | 'to', string | null> {
  return { id, name, circuit, from: days?.from ?? null, to: days?.to ?? null }
}

export function meetingData(scene: MeetingScene, covers: readonly Cover[]): object {
  const { meeting, timezone, slots, entryList, notices, links } = scene
  return {
    ...meetingItem(meeting),
    timezone: timezone ?? null,
    sessions: covers.filter(({ info }) => info.meeting === meeting.id).map(coverData),
    timetable: slots.map(({ item, session }) => ({
      id: item.id,
      start: startOf(item),
      planned: item.planned,
      minutes: item.minutes ?? null,
      name: item.name,
      group: item.group ?? null,
      session: session?.id ?? null,
    })),
    entries: entryList.entries.map(
      ({ number, group = null, drivers, team = null, make = null, class: inClass = null }) => ({
        number,
        group,
        drivers,
        team,
        make,
        class: inClass,
      }),
    ),
    notices: notices.map(notice => {
      const { kind, number, title, text, at, withdrawnAt = null, file } = notice
      const url = file && !withdrawnAt ? links.attachment(notice) : null
      return { kind, number, title, text: withdrawnAt ? null : text, at, withdrawnAt, url }
    }),
  }
}
