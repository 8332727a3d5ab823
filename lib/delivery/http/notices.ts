/**
 * Tells a channel's streams what is new. Each waits in line once at most, and is then due whatever is newest.
 * So a busy node leaves steps out, and never falls behind the race.
 */
import { LRUCache } from 'lru-cache'
import type { Logger } from 'pino'
import { HttpError } from '../../base/http-error.js'
import type { Channel } from '../../live/channel.js'
import type { Audience, Move } from './audience.js'
import { GRID_MS, SETTLE_MS } from './steps.js'
import type { Streams } from './streams.js'
import { Queue } from './turns.js'
import type { Warmer } from './warming.js'

export interface NoticeOptions {
  readonly warmers: readonly Warmer[]
  /** Told how long each round of notices took. */
  readonly noticed: (waitedMs: number) => void
  readonly logger: Logger
}

export class Notices {
  readonly #channel: Channel
  readonly #streams: Streams
  readonly #options: NoticeOptions
  /** Live viewers make the patches that delayed ones will need, so they never wait behind those. */
  readonly #lines: Readonly<Record<'live' | 'delayed', Queue>> = { live: new Queue(4), delayed: new Queue() }
  /** Delayed viewers pull what earlier ones have left in the cache. */
  readonly #warmed: LRUCache<string, true> = new LRUCache({ max: 10_000 })
  readonly #unsubscribe: () => void
  #timer: NodeJS.Timeout | undefined
  #looking = false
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
    void this.#look()
    const troubled = this.#channel.trouble !== null
    for (const audience of this.#streams.audiences) audience.tend(troubled !== this.#troubled)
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
      void this.#look()
    })
  }

  /** The largest moves go first. */
  async #look(): Promise<void> {
    const [now, began] = [this.#channel.now(), performance.now()]
    const due = [...this.#streams.audiences].flatMap(audience =>
      audience.movesAt(now).map(move => ({ audience, move })),
    )
    if (due.length === 0) return
    due.sort((a, b) => b.move.seats.length - a.move.seats.length)
    await Promise.all(due.map(({ audience, move }) => this.#tell(audience, move, now)))
    this.#options.noticed(performance.now() - began)
    this.#lookSoon()
  }

  async #tell(audience: Audience, move: Move, foundAt: number): Promise<void> {
    const { warmers, logger } = this.#options
    try {
      const line = this.#lines[move.seats.some(seat => seat.delayMs === 0) ? 'live' : 'delayed']
      const { bytes, pullPath } = await line.run(() => audience.spec.notice(move.to, move.since))
      // A lone viewer has nobody to wait for at the cache's lock.
      const path = warmers.length > 0 && move.seats.length > 1 && pullPath?.()
      if (path && !this.#warmed.has(path)) {
        this.#warmed.set(path, true)
        await Promise.all(warmers.map(warmer => warmer.warm(path)))
      }
      audience.announce(move, bytes, foundAt)
    } catch (error) {
      // What they follow is gone, such as a car of the last session. Asking again gets them the reason.
      for (const { socket } of move.seats) socket.destroy()
      if (!(error instanceof HttpError)) logger.error({ err: error }, 'A notice failed.')
    }
  }
}
