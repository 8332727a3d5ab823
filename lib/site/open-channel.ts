/** Turns a channel's settings into its log, its fold, its feeds and its publisher. */

import { join } from 'node:path'
import type { Logger } from 'pino'
import { removeDrafts } from '../base/drafts.js'
import type { Intake } from '../feeds/intake.js'
import { AmqpPublisher } from '../live/amqp-publisher.js'
import { ArchiveExchange } from '../live/archive-exchange.js'
import { Channel } from '../live/channel.js'
import { keepCurrent } from '../live/keep-current.js'
import type { Overrides } from '../live/stamp.js'
import { zoneOffsets } from '../live/stamp.js'
import { upgradeArchive } from '../live/upgrade-archive.js'
import { type Archive, openArchive } from '../store/archive/archive.js'
import { openEmbeddedLog } from '../store/log/embedded.js'
import type { Log } from '../store/log/log.js'
import { openRedisLog } from '../store/log/redis.js'
import { parseRedisAddress } from '../store/log/redis-address.js'
import { ChannelFeeds } from './channel-feeds.js'
import { withSoundLog } from './damaged-stores.js'
import type { ChannelPlan } from './plan.js'
import type { TestedFeeds } from './tested-feeds.js'

export interface OpenChannel {
  readonly channel: Channel
  readonly intake: Intake
  readonly archive: Archive
  readonly log: Log
  /** Opens the feeds. */
  start(): Promise<void>
  /** Takes up what has been set at the desk. */
  follow(plan: ChannelPlan): Promise<void>
  stopFeeds(): Promise<void>
  readonly tested: TestedFeeds
  feedTrouble(): string | null
  close(): Promise<void>
}

function overridesOf({ kind, timezone, qualifying }: ChannelPlan): Overrides {
  // It refuses a name that is no zone's.
  if (timezone) zoneOffsets(timezone)
  return { kind, timezone, partEntries: qualifying }
}

interface Folded {
  readonly log: Log
  readonly archive: Archive
  readonly channel: Channel
}

async function fold(log: Log, plan: ChannelPlan, logger: Logger): Promise<Folded> {
  const archive = await openArchive(join(plan.folder, 'archive'), {
    maxBytes: plan.archiveLimit * 1e6,
    warn: line => logger.warn(line),
  })
  const channel = await Channel.open({ log, logger, archive, silenceMs: plan.silence * 1000, ...overridesOf(plan) })
  return { log, archive, channel }
}

export async function openChannel(plan: ChannelPlan, logger: Logger): Promise<OpenChannel> {
  const { folder, role, amqp } = plan
  const name = plan.name.toLowerCase()
  const redis = plan.redis ? parseRedisAddress(plan.redis) : undefined
  if (!redis && role !== 'both') throw new Error(`--role ${role} is for a node of a cluster. Give --redis too.`)

  removeDrafts(join(folder, 'archive'))
  const openAlone = async (): Promise<Folded> => fold(await openEmbeddedLog(join(folder, 'log')), plan, logger)
  const { log, archive, channel } = await (redis
    ? fold(await openRedisLog(redis, name), plan, logger)
    : withSoundLog(join(folder, 'log'), logger, openAlone))
  const feeds = await ChannelFeeds.open(plan, channel, logger).catch(async (error: Error) => {
    await channel.close()
    throw error
  })
  const exchange = redis && (await ArchiveExchange.open(redis, name, archive, logger))
  const saveCurrent = keepCurrent(channel, archive, logger)
  const stopUpgrade = upgradeArchive(archive, logger)
  const publisher = amqp ? new AmqpPublisher(amqp, name, channel, logger) : undefined
  return {
    channel,
    get intake(): Intake {
      return feeds.intake
    },
    archive,
    log,
    start: () => feeds.start(),
    follow: settled => {
      channel.overrule(overridesOf(settled))
      return feeds.follow(settled)
    },
    tested: feeds.tested,
    feedTrouble: () => feeds.trouble,
    stopFeeds: () => feeds.stop(),
    close: async (): Promise<void> => {
      await channel.close()
      await stopUpgrade()
      await saveCurrent()
      exchange?.close()
      await publisher?.close()
    },
  }
}
