/** A channel's intake, which is replaced when the desk changes its feeds. */

import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import pLimit, { type LimitFunction } from 'p-limit'
import type { Logger } from 'pino'
import { Intake, type IntakeSettings } from '../feeds/intake.js'
import type { Channel } from '../live/channel.js'
import { LeasedIntake } from '../live/leased-intake.js'
import type { ChannelPlan } from './plan.js'
import { TestedFeeds } from './tested-feeds.js'

function intakeSettings(plan: ChannelPlan): Omit<IntakeSettings, 'logger'> {
  const { feed, role, format, encoding, kind, allow, poll, folder, recordLimit } = plan
  const recording = recordLimit > 0 && { recordTo: join(folder, 'recordings'), recordBytes: recordLimit * 1e6 }
  return { feeds: role === 'viewers' ? [] : feed, format, encoding, kind, allow, pollMs: poll, ...recording }
}

export class ChannelFeeds {
  readonly tested: TestedFeeds = new TestedFeeds()
  intake: Intake
  /** Why the desk's feeds could not be opened. Unlike a wrong flag this ends nothing, since only the desk can mend it. */
  trouble: string | null = null
  readonly #given: ChannelPlan
  readonly #channel: Channel
  readonly #logger: Logger
  readonly #inTurn: LimitFunction = pLimit(1)
  #plan: ChannelPlan
  #running: boolean = false

  /** A wrong address among the flags closes the channel again. */
  static async open(plan: ChannelPlan, channel: Channel, logger: Logger): Promise<ChannelFeeds> {
    try {
      return new ChannelFeeds(plan, channel, logger)
    } catch (error) {
      await channel.close()
      throw error
    }
  }

  private constructor(plan: ChannelPlan, channel: Channel, logger: Logger) {
    this.#given = plan
    this.#plan = plan
    this.#channel = channel
    this.#logger = logger
    this.intake = this.#intakeFor(plan)
  }

  start(): Promise<void> {
    return this.#inTurn(async () => {
      this.#running = true
      const fromDesk = this.#plan.feed !== this.#given.feed || this.#plan.format !== this.#given.format
      await this.intake.start().catch((error: Error) => (fromDesk ? this.#note(error) : Promise.reject(error)))
    })
  }

  follow(plan: ChannelPlan): Promise<void> {
    return this.#inTurn(async () => {
      if (isDeepStrictEqual(intakeSettings(plan), intakeSettings(this.#plan))) return
      const next = this.#intakeFor(plan)
      const readers = this.intake.health().map(({ name }) => ({ name, reader: this.intake.readerOf(name) }))
      await this.intake.stop()
      // The feeds that stay must not forget their names either.
      for (const { name, reader } of readers)
        if (reader && next.health().some(feed => feed.name === name)) this.tested.keep(name, this.#plan, reader)
      this.#plan = plan
      this.trouble = null
      this.#channel.contend(null)
      this.intake = next
      if (this.#running) await next.start()
    }).catch((error: Error) => this.#note(error))
  }

  stop(): Promise<void> {
    return this.#inTurn(() => {
      this.#running = false
      return this.intake.stop()
    })
  }

  #intakeFor(plan: ChannelPlan): Intake {
    return new (plan.redis ? LeasedIntake : Intake)(
      { ...intakeSettings(plan), takeOver: feed => this.tested.take(feed, plan), logger: this.#logger },
      this.#channel,
    )
  }

  #note({ message }: Error): void {
    this.trouble = message
    this.#logger.error(message)
  }
}
