/**
 * Requests that wait on nginx's cache lock look again only every 500 ms. So the node pulls each new fragment through
 * nginx itself, before it tells the crowd.
 */
import { lookup } from 'node:dns/promises'
import { Agent, get } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Middleware } from 'koa'
import type { Logger } from 'pino'

/** The longest that a notice is held back. */
const PATIENCE_MS = 100
const GIVE_UP_MS = 2000
const LOOK_UP_EVERY_MS = 5000

/** A request may say that it came through a proxy, but only the operator may say where the node sends requests. */
export function remindToWarm(logger: Logger): Middleware {
  let reminded = false
  return (context, next) => {
    if (!reminded && context.get('X-Forwarded-For')) {
      reminded = true
      logger.info('Viewers come through a proxy. If it is nginx, give its address as --warm, and rows arrive sooner.')
    }
    return next()
  }
}

export class Warmer {
  readonly #front: URL
  readonly #logger: Logger
  readonly #agent: Agent = new Agent({ keepAlive: true })
  /** A name may stand for several nginx, each with a cache of its own. */
  #addresses: Promise<readonly string[]> = Promise.resolve([])
  #lookedUpAt: number = Number.NEGATIVE_INFINITY
  #failing = false

  constructor(front: URL, logger: Logger) {
    this.#front = front
    this.#logger = logger
  }

  /** Never fails. While nginx does not answer, it is still asked, and no longer waited for. */
  async warm(path: string): Promise<void> {
    const warmed = this.#pullAll(path).then(
      () => this.#note(undefined),
      (error: Error) => this.#note(error instanceof AggregateError ? error.errors[0] : error),
    )
    if (!this.#failing) await Promise.race([warmed, sleep(PATIENCE_MS)])
  }

  async #pullAll(path: string): Promise<void> {
    if (performance.now() - this.#lookedUpAt > LOOK_UP_EVERY_MS) {
      this.#lookedUpAt = performance.now()
      const name = this.#front.hostname.replace(/^\[|\]$/g, '')
      this.#addresses = lookup(name, { all: true }).then(found => found.map(({ address }) => address))
    }
    const pulls = (await this.#addresses).map(address => this.#pull(address, path))
    await Promise.allSettled(pulls)
    // `localhost` has two addresses, and nginx may listen on only one.
    await Promise.any(pulls)
  }

  #pull(address: string, path: string): Promise<void> {
    const { host, port } = this.#front
    const headers = { Host: host, 'Accept-Encoding': 'gzip' }
    return new Promise((resolve, reject) => {
      const request = get({ host: address, port, path, headers, agent: this.#agent, timeout: GIVE_UP_MS }, response => {
        if (Number(response.statusCode) >= 300) reject(new Error(`it answers ${response.statusCode}`))
        response.resume().on('end', resolve).on('error', reject)
      })
      request.on('error', reject).on('timeout', () => request.destroy(new Error('it does not answer')))
    })
  }

  #note(error: Error | undefined): void {
    if (error && !this.#failing)
      this.#logger.warn(`Cannot warm ${this.#front.origin}: ${error.message}. Viewers may wait on its cache.`)
    if (!error && this.#failing) this.#logger.info(`Warming ${this.#front.origin} again.`)
    this.#failing = error !== undefined
  }
}
