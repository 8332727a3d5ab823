/** The meeting that a page of the desk is about. */

import { HttpError } from '../../../base/http-error.js'
import type { Form } from '../../../desk/forms.js'
import { WrongField } from '../../../desk/forms.js'
import type { Asked, Submitted } from '../../../desk/operator-pages.js'
import type { DeskPage } from '../../../desk/pages.js'
import { isDay } from '../../../timing/model/track-time.js'
import type { Meeting } from '../meeting.js'
import { daysBetween, labelOf } from '../meeting.js'
import type { Meetings } from '../meetings.js'
import { meetingAhead } from '../proposal.js'

const OFFERED = 40

export function namedMeeting(meetings: Meetings, id: string): Meeting {
  const meeting = meetings.named(id)
  if (meeting) return meeting
  throw new HttpError(404, `There is no meeting "${id.slice(0, 100)}". See the list under Meeting, Meetings.`)
}

export function meetingIdAsked(asked: Asked | Submitted): string | undefined {
  return ('typed' in asked && asked.typed.meeting) || [asked.context.query.meeting].flat()[0] || undefined
}

/** Never a past one unless it is named, so that next month's paperwork cannot land on last month's meeting. */
export function chosenMeeting(meetings: Meetings, asked: Asked | Submitted): Meeting {
  const [id, now] = [meetingIdAsked(asked), Date.now()]
  if (id) return namedMeeting(meetings, id)
  const today = meetings.today(now)
  return meetingAhead(meetings.all(), now, today) ?? meetings.unborn(today())
}

/** The first that is still to come, or else one that is not stored yet. */
export function nextMeeting(meetings: Meetings): Meeting {
  const today = meetings.today(Date.now())()
  const isToCome = ({ sessions, days }: Meeting): boolean => sessions.length === 0 && (days?.to ?? today) >= today
  return meetings.all().find(isToCome) ?? meetings.unborn(today)
}

/** Newest first, as the options of a list. */
export function meetingChoices(meetings: Meetings, also?: string | null): [id: string, label: string][] {
  return meetings
    .all()
    .reverse()
    .filter(({ id }, index) => index < OFFERED || id === also)
    .map(each => [each.id, labelOf(each)])
}

/** A page with `meetings/desk/which.njk` at its top. */
export function meetingDeskPage(meetings: Meetings, meeting: Meeting, page: DeskPage): DeskPage {
  const exists = meeting.details !== undefined || meeting.sessions.length > 0
  const isPast = !!meeting.days && daysBetween(meeting.days.to, meetings.today(Date.now())(meeting)) > 0
  const which = { id: exists ? meeting.id : null, label: labelOf(meeting), isPast }
  return {
    ...page,
    facts: { meeting: which, meetings: meetingChoices(meetings, meeting.id), ...page.facts },
    query: { ...(exists && { meeting: meeting.id }), ...page.query },
    sessionless: true,
  }
}

export function dayTyped(form: Form, field: string): string | undefined {
  const day = form.optional(field)
  if (!day || isDay(day)) return day || undefined
  throw new WrongField(field, 'Write the day as 2026-05-03.')
}
