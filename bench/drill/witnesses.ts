/** Two who use the site all through the drill, and remember what they met. */
import { setTimeout as sleep } from 'node:timers/promises'
import { jsonAt } from '../rig/json.js'

const LOOK_EVERY_MS = 100
const POST_EVERY_MS = 400

interface Live {
  readonly version: number
  readonly session: { readonly clock: unknown }
  readonly rows: unknown
}

/** Reads one table over and over. */
export class Watcher {
  readonly name: string
  readonly errors: string[] = []
  backwards: number = 0
  #version: number = 0
  #table: string = ''
  #tableVersion: number = 0
  #movedAt: number = performance.now()
  #longestStillMs: number = 0

  constructor(name: string, url: string, over: AbortSignal) {
    this.name = name
    void this.#watch(`${url}/api/v1/live`, over)
  }

  /** At which the rows or the clock last moved. */
  get version(): number {
    return this.#tableVersion
  }

  /** The longest that the table has stood still since this was last asked. */
  stillMs(): number {
    const longest = this.#longestStillMs
    this.#longestStillMs = 0
    return Math.round(longest)
  }

  async #watch(url: string, over: AbortSignal): Promise<void> {
    while (!over.aborted) {
      await jsonAt<Live>(url).then(
        live => this.#saw(live),
        (error: Error) => this.errors.push(error.message),
      )
      await sleep(LOOK_EVERY_MS)
    }
  }

  #saw({ version, session, rows }: Live): void {
    if (version < this.#version) this.backwards++
    if (version <= this.#version) return
    this.#version = version
    // The journalist's posts make versions too, even while no node has the feed.
    const table = JSON.stringify([session.clock, rows])
    if (table === this.#table) return
    const now = performance.now()
    if (this.#table) this.#longestStillMs = Math.max(this.#longestStillMs, now - this.#movedAt)
    this.#table = table
    this.#tableVersion = version
    this.#movedAt = now
  }
}

/** Posts to the ticker. What is not acknowledged is sent again under the same id, as a person would press again. */
export class Journalist {
  readonly acknowledged: string[] = []
  readonly done: Promise<void>

  constructor(url: string, token: string, over: AbortSignal) {
    this.done = this.#write(url, token, over)
  }

  async #write(url: string, token: string, over: AbortSignal): Promise<void> {
    while (!over.aborted) {
      const id = `drill-post-${this.acknowledged.length + 1}`
      const body = new URLSearchParams({ id, text: id })
      const request = { method: 'POST', body, headers: { Authorization: `Bearer ${token}` } }
      const response = await fetch(`${url}/desk/posts`, request).catch(() => undefined)
      await response?.body?.cancel()
      if (response?.ok) this.acknowledged.push(id)
      await sleep(POST_EVERY_MS)
    }
  }
}
