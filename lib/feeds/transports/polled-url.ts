/** A document on a web server, asked for conditionally. */
import { unescape as unescaped } from 'node:querystring'
import { LIMITS } from '../limits.js'
import { withDeadline } from './deadline.js'
import type { Polled } from './poll.js'
import { wholeOf } from './whole-body.js'

const TIMEOUT_MS = 10_000

export class PolledUrl implements Polled {
  readonly #url: URL
  readonly #headers: Record<string, string> = { 'cache-control': 'max-age=0' }
  #condition: Record<string, string> = {}
  #last: Buffer = Buffer.alloc(0)

  constructor(url: URL) {
    this.#url = new URL(url)
    if (url.username === '' && url.password === '') return
    this.#headers.authorization = `Basic ${Buffer.from(unescaped(`${url.username}:${url.password}`)).toString('base64')}`
    this.#url.username = ''
    this.#url.password = ''
  }

  look(stopping: AbortSignal): Promise<Uint8Array | undefined> {
    return withDeadline(TIMEOUT_MS, stopping, signal => this.#fetch(signal))
  }

  async #fetch(signal: AbortSignal): Promise<Uint8Array | undefined> {
    const response = await fetch(this.#url, { headers: { ...this.#headers, ...this.#condition }, signal })
    if (!response.ok) {
      await response.body?.cancel()
      if (response.status === 304) return undefined
      throw new Error(`the server answered ${response.status}`)
    }
    const content = await wholeOf(response.body ?? [], LIMITS.documentBytes)
    this.#condition = conditionAfter(response.headers)
    const previous = this.#last
    this.#last = content
    return this.#last.equals(previous) ? undefined : this.#last
  }
}

/**
 * Dates, and the tags that file servers make of them, count whole seconds. A document that was written in the second
 * of the answer can change again under the same date, so it is asked for once more without a condition.
 */
function conditionAfter(headers: Headers): Record<string, string> {
  const [tag, modified] = [headers.get('etag'), headers.get('last-modified')]
  if (modified !== null && modified === headers.get('date')) return {}
  return { ...(tag && { 'if-none-match': tag }), ...(modified && { 'if-modified-since': modified }) }
}
