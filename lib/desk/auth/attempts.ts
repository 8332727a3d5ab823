/** Limits guessing at passwords, and the CPU that it can take from the viewers. */
import type { Context } from 'koa'
import pLimit, { type LimitFunction } from 'p-limit'
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible'
import { HttpError } from '../../base/http-error.js'
import { callerOf } from '../../delivery/http/callers.js'
import { type Account, foldedName } from './accounts.js'
import { passwordOpens, sha256 } from './secrets.js'

const WINDOW_SECONDS = 15 * 60
const MOST_WAITING = 16

function limiter(points: number): RateLimiterMemory {
  return new RateLimiterMemory({ points, duration: WINDOW_SECONDS })
}

export class Attempts {
  // One stranger cannot lock the operator out: they are stopped well before the name is.
  readonly #byAddress: RateLimiterMemory = limiter(30)
  readonly #byBoth: RateLimiterMemory = limiter(5)
  readonly #byName: RateLimiterMemory = limiter(20)
  readonly #inTurn: LimitFunction = pLimit(1)

  /** Whether the password is right. Throws where it may not even be tried. */
  async opens(context: Context, name: string, account: Account | undefined, password: string): Promise<boolean> {
    if (this.#inTurn.pendingCount >= MOST_WAITING)
      throw new HttpError(429, 'Many are signing in just now. Try again in a moment.')
    const caller = await callerOf(context)
    const address = sha256(caller.address)
    // With the key in it, a new password lifts a lock-out.
    const who = sha256(`${foldedName(name)} ${account?.cookieKey}`)
    const counts: [RateLimiterMemory, string][] = [
      [this.#byAddress, address],
      [this.#byBoth, address + who],
    ]
    // Even many strangers cannot lock out whoever sits at the server.
    if (!caller.local) counts.push([this.#byName, who])
    for (const [count, key] of counts) await count.consume(key).catch(spent => tooMany(context, spent))
    const right = await this.#inTurn(() => passwordOpens(account, password))
    if (right)
      await Promise.all(counts.map(([count, key]) => (count === this.#byBoth ? count.delete(key) : count.reward(key))))
    return right
  }
}

function tooMany(context: Context, { msBeforeNext }: RateLimiterRes): never {
  context.set('Retry-After', String(Math.ceil(msBeforeNext / 1000)))
  throw new HttpError(429, `Too many attempts to sign in. Try again in ${Math.ceil(msBeforeNext / 60_000)} min.`)
}
