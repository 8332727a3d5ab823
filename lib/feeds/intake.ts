/** All that comes into one channel: the feeds that it was given, and pushes. */
import pLimit, { type LimitFunction } from 'p-limit'
import type { Logger } from 'pino'
import type { Kind } from '../timing/model/reading.js'
import { Feed } from './feed.js'
import { type FeedHealth, FeedWatch } from './feed-watch.js'
import { chooseFormat, type FormatChoice } from './formats.js'
import { type Bytes, type Delivery, type Fate, fateWithin, Inlet, type Target } from './inlet.js'
import { Recorder } from './recordings/recorder.js'
import type { Receipt } from './relay/batch.js'
import { batchIn, enter } from './relay/reception.js'
import { type Transport, transportFor } from './transports/transport.js'

const LOG_WAIT_MS = 3000

export interface IntakeSettings {
  readonly feeds: readonly string[]
  readonly format?: string
  readonly kind?: Kind
  readonly encoding?: string
  /** Addresses and ranges that may connect to a `listen://` feed; loopback where empty. */
  readonly allow: readonly string[]
  readonly pollMs: number
  /** The folder for recordings of the raw feed, and the most that they may take up. */
  readonly recordTo?: string
  readonly recordBytes?: number
  /** A reader that has heard this feed before, and so knows the names that are sent only at its start. */
  takeOver?(feed: string): Promise<Feed> | undefined
  readonly logger: Logger
}

export class Intake {
  readonly #settings: IntakeSettings
  readonly #target: Target
  readonly #recorder: Recorder | undefined
  readonly #feeds: readonly { readonly transport: Transport; readonly inlet: Inlet }[]
  readonly #pushes: Inlet
  readonly #readers: Map<FeedWatch, Promise<Feed>> = new Map()
  #choice: Promise<FormatChoice> | undefined
  #stoppers: (() => Promise<void>)[] = []
  /** A lease can be won and lost faster than a port opens and closes. */
  readonly #inTurn: LimitFunction = pLimit(1)
  #openPushes = 0

  constructor(settings: IntakeSettings, target: Target) {
    const { recordTo, recordBytes, logger } = settings
    this.#settings = settings
    this.#target = target
    this.#recorder = recordTo === undefined ? undefined : new Recorder(recordTo, logger, recordBytes)
    this.#feeds = settings.feeds
      .map(address => transportFor(address, settings))
      .map(transport => ({ transport, inlet: this.#inlet(transport.name) }))
    this.#pushes = this.#inlet('/ingest')
    this.#pushes.watch.is('waiting')
  }

  /** Opens the feeds. Pushes are taken whether they are open or not. */
  start(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#format()
      this.#recorder?.watchDisk()
      try {
        for (const { transport, inlet } of this.#feeds.slice(this.#stoppers.length)) {
          this.#stoppers.push(await transport.open(inlet))
        }
      } catch (error) {
        await this.#close()
        throw error
      }
    })
  }

  stop(): Promise<void> {
    return this.#inTurn(() => this.#close())
  }

  /** One entry a feed, and last the pushes. They have no trouble of their own, and tell that of the recordings. */
  health(): FeedHealth[] {
    const pushes = { ...this.#pushes.watch.health(), trouble: this.#recorder?.trouble ?? null }
    return [...this.#feeds.map(({ inlet }) => inlet.watch.health()), pushes]
  }

  /** For another intake to take over, once this one has stopped. */
  readerOf(feed: string): Promise<Feed> | undefined {
    return [...this.#readers].find(([watch]) => watch.name === feed)?.[1]
  }

  async push(body: Bytes): Promise<Delivery> {
    this.#openPushes += 1
    this.#pushes.watch.is('connected')
    try {
      return await this.#pushes.read(body)
    } finally {
      if (--this.#openPushes === 0) this.#pushes.watch.is('waiting')
    }
  }

  /** Takes one batch from a relay. There is no receipt while the log is away, and one that is not `stored` on a full disk. */
  async receive(body: AsyncIterable<Uint8Array>): Promise<(Receipt & { readonly stored: boolean }) | undefined> {
    const { watch } = this.#pushes
    const batch = await batchIn(body, watch)
    const position = (): number => this.#target.positionOf?.(batch.relay) ?? 0
    watch.format = 'relay'
    // While the log is away the relay's spool is the better queue, so nothing is added to ours.
    if ((await this.fate()) === 'queued') return undefined
    const taken = position() >= batch.expects
    if (taken) await enter(batch, this.#target, watch)
    const fate = await this.fate()
    return fate === 'queued' ? undefined : { taken, position: position(), now: Date.now(), stored: fate === 'logged' }
  }

  /** What has become of all that came in, waiting as long as a sender can be expected to. */
  fate(): Promise<Fate> {
    return fateWithin(this.#target, LOG_WAIT_MS)
  }

  async #close(): Promise<void> {
    await Promise.all(this.#stoppers.splice(0).map(stop => stop()))
    for (const { inlet } of this.#feeds) {
      inlet.watch.is('stopped')
      // Another node reads on meanwhile, so what these readers know would later take the table back.
      this.#readers.delete(inlet.watch)
    }
    await this.#recorder?.close()
  }

  #format(): Promise<FormatChoice> {
    this.#choice ??= chooseFormat(this.#settings.format)
    return this.#choice
  }

  #inlet(name: string): Inlet {
    const { kind, encoding, logger } = this.#settings
    const watch = new FeedWatch(name, logger)
    const open = (): Promise<Feed> => {
      const feed =
        this.#readers.get(watch) ??
        this.#settings.takeOver?.(name) ??
        this.#format().then(choice => new Feed(choice, { kind, encoding }))
      this.#readers.set(watch, feed)
      return feed
    }
    return new Inlet(watch, open, this.#target, this.#recorder)
  }
}
