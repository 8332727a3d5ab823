/** Events, posted to other programs. */
import type { Feature } from '../../site/feature.js'
import { RedisLease } from '../../store/log/lease.js'
import { parseRedisAddress } from '../../store/log/redis-address.js'
import { keyOf, RedisLink } from '../../store/log/redis-link.js'
import { journalOf } from '../events/index.js'
import { addWebhookPages } from './desk.js'
import { Webhooks } from './documents.js'
import { sendWebhooks } from './sender.js'

const SENDER_LEASE_MS = 4000

async function senderLease(redis: string, channel: string): Promise<RedisLease> {
  const link = await RedisLink.open(parseRedisAddress(redis))
  return new RedisLease(link, keyOf(channel.toLowerCase(), 'sender'), SENDER_LEASE_MS)
}

export const webhooksFeature: Feature = {
  /** The sending ends when the journal closes. */
  start(host): undefined {
    const { plan, channel, archive, records, logger } = host
    const journal = journalOf(host)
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
    return undefined
  },
  desk: addWebhookPages,
}
