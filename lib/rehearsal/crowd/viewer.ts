/** One viewer, who does what public/live.js does. The crowd's clock drives its waits. */
import { type Fetched, fetchBody } from './fetch-body.js'
import { Line } from './line.js'
import type { Body, Page, Screen, Screens } from './screens.js'
import { openStream } from './stream.js'
import type { Tally } from './tally.js'

export type Habit = 'steady' | 'slow' | 'stalled' | 'reconnecting'

export interface Venue {
  readonly url: URL
  readonly screens: Screens
  readonly tally: Tally
  /** Called as a steady viewer takes up a new version. */
  readonly onUpdate?: () => void
}

const NEVER: number = Number.POSITIVE_INFINITY
const POLL_MS = 3000
const PULL_TIMEOUT_MS = 10_000
const SLOW_SWAP_MS = 2000
const STAYS_CONNECTED_MS = 5000

function inAbout(ms: number): number {
  return Date.now() + ms * (0.5 + Math.random())
}

export class Viewer {
  readonly page: Page
  screen: Screen
  shown: number
  streaming = false
  /** It starts nothing by itself any more. */
  held = false
  readonly #venue: Venue
  readonly #pulls: Line
  readonly #stream: Line
  #habit: Habit
  #newest = 0
  #asked = 0
  /** What it catches up on after joining or being away says nothing of the node's delay. */
  #inStepFrom: number = NEVER
  #askedAt: number = NEVER
  #restUntil = 0
  #pollAt: number = inAbout(POLL_MS)
  #reopenAt: number = NEVER
  #attempts = 0

  constructor(venue: Venue, habit: Habit, page: Page, pulls: Line) {
    this.#venue = venue
    this.#habit = habit
    this.#pulls = pulls
    this.#stream = new Line(venue.url, venue.tally)
    this.page = page
    this.screen = page.screen
    this.shown = page.version
    this.#openStream()
  }

  get pulling(): boolean {
    return this.#askedAt !== NEVER
  }

  tick(now: number): void {
    if (now - this.#askedAt > PULL_TIMEOUT_MS) {
      this.#pulls.close()
      this.#answered('no answer in 10 s')
    }
    if (now >= this.#reopenAt) {
      this.#venue.tally.reconnects++
      this.#openStream()
    }
    if (this.#newest > this.shown || (!this.streaming && now >= this.#pollAt)) this.#pullIfIdle()
  }

  reconnectAt(instant: number): void {
    this.#stream.close()
    this.streaming = false
    this.#reopenAt = instant
  }

  /** Gives up its bad habit. */
  reform(): void {
    if (this.#habit === 'steady') return
    this.#habit = 'slow'
    this.#stream.resume()
  }

  pullTo(version: number): void {
    const { view, epoch, delay } = this.page
    const wanted = version ? `&v=${version}` : delay ? `&delay=${delay}` : ''
    this.#asked = version
    this.#askedAt = Date.now()
    this.#venue.tally.pulls++
    fetchBody(
      this.#pulls,
      this.#address(`/fragments/${view}?since=${this.shown}${wanted}&epoch=${epoch}`),
      this.#answered,
    )
  }

  close(): void {
    this.#stream.close()
    this.#pulls.close()
  }

  #address(path: string): string {
    return this.page.base + path + (this.page.query && `&${this.page.query}`)
  }

  get #idle(): boolean {
    return !this.held && !this.pulling && Date.now() >= this.#restUntil
  }

  #pullIfIdle(): void {
    if (this.#idle) this.pullTo(this.#newest > this.shown && this.#newest !== this.#asked ? this.#newest : 0)
  }

  readonly #answered = (result: Fetched | string): void => {
    const { tally } = this.#venue
    this.#askedAt = NEVER
    if (!this.streaming) this.#pollAt = inAbout(POLL_MS)
    if (typeof result === 'string') {
      tally.error(`a pull failed: ${result}`)
      this.#restUntil = inAbout(POLL_MS)
      return
    }
    const version = Number(result.answer.header('x-version'))
    if (this.#asked && !(version >= this.shown)) tally.error('a pull went backwards')
    if (version > this.shown) this.#show(result, version)
    else this.#restUntil = Date.now() + 500
    if (this.#newest > this.shown) this.#pullIfIdle()
  }

  #show(body: Body, version: number): void {
    const { screens, tally, onUpdate } = this.#venue
    this.screen = screens.swap(this.screen, body)
    this.shown = version
    tally.updates++
    if (this.#habit === 'slow') this.#restUntil = inAbout(SLOW_SWAP_MS)
    if (this.#habit !== 'steady' || this.held) return
    if (version > this.#inStepFrom) tally.showed(version + this.page.delay * 1000)
    onUpdate?.()
  }

  #openStream(): void {
    const { view, delay } = this.page
    const { tally } = this.#venue
    let heard = 0
    this.reconnectAt(this.#habit === 'reconnecting' ? inAbout(STAYS_CONNECTED_MS) : NEVER)
    openStream(this.#stream, this.#address(`/events?view=${view}${delay ? `&delay=${delay}` : ''}`), {
      event: (name, data) => {
        if (name !== 'version') return this.#hear(name, data)
        if (Number(data) < heard) tally.error('a notice went backwards')
        if (heard === 0) this.#inStepFrom = Number(data)
        heard = Number(data)
        this.streaming = true
        this.#attempts = 0
        this.#newest = Math.max(this.#newest, heard)
        if (this.#newest > this.shown) this.#pullIfIdle()
      },
      closed: status => {
        if (status) tally.error(`a stream was refused: HTTP ${status}`)
        this.reconnectAt(inAbout(Math.min(20_000, 1500 * ++this.#attempts)))
      },
    })
  }

  #hear(name: string, data: string): void {
    if (name === 'poll') this.reconnectAt(inAbout(Number(data) * 1000))
    if (name === 'rows') {
      const [head = '', since, version] = /^(\d+) (\d+)\n?/.exec(data) ?? []
      if (Number(since) === this.shown && this.#idle)
        this.#show({ text: data.slice(head.length), gzipped: false }, Number(version))
    }
    if (name === 'beat') {
      this.#venue.tally.heardTime((JSON.parse(data) as { now: number }).now)
      if (this.#habit === 'stalled') this.#stream.pause()
    }
  }
}
