/** Starts what reads a channel's journal: its streams and its webhooks. Both end when the journal closes. */

import type { Logger } from 'pino'
import { parseRedisAddress } from '../../log/redis-address.js'
import type { Records } from '../../store/records/records.js'
import { EventStreams } from '../../web/data/event-streams.js'
import type { StreamLimit } from '../../web/stream-limit.js'
import { Webhooks } from '../../webhooks/documents.js'
import { ALONE, SharedLease } from '../../webhooks/lease.js'
import { sendWebhooks } from '../../webhooks/sender.js'
import type { ChannelPlan } from '../flags/node-settings.js'
import type { OpenChannel } from './open-channel.js'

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
  void sendWebhooks({
    webhooks: new Webhooks(records, plan.name),
    lease: plan.redis ? new SharedLease(parseRedisAddress(plan.redis), plan.name) : ALONE,
    closing: journal.closing,
    ready: () => channel.ready,
    journal,
    isHidden,
    logger,
  })
  return new EventStreams(journal, streamLimit, logger)
}
