/** What the operator should look at in today's meeting. */

import type { SessionInfo } from '../../timing/model/snapshot.js'
import type { Paperwork } from './filing.js'
import { linesOf } from './filing.js'
import { hasNoSlot } from './grids.js'
import type { Meeting } from './meeting.js'
import { daysApart, labelOf } from './meeting.js'
import type { Meetings } from './meetings.js'
import { meetingAt } from './proposal.js'
import type { Slot } from './timetable/ties.js'
import { isOpenNear } from './timetable/ties.js'
import { startOf, titleOf } from './timetable/timetable.js'

const MOST_NAMED = 12

/** Of the meeting's latest session, where it has an entry list. */
function carsWithoutEntry(meetings: Meetings, meeting: Meeting): string[] {
  const latest = meeting.sessions.at(-1)
  const session = latest && meetings.session(latest.id)
  if (!session || meetings.records.read(meetings.entriesOf(meeting.id)).entries.length === 0) return []
  const lines = linesOf(meetings, meeting, session)
  const numbers = session.cars.filter(car => car.listed && !lines.has(car.key)).map(car => car.feed.number)
  if (numbers.length === 0) return []
  const more = numbers.length > MOST_NAMED ? ` and ${numbers.length - MOST_NAMED} more` : ''
  const cars = `${numbers.length === 1 ? 'car' : 'cars'} ${numbers.slice(0, MOST_NAMED).join(', ')}${more}`
  return [`No line of the entry list fits ${cars}. See Meeting, Entry list.`]
}

export function remarksOnMeeting({ meetings, papers }: Paperwork, now: number): string[] {
  const all = meetings.all()
  const meeting = meetingAt(all, now, meetings.today(now))
  if (!meeting?.days) return []
  const { days } = meeting
  const slots = meetings.slotsOf(meeting)
  const called = ({ name, id }: SessionInfo): string => `"${name ?? id}"`
  const itemOf = ({ item }: Slot): string => `${startOf(item).slice(11)} ${titleOf(item)}`

  const near = !meeting.details && all.find(each => each.planned && daysApart(each.planned, days) <= 1)
  const leftOut = meeting.sessions.filter(
    info =>
      info.status !== 'waiting' &&
      !slots.some(slot => slot.session?.id === info.id) &&
      slots.some(slot => isOpenNear(slot, info)),
  )
  return [
    ...(near
      ? [
          `Today's sessions are in a meeting of their own. If they belong to ${labelOf(near)}, change its days, and move them under Sessions.`,
        ]
      : []),
    ...slots.flatMap(slot =>
      slot.doubtful && slot.session
        ? `${called(slot.session)} is taken for ${itemOf(slot)}. Confirm or change that under Meeting, Timetable.`
        : [],
    ),
    ...leftOut.map(info => `${called(info)} fits no item of the timetable. Tie it under Meeting, Timetable.`),
    ...carsWithoutEntry(meetings, meeting),
    ...papers
      .gridsOf(meeting.sessions)
      .filter(grid => hasNoSlot(grid, slots))
      .map(
        ({ grid }) =>
          `The grid for "${grid.rules.name}" fits no race of the timetable. Give it the race's name under Results, Grids.`,
      ),
  ]
}
