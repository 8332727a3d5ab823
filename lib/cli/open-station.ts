/** Gives a running channel its views and routes. */
import Router from '@koa/router'
import type { Door } from '../desk/door.js'
import { addDeskRoutes } from '../desk/routes.js'
import { carDocument, carPage } from '../views/car.js'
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
import type { Document, View } from '../views/view.js'
import type { FastLane } from '../web/fast-lane.js'
import { ingestRoute } from '../web/ingest.js'
import { addLiveRoutes } from '../web/live-routes.js'
import { Notices } from '../web/notices.js'
import type { Station } from '../web/station.js'
import { type ChannelPlan, columnChoice } from './node-settings.js'
import type { OpenChannel } from './open-channel.js'

export interface OpenStation extends Station {
  readonly plan: ChannelPlan
  readonly opened: OpenChannel
  readonly notices: Notices
  readonly router: Router
}

export async function openStation(
  plan: ChannelPlan,
  opened: OpenChannel,
  lane: FastLane,
  door: Door,
): Promise<OpenStation> {
  const { channel, intake } = opened
  const shaping = { base: plan.base, columns: columnChoice(plan.columns), circuit: plan.circuit, pitLoss: plan.pitLoss }
  const site = { ...shaping, epoch: epochOf(channel.identity, shaping) }
  const press = new Press(site, () => channel.trouble?.since)

  const views: View[] = [livePage, kioskPage(plan.pitLoss), overlayPage, embedPage, mapPage(plan), chartsPage, carPage]
  const documents: Document[] = [...liveDocuments, mapDocument(plan), carDocument]
  const station = { channel, press, views, documents }
  const notices = new Notices(channel)

  const router = new Router({ prefix: plan.base })
  addLiveRoutes(router, station, notices, lane)
  router.post('/ingest', ingestRoute({ intake, token: plan.token }))
  addDeskRoutes(router, {
    base: plan.base,
    door,
    channel,
    archive: { session: () => undefined, list: () => [] },
    feeds: () => intake.health(),
    viewers: () => notices.streams,
    remarks: () => [],
  })
  return { ...station, plan, opened, notices, router }
}
