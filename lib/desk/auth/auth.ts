/** Who gets into the desk. One of these serves all the channels of a node. */

import type { Context } from 'koa'
import type { Logger } from 'pino'
import { HttpError } from '../../base/http-error.js'
import { callerOf } from '../../delivery/http/callers.js'
import type { Records } from '../../store/records/records.js'
import type { Fields } from '../fields.js'
import { type Account, accountNamed, accountsIn, type Role } from './accounts.js'
import { Attempts } from './attempts.js'
import { clearSignInCookie, type SignIn, setSignInCookie, signInFrom } from './cookie.js'
import type { Invitation } from './invitation.js'
import { holderOfToken, sameSecret } from './secrets.js'
import { isSignedOut, noteSignOut } from './sign-outs.js'

export interface Visitor {
  readonly name: string
  readonly role: Role
  /** `null` for a script with a token, which no other site can make a browser send. */
  readonly signIn: Omit<SignIn, 'account'> | null
}

export function refuseOtherSites(context: Context): void {
  const site = context.get('Sec-Fetch-Site')
  const origin = context.get('Origin')
  const ours = site ? site === 'same-origin' || site === 'none' : !origin || origin.split('://')[1] === context.host
  if (!ours) throw new HttpError(403, 'This came from another site, so nothing was done. Open the desk itself.')
}

/** Asked before the form is shown too, since a password that has been sent in the clear is lost already. */
export async function refusePlainHttp(context: Context): Promise<void> {
  const { address, maySignIn } = await callerOf(context)
  if (maySignIn) return
  throw new HttpError(
    403,
    'The desk does not sign in over plain HTTP, where others on the network could read the password. ' +
      `Open it by https://, or on the server itself at http://127.0.0.1:${context.socket.localPort}/desk. ` +
      `If this network is closed to strangers, start the server with --plain-desk ${address}, or with the network's range. ` +
      `If ${address} is your HTTPS proxy, start it with --trust-proxy ${address}, and have the proxy send X-Forwarded-Proto.`,
  )
}

export function carriesCsrf({ signIn }: Visitor, fields: Fields): boolean {
  return signIn === null || sameSecret(fields.csrf ?? '', signIn.csrf)
}

function visitorOf({ account, ...signIn }: SignIn): Visitor {
  return { name: account.name, role: account.role, signIn }
}

export class Auth {
  readonly records: Records
  /** Set once the node knows its own address. */
  invitation: Invitation | undefined
  readonly #logger: Logger
  readonly #attempts: Attempts = new Attempts()

  constructor(records: Records, logger: Logger) {
    this.records = records
    this.#logger = logger
  }

  /** With none, it sees to it that a link for the first operator is out. */
  async hasAccounts(): Promise<boolean> {
    const any = this.#accounts().length > 0
    if (!any) await this.invitation?.offer()
    return any
  }

  async visitor(context: Context): Promise<Visitor | undefined> {
    const known = await this.#visitor(context)
    if (known) return known
    await this.records.synced()
    return this.#visitor(context)
  }

  async signIn(context: Context, { name = '', password = '' }: Fields): Promise<Visitor> {
    await this.records.synced()
    const account = accountNamed(this.#accounts(), name)
    const right = await this.#attempts.opens(context, name, account, password)
    // What was typed as a name is not logged, since it is now and then the password.
    this.#logger.info({ account: account?.name }, right ? 'Signed in to the desk.' : 'A sign-in to the desk failed.')
    if (!right || !account) throw new HttpError(401, 'The name or the password is wrong.')
    return visitorOf(setSignInCookie(context, account))
  }

  async signOut(context: Context, { signIn }: Visitor): Promise<void> {
    if (signIn) await noteSignOut(this.records, signIn)
    clearSignInCookie(context)
  }

  async #visitor(context: Context): Promise<Visitor | undefined> {
    const accounts = this.#accounts()
    const token = /^Bearer +(\S+)$/i.exec(context.get('Authorization'))?.[1]
    if (token !== undefined) {
      const holder = holderOfToken(accounts, token)
      return holder && { name: holder.name, role: holder.role, signIn: null }
    }
    const signIn = (await callerOf(context)).maySignIn && signInFrom(context, accounts)
    if (!signIn || isSignedOut(this.records, signIn)) return undefined
    return visitorOf(signIn)
  }

  #accounts(): readonly Account[] {
    try {
      return accountsIn(this.records)
    } catch (error) {
      this.#logger.error((error as Error).message)
      throw new HttpError(503, "The accounts cannot be read, so nobody can get in. The server's log says why.")
    }
  }
}
