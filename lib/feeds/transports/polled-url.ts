/** A document on a web server, asked for conditionally. */
import { unescape as unescaped } from 'node:querystring'
import { LIMITS } from '../limits.js'
import type { Polled } from './poll.js'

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

  async look(stopping: AbortSignal): Promise<Uint8Array | undefined> {
    const request = new AbortController()
    const abort = (): void => request.abort(new Error('there was no answer in time'))
    const timer = setTimeout(abort, TIMEOUT_MS)
    stopping.addEventListener('abort', abort)
    try {
      return await this.#fetch(request.signal)
    } finally {
      clearTimeout(timer)
      stopping.removeEventListener('abort', abort)
    }
  }

  async #fetch(signal: AbortSignal): Promise<Uint8Array | undefined> {
    const response = await fetch(this.#url, { headers: { ...this.#headers, ...this.#condition }, signal })
    if (!response.ok) {
      await response.body?.cancel()
      if (response.status === 304) return undefined
      throw new Error(`the server answered ${response.status}`)
    }
    const chunks: Uint8Array[] = []
    let size = 0
    for await (const chunk of response.body ?? []) {
      size += chunk.length
      if (size > LIMITS.documentBytes) throw new Error(`the answer is over the limit of ${LIMITS.documentBytes} bytes`)
      chunks.push(chunk)
    }
    this.#condition = conditionAfter(response.headers)
    const previous = this.#last
    this.#last = Buffer.concat(chunks)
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
