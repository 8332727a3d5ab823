/** `/sessions` and `/api/v1/sessions`: the archive, with the session on show as its newest. */
import type Router from '@koa/router'
import type { RouterContext } from '@koa/router'
import type { Archive } from '../archive/archive.js'
import { type Cover, coverOf } from '../archive/record.js'
import { coverData, lapsCsv, lapsData, resultCsv, resultData } from '../views/archive/data.js'
import { type Links, linksOnNode } from '../views/archive/links.js'
import { lapsSheet, listSheet, replaySheet, resultSheet, type Sheet } from '../views/archive/pages.js'
import { CSV_TYPE } from '../views/csv.js'
import { encodeData } from '../views/data.js'
import { columnList } from '../views/layout.js'
import { TABLE_TOPICS } from '../views/live-page.js'
import { renderPage } from '../views/page.js'
import { dataHeaders } from '../views/press.js'
import { anyText, commaList, oneOf, type Parameters, type Query, wholeNumber, writeQuery } from '../views/query.js'
import { Refusal } from '../views/refusal.js'
import { digest, Rendition } from '../views/rendition.js'
import { type Document, type Scene, sceneOf, versionOf } from '../views/view.js'
import { wordsIn } from '../views/words.js'
import { dataTypeOf, pageAskedBy, queryOf, searchOf } from './asked.js'
import { send } from './send.js'
import type { Station } from './station.js'

const SESSION = { topics: TABLE_TOPICS }
const PAGES: readonly (readonly [string, Parameters, (scene: Scene, links: Links) => Sheet])[] = [
  ['/sessions/:id', { columns: columnList }, resultSheet],
  ['/sessions/:id/laps', { car: anyText }, lapsSheet],
  ['/sessions/:id/replay', { lap: wholeNumber(1, 100_000), play: oneOf('off', 'on') }, replaySheet],
]
/** A path with an ending comes before the same without. */
const ARCHIVE_DOCUMENTS: readonly Document[] = [
  {
    ...SESSION,
    path: '/api/v1/sessions/:id.csv',
    parameters: { columns: columnList },
    type: CSV_TYPE,
    text: resultCsv,
  },
  { ...SESSION, path: '/api/v1/sessions/:id', parameters: { fields: commaList }, data: resultData },
  { ...SESSION, path: '/api/v1/sessions/:id/laps.csv', parameters: { car: anyText }, type: CSV_TYPE, text: lapsCsv },
  { ...SESSION, path: '/api/v1/sessions/:id/laps', parameters: { car: anyText, fields: commaList }, data: lapsData },
]

export function addArchiveRoutes(router: Router, { channel, press }: Station, archive: Archive): void {
  const { site } = press
  const covers = (): Cover[] => {
    const { session } = channel.newest
    const past = archive.covers().filter(({ info }) => info.id !== session.info.id)
    return [...past, ...(session.rows.length > 0 ? [coverOf(session, 0)] : [])].filter(({ info }) => !info.hidden)
  }
  const sessionAskedBy = ({ params: { id = '' } }: RouterContext): string => {
    const { info } = channel.newest.session
    if (id === info.id && info.hidden) throw new Refusal(404, `There is no session "${id}".`)
    return id
  }
  const sendPage = (context: RouterContext, key: string, query: Query, page: Query, sheet: () => Sheet): void => {
    const { path } = context
    const make = (): Rendition => renderPage({ site, path, query, page, ...sheet() })
    send(context, press.once(`${path} ${key} ${writeQuery(query)} ${writeQuery(page)}`, make))
  }

  router.get('/sessions', context => {
    const { query, page } = pageAskedBy(context)
    const listed = covers()
    const currentId = channel.newest.session.info.id
    sendPage(context, digest(JSON.stringify([listed, currentId])), query, page, () =>
      listSheet(listed, wordsIn(query.lang), id => `${site.base}/sessions/${id}`, currentId),
    )
  })
  router.get('/api/v1/sessions', context => {
    const { fields } = queryOf(searchOf(context), { fields: commaList })
    const type = dataTypeOf(context)
    send(context, new Rendition(encodeData({ sessions: covers().map(coverData) }, type, fields), dataHeaders(type)))
  })
  for (const [path, parameters, sheetOf] of PAGES) {
    router.get(path, context => {
      const id = sessionAskedBy(context)
      const { query, page } = pageAskedBy(context, parameters)
      const snapshot = press.pinned(channel.newest, id)
      const current = id === channel.newest.session.info.id
      const sheet = (): Sheet => sheetOf(sceneOf(site, SESSION, snapshot, query), linksOnNode(site, id, current))
      sendPage(context, `${versionOf(SESSION, snapshot)} ${current}`, { ...query, session: undefined }, page, sheet)
    })
  }
  for (const document of ARCHIVE_DOCUMENTS) {
    router.get(document.path, context => {
      const query = { ...queryOf(searchOf(context), document.parameters), session: sessionAskedBy(context) }
      send(context, press.document(document, channel.newest, query, dataTypeOf(context)))
    })
  }
}
