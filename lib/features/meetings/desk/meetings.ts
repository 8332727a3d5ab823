/** `/desk/meetings`: the list, a new meeting from nothing or as a copy, and each one's details. */

import { HttpError } from '../../../base/http-error.js'
import { Doubt } from '../../../desk/desk.js'
import { WrongField } from '../../../desk/forms.js'
import type { Asked, OperatorPages, Saved, Submitted } from '../../../desk/operator-pages.js'
import type { DeskPage } from '../../../desk/pages.js'
import { StaleRevision } from '../../../store/records/kind.js'
import { plain } from '../../../timing/model/patch.js'
import { meetingItem } from '../data.js'
import type { Paperwork } from '../filing.js'
import type { Details, Meeting } from '../meeting.js'
import { daysApart, daysBetween, labelOf } from '../meeting.js'
import type { Meetings } from '../meetings.js'
import { meetingAhead } from '../proposal.js'
import { edited, retyped } from '../timetable/timetable.js'
import { later } from '../timetable/wall-clock.js'
import { meetingChoices, namedMeeting } from './chosen.js'
import { detailsIn, saveDetails } from './details.js'
import { afterSaving, pendingIn } from './past.js'

const PATH = '/meetings'

/** Its timetable moves to the new days. Notices and grids were that meeting's own, and stay behind. */
async function copyPaperwork(meetings: Meetings, source: Meeting, { id, from }: Details): Promise<void> {
  const { records } = meetings
  const { items } = records.read(meetings.timetableOf(source.id))
  const first = source.details?.from ?? source.planned?.from
  const minutes = from && first ? daysBetween(first, from) * 24 * 60 : 0
  const lines = items.map(({ planned, name, group, minutes: length }) => ({
    start: later(planned, minutes),
    name,
    group,
    minutes: length,
  }))
  if (lines.length > 0)
    await records.change(meetings.timetableOf(id), own => edited(own, retyped([], lines), Date.now()))
  await records.change(meetings.entriesOf(id), () => records.read(meetings.entriesOf(source.id)))
}

async function create(meetings: Meetings, submitted: Submitted): Promise<string> {
  const { form } = submitted
  const source = form.has('copy') ? namedMeeting(meetings, form.line('copy')) : undefined
  const typed = detailsIn(submitted, { id: '' })
  const { from, to } = typed
  if (!from) throw new WrongField('from', 'Give the first day of the meeting.')
  const twin = meetings.all().find(each => each.days && daysApart(each.days, { from, to: to ?? from }) === 0)
  if (twin && !form.yes('confirm'))
    throw new Doubt(`${labelOf(twin)} is on the same day, and this makes a second meeting beside it.`)

  const length = source?.details?.from && source.details.to && daysBetween(source.details.from, source.details.to)
  const details = {
    ...source?.details,
    ...plain({ circuit: source?.circuit ?? undefined, ...plain(typed) }),
    id: meetings.newId(from),
    name: typed.name,
    to: to ?? (typeof length === 'number' ? later(`${from}T00:00`, length * 24 * 60).slice(0, 10) : undefined),
  }
  await meetings.records.change(meetings.kind, all => {
    if (all.some(({ id }) => id === details.id)) throw new StaleRevision()
    return [...all, details]
  })
  if (source) await copyPaperwork(meetings, source, details)
  return details.id
}

function whyKept(meetings: Meetings, { id }: Meeting): string | undefined {
  if (meetings.sessions().some(info => info.meeting === id))
    return 'It has sessions. Move them to another meeting first.'
  return meetings.records.read(meetings.noticesOf(id)).notices.length > 0
    ? 'It has numbered notices, which stay for good.'
    : undefined
}

export function addMeetingPages(pages: OperatorPages, paperwork: Paperwork): void {
  const { meetings } = paperwork
  const { records } = meetings

  const list = (): DeskPage => {
    const [all, now] = [meetings.all(), Date.now()]
    const ahead = meetingAhead(all, now, meetings.today(now))
    const lines = all
      .reverse()
      .map(each => ({ ...meetingItem(each), sessions: each.sessions.length, current: each === ahead }))
    const facts = { meetings: lines, copies: meetingChoices(meetings) }
    return { template: 'meetings/desk/list', title: 'Meetings', path: PATH, facts, sessionless: true }
  }
  const one = ({ named }: Asked): DeskPage => {
    const meeting = namedMeeting(meetings, named)
    const { from, to, ...item } = meetingItem(meeting)
    const facts = {
      ...item,
      days: { from, to },
      revision: records.revision(meetings.kind),
      details: meeting.details ?? {},
      fixed: meetings.fixed,
      usual: meetings.usual(),
      zones: Intl.supportedValuesOf('timeZone'),
      sessions: meetings.sessions().filter(info => info.meeting === named),
      kept: whyKept(meetings, meeting) ?? null,
    }
    return {
      template: 'meetings/desk/one',
      title: labelOf(meeting),
      path: `${PATH}/${named}`,
      facts,
      sessionless: true,
      query: { meeting: named },
    }
  }

  pages.link('Meeting', PATH, 'Meetings')
  pages.page(PATH, list)
  pages.page(`${PATH}/:named`, one)
  pages.form(PATH, {
    from: list,
    async save(submitted): Promise<Saved> {
      const id = await create(meetings, submitted)
      await pages.desk.channel.refile()
      return { next: `${PATH}/${id}`, facts: { id } }
    },
  })
  pages.form(`${PATH}/:named`, {
    from: one,
    async save(submitted): Promise<Saved> {
      const meeting = namedMeeting(meetings, submitted.named)
      const earlier = pendingIn(paperwork, meeting, { matters: ['details'] })
      await saveDetails(meetings, submitted, meeting, detailsIn(submitted, meeting.details ?? { id: meeting.id }))
      return afterSaving(paperwork, submitted, meeting.id, { matters: ['details'] }, earlier)
    },
  })
  pages.form(`${PATH}/:named/delete`, {
    from: one,
    async save({ named, edit }): Promise<Saved> {
      const meeting = namedMeeting(meetings, named)
      const cause = whyKept(meetings, meeting)
      if (cause) throw new HttpError(409, `This meeting cannot be deleted. ${cause}`)
      await edit(meetings.kind, `${labelOf(meeting)} deleted`, all =>
        all.map(each => (each.id === named ? { ...each, deleted: true as const } : each)),
      )
      return { next: PATH }
    },
  })
}
