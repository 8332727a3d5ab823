/** `/desk/past`: an edit reaches a finished session only as a ruling, which is shown first, recorded, and can be undone. */

import { randomBytes } from 'node:crypto'
import { HttpError } from '../../../base/http-error.js'
import { wantsPage } from '../../../desk/answer.js'
import { sha256 } from '../../../desk/auth/secrets.js'
import { act, sessionNamed, signed } from '../../../desk/desk.js'
import type { Asked, OperatorPages, Saved, Submitted } from '../../../desk/operator-pages.js'
import type { DeskPage } from '../../../desk/pages.js'
import { describeRuling } from '../../../desk/wording.js'
import type { Correction, Session } from '../../../timing/model/snapshot.js'
import type { Paperwork } from '../filing.js'
import type { Meeting } from '../meeting.js'
import type { Meetings } from '../meetings.js'
import type { Amendment, Scope } from '../past.js'
import { amendmentsOf, changesBetween, MATTERS } from '../past.js'
import { chosenMeeting, meetingDeskPage, namedMeeting } from './chosen.js'

const PATH = '/past'
/** The actions of one ruling share this much of their ids. */
const RULING_ID = /^past-[\da-f]+(?=-)/

function scopeAsked({ context }: Asked): Scope {
  const search = new URLSearchParams(context.querystring)
  const only = MATTERS.find(matter => matter === search.get('only'))
  const cars = search
    .get('cars')
    ?.split(/[\s,;#]+/)
    .filter(Boolean)
  return { matters: only ? [only] : MATTERS, cars: cars?.length ? cars : undefined }
}

function queryOf({ matters, cars }: Scope): Record<string, string> {
  return { ...(matters.length === 1 && { only: matters[0] }), ...(cars && { cars: cars.join() }) }
}

function digestOf(amendments: readonly Amendment[]): string {
  return sha256(JSON.stringify(amendments.map(({ before, rulings }) => [before.info.id, rulings]))).slice(0, 16)
}

export async function rule(
  { desk, visitor }: Submitted,
  amendments: readonly Pick<Amendment, 'before' | 'rulings'>[],
): Promise<void> {
  const stem = `past-${randomBytes(6).toString('hex')}`
  let count = 0
  for (const { before, rulings } of amendments) {
    const session = before.info.id
    for (const ruling of rulings)
      await act(desk, sessionNamed(desk, session), {
        ...ruling,
        id: `${stem}-${++count}`,
        author: visitor.name,
        session,
      })
  }
}

/** The finished sessions that differ from the paperwork already. Asked before an edit, it gives those that were left so. */
export function pendingIn(paperwork: Paperwork, meeting: Meeting, scope: Scope): string[] {
  return amendmentsOf(paperwork, meeting, scope, Date.now()).map(({ before }) => before.info.id)
}

/**
 * The running session takes an edit at once. For finished ones a browser is asked, and a script says `past=yes`. Those
 * that were pending `earlier` are not ticked, since they would take more than this edit.
 */
export async function afterSaving(
  paperwork: Paperwork,
  submitted: Submitted,
  id: string,
  scope: Scope,
  earlier: readonly string[],
): Promise<Saved> {
  await submitted.desk.channel.refile()
  const amendments = amendmentsOf(paperwork, namedMeeting(paperwork.meetings, id), scope, Date.now())
  if (submitted.form.yes('past')) await rule(submitted, amendments)
  else if (amendments.length > 0 && wantsPage(submitted.context))
    return {
      next: PATH,
      query: {
        meeting: id,
        ...queryOf(scope),
        tick: amendments
          .map(({ before }) => before.info.id)
          .filter(each => !earlier.includes(each))
          .join(),
      },
    }
  return { query: { meeting: id } }
}

interface Made {
  readonly session: Session
  readonly correction: Correction
}

function rulingsIn(meetings: Meetings, meeting: Meeting): Map<string, Made[]> {
  const rulings = new Map<string, Made[]>()
  for (const session of meeting.sessions.flatMap(({ id }) => meetings.session(id) ?? [])) {
    for (const correction of session.corrections) {
      const [id] = RULING_ID.exec(correction.action.id) ?? []
      if (id && !correction.undone) rulings.set(id, [...(rulings.get(id) ?? []), { session, correction }])
    }
  }
  return rulings
}

export function addPastPages(pages: OperatorPages, paperwork: Paperwork): void {
  const { meetings } = paperwork
  const { desk } = pages
  const amendmentsFor = (asked: Asked): Amendment[] =>
    amendmentsOf(paperwork, chosenMeeting(meetings, asked), scopeAsked(asked), Date.now())

  const from = (asked: Asked): DeskPage => {
    const [meeting, amendments, scope] = [chosenMeeting(meetings, asked), amendmentsFor(asked), scopeAsked(asked)]
    const proposed = String(asked.context.query.tick ?? '').split(',')
    const facts = {
      scope: queryOf(scope),
      shown: digestOf(amendments),
      sessions: amendments.map(({ before, after }) => ({
        id: before.info.id,
        name: before.info.name ?? before.info.id,
        official: before.info.status === 'official',
        ticked: proposed.includes(before.info.id) && before.info.status !== 'official',
        changes: changesBetween(before, after),
        points: desk.consequences(before, after),
      })),
      rulings: [...rulingsIn(meetings, meeting)]
        .map(([id, made]) => ({
          id,
          author: made[0]?.correction.action.author,
          at: made[0]?.correction.at ?? 0,
          what: [...new Set(made.map(({ session, correction }) => describeRuling(correction.action, session)))],
          sessions: [...new Set(made.map(({ session: { info } }) => info.name ?? info.id))],
        }))
        .sort((a, b) => b.at - a.at),
    }
    return meetingDeskPage(meetings, meeting, {
      template: 'meetings/desk/past',
      title: 'Finished sessions',
      path: PATH,
      facts,
    })
  }

  pages.link('Meeting', PATH, 'Finished sessions')
  pages.page(PATH, from)
  pages.form(PATH, {
    from,
    async save(submitted): Promise<Saved> {
      const { form } = submitted
      const amendments = amendmentsFor(submitted)
      if (form.has('shown') && form.line('shown') !== digestOf(amendments))
        throw new HttpError(409, 'This has changed since it was shown, so nothing was done. Check it again.')
      const ticked = amendments.filter(({ before }) => form.yes(before.info.id))
      if (ticked.length === 0) throw new HttpError(422, 'Tick the sessions to change.')
      await rule(submitted, ticked)
      return { query: queryOf(scopeAsked(submitted)) }
    },
  })
  pages.form(`${PATH}/:named/undo`, {
    from,
    async save(submitted): Promise<void> {
      const made = rulingsIn(meetings, chosenMeeting(meetings, submitted)).get(submitted.named)
      if (!made) throw new HttpError(404, 'This meeting has no such ruling in force.')
      for (const { session, correction } of made)
        await act(
          desk,
          session,
          signed({ type: 'undo', correction: correction.action.id }, submitted.visitor.name, session, undefined),
        )
    },
  })
}
