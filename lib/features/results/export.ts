/** Sessions as files for any static host. Every link is relative, so they work in a subfolder and from a disk. */

import { assets } from '../../delivery/render/assets.js'
import { renderPage } from '../../delivery/render/page.js'
import type { Query } from '../../delivery/render/query.js'
import { type Site, stillScene } from '../../delivery/render/view.js'
import { wordsIn } from '../../delivery/render/words.js'
import type { Cover } from '../../store/archive/record.js'
import { coverOf } from '../../store/archive/record.js'
import type { Session } from '../../timing/model/snapshot.js'
import { coverData, lapsCsv, lapsData, resultCsv, resultData } from '../api/index.js'
import { EXPORTED_PAPERS, issueLines, type Papers, paperFiles, sourceOf } from '../papers/index.js'
import { EXPORTED_LINKS } from './links.js'
import { type ArchivePage, lapsPage, listPage, resultPage } from './pages.js'

export type File = readonly [path: string, content: string | Uint8Array]

/** With the meeting's own pages around the sessions. Its paths are from the export's root. */
export interface ExportedSite extends Site {
  /** Where the list of sessions is. */
  readonly list?: string
  readonly pages?: readonly { readonly href: string; readonly name: string }[]
}

const ASSETS: readonly string[] = [
  'live.css',
  'archive.css',
  'meeting.css',
  'championship.css',
  'history.css',
  'icon.svg',
]

export function pageOf(
  site: Site,
  query: Query,
  { template, context }: ArchivePage,
  toRoot: string,
  file = '',
): string {
  const page = renderPage({
    site,
    path: '',
    template,
    query,
    page: {},
    context: { ...context, exported: true, toRoot, file },
  })
  return page.body.toString().replace(/(<link [^>]*href=")\/assets\/\w+\//g, `$1${toRoot}assets/`)
}

function* assetFiles(): Generator<File> {
  for (const [name, { rendition }] of assets) if (ASSETS.includes(name)) yield [`assets/${name}`, rendition.body]
}

function* sessionFiles(
  site: ExportedSite,
  query: Query,
  session: Session,
  folder: string,
  papers: Papers,
): Generator<File> {
  const toRoot = folder && '../'
  const scene = stillScene(site, session, query)
  const issues = issueLines(papers.of(sourceOf(session)), session.info, scene.t, EXPORTED_PAPERS)
  const links = {
    ...EXPORTED_LINKS,
    list: folder ? `../${site.list ?? 'index.html'}` : null,
    issues,
    summary: folder ? 'summary.html' : null,
  }
  const htmlOf = (page: ArchivePage): string => pageOf(site, query, page, toRoot)
  for (const [name, content] of paperFiles(papers, session, scene.t, links.result, htmlOf))
    yield [folder + name, content]
  yield [folder + links.result, pageOf(site, query, resultPage(scene, links), toRoot)]
  yield [folder + links.laps, pageOf(site, query, lapsPage(scene, links), toRoot)]
  yield [folder + links.resultCsv, resultCsv(scene)]
  yield [folder + links.lapsCsv, lapsCsv(scene)]
  yield [folder + links.resultJson, JSON.stringify(resultData(scene))]
  yield [folder + links.lapsJson, JSON.stringify(lapsData(scene))]
}

export function* exportOne(site: Site, query: Query, session: Session, papers: Papers): Generator<File> {
  yield* assetFiles()
  yield* sessionFiles(site, query, session, '', papers)
}

export function* exportAll(
  site: ExportedSite,
  query: Query,
  sessions: Iterable<Session>,
  papers: Papers,
): Generator<File> {
  const covers: Cover[] = []
  for (const session of sessions) {
    covers.push(coverOf(session, 0))
    yield* sessionFiles(site, query, session, `${session.info.id}/`, papers)
  }
  yield* assetFiles()
  const { list = 'index.html' } = site
  yield [
    list,
    pageOf(
      site,
      query,
      listPage(
        covers,
        wordsIn(query.lang),
        id => `${id}/index.html`,
        id => `meetings/${id}/index.html`,
      ),
      '',
      list,
    ),
  ]
  yield ['sessions.json', JSON.stringify({ sessions: covers.map(coverData) })]
}
