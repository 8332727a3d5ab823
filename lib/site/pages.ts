/** A channel's routes: the core's, then each feature's. They are made anew for each epoch and each change of settings. */

import Router from '@koa/router'
import type { ChannelSite } from '../delivery/http/channel-site.js'
import type { FastLane } from '../delivery/http/fast-lane.js'
import { turnViewersAway } from '../delivery/http/feed-role.js'
import { ingestRoute } from '../delivery/http/ingest.js'
import { addLiveRoutes } from '../delivery/http/live-routes.js'
import type { Streams } from '../delivery/http/streams.js'
import type { Warmer } from '../delivery/http/warming.js'
import { remindToWarm } from '../delivery/http/warming.js'
import type { ArchiveHistory } from '../delivery/render/archive-history.js'
import { RenderCache } from '../delivery/render/cache.js'
import { epochOf } from '../delivery/render/epoch.js'
import type { Held } from '../delivery/render/held.js'
import { digest } from '../delivery/render/rendition.js'
import type { Site } from '../delivery/render/view.js'
import type { Auth } from '../desk/auth/auth.js'
import { addFirstOperator } from '../desk/auth/first-operator.js'
import { addChangePages } from '../desk/changes.js'
import type { Desk } from '../desk/desk.js'
import { OperatorPages } from '../desk/operator-pages.js'
import { addDeskRoutes } from '../desk/routes.js'
import { remarksOnDamage } from './damaged-stores.js'
import type { Feature, Host } from './feature.js'
import { isRelayToken } from './relay-codes.js'

/** What lasts for as long as the channel runs. */
export interface LastingParts {
  readonly lane: FastLane
  readonly auth: Auth
  readonly warmers: readonly Warmer[]
  readonly streams: Streams
  readonly archiveHistory: ArchiveHistory
  readonly held: Held
}

function sharedShapeOf(host: Host): unknown {
  return [host.plan.base, host.channelNames(), ...host.features.map(feature => feature.shape?.(host))]
}

export function shapeOf(host: Host): unknown {
  return [sharedShapeOf(host), ...host.features.map(feature => feature.ownShape?.(host))]
}

/** The features' views or documents, each with the edition of its feature. */
function sourcesOf<Source>(host: Host, of: (feature: Feature) => readonly Source[] | undefined): Source[] {
  return host.features.flatMap(feature => {
    const edition = feature.ownShape && digest(JSON.stringify(feature.ownShape(host)))
    return (of(feature) ?? []).map(source => ({ ...source, edition }))
  })
}

function siteOf(host: Host): Site {
  const { features, plan, channel } = host
  const menu = features.flatMap(feature => feature.menu ?? [])
  const bare: Site = {
    base: plan.base,
    epoch: epochOf(channel.identity, sharedShapeOf(host)),
    columns: {},
    menu,
    channels: host.channelNames(),
  }
  return Object.assign(bare, ...features.map(feature => feature.frame?.(host)))
}

function addDesk(router: Router, host: Host, { auth, streams }: LastingParts): void {
  const { features, plan, channel, archive, opened, records } = host
  const desk: Desk = {
    ...{ base: plan.base, auth, channel, archive },
    feeds: () => opened.intake.health(),
    viewers: () => streams.pace.streams,
    remarks: () => [
      ...remarksOnDamage(plan.folder, archive),
      ...features.flatMap(each => each.remarks?.(host, desk) ?? []),
    ],
    consequences: (before, after) => features.flatMap(each => each.consequences?.(host, before, after) ?? []),
    links: () => [...journalists.links, ...pages.links],
  }
  const pages: OperatorPages = new OperatorPages(router, desk, records, plan.name)
  const journalists = addDeskRoutes(router, desk)
  addFirstOperator(router, desk)
  for (const feature of features) {
    feature.desk?.(pages, host)
    feature.journalists?.(journalists, host)
  }
  addChangePages(pages)
}

export function pagesOf(host: Host, parts: LastingParts): ChannelSite & { readonly router: Router } {
  const { features, plan, channel, archive, opened, logger } = host
  const staleSince = (): number | undefined => (channel.trouble?.stale ? channel.trouble.since : undefined)
  const site: ChannelSite = {
    channel,
    cache: new RenderCache(siteOf(host), archive, staleSince, parts.archiveHistory, parts.held),
    noticeForm: plan.notices,
    views: sourcesOf(host, feature => feature.views?.(host)),
    documents: sourcesOf(host, feature => feature.documents?.(host)),
  }

  const router = new Router({ prefix: plan.base })
  if (plan.role === 'feed') router.use(turnViewersAway(plan.base))
  if (parts.warmers.length === 0) router.get('/events', remindToWarm(logger))
  addLiveRoutes(router, site, parts.streams, parts.lane)
  for (const feature of features) feature.routes?.(router, site, host)
  const isRelays = (token: string): boolean => isRelayToken(host.records, plan.name, token)
  router.post('/ingest', ingestRoute({ intake: opened.intake, token: plan.token, isRelays }))
  addDesk(router, host, parts)
  return { ...site, router }
}
