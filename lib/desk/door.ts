/** Who gets into the desk. One door serves all the channels of a node. */
import type { Context } from 'koa'
import { LRUCache } from 'lru-cache'
import type { Logger } from 'pino'
import { Refusal } from '../views/refusal.js'
import { type Account, accountNamed, type Role, readAccounts } from './accounts.js'
import { Attempts } from './attempts.js'
import type { Fields } from './fields.js'
import { clearPass, issuePass, PASS_MS, type Pass, passIn } from './pass.js'
import { holderOfToken, sameSecret } from './secrets.js'

export interface Visitor {
  readonly name: string
  readonly role: Role
  /** `null` for a script with a token, which no other site can make a browser send. */
  readonly pass: Pick<Pass, 'id' | 'csrf'> | null
}

export function refuseOtherSites(context: Context): void {
  const site = context.get('Sec-Fetch-Site')
  const origin = context.get('Origin')
  const ours = site ? site === 'same-origin' || site === 'none' : !origin || origin.split('://')[1] === context.host
  if (!ours) throw new Refusal(403, 'This came from another site, so nothing was done. Open the desk itself.')
}

export function carriesCsrf({ pass }: Visitor, fields: Fields): boolean {
  return pass === null || sameSecret(fields.csrf ?? '', pass.csrf)
}

export class Door {
  readonly #path: string
  readonly #logger: Logger
  readonly #attempts: Attempts = new Attempts()
  readonly #signedOut: LRUCache<string, true> = new LRUCache({ max: 10_000, ttl: PASS_MS })

  constructor(accountsPath: string, logger: Logger) {
    this.#path = accountsPath
    this.#logger = logger
  }

  async hasAccounts(): Promise<boolean> {
    return (await this.#accounts()).length > 0
  }

  async visitor(context: Context): Promise<Visitor | undefined> {
    const accounts = await this.#accounts()
    const token = /^Bearer +(\S+)$/i.exec(context.get('Authorization'))?.[1]
    if (token !== undefined) {
      const holder = holderOfToken(accounts, token)
      return holder && { name: holder.name, role: holder.role, pass: null }
    }
    const pass = passIn(context, accounts)
    if (!pass || this.#signedOut.has(pass.id)) return undefined
    return { name: pass.account.name, role: pass.account.role, pass: { id: pass.id, csrf: pass.csrf } }
  }

  async signIn(context: Context, { name = '', password = '' }: Fields): Promise<void> {
    const account = accountNamed(await this.#accounts(), name)
    const right = await this.#attempts.opens(context, name, account, password)
    // What was typed as a name is not logged, since it is now and then the password.
    this.#logger.info({ account: account?.name }, right ? 'Signed in to the desk.' : 'A sign-in to the desk failed.')
    if (!right || !account) throw new Refusal(401, 'The name or the password is wrong.')
    issuePass(context, account)
  }

  signOut(context: Context, { pass }: Visitor): void {
    if (pass) this.#signedOut.set(pass.id, true)
    clearPass(context)
  }

  async #accounts(): Promise<Account[]> {
    try {
      return await readAccounts(this.#path)
    } catch (error) {
      this.#logger.error((error as Error).message)
      throw new Refusal(503, "The accounts cannot be read, so nobody can get in. The server's log says why.")
    }
  }
}
