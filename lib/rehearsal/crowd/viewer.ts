/** One viewer, who does what public/live.js does. The crowd's clock drives its waits. */
import { type Body, type Fetched, fetchBody } from './fetch-body.js'
import { type Change, type Form, PATCHES } from './forms.js'
import type { Plan } from './mix.js'
import type { Page, Screen, Screens } from './screens.js'
import { openStream } from './stream.js'
import type { Tally } from './tally.js'
import type { Connection, Line } from './transport.js'

export type Habit = 'steady' | 'slow' | 'stalled' | 'reconnecting'

export interface Venue {
  /** In place of the one that the page's own script would use. */
  readonly form?: Form
  readonly screens: Screens
  readonly tally: Tally
  /** Called as a steady viewer takes up a new version. */
  readonly onUpdate?: () => void
}

/** One person's stay, which outlasts a reload. */
export interface Visit {
  readonly plan: Plan
  readonly habit: Habit
  /** It keeps its screen, for the check at the end. */
  readonly checked: boolean
  readonly connection: Connection
  readonly pulls: Line
  readonly stream: Line
}

const NEVER: number = Number.POSITIVE_INFINITY
const POLL_MS = 3000
const PULL_TIMEOUT_MS = 10_000
const ENTRY_TIMEOUT_MS = 30_000
const MOST_WAITING = 20
const SLOW_SWAP_MS = 2000
const STAYS_CONNECTED_MS = 5000

function inAbout(ms: number): number {
  return Date.now() + ms * (0.5 + Math.random())
}

export class Viewer {
  readonly page: Page
  readonly visit: Visit
  /** Resolves at its first notice, or when it has waited too long for one. */
  readonly entered: Promise<void>
  screen: Screen | undefined
  shown: number
  streaming = false
  /** It starts nothing by itself any more. */
  held = false
  readonly #venue: Venue
  readonly #pulls: Line
  readonly #stream: Line
  readonly #form: Form
  /** Changes that came with their notices, until it is idle. */
  readonly #waiting: Change[] = []
  #lacksText = false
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
  #cameAt: number
  #endEntry: () => void = () => {}

  constructor(venue: Venue, visit: Visit, page: Page, cameAt: number) {
    this.#venue = venue
    this.#form = venue.form ?? PATCHES
    this.#habit = visit.habit
    this.#pulls = visit.pulls
    this.#stream = visit.stream
    this.#cameAt = cameAt
    this.entered = new Promise(resolve => {
      this.#endEntry = () => {
        this.#cameAt = NEVER
        resolve()
      }
    })
    this.visit = visit
    this.page = page
    this.screen = visit.checked ? page.screen : undefined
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
    if (now - this.#cameAt > ENTRY_TIMEOUT_MS) {
      this.#venue.tally.error('a viewer had no stream in 30 s')
      this.#endEntry()
    }
    if (now >= this.#reopenAt) {
      this.#venue.tally.reconnects++
      this.#openStream()
    }
    this.#catchUp()
    if (!this.streaming && now >= this.#pollAt) this.#pullIfIdle()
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
    this.#asked = version
    this.#askedAt = Date.now()
    this.#venue.tally.pulls++
    fetchBody(
      this.#pulls,
      this.#form.pullPath(this.page, this.#lacksText ? undefined : this.shown, version),
      this.#answered,
    )
  }

  close(): void {
    this.#stream.close()
    if (this.pulling) this.#pulls.close()
    this.#endEntry()
  }

  get #idle(): boolean {
    return !this.held && !this.pulling && Date.now() >= this.#restUntil
  }

  #catchUp(): void {
    if (this.#newest <= this.shown || !this.#idle) return
    for (const { since, version, body } of this.#waiting.splice(0))
      if (since === this.shown && !this.#lacksText) this.#show(body, version)
    if (this.#newest > this.shown) this.#pullIfIdle()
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
    const spoils = this.page.delay > 0 && this.#asked > 0 && version > this.#asked
    const useful = version > this.shown || (version === this.shown && this.#lacksText)
    if (useful && !spoils) {
      this.#lacksText = false
      this.#show(result, version)
    } else this.#restUntil = Date.now() + 500
    this.#catchUp()
  }

  #show(body: Body, version: number): void {
    const { screens, tally, onUpdate } = this.#venue
    const since = Math.max(this.shown, this.#inStepFrom)
    const isNews = version > this.shown
    this.shown = version
    if (this.#form.isEmpty(body)) return
    try {
      this.screen &&= screens.swap(this.screen, body, this.#form.unpack)
    } catch {
      tally.error('a patch did not fit')
      this.#lacksText = true
    }
    if (!isNews) return
    tally.updates++
    if (this.#habit === 'slow') this.#restUntil = inAbout(SLOW_SWAP_MS)
    if (this.#habit !== 'steady' || this.held) return
    if (version > since) tally.delays.showed(this.page.view, since, version, Date.now() - this.page.delay * 1000)
    onUpdate?.()
  }

  #openStream(): void {
    const { tally } = this.#venue
    let heard = 0
    this.reconnectAt(this.#habit === 'reconnecting' ? inAbout(STAYS_CONNECTED_MS) : NEVER)
    openStream(this.#stream, this.#form.streamPath(this.page), {
      event: (name, data) => {
        const change = this.#form.changeIn(name, data)
        if (!change && name !== 'version') return this.#hear(name, data)
        const version = change?.version ?? Number(data)
        if (version < heard) tally.error('a notice went backwards')
        if (heard === 0) this.#inStepFrom = version
        if (this.#cameAt !== NEVER) tally.gotIn(Date.now() - this.#cameAt)
        if (change && this.#waiting.length < MOST_WAITING) this.#waiting.push(change)
        this.#endEntry()
        heard = version
        this.streaming = true
        this.#attempts = 0
        this.#newest = Math.max(this.#newest, version)
        this.#catchUp()
      },
      closed: status => {
        if (status) tally.error(`a stream was refused: HTTP ${status}`)
        this.reconnectAt(inAbout(Math.min(20_000, 1500 * ++this.#attempts)))
      },
    })
  }

  #hear(name: string, data: string): void {
    if (name === 'poll') this.reconnectAt(inAbout(Number(data) * 1000))
    if (name === 'beat') {
      this.#venue.tally.delays.heardTime((JSON.parse(data) as { now: number }).now, Date.now())
      if (this.#habit === 'stalled') this.#stream.pause()
    }
  }
}
