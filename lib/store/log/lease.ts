/** A duty that one node of a cluster has at a time, such as reading the feed. It passes on when that node falls silent. */
import { randomUUID } from 'node:crypto'
import type { Lease } from './log.js'
import type { RedisLink } from './redis-link.js'

/** `watch` asks for nothing, `wait` not yet, `claim` takes a vacant lease, and `keep` renews it even in an empty Redis. */
type Stance = 'watch' | 'wait' | 'claim' | 'keep'

/** The node, its stance, and the lease's length. The clock is Redis's. */
const RENEW = `
local lease, node, stance, length = KEYS[1], ARGV[1], ARGV[2], ARGV[3]
local known = redis.call('hmget', lease, 'holder', 'expires')
local holder, expires = known[1], tonumber(known[2] or '0')
local time = redis.call('time')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local ends = string.format('%.0f', now + length)
-- Redis's clock has stepped back, and a dead holder would keep the lease until it had caught up.
if expires > now + length then redis.call('hset', lease, 'expires', ends) end
local vacant = expires < now
if (stance ~= 'watch' and holder == node) or (stance == 'keep' and not holder) or (stance == 'claim' and vacant) then
  redis.call('hset', lease, 'holder', node, 'expires', ends)
  return 'mine'
end
return vacant and 'vacant' or 'taken'
`

/** The node. */
const RELEASE = `if redis.call('hget', KEYS[1], 'holder') == ARGV[1] then redis.call('hset', KEYS[1], 'expires', 0) end`

/** A holder that cannot renew stops this long before another can begin. */
const MARGIN_MS = 1000

export class RedisLease {
  /** This node's name, as the field `holder` of the hash at `key` has it. */
  readonly node: string = randomUUID()
  readonly #link: RedisLink
  readonly #key: string
  readonly #lengthMs: number
  #last: Lease = 'taken'
  #askedAt: number = 0
  #outageAt: number = Number.NEGATIVE_INFINITY

  constructor(link: RedisLink, key: string, lengthMs: number) {
    this.#link = link
    this.#key = key
    this.#lengthMs = lengthMs
  }

  /** For work that Redis cannot fence off. It goes by the clock, so a node that was paused knows at once that it has lost it. */
  get held(): boolean {
    return this.#last === 'mine' && performance.now() < this.#askedAt + this.#lengthMs - MARGIN_MS
  }

  /** Called a few times a second. A candidate asks for the lease or keeps it, and any other node only looks. */
  async renew(candidate: boolean): Promise<Lease> {
    const askedAt = performance.now()
    const values = [this.node, candidate ? this.#stance : 'watch', this.#lengthMs]
    try {
      this.#last = String(await this.#link.script(RENEW, [this.#key], values)) as Lease
      this.#askedAt = askedAt
      return this.#last
    } catch (error) {
      this.#outageAt = performance.now()
      throw error
    }
  }

  /** Also closes the link. If Redis is away, the lease runs out by itself. */
  async close(): Promise<void> {
    this.#last = 'vacant'
    await this.#link.script(RELEASE, [this.#key], [this.node]).catch(() => {})
    this.#link.close()
  }

  /**
   * A lease also runs out while Redis is away. The feed's holder has queued readings meanwhile, which a takeover would
   * fence off. So the others claim only what they have seen vacant before, and not soon after an outage.
   */
  get #stance(): Stance {
    if (this.#last === 'mine') return 'keep'
    return this.#last === 'vacant' && performance.now() - this.#outageAt > this.#lengthMs ? 'claim' : 'wait'
  }
}
