import type { Logger } from 'pino'
import type { FeedHealth } from '../feeds/feed-watch.js'
import { Intake, type IntakeSettings } from '../feeds/intake.js'
import { isPulled } from '../feeds/transports/transport.js'
import type { Channel } from './channel.js'

/** A node's intake in a cluster: it always takes what is pushed to it, and pulls only while it holds the lease. */
export class LeasedIntake extends Intake {
  readonly #channel: Channel
  readonly #logger: Logger
  readonly #pulled: Intake
  readonly #contends: boolean
  #stopped: boolean = false

  constructor(settings: IntakeSettings, channel: Channel) {
    super({ ...settings, feeds: settings.feeds.filter(feed => !isPulled(feed)) }, channel)
    const feeds = settings.feeds.filter(isPulled)
    this.#channel = channel
    this.#logger = settings.logger
    // A holder with nothing to pull would keep the feed from a node that has.
    this.#contends = feeds.length > 0
    this.#pulled = new Intake(
      { ...settings, feeds },
      {
        write: (reading, at) => channel.writeLeased(reading, at),
        heard: () => channel.heard(),
        flushed: () => channel.flushed(),
      },
    )
  }

  override async start(): Promise<void> {
    await super.start()
    if (this.#contends) this.#channel.contend(held => this.#follow(held))
  }

  override async stop(): Promise<void> {
    this.#stopped = true
    await Promise.all([super.stop(), this.#pulled.stop()])
  }

  override health(): FeedHealth[] {
    return [...this.#pulled.health().slice(0, -1), ...super.health()]
  }

  #follow(held: boolean): void {
    if (this.#stopped) return
    this.#logger.info(held ? 'This node has the lease, and pulls the feed.' : 'This node has lost the lease.')
    const change = held ? this.#pulled.start() : this.#pulled.stop()
    change.catch((error: Error) => this.#logger.error(error.message))
  }
}
