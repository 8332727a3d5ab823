/** The desk's answers: a page for a browser, JSON for a script. */

import type { Context, Middleware } from 'koa'
import { HttpError } from '../base/http-error.js'
import { KIND_NAMES, printTimeOfDay, STATUS_NAMES } from '../delivery/render/printing.js'
import { render } from '../delivery/render/templates.js'
import { NotStored, StaleRevision } from '../store/records/kind.js'
import type { Session, SessionInfo } from '../timing/model/snapshot.js'
import { trackDate } from '../timing/model/track-time.js'
import { measureOf } from '../timing/sports/sports.js'
import { refusePlainHttp, type Visitor } from './auth/auth.js'
import { INVITATION_MINUTES } from './auth/invitation.js'
import { randomSecret } from './auth/secrets.js'
import { type Desk, Doubt, isLive } from './desk.js'
import type { Fields } from './fields.js'
import { WrongField } from './forms.js'
import { navigationOf } from './navigation.js'
import type { DeskPage } from './pages.js'

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

/** The desk is never cached and never framed. */
export const guarded: Middleware = async (context, next) => {
  context.set({
    'Cache-Control': 'no-store',
    'Content-Security-Policy': POLICY,
    'X-Frame-Options': 'DENY',
    'X-Content-Type-Options': 'nosniff',
    'X-Robots-Tag': 'noindex',
    'Referrer-Policy': 'same-origin',
  })
  await next()
}

export function wantsPage(context: Context): boolean {
  return context.accepts('json', 'html') === 'html' || context.get('HX-Request') !== ''
}

export function urlOf(desk: Desk, session: Session, path: string, query: Record<string, string> = {}): string {
  const search = new URLSearchParams(isLive(desk, session) ? query : { session: session.info.id, ...query })
  return `${desk.base}/desk${path}${search.size > 0 ? `?${search}` : ''}`
}

export function redirect(context: Context, url: string): void {
  context.status = 303
  context.redirect(url)
}

export interface Visit {
  readonly context: Context
  readonly desk: Desk
  readonly visitor: Visitor
}

export function sessionAsked({ context }: Visit): string | undefined {
  return [context.query.session].flat()[0]
}

/** Any other error is a fault of ours, and is thrown on. */
export function refusalFrom(error: unknown): HttpError {
  if (error instanceof HttpError) return error
  if (error instanceof StaleRevision) return new HttpError(409, error.message)
  if (error instanceof NotStored) return new HttpError(507, error.message)
  throw error
}

/** A form that comes back, with what was typed and what is wrong. */
interface Wrong {
  readonly refusal: HttpError
  readonly typed: Fields
}

export function show({ context, desk, visitor }: Visit, session: Session, content: DeskPage, wrong?: Wrong): void {
  const { info } = session
  context.status = wrong?.refusal.status ?? 200
  if (!wantsPage(context)) {
    context.body = { session: info, ...content.facts }
    return
  }
  const own = {
    title: content.title,
    path: content.path,
    sessionless: content.sessionless,
    navigation: navigationOf(desk, visitor, content.path),
    base: desk.base,
    visitor,
    info,
    rows: session.rows,
    takesPenalties: measureOf(info) !== 'best-lap',
    countsLaps: measureOf(info) === 'distance',
    live: isLive(desk, session),
    once: randomSecret(),
    done: context.query.done !== undefined,
    undo: context.query.undo,
    problem: wrong?.refusal.message,
    question: wrong?.refusal instanceof Doubt ? wrong.refusal.question : undefined,
    wrongField: wrong?.refusal instanceof WrongField ? wrong.refusal.field : undefined,
    typed: wrong?.typed ?? {},
    answersForm: context.method === 'POST',
    sentTo: wrong && context.path.slice(`${desk.base}/desk`.length),
    kinds: KIND_NAMES,
    kindChoices: Object.entries(KIND_NAMES),
    statuses: STATUS_NAMES,
    /** The session of the page that asks for fresh health. */
    watched: context.query.shown ?? info.id,
    to: (path: string, query?: Record<string, string>): string =>
      urlOf(desk, session, path, { ...content.query, ...query }),
    time: (instant: number): string => printTimeOfDay(instant, info),
    date: (of: SessionInfo): string => (of.startedAt ? trackDate(of.startedAt, of.utcOffsetMinutes) : ''),
  }
  const clash = Object.keys(content.facts).find(name => name in own)
  if (clash)
    throw new Error(`The fact "${clash}" of ${content.template} has the name of one of the desk's own variables.`)
  context.type = 'html'
  context.body = render(content.template, { ...content.facts, ...own })
}

/** Asks for a name and a password or, where there are no accounts, says how to make one. */
export async function showSignIn(context: Context, desk: Desk, wrong?: Wrong): Promise<void> {
  await refusePlainHttp(context)
  context.type = 'html'
  context.body = render('desk/sign-in', {
    title: 'Sign in',
    base: desk.base,
    hasAccounts: await desk.auth.hasAccounts(),
    problem: wrong?.refusal.message,
    name: wrong?.typed.name,
    unsent: wrong?.typed,
    minutes: INVITATION_MINUTES,
  })
}
