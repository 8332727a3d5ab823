/** The form behind the one-time link. */

import type Router from '@koa/router'
import type { Context } from 'koa'
import { HttpError } from '../../base/http-error.js'
import { render } from '../../delivery/render/templates.js'
import { guarded, redirect, refusalFrom, showSignIn, wantsPage } from '../answer.js'
import type { Desk } from '../desk.js'
import { type Fields, fieldsOf } from '../fields.js'
import { WrongField } from '../forms.js'
import { newAccount } from './account-edits.js'
import { ACCOUNTS } from './accounts.js'
import { refuseOtherSites, refusePlainHttp } from './auth.js'
import { setSignInCookie } from './cookie.js'
import { FIRST_OPERATOR_PATH } from './invitation.js'

const USED = 'The first operator has been made already. Sign in, or ask them for an account.'

async function refuseUninvited({ auth }: Desk, key: string): Promise<void> {
  const invited = await auth.invitation?.opens(key)
  if (await auth.hasAccounts()) throw new HttpError(403, USED)
  if (!invited)
    throw new HttpError(403, 'This link has expired, or is not whole. Open the newest that the server printed.')
}

function showForm(context: Context, desk: Desk, typed: Fields, refusal?: WrongField): void {
  context.status = refusal?.status ?? 200
  context.type = 'html'
  context.body = render('desk/first-operator', {
    title: 'Welcome',
    base: desk.base,
    action: desk.base + FIRST_OPERATOR_PATH,
    key: typed.key,
    name: typed.name,
    problem: refusal?.message,
    wrongField: refusal?.field,
  })
}

async function makeOperator(context: Context, desk: Desk, { name = '', password = '', again }: Fields): Promise<void> {
  if (again !== undefined && again !== password) throw new WrongField('password', 'The two passwords differ.')
  const account = await newAccount(name, 'operator', password)
  await desk.auth.records.change(ACCOUNTS, accounts => {
    if (accounts.length > 0) throw new HttpError(403, USED)
    return [account]
  })
  await desk.auth.invitation?.withdraw()
  setSignInCookie(context, account)
  redirect(context, `${desk.base}/desk/feed`)
}

export function addFirstOperator(router: Router, desk: Desk): void {
  const answer = async (context: Context, typed: Fields, go: () => Promise<void> | void): Promise<void> => {
    await refusePlainHttp(context)
    try {
      await refuseUninvited(desk, typed.key ?? '')
      await go()
    } catch (error) {
      const refusal = refusalFrom(error)
      if (!wantsPage(context)) throw refusal
      if (refusal instanceof WrongField) return showForm(context, desk, typed, refusal)
      await showSignIn(context, desk, { refusal, typed: {} })
      context.status = refusal.status
    }
  }
  const keyIn = (context: Context): string | undefined => [context.query.key].flat()[0]
  router.get(FIRST_OPERATOR_PATH, guarded, context => {
    const typed = { key: keyIn(context) }
    return answer(context, typed, () => showForm(context, desk, typed))
  })
  router.post(FIRST_OPERATOR_PATH, guarded, async context => {
    refuseOtherSites(context)
    const typed = { key: keyIn(context), ...(await fieldsOf(context)) }
    return answer(context, typed, () => makeOperator(context, desk, typed))
  })
}
