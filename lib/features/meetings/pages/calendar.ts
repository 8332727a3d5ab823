/** `/meetings`: every meeting, by year. */

import type { Meeting } from '../meeting.js'
import type { Frame, MeetingPage } from './scene.js'
import { printDays } from './scene.js'

export function calendarPage(meetings: readonly Meeting[], frame: Frame, today: string | undefined): MeetingPage {
  const { t, language, links } = frame
  const lines = meetings.toReversed().map(meeting => ({
    year: meeting.days?.from.slice(0, 4) ?? '',
    href: links.meeting(meeting.id),
    name: meeting.name ?? meeting.circuit ?? t('Meeting'),
    circuit: meeting.name && meeting.circuit !== meeting.name && meeting.circuit,
    dates: printDays(meeting.days, language),
    sessions: meeting.sessions.length,
    coming: !!today && meeting.sessions.length === 0 && (meeting.days?.to ?? today) >= today,
  }))
  const years = [...new Set(lines.map(({ year }) => year))].map(year => ({
    year,
    lines: lines.filter(line => line.year === year),
  }))
  const title = t('Meetings')
  return {
    template: 'meetings/calendar',
    context: { title, event: title, tab: 'meetings', masthead: true, links, years },
  }
}
