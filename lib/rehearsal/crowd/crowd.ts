/** Many viewers of one live page, and the check of what they hold at the end. */
import { setTimeout as sleep } from 'node:timers/promises'
import { type Fetched, fetchBody } from './fetch-body.js'
import { Line } from './line.js'
import { type Page, Screens } from './screens.js'
import { Tally } from './tally.js'
import { type Habit, type Venue, Viewer } from './viewer.js'

/** The share of the crowd with each bad habit, from 0 to 1. */
export type Habits = Readonly<Partial<Record<Exclude<Habit, 'steady'>, number>>>

const TICK_MS = 100
const JOINING_AT_ONCE = 100
const PAGE_TIMEOUT_MS = 15_000
const CATCH_UP_MS = 15_000
const GOLDEN_RATIO = 0.618_033_988_75

/** Spreads each habit evenly over the order of joining. */
function habitOf(index: number, habits: Habits): Habit {
  let place = (index * GOLDEN_RATIO) % 1
  for (const habit of ['slow', 'stalled', 'reconnecting'] as const) {
    place -= habits[habit] ?? 0
    if (place < 0) return habit
  }
  return 'steady'
}

export class Crowd {
  readonly tally: Tally = new Tally()
  readonly viewers: Viewer[] = []
  readonly #venue: Venue
  readonly #clock: NodeJS.Timeout

  constructor(url: URL, onUpdate?: () => void) {
    this.#venue = { url, screens: new Screens(), tally: this.tally, onUpdate }
    this.#clock = setInterval(() => {
      const now = Date.now()
      for (const viewer of this.viewers) viewer.tick(now)
    }, TICK_MS)
  }

  get polling(): number {
    return this.viewers.filter(viewer => !viewer.streaming).length
  }

  /** Throws if not even the first can open the page. */
  async gather(count: number, habits: Habits = {}, signal?: AbortSignal): Promise<void> {
    let next = 0
    const admit = async (): Promise<void> => {
      const habit = habitOf(next++, habits)
      const line = new Line(this.#venue.url, this.tally)
      this.viewers.push(new Viewer(this.#venue, habit, await this.#load(line), line))
    }
    await admit().catch((error: Error) => {
      throw new Error(`Cannot open ${this.#venue.url.origin}${this.#venue.url.pathname}: ${error.message}.`)
    })
    const queue = async (): Promise<void> => {
      while (next < count && !signal?.aborted)
        await admit().catch((error: Error) => this.tally.error(`a page failed: ${error.message}`))
    }
    await Promise.all(Array.from({ length: JOINING_AT_ONCE }, queue))
  }

  reconnectWithin(ms: number): void {
    for (const viewer of this.viewers) viewer.reconnectAt(Date.now() + Math.random() * ms)
  }

  /** Holds each viewer to a fresh load, and gives how long the last took to reach the newest version by itself. */
  async verify(): Promise<number | null> {
    const { viewers, tally } = this
    const began = performance.now()
    try {
      for (const viewer of viewers) viewer.reform()
      const { version } = await this.#freshLoad()
      await this.#untilAll(viewer => viewer.shown >= version)
      const caughtUpMs = Math.round(performance.now() - began)
      for (const viewer of viewers) if (viewer.shown < version) tally.error('a viewer was left behind')

      // The race may be going on, so all stop, and then take one step to the version of one load.
      for (const viewer of viewers) viewer.held = true
      await this.#untilAll(viewer => !viewer.pulling)
      const fresh = await this.#freshLoad()
      for (const viewer of viewers) if (viewer.shown < fresh.version) viewer.pullTo(fresh.version)
      await this.#untilAll(viewer => !viewer.pulling)
      for (const { screen } of viewers)
        if (screen.html !== fresh.screen.html) tally.error('a table differs from a fresh load')
      return caughtUpMs
    } catch (error) {
      tally.error(`the fresh load failed: ${(error as Error).message}`)
      return null
    }
  }

  close(): void {
    clearInterval(this.#clock)
    for (const viewer of this.viewers) viewer.close()
  }

  async #untilAll(done: (viewer: Viewer) => boolean): Promise<void> {
    const deadline = Date.now() + CATCH_UP_MS
    while (!this.viewers.every(done) && Date.now() < deadline) await sleep(20)
  }

  #freshLoad(): Promise<Page> {
    const line = new Line(this.#venue.url, { bytes: 0 })
    return this.#load(line).finally(() => line.close())
  }

  async #load(line: Line): Promise<Page> {
    const { url, screens } = this.#venue
    let timer: NodeJS.Timeout | undefined
    const result = await new Promise<Fetched | string>(resolve => {
      timer = setTimeout(resolve, PAGE_TIMEOUT_MS, 'no answer in 15 s')
      fetchBody(line, url.pathname + url.search, resolve)
    })
    clearTimeout(timer)
    const page = typeof result === 'string' ? undefined : screens.open(result)
    if (page) return page
    line.close()
    throw new Error(typeof result === 'string' ? result : 'it is not a live page of Livetiming')
  }
}
