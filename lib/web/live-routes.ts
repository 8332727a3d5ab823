/** The routes that every live view and document gets. */
import type Router from '@koa/router'
import type { Context } from 'koa'
import type { Snapshot } from '../timing/snapshot.js'
import { liveDocument, textDocument } from '../views/live-documents.js'
import { livePage } from '../views/live-page.js'
import { OPENAPI_PATH, openapiDocument } from '../views/openapi.js'
import { commaList, type Query } from '../views/query.js'
import { Refusal } from '../views/refusal.js'
import { KIOSK_SETUP_PATH, kioskSetupPage } from '../views/screens/kiosk-setup.js'
import type { Document, View } from '../views/view.js'
import { dataTypeOf, delayMsOf, pageAskedBy, queryOf, searchOf, wantsText } from './asked.js'
import type { FastLane } from './fast-lane.js'
import { answerFragment } from './fragments.js'
import { compressed, JSON_LINES, linesProgramme, versionProgramme } from './programmes.js'
import { send, takesGzip } from './send.js'
import { type Station, snapshotAfter } from './station.js'
import type { Streams } from './streams.js'

function documentQuery(context: Context, document: Document): Query {
  return queryOf(searchOf(context), { ...('data' in document && { fields: commaList }), ...document.parameters })
}

export function addLiveRoutes(router: Router, station: Station, streams: Streams, lane: FastLane): void {
  const { channel, press, views, documents } = station
  const snapshotFor = (context: Context): Snapshot => snapshotAfter(channel, delayMsOf(searchOf(context)))

  const viewNamed = (name: string): View => {
    const view = views.find(each => each.name === name)
    if (view) return view
    throw new Refusal(404, `There is no view "${name}". There are: ${views.map(each => each.name).join(', ')}.`)
  }
  const answerDocument = (context: Context, document: Document): void => {
    send(context, press.document(document, snapshotFor(context), documentQuery(context, document), dataTypeOf(context)))
  }
  const follow = (context: Context, document: Document): void => {
    const delayMs = delayMsOf(searchOf(context))
    streams.open(context, linesProgramme(station, document, documentQuery(context, document), delayMs))
  }

  // Version 0 would send a viewer back to an empty table; a 503 sends nginx to another node.
  router.use((_, next) => {
    if (channel.ready) return channel.recovered().then(next)
    throw new Refusal(503, 'This node is still catching up with the log.')
  })
  // Until the history is whole, a delayed viewer would be shown what their TV has not reached.
  router.use((context, next) => (searchOf(context).has('delay') ? channel.recalled().then(next) : next()))
  router.get('/fragments/:view', context =>
    answerFragment(context, station, viewNamed(context.params.view ?? ''), lane),
  )
  router.get('/events', context => {
    const search = searchOf(context)
    const view = viewNamed(search.get('view') ?? livePage.name)
    const programme = versionProgramme(station, view, queryOf(search, view.parameters), delayMsOf(search))
    streams.open(context, station.noticeForm === 'rows' && takesGzip(context.req) ? compressed(programme) : programme)
  })
  router.get(`${liveDocument.path}/stream`, context => follow(context, liveDocument))

  router.get(OPENAPI_PATH, context =>
    send(
      context,
      press.once(OPENAPI_PATH, () => openapiDocument(press.site.base)),
    ),
  )
  router.get(KIOSK_SETUP_PATH, context => {
    const { query, page } = pageAskedBy(context)
    send(context, kioskSetupPage(press.site, channel.newest.session, query, page))
  })

  for (const document of documents) {
    router.get(document.path, context => {
      const asLines = 'data' in document && context.get('Accept').includes(JSON_LINES)
      return asLines ? follow(context, document) : answerDocument(context, document)
    })
  }
  for (const view of views) {
    router.get(view.path, context => {
      if (view === livePage && wantsText(context)) return answerDocument(context, textDocument)
      const { query, page } = pageAskedBy(context, view.parameters, view.pageParameters)
      send(context, press.page(view, snapshotFor(context), context.path, query, page))
    })
  }
}
