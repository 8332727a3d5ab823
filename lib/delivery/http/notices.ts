/**
 * Tells a channel's audiences what is new. Each waits in line once at most, and is told what is newest when its turn comes.
 * So a busy node leaves steps out, and never falls behind the race.
 */
import { LRUCache } from 'lru-cache'
import type { Logger } from 'pino'
import type { Channel } from '../../live/channel.js'
import type { Snapshot } from '../../timing/model/snapshot.js'
import type { Audience } from './audience.js'
import type { NoticeForm } from './channel-site.js'
import { GRID_MS, nextStepAt, SETTLE_MS } from './steps.js'
import type { Streams } from './streams.js'
import { letOthersIn, SLICE_MS } from './turns.js'
import type { Warmer } from './warming.js'

export interface NoticeOptions {
  readonly form: NoticeForm
  readonly warmers: readonly Warmer[]
  /** Told how long each round of notices took. */
  readonly noticed: (waitedMs: number) => void
  readonly logger: Logger
}

export class Notices {
  readonly #channel: Channel
  readonly #streams: Streams
  readonly #options: NoticeOptions
  readonly #waiting: Set<Audience> = new Set()
  /** Those whose notice waits for nginx to fetch their fragment. */
  readonly #warming: Set<Audience> = new Set()
  /** A delayed audience pulls what an earlier one has left in the cache. */
  readonly #warmed: LRUCache<string, true> = new LRUCache({ max: 10_000 })
  readonly #unsubscribe: () => void
  #timer: NodeJS.Timeout | undefined
  #looking = false
  #telling = false
  #troubled = false

  constructor(channel: Channel, streams: Streams, options: NoticeOptions) {
    this.#channel = channel
    this.#streams = streams
    this.#options = options
    this.#unsubscribe = channel.subscribe(() => this.#lookSoon())
    this.#tick()
  }

  close(): void {
    this.#unsubscribe()
    clearTimeout(this.#timer)
  }

  #tick(): void {
    this.#look()
    const [now, troubled] = [performance.now(), this.#channel.trouble !== null]
    for (const audience of this.#streams.audiences) audience.tend(now, troubled !== this.#troubled)
    this.#troubled = troubled
    // Just after a step has settled, since a timer may be a millisecond early.
    this.#timer = setTimeout(() => this.#tick(), GRID_MS - ((this.#channel.now() - SETTLE_MS) % GRID_MS) + 2).unref()
  }

  /** The entries of one write are all folded first. */
  #lookSoon(): void {
    if (this.#looking) return
    this.#looking = true
    setImmediate(() => {
      this.#looking = false
      this.#look()
    })
  }

  #look(): void {
    const now = this.#channel.now()
    for (const audience of this.#streams.audiences)
      if (this.#newsFor(audience, now) && !this.#warming.has(audience)) this.#waiting.add(audience)
    if (this.#waiting.size > 0 && !this.#telling) void this.#tellAll()
  }

  #newsFor(audience: Audience, now: number): Snapshot | undefined {
    if (now < audience.nextStepAt) return undefined
    const stepped = this.#streams.shownTo(audience.spec, now)
    if (audience.isBehind(stepped)) return stepped
    // After a step that brought nothing, the next change need not wait.
    const { newest } = this.#channel
    return audience.spec.delayMs === 0 && audience.isBehind(newest) ? newest : undefined
  }

  /** The largest first, with room for requests in between. */
  async #tellAll(): Promise<void> {
    this.#telling = true
    const began = performance.now()
    while (this.#waiting.size > 0) {
      const sliceEnds = performance.now() + SLICE_MS
      for (const audience of [...this.#waiting].sort((a, b) => b.sockets.size - a.sockets.size)) {
        this.#waiting.delete(audience)
        this.#tell(audience).catch((error: unknown) => this.#options.logger.error({ err: error }, 'A notice failed.'))
        if (performance.now() > sliceEnds) break
      }
      if (this.#waiting.size > 0) await letOthersIn()
    }
    this.#options.noticed(performance.now() - began)
    this.#telling = false
  }

  async #tell(audience: Audience): Promise<void> {
    const { form, warmers } = this.#options
    const [{ spec }, now] = [audience, this.#channel.now()]
    const news = this.#newsFor(audience, now)
    if (!news) return
    const steps = this.#streams.stepsOf(spec)
    audience.nextStepAt = steps ? nextStepAt(now - spec.delayMs, steps) + spec.delayMs : 0
    this.#streams.mark(spec, news)
    const withChange = form === 'rows' || audience.seesNoChange(news)
    // A lone viewer has nobody to wait for at the cache's lock.
    const path = !withChange && warmers.length > 0 && audience.sockets.size > 1 && audience.fragmentPath(news)
    if (path && !this.#warmed.has(path)) {
      this.#warmed.set(path, true)
      this.#warming.add(audience)
      await Promise.all(warmers.map(warmer => warmer.warm(path)))
      this.#warming.delete(audience)
      if (!steps) this.#lookSoon()
    }
    audience.announce(news, withChange)
  }
}
