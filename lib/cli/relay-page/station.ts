/** A relay that is set up while it runs. It has one spool, whichever timekeeper it hears and whichever node it feeds. */
import { join } from 'node:path'
import type { Logger } from 'pino'
import { causeOf } from '../../base/cause.js'
import { Fault } from '../../base/fault.js'
import { type Trial, tryFeed } from '../../features/setup/trial.js'
import type { FeedHealth } from '../../feeds/feed-watch.js'
import type { Target } from '../../feeds/inlet.js'
import { Intake } from '../../feeds/intake.js'
import { connectionCode, destinationIn } from '../../feeds/relay/connection-code.js'
import { Courier, type Destination } from '../../feeds/relay/courier.js'
import { type Carriage, carry, type RelayStatus } from '../../feeds/relay/relay.js'
import { Spool } from '../../feeds/relay/spool/spool.js'
import { TestedFeeds } from '../../site/tested-feeds.js'
import { LapWatch, type LastLap } from './lap-watch.js'
import { type FeedSettings, readSettings, type Settings, writeSettings } from './settings.js'

const REOPEN_MS = 5000

export interface StationOptions {
  readonly folder: string
  readonly spoolBytes: number
  readonly pollMs: number
  readonly logger: Logger
}

export interface StationStatus extends RelayStatus {
  readonly lastLap: LastLap | undefined
  readonly troubles: readonly string[]
}

export class Station {
  settings: Settings
  readonly #options: StationOptions
  readonly #spool: Spool
  readonly #tested: TestedFeeds = new TestedFeeds()
  #laps: LapWatch = new LapWatch()
  #carriage: Carriage | undefined
  #intake: Intake | undefined
  /** Why the feed cannot be opened, such as a port that another program has. */
  #shut: { readonly trouble: string; readonly retry: NodeJS.Timeout } | undefined

  /** Throws `InUse` if another relay has the folder. */
  static async open(options: StationOptions): Promise<Station> {
    const { folder, spoolBytes, logger } = options
    const spool = await Spool.open(join(folder, 'spool'), spoolBytes, logger)
    const settings = await readSettings(folder, message => logger.error(message)).catch(async error => {
      await spool.close()
      throw error
    })
    const station = new Station(options, spool, settings)
    station.#carry()
    await station.#listen()
    return station
  }

  private constructor(options: StationOptions, spool: Spool, settings: Settings) {
    this.#options = options
    this.#spool = spool
    this.settings = settings
  }

  get destination(): Destination | undefined {
    return this.settings.code === undefined ? undefined : destinationIn(this.settings.code)
  }

  status(): StationStatus {
    const feeds = (this.#intake?.health().slice(0, 1) ?? []).map(
      (feed): FeedHealth => (this.#shut ? { ...feed, state: 'failing', trouble: this.#shut.trouble } : feed),
    )
    return { feeds, nodes: this.#carriage?.status() ?? [], lastLap: this.#laps.last, troubles: this.#spool.troubles }
  }

  knock(destination: Destination): ReturnType<Courier['knock']> {
    return new Courier(this.#spool, destination).knock()
  }

  /** Nothing of it is spooled. */
  test({ address, ...reading }: FeedSettings): Promise<Trial> {
    return tryFeed({ ...reading, feeds: [address], pollMs: this.#options.pollMs }, this.#tested)
  }

  /** Another node may be another race's, so it gets nothing that the last one had, and what that lacked only if `withBacklog`. */
  async sendTo(destination: Destination, withBacklog: boolean): Promise<void> {
    const [before, node] = [this.destination?.url.href, destination.url.href]
    const moves = before !== undefined && before !== node
    await this.#carriage?.stop()
    try {
      if (moves) {
        const after = withBacklog ? this.#spool.progressOf(before).acknowledged : this.#spool.sequence
        await this.#spool.startAfter(node, after)
      }
      await this.#save({ code: connectionCode(destination) })
    } finally {
      this.#carry()
    }
    // A timekeeper begins each connection with the whole table, which the new node has not had.
    if (moves) await this.#listen()
  }

  async listenTo(feed: FeedSettings): Promise<void> {
    await this.#save({ feed })
    this.#laps = new LapWatch()
    await this.#listen()
  }

  async stop(): Promise<void> {
    await this.#hangUp()
    await this.#carriage?.stop()
    await this.#spool.close()
  }

  async #save(change: Partial<Settings>): Promise<void> {
    const settings = { ...this.settings, ...change, revision: this.settings.revision + 1 }
    await writeSettings(this.#options.folder, settings).catch(error => {
      throw new Fault(`This could not be saved, as ${causeOf(error)}. Nothing was changed.`)
    })
    this.settings = settings
  }

  #carry(): void {
    const { destination } = this
    this.#carriage = destination && carry(this.#spool, [destination])
  }

  async #hangUp(): Promise<void> {
    const intake = this.#intake
    this.#intake = undefined
    clearTimeout(this.#shut?.retry)
    this.#shut = undefined
    await intake?.stop()
  }

  async #listen(): Promise<void> {
    await this.#hangUp()
    if (!this.settings.feed) return
    const { address, ...reading } = this.settings.feed
    const { folder, pollMs, logger } = this.#options
    const target: Target = {
      write: (read, at) => {
        this.#laps.see(read, at)
        this.#spool.write(read, at)
      },
      heard: at => this.#spool.heard(at),
      flushed: () => this.#spool.flushed(),
    }
    const takeOver = (feed: string): ReturnType<TestedFeeds['take']> => this.#tested.take(feed, reading)
    const recordTo = join(folder, 'recordings')
    const intake = new Intake({ ...reading, feeds: [address], pollMs, logger, recordTo, takeOver }, target)
    this.#intake = intake
    await this.#open(intake)
  }

  async #open(intake: Intake): Promise<void> {
    const trouble = await intake.start().catch((error: Error) => error.message)
    if (this.#intake !== intake) return
    this.#shut = trouble ? { trouble, retry: setTimeout(() => void this.#open(intake), REOPEN_MS) } : undefined
  }
}
