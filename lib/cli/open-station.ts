/** Gives a running channel its views and routes. */
import Router from '@koa/router'
import type { Logger } from 'pino'
import type { Door } from '../desk/door.js'
import { addDeskRoutes } from '../desk/routes.js'
import { carDocument, carPage } from '../views/car.js'
import { championshipDocument, championshipPage } from '../views/championship.js'
import { chartsPage } from '../views/charts.js'
import { epochOf } from '../views/epoch.js'
import { liveDocuments } from '../views/live-documents.js'
import { livePage } from '../views/live-page.js'
import { mapPage } from '../views/map.js'
import { mapDocument } from '../views/map-data.js'
import { Press } from '../views/press.js'
import { embedPage } from '../views/screens/embed.js'
import { kioskPage } from '../views/screens/kiosk.js'
import { overlayPage } from '../views/screens/overlay.js'
import { tickerDocuments, tickerPage } from '../views/ticker.js'
import type { Document, View } from '../views/view.js'
import { addArchiveRoutes } from '../web/archive-routes.js'
import type { FastLane } from '../web/fast-lane.js'
import { turnViewersAway } from '../web/feed-role.js'
import { ingestRoute } from '../web/ingest.js'
import { addLiveRoutes } from '../web/live-routes.js'
import type { Metrics } from '../web/metrics.js'
import { Notices } from '../web/notices.js'
import type { Station } from '../web/station.js'
import { Streams } from '../web/streams.js'
import type { Turnstile } from '../web/turnstile.js'
import { remindToWarm, type Warmer } from '../web/warming.js'
import { type ChannelPlan, columnChoice } from './node-settings.js'
import type { OpenChannel } from './open-channel.js'
import { openSeason } from './season.js'

/** What all the channels of a node have in common. */
export interface Grandstand {
  readonly lane: FastLane
  readonly door: Door
  readonly turnstile: Turnstile
  readonly metrics: Metrics
  readonly warmers: readonly Warmer[]
}

export interface OpenStation extends Station {
  readonly plan: ChannelPlan
  readonly opened: OpenChannel
  readonly streams: Streams
  readonly router: Router
}

export async function openStation(
  plan: ChannelPlan,
  opened: OpenChannel,
  { lane, door, turnstile, metrics, warmers }: Grandstand,
  logger: Logger,
): Promise<OpenStation> {
  const { channel, intake, archive } = opened
  const shaping = { base: plan.base, columns: columnChoice(plan.columns), circuit: plan.circuit, pitLoss: plan.pitLoss }
  const site = { ...shaping, epoch: epochOf(channel.identity, [shaping, plan.season?.season]) }
  const press = new Press(site, archive, () => (channel.trouble?.stale ? channel.trouble.since : undefined))

  const season = openSeason(plan.season, channel, logger, archive)
  const views: View[] = [
    livePage,
    kioskPage(plan.pitLoss),
    overlayPage,
    embedPage,
    mapPage(plan),
    chartsPage,
    carPage,
    tickerPage,
    championshipPage(season.scorer),
  ]
  const documents: Document[] = [
    ...liveDocuments,
    mapDocument(plan),
    carDocument,
    ...tickerDocuments,
    championshipDocument(season.scorer),
  ]
  const station = { channel, press, noticeForm: plan.notices, views, documents }
  const streams = new Streams(channel, turnstile)
  const noticed = (waitedMs: number): void => metrics.noticed(plan.name, waitedMs)
  const notices = new Notices(channel, streams, { form: plan.notices, warmers, noticed, logger })
  metrics.watch({ ...station, name: plan.name, streams, notices, feeds: () => intake.health() })

  const router = new Router({ prefix: plan.base })
  if (plan.role === 'feed') router.use(turnViewersAway(plan.base))
  if (warmers.length === 0) router.get('/events', remindToWarm(logger))
  addLiveRoutes(router, station, streams, lane)
  addArchiveRoutes(router, station, archive)
  router.post('/ingest', ingestRoute({ intake, token: plan.token }))
  addDeskRoutes(router, {
    base: plan.base,
    door,
    channel,
    archive,
    feeds: () => intake.health(),
    viewers: () => streams.count,
    remarks: season.remarks,
  })
  return { ...station, plan, opened, streams, router }
}
