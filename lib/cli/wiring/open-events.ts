/** Starts what reads a channel's journal: its streams and its webhooks. Both end when the journal closes. */

import type { Logger } from 'pino'
import { RedisLease } from '../../log/lease.js'
import { parseRedisAddress } from '../../log/redis-address.js'
import { keyOf, RedisLink } from '../../log/redis-link.js'
import type { Records } from '../../store/records/records.js'
import { EventStreams } from '../../web/data/event-streams.js'
import type { StreamLimit } from '../../web/stream-limit.js'
import { Webhooks } from '../../webhooks/documents.js'
import { sendWebhooks } from '../../webhooks/sender.js'
import type { ChannelPlan } from '../flags/node-settings.js'
import type { OpenChannel } from './open-channel.js'

const SENDER_LEASE_MS = 4000

async function senderLease(redis: string, channel: string): Promise<RedisLease> {
  const link = await RedisLink.open(parseRedisAddress(redis))
  return new RedisLease(link, keyOf(channel.toLowerCase(), 'sender'), SENDER_LEASE_MS)
}

export function openEvents(
  plan: ChannelPlan,
  { channel, archive, journal }: OpenChannel,
  records: Records,
  streamLimit: StreamLimit,
  logger: Logger,
): EventStreams | undefined {
  if (!journal) return undefined
  const isHidden = (id: string): boolean => {
    const { info } = channel.newest.session
    return (id === info.id ? info : archive.cover(id)?.info)?.hidden ?? false
  }
  const { redis } = plan
  void sendWebhooks({
    webhooks: new Webhooks(records, plan.name),
    openLease: redis ? () => senderLease(redis, plan.name) : undefined,
    closing: journal.closing,
    ready: () => channel.ready,
    journal,
    isHidden,
    logger,
  })
  return new EventStreams(journal, streamLimit, logger)
}
