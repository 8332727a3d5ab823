/** What stands before every route of the desk, and the routes that sign in and out. */

import type Router from '@koa/router'
import type { RouterMiddleware } from '@koa/router'
import type { Context } from 'koa'
import { HttpError } from '../../base/http-error.js'
import type { Session } from '../../timing/model/snapshot.js'
import { guarded, redirect, refusalFrom, show, showSignIn, type Visit, wantsPage } from '../answer.js'
import { type Desk, sessionNamed } from '../desk.js'
import { type Fields, fieldsOf } from '../fields.js'
import type { DeskPage } from '../pages.js'
import type { Role } from './accounts.js'
import { carriesCsrf, refuseOtherSites, refusePlainHttp } from './auth.js'

export const STALE_FORM = 'This form is from before you last signed in, so nothing was done. Send it again.'

/** What goes through a sign-in, so that a text comes back to the form in which it was written. */
function unsentIn({ text, pinned, session, sent_to }: Fields): Fields {
  return { text, pinned, session, sent_to }
}

/** The page of the form that was sent to an address, where that page can take a text back. */
type PageOfForm = (address: string, session: Session, typed: Fields) => DeskPage | undefined

/** Says whether it could. Any other form's text is only shown for copying, and kept by the browser. */
function handBack(visit: Visit, typed: Fields, pageOfForm: PageOfForm): boolean {
  if (!typed.text || !typed.sent_to || !wantsPage(visit.context)) return false
  const session = sessionNamed(visit.desk, typed.session)
  const page = pageOfForm(typed.sent_to, session, typed)
  const refusal = new HttpError(200, 'You are signed in again. Your text is below, and has not been sent yet.')
  if (page) show(visit, session, page, { refusal, typed: unsentIn(typed) })
  return !!page
}

async function turnAway(context: Context, desk: Desk): Promise<void> {
  context.set('WWW-Authenticate', 'Bearer realm="desk"')
  if (!wantsPage(context)) {
    const way = (await desk.auth.hasAccounts())
      ? 'Sign in, or send "Authorization: Bearer TOKEN" with a token from "livetiming user token create NAME".'
      : 'There are no accounts yet. Open the link that the server has printed, or run "livetiming user add NAME --role operator".'
    throw new HttpError(401, way)
  }
  const refusal = new HttpError(401, 'You are no longer signed in, so nothing was done.')
  const typed = context.method === 'POST' && (await fieldsOf(context).catch((): Fields => ({})))
  const wrong = typed ? { refusal, typed: unsentIn({ ...typed, sent_to: context.path }) } : undefined
  await showSignIn(context, desk, wrong)
  context.status = 401
}

/** An operator may do all that a journalist may. */
export function admitted(desk: Desk, role: Role, handle: (visit: Visit) => Promise<void> | void): RouterMiddleware {
  return context =>
    guarded(context, async () => {
      if (context.method === 'POST') refuseOtherSites(context)
      const visitor = await desk.auth.visitor(context)
      if (!visitor) return turnAway(context, desk)
      if (role === 'operator' && visitor.role !== 'operator') {
        throw new HttpError(403, `Only an operator may do this. A journalist's desk is at ${desk.base}/desk.`)
      }
      return handle({ context, desk, visitor })
    })
}

export function addSignIn(router: Router, desk: Desk, pageOfForm: PageOfForm): void {
  router.get('/desk/sign-in', guarded, context => showSignIn(context, desk))
  router.post('/desk/sign-in', guarded, async context => {
    refuseOtherSites(context)
    await refusePlainHttp(context)
    const typed = await fieldsOf(context)
    try {
      const visitor = await desk.auth.signIn(context, typed)
      if (!handBack({ context, desk, visitor }, typed, pageOfForm)) redirect(context, `${desk.base}/desk`)
    } catch (refusal) {
      if (!(refusal instanceof HttpError) || !wantsPage(context)) throw refusal
      await showSignIn(context, desk, { refusal, typed: { ...unsentIn(typed), name: typed.name } })
      context.status = refusal.status
    }
  })
  router.post(
    '/desk/sign-out',
    admitted(desk, 'journalist', async ({ context, visitor }) => {
      if (!carriesCsrf(visitor, await fieldsOf(context))) throw new HttpError(403, STALE_FORM)
      await desk.auth.signOut(context, visitor).catch(error => Promise.reject(refusalFrom(error)))
      redirect(context, `${desk.base}/desk/sign-in`)
    }),
  )
}
