/** One channel as the desk meets it. It changes the race only by appending actions. */

import { HttpError } from '../base/http-error.js'
import type { FeedHealth } from '../feeds/feed-watch.js'
import type { Channel } from '../live/channel.js'
import { RefusedAction } from '../live/draft.js'
import { doubtOf } from '../timing/corrections/doubt.js'
import { refusalOf } from '../timing/corrections/refusal.js'
import type { Action, Deed } from '../timing/model/action.js'
import type { Session, SessionInfo } from '../timing/model/snapshot.js'
import type { Auth } from './auth/auth.js'
import { randomSecret, sha256 } from './auth/secrets.js'

/** A page in the desk's navigation. */
export interface DeskLink {
  /** One of the operator's three headings, or `null` for a page that everyone has at the top. */
  readonly group: 'Meeting' | 'Results' | 'Set-up' | null
  /** Below /desk. */
  readonly path: string
  readonly name: string
}

export interface Desk {
  readonly base: string
  readonly auth: Auth
  readonly channel: Channel
  /** Hidden sessions included. */
  readonly archive: { session(id: string): Session | undefined; list(): readonly SessionInfo[] }
  feeds(): readonly FeedHealth[]
  viewers(): number
  /** What else the operator should know, such as a driver whom the season does not list. */
  remarks(): readonly string[]
  /** What else would follow if a session read otherwise, such as a driver's points. */
  consequences(before: Session, after: Session): readonly string[]
  links(): readonly DeskLink[]
}

export function isLive({ channel }: Desk, session: Session): boolean {
  return session.info.id === channel.newest.session.info.id
}

/** The live one, then the others, newest first. */
export function sessionsAt({ channel, archive }: Desk): SessionInfo[] {
  const live = channel.newest.session.info
  return [
    live,
    ...archive
      .list()
      .filter(({ id }) => id !== live.id)
      .sort((a, b) => b.startedAt - a.startedAt),
  ]
}

/** The live one, where no id is given. */
export function sessionNamed(desk: Desk, id: string | undefined): Session {
  if (!desk.channel.ready) throw new HttpError(503, 'This node is still catching up with the log. Try again shortly.')
  const live = desk.channel.newest.session
  const session = !id || id === live.info.id ? live : desk.archive.session(id)
  if (!session) throw new HttpError(404, `There is no session ${id?.slice(0, 100)}. The live one is ${live.info.id}.`)
  return session
}

function idOf(...parts: readonly unknown[]): string {
  return sha256(JSON.stringify(parts)).slice(0, 20)
}

function hasTaken({ applied, corrections }: Session, id: string): boolean {
  return applied.includes(id) || corrections.some(({ action }) => action.id === id)
}

/**
 * The same deed under the same `once` is one action in its session, however often it is sent and to whichever node. A
 * different deed is another, so that going back to a used form loses nothing.
 */
export function signed(deed: Deed, author: string, session: Session, once: string | undefined): Action {
  const request = [once || randomSecret(), author, deed]
  // The ids of version 1.0 are made of the request alone, and its actions may be sent again.
  const id = hasTaken(session, idOf(...request)) ? idOf(...request) : idOf(...request, session.info.id)
  return { ...deed, id, author, session: session.info.id }
}

/** A start is recorded in the session that it opens, so a repeat is looked for there, as meant for an earlier one. */
export function signedStart(
  desk: Desk,
  deed: Deed,
  author: string,
  asked: string | undefined,
  once: string | undefined,
): Action {
  const action = signed(deed, author, sessionNamed(desk, asked), once)
  const earlier = asked ? [asked] : desk.archive.list().map(info => info.id)
  const repeats = [idOf(once, author, deed), ...earlier.map(session => idOf(once, author, deed, session))]
  return { ...action, id: repeats.find(id => hasTaken(desk.channel.newest.session, id)) ?? action.id }
}

/** A value that is hard to believe, which counts only if it is sent again with `confirm`. */
export class Doubt extends HttpError {
  readonly question: string

  constructor(question: string) {
    super(409, `${question} If it is right, send it again with confirm=yes.`)
    this.question = question
  }
}

/** Nothing is asked about a repeat, or about what would be refused anyway. */
export function askFirst(session: Session, action: Action): void {
  const doubt = !hasTaken(session, action.id) && !refusalOf(session, action) && doubtOf(session, action)
  if (doubt) throw new Doubt(doubt)
}

export async function act(desk: Desk, session: Session, action: Action): Promise<void> {
  const late = action.type === 'start' && !isLive(desk, session)
  if (late && !hasTaken(desk.channel.newest.session, action.id))
    throw new HttpError(409, 'Another session has begun since. Look at that one before starting the next.')
  // A repeat goes to the log too, which alone knows whether the first was stored.
  const refusal = !late && refusalOf(session, action)
  if (refusal) throw new HttpError(409, refusal)
  await desk.channel.act(action).catch((error: Error) => {
    throw new HttpError(error instanceof RefusedAction ? 409 : 503, error.message)
  })
  // The log checks only actions on the live session, so one on an archived session can still lose a race.
  const after = desk.channel.newest.session.applied.includes(action.id) ? null : desk.archive.session(action.session)
  const lost = after && refusalOf(after, action)
  if (lost) throw new HttpError(409, lost)
}
