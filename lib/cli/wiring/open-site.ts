/** Gives a running channel its views and routes. */

import Router from '@koa/router'
import pLimit from 'p-limit'
import type { Logger } from 'pino'
import { pointsChanged } from '../../championship/consequences.js'
import type { Auth } from '../../desk/auth/auth.js'
import { addFirstOperator } from '../../desk/auth/first-operator.js'
import { addChampionshipPages } from '../../desk/championships/pages.js'
import { addChangePages } from '../../desk/changes.js'
import type { Desk } from '../../desk/desk.js'
import { limitsAt, limitsShape } from '../../desk/driver-limits/limits.js'
import { addDriverLimitPages } from '../../desk/driver-limits/pages.js'
import { addClubPages } from '../../desk/meeting/club.js'
import { OperatorPages } from '../../desk/operator-pages.js'
import { addPaperPages } from '../../desk/papers/pages.js'
import { outdatedRemarks } from '../../desk/papers/sheets.js'
import { addDeskRoutes } from '../../desk/routes.js'
import type { NodeSetup } from '../../desk/setup/node.js'
import { addSetupPages } from '../../desk/setup/setup.js'
import { addWebhookPages } from '../../desk/webhooks/pages.js'
import { addClubRoutes } from '../../features/club/routes.js'
import { addDriverRoutes } from '../../features/drivers/routes.js'
import type { Paperwork } from '../../features/meetings/index.js'
import {
  addMeetingDesk,
  addMeetingRoutes,
  MeetingClerk,
  migrateMeetings,
  remarksOnMeeting,
} from '../../features/meetings/index.js'
import type { FeedHealth } from '../../feeds/feed-watch.js'
import { CLUB } from '../../meeting/club.js'
import type { Records } from '../../store/records/records.js'
import { alertsDocument } from '../../views/alerts/document.js'
import { atomDocument } from '../../views/api/atom.js'
import { liveDocuments } from '../../views/api/live-documents.js'
import { carDocument, carPage } from '../../views/car/page.js'
import { championshipDocument, championshipPage } from '../../views/championship/page.js'
import { chartsPage } from '../../views/charts/page.js'
import { commentaryPage } from '../../views/commentary/page.js'
import { mapDocument } from '../../views/map/data.js'
import { mapPage } from '../../views/map/page.js'
import { ArchiveHistory } from '../../views/render/archive-history.js'
import { RenderCache } from '../../views/render/cache.js'
import { shownClub } from '../../views/render/club.js'
import { epochOf } from '../../views/render/epoch.js'
import type { Document, View } from '../../views/render/view.js'
import { embedPage } from '../../views/screens/embed.js'
import { kioskPage } from '../../views/screens/kiosk.js'
import { overlayPage } from '../../views/screens/overlay.js'
import { splitsPage } from '../../views/splits/page.js'
import type { ClassLimits } from '../../views/strategy/limits.js'
import { strategyPage } from '../../views/strategy/page.js'
import { livePage } from '../../views/table/page.js'
import { tickerDocuments, tickerPage } from '../../views/ticker/page.js'
import { addArchiveRoutes } from '../../web/archive-routes.js'
import type { ChannelSite } from '../../web/channel-site.js'
import { addAtomRoute } from '../../web/data/atom-route.js'
import { addEventRoutes } from '../../web/data/event-routes.js'
import type { EventStreams } from '../../web/data/event-streams.js'
import type { FastLane } from '../../web/fast-lane.js'
import { turnViewersAway } from '../../web/feed-role.js'
import { ingestRoute } from '../../web/ingest.js'
import { addLiveRoutes } from '../../web/live-routes.js'
import type { Metrics } from '../../web/metrics.js'
import { Notices } from '../../web/notices.js'
import { addPaperRoutes } from '../../web/paper-routes.js'
import { addStandingsPdf } from '../../web/standings-pdf.js'
import type { StreamLimit } from '../../web/stream-limit.js'
import { Streams } from '../../web/streams.js'
import { remindToWarm, type Warmer } from '../../web/warming.js'
import { type ChannelPlan, columnChoice, isGiven } from '../flags/node-settings.js'
import { remarksOnDamage } from './damaged-stores.js'
import { deskCommands } from './desk-commands.js'
import { type SettledPlan, withDeskSettings } from './desk-settings.js'
import type { OpenChannel } from './open-channel.js'
import { openEvents } from './open-events.js'
import { paperworkOf } from './paperwork.js'
import { type OpenSeason, openSeason } from './season.js'

/** How soon a page comes back to its stream, where it hears of the new epoch. */
const RETURN_SECONDS = 2

/** What all the channels of a node have in common. */
export interface SharedParts {
  readonly lane: FastLane
  readonly auth: Auth
  readonly streamLimit: StreamLimit
  readonly metrics: Metrics
  readonly warmers: readonly Warmer[]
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

/** What lasts for as long as the channel runs. */
interface LastingParts extends SharedParts {
  readonly opened: OpenChannel
  readonly streams: Streams
  readonly season: OpenSeason
  readonly archiveHistory: ArchiveHistory
  readonly paperwork: Paperwork
  readonly events: EventStreams | undefined
  readonly logger: Logger
  /** Before the desk's settings were laid under it. */
  readonly given: ChannelPlan
  settled(): Promise<void>
}

function setupOf({ given, records, opened, sites, settled }: LastingParts): NodeSetup {
  const settings = (): SettledPlan => withDeskSettings(given, records)
  return {
    settings,
    isFixed: setting => isGiven(given[setting]),
    fixedChannels: sites.fixed,
    feedTrouble: () => opened.feedTrouble() ?? settings().refusals[0] ?? null,
    settled,
    tested: opened.tested,
    commands: deskCommands(settings()),
  }
}

/** Runs again for each epoch and each change of settings, so nothing here may start a timer or subscribe. */
function pagesOf(plan: ChannelPlan, parts: LastingParts): ChannelSite & { readonly router: Router } {
  const { lane, auth, warmers, records, opened, streams, season, logger } = parts
  const { channel, intake, archive } = opened
  const setup = setupOf(parts)
  const channels = parts.sites.names()
  const shaping = {
    base: plan.base,
    channels,
    columns: columnChoice(plan.columns),
    circuit: plan.circuit,
    pitLoss: plan.pitLoss,
  }
  const { paperwork } = parts
  const { meetings, papers } = paperwork
  const revisions = [records.revision(CLUB), limitsShape(meetings)]
  const club = records.revision(CLUB) > 0 ? shownClub(records.read(CLUB), `${plan.base}/`) : undefined
  const site = { ...shaping, club, epoch: epochOf(channel.identity, [shaping, season.shape(), revisions]) }
  const staleSince = (): number | undefined => (channel.trouble?.stale ? channel.trouble.since : undefined)
  const cache = new RenderCache(site, archive, staleSince, parts.archiveHistory)

  const driverLimits = (meeting: string | null): ClassLimits => limitsAt(meetings, meeting)
  const views: View[] = [
    livePage,
    kioskPage(plan.pitLoss),
    overlayPage,
    embedPage,
    mapPage(plan),
    chartsPage,
    commentaryPage(plan),
    splitsPage,
    strategyPage(driverLimits, plan.pitLoss),
    carPage,
    tickerPage,
    championshipPage(season.all()),
  ]
  const documents: Document[] = [
    ...liveDocuments,
    mapDocument(plan),
    carDocument,
    ...tickerDocuments.filter(document => document !== atomDocument),
    alertsDocument(driverLimits),
    championshipDocument(season.all()),
  ]
  const channelSite = { channel, cache, noticeForm: plan.notices, views, documents, papers }

  const router = new Router({ prefix: plan.base })
  if (plan.role === 'feed') router.use(turnViewersAway(plan.base))
  if (warmers.length === 0) router.get('/events', remindToWarm(logger))
  addLiveRoutes(router, channelSite, streams, lane)
  addStandingsPdf(router, channelSite, season.all(), records)
  addArchiveRoutes(router, channelSite)
  addPaperRoutes(router, channelSite, papers)
  addAtomRoute(router, channelSite)
  if (parts.events) addEventRoutes(router, channelSite, parts.events)
  router.post('/ingest', ingestRoute({ intake, token: plan.token }))

  const desk: Desk = {
    base: plan.base,
    auth,
    channel,
    archive,
    feeds: () => opened.intake.health(),
    viewers: () => streams.count,
    remarks: () =>
      [
        remarksOnDamage(plan.folder, archive),
        setup.feedTrouble() ?? [],
        ...season.remarks(),
        ...remarksOnMeeting(paperwork, Date.now()),
        ...outdatedRemarks(desk, archive, papers),
      ].flat(),
    consequences: (before, after) => pointsChanged(season.all(), archive, channel.newest.session, before, after),
    links: () => pages.links,
  }
  const pages: OperatorPages = new OperatorPages(router, desk, records, plan.name)
  addDeskRoutes(router, desk)
  addFirstOperator(router, desk)
  addSetupPages(pages, setup, paperwork)
  addMeetingRoutes(router, channelSite, paperwork)
  addDriverRoutes(router, channelSite, paperwork, season.all())
  addClubRoutes(router, channelSite, records)
  addPaperPages(pages, papers)
  addMeetingDesk(pages, paperwork)
  addDriverLimitPages(pages, meetings)
  addClubPages(pages, parts.settled)
  addChampionshipPages(pages, season.all)
  addWebhookPages(pages)
  addChangePages(pages)
  return { ...channelSite, router }
}

export async function openSite(
  given: ChannelPlan,
  opened: OpenChannel,
  shared: SharedParts,
  logger: Logger,
): Promise<OpenSite> {
  const { streamLimit, metrics, warmers, records } = shared
  const plan = withDeskSettings(given, records)
  const { channel, archive } = opened
  const paperwork = paperworkOf(records, plan.name, archive, () => channel.newest.session, given)
  const clerk = new MeetingClerk(paperwork)
  await opened.follow(plan, clerk)
  await channel.refile()
  await migrateMeetings(paperwork.meetings).catch((error: Error) =>
    logger.error(`The timetable, entries and notices are not a meeting's yet, and are not shown. ${error.message}`),
  )
  const season = openSeason(plan.season, channel, logger, archive, { records, channel: plan.name })
  const streams = new Streams(channel, streamLimit)
  const noticed = (waitedMs: number): void => metrics.noticed(plan.name, waitedMs)
  const notices = new Notices(channel, streams, { form: plan.notices, warmers, noticed, logger })

  const archiveHistory = new ArchiveHistory(archive, channel)
  const events = openEvents(plan, opened, records, streamLimit, logger)
  const inTurn = pLimit(1)
  const settled = (): Promise<void> => inTurn(() => shared.sites.settled())
  const parts = {
    ...shared,
    given,
    settled,
    opened,
    streams,
    season,
    archiveHistory,
    paperwork,
    events,
    logger,
  }
  const feeds = (): FeedHealth[] => opened.intake.health()
  const damaged = (): string[] => remarksOnDamage(plan.folder, opened.archive)
  const open = { ...pagesOf(plan, parts), name: plan.name, plan, opened, streams, notices, feeds, damaged, close }
  const renew = async (): Promise<void> => {
    const { epoch } = open.cache.site
    open.plan = withDeskSettings(given, records)
    await opened.follow(open.plan, clerk)
    Object.assign(open, pagesOf(open.plan, parts))
    if (open.cache.site.epoch !== epoch) streams.dismiss(RETURN_SECONDS)
  }
  const unsubscribe = records.subscribe(changed => {
    clerk.forget()
    if (/^(meetings|settings|timetable|entries|issues)\./.test(changed)) void channel.refile()
    if (/^(club$|channels$|settings\.|driver-limits\.)/.test(changed))
      inTurn(renew).catch((error: unknown) =>
        logger.error({ err: error }, 'A change at the desk could not be taken up.'),
      )
  })
  const unwatch = season.watch(() => inTurn(renew))
  async function close(): Promise<void> {
    notices.close()
    unwatch()
    unsubscribe()
    metrics.forget(open)
    await opened.close()
  }
  metrics.watch(open)
  return open
}
