/** The timetable as a page and as iCalendar. */

import calendar from 'ical-generator'
import { statusOf } from '../../results/index.js'
import type { Slot } from '../timetable/ties.js'
import { toCome } from '../timetable/ties.js'
import { dayOf, startOf, titleOf } from '../timetable/timetable.js'
import { MINUTE_MS } from '../timetable/wall-clock.js'
import { type MeetingPage, type MeetingScene, meetingPage, printDay } from './scene.js'

export const CALENDAR_TYPE = 'text/calendar; charset=utf-8'

export function comingIn({ slots, now, offsets }: MeetingScene): Slot[] {
  return now === undefined ? [] : toCome(slots, now, offsets)
}

export function slotLine(slot: Slot, { links, onNow, gridsOf, t }: MeetingScene): object {
  const { item, session } = slot
  const current = session !== undefined && session.id === onNow
  const live = current && session.status === 'live'
  const begun = session && session.status !== 'waiting'
  return {
    ...item,
    time: startOf(item).slice(11),
    was: item.slip !== 0 && item.planned.slice(11),
    live,
    grids: gridsOf(slot),
    status: begun && statusOf(session, current, t),
    href: live ? links.live : begun && links.session(session.id),
  }
}

export function timetablePage(scene: MeetingScene): MeetingPage {
  const { slots } = scene
  const [next] = comingIn(scene)
  const days = [...new Set(slots.map(({ item }) => dayOf(item)))].map(day => ({
    name: printDay(day, scene.language),
    lines: slots
      .filter(({ item }) => dayOf(item) === day)
      .map(slot => ({ ...slotLine(slot, scene), next: slot === next })),
  }))
  return meetingPage(scene, 'timetable', scene.t('Timetable'), { days, timezone: scene.timezone })
}

/**
 * Times are written as instants, so that no calendar needs the zone's rules. Where the track's zone is not known,
 * they are left floating, which is right for whoever is at the track.
 */
export function timetableCalendar(scene: MeetingScene): string {
  const { timetable, timezone, t } = scene
  const { event } = timetablePage(scene).context
  const made = calendar({ prodId: '//Livetiming//Timetable//EN', name: `${event}: ${t('Timetable')}`, ttl: 15 * 60 })
  for (const { item, at } of scene.slots) {
    const start = timezone ? at : Date.parse(`${startOf(item)}Z`)
    made.createEvent({
      id: item.id,
      sequence: timetable.edition,
      stamp: new Date(timetable.editedAt),
      start: new Date(start),
      end: item.minutes ? new Date(start + item.minutes * MINUTE_MS) : null,
      floating: !timezone,
      summary: titleOf(item),
    })
  }
  // The library would put a property of our own after the events, where RFC 5545 allows none.
  const zone = timezone ? `X-WR-TIMEZONE:${timezone}\r\n` : ''
  return `${made
    .toString()
    .trimEnd()
    .replace(/^(?=BEGIN:VEVENT)/m, zone)}\r\n`
}
