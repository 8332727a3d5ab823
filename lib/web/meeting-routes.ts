/** The meeting's own site: `/home`, the timetable, the entry list, the notice board, the drivers and the poster. */

import type Router from '@koa/router'
import type { RouterContext } from '@koa/router'
import type { Series } from '../championship/series.js'
import { CLUB, imagesOf } from '../meeting/club.js'
import { entryListOf } from '../meeting/entries/entry-list.js'
import { noticeBoardOf } from '../meeting/notices.js'
import { timetableOf } from '../meeting/timetable/timetable.js'
import type { Papers } from '../papers/papers.js'
import type { Records } from '../store/records/records.js'
import type { SessionInfo, Snapshot } from '../timing/model/snapshot.js'
import { publishStandings } from '../views/championship/published.js'
import { driversPage } from '../views/meeting/drivers.js'
import { entriesPage } from '../views/meeting/entries.js'
import { type MeetingSettings, meetingFacts } from '../views/meeting/facts.js'
import { homePage } from '../views/meeting/home.js'
import { noticesPage } from '../views/meeting/notices.js'
import { pointsIn } from '../views/meeting/points.js'
import { posterPage } from '../views/meeting/poster.js'
import { type Result, resultsOf } from '../views/meeting/results-index.js'
import { type MeetingPage, type MeetingScene, meetingLinksOnNode, meetingSessions } from '../views/meeting/scene.js'
import { CALENDAR_TYPE, timetableCalendar, timetablePage } from '../views/meeting/timetable.js'
import { allIssueLines, papersOnNode, sourceAt } from '../views/papers/list.js'
import { OPEN_TO_ALL } from '../views/render/cache.js'
import { imagePath } from '../views/render/club.js'
import { HttpError } from '../views/render/http-error.js'
import { renderPage } from '../views/render/page.js'
import { anyText, type Parameters, type Query, writeQuery } from '../views/render/query.js'
import { Rendition } from '../views/render/rendition.js'
import { wordsIn } from '../views/render/words.js'
import { delayMsOf, pageAskedBy, searchOf, snapshotAskedBy } from './asked.js'
import type { ChannelSite } from './channel-site.js'
import { coversAt, isHidden } from './data/shown-sessions.js'
import { FOR_EVER, send } from './send.js'

export interface MeetingSource extends MeetingSettings {
  readonly records: Records
  readonly papers: Papers
  readonly championships: readonly Series[]
}

interface Visit {
  readonly scene: MeetingScene
  readonly snapshot: Snapshot
  /** It changes whenever the scene may have. */
  readonly key: string
  readonly query: Query
  readonly page: Query
}

/** Whatever an upload holds, a browser takes it for nothing but its stated type, and runs none of it. */
const UPLOADED = { 'X-Content-Type-Options': 'nosniff', 'Content-Security-Policy': "default-src 'none'; sandbox" }
/** How far the leaders on the home page, and a driver's running session, may lag. */
const FRESH_MS = 5000

export function addMeetingRoutes(router: Router, channelSite: ChannelSite, source: MeetingSource): void {
  const { channel, cache } = channelSite
  const { site } = cache
  const { records, name } = source
  const links = meetingLinksOnNode(site)
  const documents = [timetableOf(name), entryListOf(name), noticeBoardOf(name)]

  const visitOf = (context: RouterContext, parameters?: Parameters): Visit => {
    const { query, page } = pageAskedBy(context, {}, parameters)
    const snapshot = snapshotAskedBy(context, channel)
    const delayMs = delayMsOf(searchOf(context))
    const now = Date.now() - delayMs
    // Another node's clock may be a little ahead, and only a delayed viewer is kept waiting for it.
    const until = delayMs > 0 ? now : Number.POSITIVE_INFINITY
    const covers = coversAt(channelSite, snapshot)
    const { info } = snapshot.session
    const t = wordsIn(query.lang)
    const sourceFor = (id: string): ReturnType<typeof sourceAt> =>
      isHidden(channelSite, id) ? undefined : sourceAt(snapshot, cache.archiveAt(snapshot), id)
    const scene = {
      ...meetingFacts(
        records,
        source,
        covers.map(cover => cover.info),
        until,
      ),
      ...{ site, t, links, now, language: query.lang ?? 'en', onShow: info.id },
      papers: () => allIssueLines(source.papers, sourceFor, t, id => papersOnNode(site.base, id), until),
      points: () => {
        const all = source.championships.map(series =>
          publishStandings(series, snapshot.session, cache.archiveAt(snapshot)),
        )
        return all.flatMap(standings => pointsIn(standings, site.base + standings.path, t))
      },
    }
    const state = [
      ...[Math.floor(now / FRESH_MS), info.id, info.status, info.flag, covers.length, source.papers.issues().length],
      ...[snapshot.changed.archive, snapshot.changed.order, snapshot.session.applied.at(-1)],
      ...documents.map(document => records.revision(document)),
    ]
    return { scene, snapshot, query, page, key: `${context.path} ${state} ${writeQuery(query)} ${writeQuery(page)}` }
  }
  const answer = (context: RouterContext, { snapshot, key, query, page }: Visit, make: () => MeetingPage): void => {
    const frame = { site, path: context.path, query, page, onShow: snapshot.session.info }
    send(
      context,
      cache.once(key, () => renderPage({ ...frame, ...make() })),
    )
  }
  const resultsIn = ({ snapshot }: Visit, sessions: readonly SessionInfo[]): Promise<Result[]> =>
    resultsOf(sessions, snapshot.session, id => cache.archiveAt(snapshot).session(id))

  router.get('/home', async context => {
    const visit = visitOf(context)
    const results = await resultsIn(visit, meetingSessions(visit.scene))
    answer(context, visit, () => homePage(visit.scene, results))
  })
  const plain = { '/timetable': timetablePage, '/entries': entriesPage, '/notices': noticesPage }
  for (const [path, pageOf] of Object.entries(plain)) {
    router.get(path, context => {
      const visit = visitOf(context)
      answer(context, visit, () => pageOf(visit.scene))
    })
  }
  router.get('/drivers', async context => {
    const visit = visitOf(context, { driver: anyText, search: anyText })
    const results = await resultsIn(visit, visit.scene.sessions)
    answer(context, visit, () => driversPage(visit.scene, results, visit.page))
  })
  router.get('/poster', context => {
    const visit = visitOf(context)
    const address = `${records.read(CLUB).address ?? `${context.protocol}://${context.host.slice(0, 260)}`}${site.base}/`
    answer(context, { ...visit, key: `${visit.key} ${address}` }, () => posterPage(visit.scene, address))
  })
  router.get('/timetable.ics', context => {
    const { scene, key } = visitOf(context)
    // A calendar without an event is not valid.
    if (scene.timetable.items.length === 0) throw new HttpError(404, 'There is no timetable yet.')
    send(
      context,
      cache.once(key, () => new Rendition(timetableCalendar(scene), { ...OPEN_TO_ALL, 'Content-Type': CALENDAR_TYPE })),
    )
  })
  router.get('/notices/:name', context => {
    const { notices } = visitOf(context).scene
    const notice = notices.find(each => links.attachment(each) === context.path && !each.withdrawnAt)
    const file = notice?.file
    if (!file) return
    const disposition = `attachment; filename="${notice.kind}-${notice.number}.pdf"`
    const headers = { ...UPLOADED, 'Content-Type': 'application/pdf', 'Content-Disposition': disposition }
    send(
      context,
      cache.once(`${context.path} ${file}`, () => new Rendition(records.file(file) ?? '', headers)),
    )
  })
  router.get('/club/:name', context => {
    const image = imagesOf(records.read(CLUB)).find(each => imagePath(each) === `club/${context.params.name}`)
    if (!image) return
    const make = (): Rendition =>
      new Rendition(records.file(image.file) ?? '', { ...UPLOADED, 'Content-Type': image.type })
    send(context, cache.once(`image ${image.file}`, make), FOR_EVER)
  })
}
