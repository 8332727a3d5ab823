/** Starts a running channel's features, and keeps its pages up with what the desk changes. */

import type Router from '@koa/router'
import pLimit from 'p-limit'
import type { Logger } from 'pino'
import type { ChannelSite } from '../delivery/http/channel-site.js'
import type { Metrics } from '../delivery/http/metrics.js'
import { Notices } from '../delivery/http/notices.js'
import { Pace } from '../delivery/http/steps.js'
import type { StreamLimit } from '../delivery/http/stream-limit.js'
import { Streams } from '../delivery/http/streams.js'
import { ArchiveHistory } from '../delivery/render/archive-history.js'
import { Held } from '../delivery/render/held.js'
import { epochFor } from '../delivery/render/view.js'
import type { FeedHealth } from '../feeds/feed-watch.js'
import type { Records } from '../store/records/records.js'
import { remarksOnDamage } from './damaged-stores.js'
import { filesAwaited, withDeskSettings } from './desk-settings.js'
import type { Feature } from './feature.js'
import type { OpenChannel } from './open-channel.js'
import type { LastingParts } from './pages.js'
import { pagesOf, shapeOf } from './pages.js'
import type { ChannelPlan } from './plan.js'
import { DEFAULT_CHANNEL, settingsOf } from './settings.js'

/** How soon a page comes back to its stream, where it hears of the new epoch. */
const RETURN_SECONDS = 2
/** A command may add to the archive, and nothing tells of that. */
const LOOK_MS = 1000

/** What all the channels of a node have in common. */
export interface SharedParts extends Pick<LastingParts, 'lane' | 'auth' | 'warmers'> {
  readonly features: readonly Feature[]
  readonly streamLimit: StreamLimit
  readonly metrics: Metrics
  readonly records: Records
  readonly sites: { readonly fixed: readonly string[]; names(): string[]; settled(): Promise<void> }
}

export interface OpenSite extends ChannelSite {
  readonly plan: ChannelPlan
  readonly opened: OpenChannel
  readonly streams: Streams
  readonly router: Router
  close(): Promise<void>
}

/** It closes the channel, even where it fails to start. */
export async function openSite(
  given: ChannelPlan,
  opened: OpenChannel,
  shared: SharedParts,
  logger: Logger,
): Promise<OpenSite> {
  const { features, streamLimit, metrics, warmers, records, sites } = shared
  const { channel, archive } = opened
  const inTurn = pLimit(1)
  const settled = (): Promise<void> => inTurn(() => sites.settled())
  const plan = withDeskSettings(given, records)
  const host = {
    given,
    plan,
    records,
    channel,
    archive,
    logger,
    opened,
    streamLimit,
    features,
    settled,
    fixedChannels: sites.fixed,
    channelNames: () => sites.names(),
  }

  const stops: (() => unknown)[] = []
  const close = async (): Promise<void> => {
    await opened.stopFeeds()
    for (const stop of stops.toReversed()) await stop()
    await opened.close()
  }

  try {
    await opened.follow(plan)
    for (const feature of features) stops.push(...[(await feature.start?.(host)) ?? []].flat())
    const streams = new Streams(new Pace(channel), streamLimit)
    const noticed = (waitedMs: number): void => metrics.noticed(plan.name, waitedMs)
    const notices = new Notices(channel, streams, { warmers, noticed, logger })
    stops.push(() => notices.close())

    const parts = { ...shared, streams, archiveHistory: new ArchiveHistory(archive, channel), held: new Held() }
    const feeds = (): FeedHealth[] => opened.intake.health()
    const damaged = (): string[] => remarksOnDamage(plan.folder, archive)
    const open = { ...pagesOf(host, parts), name: plan.name, plan, opened, streams, feeds, damaged, close }

    const settings = [settingsOf(DEFAULT_CHANNEL), settingsOf(plan.name)]
    const stateOf = (): string =>
      JSON.stringify([settings.map(kind => records.revision(kind)), filesAwaited(records, plan.name), shapeOf(host)])
    let seen = stateOf()
    const renew = async (): Promise<void> => {
      if (stateOf() === seen) return
      host.plan = open.plan = withDeskSettings(given, records)
      seen = stateOf()
      await opened.follow(host.plan)
      Object.assign(open, pagesOf(host, parts))
      const epochs = [...open.views, ...open.documents].map(source => epochFor(open.cache.site, source))
      streams.dismiss(RETURN_SECONDS, epochs)
    }
    const look = (): void =>
      void inTurn(renew).catch((error: unknown) =>
        logger.error({ err: error }, 'A change at the desk could not be taken up.'),
      )
    const timer = setInterval(look, LOOK_MS).unref()
    metrics.watch(open)
    stops.push(
      records.subscribe(look),
      () => clearInterval(timer),
      () => metrics.forget(open),
    )
    return open
  } catch (error) {
    await close()
    throw error
  }
}
