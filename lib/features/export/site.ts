/** The whole site as files: every session, every meeting, the drivers and the standings. */

import type { Query } from '../../delivery/render/query.js'
import type { Site } from '../../delivery/render/view.js'
import { wordsIn } from '../../delivery/render/words.js'
import type { Session } from '../../timing/model/snapshot.js'
import type { Effect, PublishedStandings } from '../championship/index.js'
import { CLUB, clubOf, imagePath, imagesOf, shownClub } from '../club/index.js'
import { pointsIn } from '../drivers/index.js'
import type { Past } from '../history/index.js'
import type { Paperwork } from '../meetings/index.js'
import { ExportedMeetings, hasPaperwork } from '../meetings/index.js'
import type { ExportedSite, File } from '../results/index.js'
import { exportAll, pageOf } from '../results/index.js'
import { historyFiles } from './history.js'

export interface ExportSource extends Paperwork {
  readonly standings: readonly PublishedStandings[]
  /** The channel's place on the node, for the poster. */
  readonly base: string
}

function standingsFile({ id }: PublishedStandings, ending: 'html' | 'pdf'): string {
  return `standings-${id}.${ending}`
}

/** Whether the operator has set anything that gives it a home page. Otherwise the list of sessions is the index. */
export function hasOwnSite({ meetings }: Paperwork): boolean {
  return meetings.records.revision(CLUB) > 0 || hasPaperwork(meetings)
}

export async function* exportSite(
  plain: Site,
  query: Query,
  sessions: Iterable<Session>,
  source: ExportSource & { readonly past: Past; effectsOn(session: Session): readonly Effect[] },
): AsyncGenerator<File> {
  const { meetings, papers, standings } = source
  const { records } = meetings
  const t = wordsIn(query.lang)
  const club = records.read(CLUB)
  const own = hasOwnSite(source)
  const list = own ? 'sessions.html' : 'index.html'
  const pages = [
    ...(own ? [{ href: 'index.html', name: t('Overview') }] : []),
    { href: list, name: t('Results') },
    { href: 'meetings.html', name: t('Meetings') },
    { href: 'drivers.html', name: t('Drivers') },
    { href: 'circuits.html', name: t('Circuits') },
    ...standings.map(each => ({ href: standingsFile(each, 'html'), name: each.name ?? t('Championship') })),
  ]
  const site: ExportedSite = { ...plain, club: own ? shownClub(club, '') : undefined, list, pages }

  yield* exportAll(site, query, sessions, papers)

  const exported = new ExportedMeetings(source, site, query)
  const points = standings.flatMap(each => pointsIn(each, standingsFile(each, 'html'), t))
  yield* historyFiles(site, query, source.past, meetings, points, source.effectsOn)
  for (const each of standings) {
    const path = standingsFile(each, 'html')
    yield [path, pageOf(site, query, each.page(site, query, standingsFile(each, 'pdf')), '', path)]
    yield [standingsFile(each, 'pdf'), await each.pdf(clubOf(records), query.lang)]
  }
  yield* exported.files()
  if (own) yield* exported.rootFiles(club.address && `${club.address}${source.base}/`)
  for (const image of imagesOf(club)) {
    const bytes = records.file(image.file)
    if (bytes) yield [imagePath(image), bytes]
  }
}
