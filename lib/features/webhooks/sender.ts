/** Keeps the deliveries of each of a channel's webhooks going, for as long as this node holds the lease. */
import { setTimeout as sleep } from 'node:timers/promises'
import type { RedisLease } from '../../store/log/lease.js'
import { deliver, type Sending } from './deliveries.js'
import type { Webhook } from './documents.js'

const BEAT_MS = 500

export interface SenderParts extends Sending {
  /** In a cluster. It is called only once there is a webhook. */
  readonly openLease: (() => Promise<RedisLease>) | undefined
  readonly closing: AbortSignal
  ready(): boolean
}

export async function sendWebhooks(parts: SenderParts): Promise<void> {
  const { webhooks, openLease, closing, logger } = parts
  let lease: RedisLease | undefined
  const isSender = (): boolean => lease?.held ?? !openLease
  const running = new Set<string>()
  const fail = (error: unknown): void => logger.error({ err: error }, 'Webhooks cannot be sent.')
  // Each time that the lease is won is a term of its own, since another node may have sent more in between.
  let term = 0
  const run = async (hook: Webhook, begunIn: number): Promise<void> => {
    running.add(hook.id)
    await webhooks.records.synced()
    const isListed = (): boolean => webhooks.all.some(({ id }) => id === hook.id)
    await deliver(hook, parts, () => term === begunIn && isSender() && !closing.aborted && isListed()).catch(fail)
    running.delete(hook.id)
  }
  const beat = async (): Promise<void> => {
    if (webhooks.all.length === 0 || !parts.ready()) return
    lease ??= await openLease?.()
    if (!isSender()) term++
    // The channel reports an outage.
    await lease?.renew(true).catch(() => {})
    const idle = webhooks.all.filter(hook => !running.has(hook.id) && !webhooks.progressOf(hook).gone)
    if (isSender()) for (const hook of idle) void run(hook, term)
  }

  while (!closing.aborted) {
    await beat().catch(fail)
    await sleep(BEAT_MS, undefined, { signal: closing, ref: false }).catch(() => {})
  }
  await lease?.close()
}
