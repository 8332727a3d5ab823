import { HttpError } from '../../../base/http-error.js'
import type { Form } from '../../../desk/forms.js'
import { WrongField } from '../../../desk/forms.js'
import type { Asked, OperatorPages, Saved, Submitted } from '../../../desk/operator-pages.js'
import type { DeskPage } from '../../../desk/pages.js'
import type { Days, Meeting } from '../meeting.js'
import { daysApart, labelOf, spanOf } from '../meeting.js'
import type { Meetings } from '../meetings.js'
import { readTimetable, writeTimetable } from '../timetable/read.js'
import { toCome } from '../timetable/ties.js'
import type { Item } from '../timetable/timetable.js'
import { dayOf, edited, retyped, slipped, startOf, titleOf } from '../timetable/timetable.js'
import { wallClockAt } from '../timetable/wall-clock.js'
import { chosenMeeting, dayTyped, meetingDeskPage, meetingIdAsked } from './chosen.js'
import { sheetIn } from './sheet-form.js'

const SLIP_MINUTES = 10
const MOST_SLIP_MINUTES = 12 * 60
/** A timetable whose days lie further than this from a meeting's is another meeting's. */
const NEAR_DAYS = 2
/** In place of a session's id. */
const NONE = 'none'

function itemIn(form: Form, items: readonly Item[]): Item {
  const item = items.find(({ id }) => id === form.line('item'))
  if (item) return item
  throw new WrongField('item', 'That item is no longer in the timetable.')
}

function minutesIn(form: Form): number {
  const text = form.optional('minutes') || String(SLIP_MINUTES)
  if (/^[-+]?\d+$/.test(text) && Math.abs(Number(text)) <= MOST_SLIP_MINUTES) return Number(text)
  throw new WrongField('minutes', `Give whole minutes, such as 10 or -10, and at most ${MOST_SLIP_MINUTES}.`)
}

/** By its days, so that June's timetable never replaces May's. */
function meetingFor(meetings: Meetings, submitted: Submitted, days: Days | null): Meeting {
  const chosen = chosenMeeting(meetings, submitted)
  const isNear = (each: Meeting): boolean => !days || !each.days || daysApart(each.days, days) <= NEAR_DAYS
  if (!days) return chosen
  if (!meetingIdAsked(submitted)) {
    const near = meetings.all().filter(isNear)
    return near.find(({ id }) => id === chosen.id) ?? near.find(each => each.days) ?? meetings.unborn(days.from)
  }
  if (isNear(chosen) || !(chosen.details?.from || chosen.sessions.length > 0)) return chosen
  throw new WrongField(
    'text',
    `This timetable begins on ${days.from}, and the meeting is ${labelOf(chosen)}. Mend the days, or prepare a new meeting under Meetings and save it there.`,
  )
}

export function addTimetablePages(pages: OperatorPages, meetings: Meetings): void {
  const { records } = meetings
  const nextIn = (meeting: Meeting): Item | undefined =>
    toCome(meetings.slotsOf(meeting), Date.now(), meetings.offsetsOf(meeting))[0]?.item
  const firstDayOf = (meeting: Meeting): string => meeting.days?.from ?? meetings.today(Date.now())(meeting)
  const change = async (
    submitted: Submitted,
    meeting: Meeting,
    what: string,
    edit: (items: readonly Item[]) => readonly Item[],
  ): Promise<Saved> => {
    await meetings.keep(meeting)
    await submitted.edit(meetings.timetableOf(meeting.id), `${labelOf(meeting)}: ${what}`, timetable =>
      edited(timetable, edit(timetable.items), Date.now()),
    )
    await pages.desk.channel.refile()
    return { query: { meeting: meeting.id }, facts: pageOf(meeting).facts }
  }

  const pageOf = (asked: Meeting): DeskPage => {
    const meeting = meetings.named(asked.id) ?? asked
    const kind = meetings.timetableOf(meeting.id)
    const facts = {
      revision: records.revision(kind),
      timezone: meetings.zoneOf(meeting),
      day: firstDayOf(meeting),
      text: writeTimetable(records.read(kind).items),
      next: nextIn(meeting)?.id,
      items: meetings.slotsOf(meeting).map(({ item, session, doubtful }) => ({
        ...item,
        title: titleOf(item),
        day: dayOf(item),
        time: startOf(item).slice(11),
        overruled: item.session === null ? NONE : (item.session ?? ''),
        session: session ? { id: session.id, name: session.name ?? session.id } : null,
        doubtful,
      })),
      sessions: meeting.sessions.toReversed().map(({ id, name, startedAt }) => ({
        id,
        name: name ?? id,
        at: wallClockAt(startedAt, meetings.offsetsOf(meeting)).replace('T', ' '),
      })),
    }
    return meetingDeskPage(meetings, meeting, {
      template: 'meetings/desk/timetable',
      title: 'Timetable',
      path: '/timetable',
      facts,
    })
  }
  const from = (asked: Asked): DeskPage => pageOf(chosenMeeting(meetings, asked))
  pages.link('Meeting', '/timetable', 'Timetable')
  pages.page('/timetable', from)
  pages.form('/timetable', {
    from,
    save: submitted => {
      const day = dayTyped(submitted.form, 'day') ?? firstDayOf(chosenMeeting(meetings, submitted))
      const typed = sheetIn(submitted, text => readTimetable(text, day))
      const meeting = meetingFor(meetings, submitted, spanOf(typed.map(({ start }) => start.slice(0, 10))))
      return change(submitted, meeting, 'timetable saved', items => retyped(items, typed))
    },
  })
  pages.form('/timetable/slip', {
    from,
    save: submitted => {
      const { form } = submitted
      const meeting = chosenMeeting(meetings, submitted)
      return change(submitted, meeting, `timetable moved by ${minutesIn(form)} minutes`, items => {
        const first = form.has('item') ? itemIn(form, items) : nextIn(meeting)
        if (!first) throw new HttpError(409, 'Nothing is still to come. Name the item to move from.')
        return slipped(items, first, minutesIn(form))
      })
    },
  })
  pages.form('/timetable/tie', {
    from,
    save: submitted => {
      const { form } = submitted
      const meeting = chosenMeeting(meetings, submitted)
      const said = form.optional('was')
      if (said && said !== NONE && !meeting.sessions.some(({ id }) => id === said))
        throw new WrongField('was', 'There is no such session in this meeting.')
      const session = said === NONE ? null : said || undefined
      return change(submitted, meeting, 'session tied to the timetable', items => {
        const chosen = itemIn(form, items)
        return items.map(item => {
          if (item === chosen) return { ...item, session }
          return session && item.session === session ? { ...item, session: undefined } : item
        })
      })
    },
  })
}
