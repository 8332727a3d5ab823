/** The cookie of someone signed in. It is signed with their account's key, so any node with the same accounts takes it. */

import Keygrip from 'keygrip'
import type { Context } from 'koa'
import { isForwardedAsHttps } from '../../delivery/http/asked.js'
import { type Account, accountNamed } from './accounts.js'
import { randomSecret } from './secrets.js'

const COOKIE = 'livetiming-desk'
/** A 24-hour race, with its build-up and its podium. */
const SIGN_IN_MS = 36 * 60 * 60 * 1000

export interface SignIn {
  readonly account: Account
  readonly id: string
  readonly expiresAt: number
  /** What this visitor's forms must carry, and another site cannot know. */
  readonly csrf: string
}

function signer(account: Account): Keygrip {
  return new Keygrip([account.cookieKey], 'sha256')
}

function signInOf(account: Account, id: string, expiresAt: number): SignIn {
  return { account, id, expiresAt, csrf: signer(account).sign(`csrf ${id}`) }
}

function setCookie(context: Context, value: string, ms: number): void {
  // By hand, since Koa will not mark a cookie Secure on the plain connection from a proxy that ended TLS.
  const secure = isForwardedAsHttps(context) || context.get('Origin').startsWith('https:')
  context.set(
    'Set-Cookie',
    `${COOKIE}=${value}; Path=/; Max-Age=${ms / 1000}; HttpOnly; SameSite=Strict${secure ? '; Secure' : ''}`,
  )
}

export function setSignInCookie(context: Context, account: Account): SignIn {
  const [id, expiresAt] = [randomSecret(), Date.now() + SIGN_IN_MS]
  const claim = [Buffer.from(account.name).toString('base64url'), expiresAt, id].join('.')
  setCookie(context, `${claim}.${signer(account).sign(claim)}`, SIGN_IN_MS)
  return signInOf(account, id, expiresAt)
}

export function clearSignInCookie(context: Context): void {
  setCookie(context, '', 0)
}

export function signInFrom(context: Context, accounts: readonly Account[]): SignIn | undefined {
  const [name = '', expiry, id = '', signed = ''] = context.cookies.get(COOKIE)?.split('.') ?? []
  const account = accountNamed(accounts, Buffer.from(name, 'base64url').toString())
  if (!account || !(Number(expiry) > Date.now())) return undefined
  if (!signer(account).verify(`${name}.${expiry}.${id}`, signed)) return undefined
  return signInOf(account, id, Number(expiry))
}
