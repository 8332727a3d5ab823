/** `/desk/type`: a result by hand, where the timing failed. */
import { Fault } from '../../../base/fault.js'
import { HttpError } from '../../../base/http-error.js'
import { type Desk, sessionNamed, sessionsAt } from '../../../desk/desk.js'
import { WrongField } from '../../../desk/forms.js'
import type { Asked, OperatorPages, Saved, Submitted } from '../../../desk/operator-pages.js'
import type { DeskPage } from '../../../desk/pages.js'
import { isImported } from '../../../store/archive/imports.js'
import type { Make } from '../../../timing/model/action.js'
import { KINDS } from '../../../timing/model/reading.js'
import type { Session } from '../../../timing/model/snapshot.js'
import { partsAmong } from '../../../timing/rules/parts.js'
import {
  chosenMeeting,
  dayTyped,
  importedInto,
  instantOf,
  meetingDeskPage,
  meetingIdAsked,
  type Paperwork,
  wallClockAt,
} from '../../meetings/index.js'
import { titleOf } from '../field.js'
import { type Heading, headingOf, makeOf, sourceOf } from '../make.js'
import { inMeeting, madeBy, publish } from './publish.js'

const PATH = '/type'
const LONGEST_TEXT = 200_000

function typedSession(desk: Desk, id: string): Session {
  const session = sessionNamed(desk, id)
  if (session.made?.by !== 'hand') throw new HttpError(404, `${titleOf(session)} was not typed.`)
  return session
}

function headingIn({ meetings }: Paperwork, submitted: Submitted): Heading {
  const { form } = submitted
  const [name, kind] = [form.line('name'), form.choice('kind', KINDS)]
  const offsets = meetings.offsetsOf(chosenMeeting(meetings, submitted))
  const [today = '', now = ''] = wallClockAt(Date.now(), offsets).split('T')
  const time = form.optional('time').padStart(form.has('time') ? 5 : 0, '0') || now
  if (!/^([01]\d|2[0-3]):[0-5]\d$/.test(time)) throw new WrongField('time', 'Write the time as 14:30.')
  const startedAt = instantOf(`${dayTyped(form, 'day') ?? today}T${time}`, offsets)
  return { name, kind, startedAt, utcOffsetMinutes: offsets(startedAt) }
}

function failedIn({ desk, form }: Submitted): Session[] {
  if (!form.has('replaces')) return []
  const failed = sessionNamed(desk, form.line('replaces'))
  if (!partsAmong(sessionsAt(desk)).has(failed.info.id)) return [failed]
  throw new WrongField('replaces', `Another result stands for ${titleOf(failed)} already. Change that one, or hide it.`)
}

function makeIn(paperwork: Paperwork, submitted: Submitted, before: Session | undefined): Make {
  const { desk, form } = submitted
  const text = form.verbatim('result')
  if (text.length > LONGEST_TEXT)
    throw new WrongField('result', `The result is longer than ${LONGEST_TEXT} characters.`)
  const from = before?.made?.from ?? failedIn(submitted).map(sourceOf)
  const heading = before ? headingOf(before) : headingIn(paperwork, submitted)
  try {
    return makeOf({ by: 'hand', from, text }, heading, id => sessionNamed(desk, id))
  } catch (error) {
    throw error instanceof Fault ? new WrongField('result', `Line ${error.line}: ${error.message}`) : error
  }
}

/** The entry list names the cars that were typed by their numbers alone. */
function filedIn(paperwork: Paperwork, submitted: Submitted, make: Make, before: Session | undefined): Make {
  const { meetings } = paperwork
  const asked = before?.info.meeting ?? meetingIdAsked(submitted)
  const { session, meeting } = importedInto(paperwork, madeBy(make), { meeting: asked, dated: true })
  const cars = Object.entries(session.entrants).map(([car, entrant]) => ({ car, entrant }))
  const entered = { ...make, filing: { cars } }
  return before ? entered : inMeeting(entered, meetings.termsOf(meeting))
}

export function addTypePages(pages: OperatorPages, paperwork: Paperwork): void {
  const { meetings } = paperwork

  const from = (asked: Asked, preview?: object): DeskPage => {
    const { desk, named } = asked
    const editing = named ? typedSession(desk, named) : undefined
    const meeting = meetings.named(editing?.info.meeting ?? '') ?? chosenMeeting(meetings, asked)
    const [today = '', time] = wallClockAt(Date.now(), meetings.offsetsOf(meeting)).split('T')
    const { days, sessions } = meeting
    const isTyped = (id: string): boolean => isImported(id) && desk.archive.session(id)?.made?.by === 'hand'
    const facts = {
      editing: editing && titleOf(editing),
      entered: {
        day: days && (today < days.from || today > days.to) ? days.to : today,
        time,
        result: editing?.made?.text,
      },
      failed: [['', 'None'], ...sessions.map(info => [info.id, titleOf({ info })])],
      results: sessions.filter(({ id }) => isTyped(id)).map(info => ({ id: info.id, name: titleOf({ info }) })),
      ...preview,
    }
    const path = named ? `${PATH}/${named}` : PATH
    return meetingDeskPage(meetings, meeting, { template: 'stewards/desk/type', title: 'Type a result', path, facts })
  }

  pages.link('Results', PATH, 'Type a result')
  for (const path of [PATH, `${PATH}/:named`]) {
    pages.page(path, asked => from(asked))
    pages.form(path, {
      from: asked => from(asked),
      async save(submitted): Promise<Saved> {
        const { desk, form, named, typed } = submitted
        const before = named ? typedSession(desk, named) : undefined
        const make = filedIn(paperwork, submitted, makeIn(paperwork, submitted, before), before)
        const previews = form.yes('preview')
        const { csrf, ...entered } = typed
        if (previews) return { page: from(submitted, { entered, preview: madeBy(make, before).rows }) }
        const id = await publish(submitted, make, before)
        return { next: `${PATH}/${id}`, facts: { id } }
      },
    })
  }
}
