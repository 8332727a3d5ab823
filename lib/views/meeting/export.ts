/** The meeting's own pages as files, beside those of its sessions. */

import { CLUB, clubOf, imagesOf } from '../../meeting/club.js'
import { type Papers, sourceOf } from '../../papers/papers.js'
import type { Records } from '../../store/records/records.js'
import type { Session } from '../../timing/model/snapshot.js'
import { type ExportedSite, exportAll, type File, pageOf } from '../archive/export.js'
import type { PublishedStandings } from '../championship/published.js'
import { EXPORTED_PAPERS, issueLines } from '../papers/list.js'
import { imagePath, shownClub } from '../render/club.js'
import type { Query } from '../render/query.js'
import type { Site } from '../render/view.js'
import { wordsIn } from '../render/words.js'
import { driverAnchor, driversPage } from './drivers.js'
import { entriesPage } from './entries.js'
import { type MeetingSettings, meetingFacts } from './facts.js'
import { homePage } from './home.js'
import { noticesPage } from './notices.js'
import { pointsIn } from './points.js'
import { posterPage } from './poster.js'
import { type Result, resultOf } from './results-index.js'
import { type MeetingLinks, type MeetingPage, type MeetingScene, meetingSessions, type Paper } from './scene.js'
import { timetableCalendar, timetablePage } from './timetable.js'

export interface ExportedMeeting extends MeetingSettings {
  readonly records: Records
  readonly papers: Papers
  readonly standings: readonly PublishedStandings[]
  /** The channel's place on the node, for the poster. */
  readonly base: string
}

const LINKS: MeetingLinks = {
  home: 'index.html',
  timetable: 'timetable.html',
  calendar: 'timetable.ics',
  entries: 'entries.html',
  notices: 'notices.html',
  drivers: 'drivers.html',
  poster: null,
  live: null,
  session: id => `${id}/index.html`,
  driver: name => `drivers.html#${encodeURIComponent(driverAnchor(name))}`,
  attachment: ({ kind, number }) => `notices/${kind}-${number}.pdf`,
}

function standingsFile({ id }: PublishedStandings, ending: 'html' | 'pdf'): string {
  return `standings-${id}.${ending}`
}

/** Whether the operator has set anything that gives it a home page. Otherwise the list of sessions is the index. */
export function hasOwnSite(source: ExportedMeeting): boolean {
  const { timetable, entryList, notices } = meetingFacts(source.records, source, [])
  return source.records.revision(CLUB) + timetable.items.length + entryList.entries.length + notices.length > 0
}

/** What an earlier export may have left, and must be there no longer. */
export function withdrawnFiles(source: ExportedMeeting): string[] {
  const { notices } = meetingFacts(source.records, source, [])
  return notices.filter(({ file, withdrawnAt }) => file && withdrawnAt).map(LINKS.attachment)
}

function* uploads({ records }: ExportedMeeting, { notices }: MeetingScene): Generator<File> {
  for (const image of imagesOf(records.read(CLUB))) yield [imagePath(image), records.file(image.file) ?? '']
  for (const notice of notices)
    if (notice.file && !notice.withdrawnAt) yield [LINKS.attachment(notice), records.file(notice.file) ?? '']
}

export async function* exportSite(
  plain: Site,
  query: Query,
  sessions: Iterable<Session>,
  source: ExportedMeeting,
): AsyncGenerator<File> {
  const { records, papers, standings } = source
  const t = wordsIn(query.lang)
  const club = records.read(CLUB)
  const own = hasOwnSite(source)
  const list = own ? 'sessions.html' : 'index.html'
  const ownPages = [
    { href: LINKS.home, name: t('Overview') },
    { href: LINKS.timetable, name: t('Timetable') },
    { href: LINKS.entries, name: t('Entry list') },
    { href: LINKS.notices, name: t('Notice board') },
  ]
  const pages = [
    ...(own ? ownPages : []),
    { href: list, name: t('Results') },
    { href: LINKS.drivers, name: t('Drivers') },
    ...standings.map(each => ({ href: standingsFile(each, 'html'), name: each.name ?? t('Championship') })),
  ]
  const site: ExportedSite = { ...plain, club: own ? shownClub(club, '') : undefined, list, pages }

  // Each session is in memory only while it is written.
  const results: Result[] = []
  const issued: Paper[] = []
  function* noting(): Generator<Session> {
    for (const session of sessions) {
      const { info } = session
      const lines = issueLines(papers.of(sourceOf(session)), info, t, { ...EXPORTED_PAPERS, folder: `${info.id}/` })
      results.push(resultOf(session))
      issued.push(...lines.map(line => ({ ...line, info })))
      yield session
    }
  }
  yield* exportAll(site, query, noting(), papers)

  const scene: MeetingScene = {
    ...meetingFacts(
      records,
      source,
      results.map(({ info }) => info),
    ),
    ...{ site, t, language: query.lang ?? 'en', links: { ...LINKS, poster: club.address ? 'poster.html' : null } },
    papers: () => issued.toSorted((a, b) => b.at - a.at),
    points: () => standings.flatMap(each => pointsIn(each, standingsFile(each, 'html'), t)),
  }
  const file = (path: string, page: MeetingPage): File => [path, pageOf(site, query, page, '', path)]
  yield file(LINKS.drivers, driversPage(scene, results))
  for (const each of standings) {
    yield file(standingsFile(each, 'html'), each.page(site, query, standingsFile(each, 'pdf')))
    yield [standingsFile(each, 'pdf'), await each.pdf(clubOf(records), query.lang)]
  }
  if (!own) return
  const ours = new Set(meetingSessions(scene))
  yield file(
    LINKS.home,
    homePage(
      scene,
      results.filter(({ info }) => ours.has(info)),
    ),
  )
  yield file(LINKS.timetable, timetablePage(scene))
  yield file(LINKS.entries, entriesPage(scene))
  yield file(LINKS.notices, noticesPage(scene))
  if (scene.slots.length > 0) yield [LINKS.calendar, timetableCalendar(scene)]
  if (scene.links.poster) yield file(scene.links.poster, posterPage(scene, `${club.address}${source.base}/`))
  yield* uploads(source, scene)
}
