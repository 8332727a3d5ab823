/** The routes that every live view and document gets. */
import type Router from '@koa/router'
import type { Context } from 'koa'
import type { Snapshot } from '../timing/model/snapshot.js'
import { liveDocument, textDocument } from '../views/api/live-documents.js'
import { OPENAPI_PATH, openapiDocument } from '../views/api/openapi.js'
import { HttpError } from '../views/render/http-error.js'
import { MANIFEST_PATH, manifestOf } from '../views/render/manifest.js'
import { commaList, type Query, readQuery } from '../views/render/query.js'
import { type Document, type View, versionOf } from '../views/render/view.js'
import { KIOSK_SETUP_PATH, kioskSetupPage } from '../views/screens/kiosk-setup.js'
import { livePage } from '../views/table/page.js'
import {
  dataTypeOf,
  delayMsOf,
  pageAskedBy,
  queryOf,
  searchOf,
  snapshotAskedBy,
  stepsAskedBy,
  wantsPage,
  wantsPatch,
  wantsText,
} from './asked.js'
import type { ChannelSite } from './channel-site.js'
import type { FastLane } from './fast-lane.js'
import { answerFragment, anyVersion } from './fragments.js'
import { send, sendAsMissing, takesGzip } from './send.js'
import { compressed, JSON_LINES, linesStream, patchStream, versionStream } from './stream-specs.js'
import type { Streams } from './streams.js'
import { Queue } from './turns.js'

/** With the API's documents. There is one event loop, whatever the channel. */
const pages: Queue = new Queue()

function documentQuery(context: Context, document: Document): Query {
  return queryOf(searchOf(context), { ...('data' in document && { fields: commaList }), ...document.parameters })
}

export function addLiveRoutes(router: Router, channelSite: ChannelSite, streams: Streams, lane: FastLane): void {
  const { channel, cache, views, documents } = channelSite
  const snapshotFor = (context: Context): Snapshot => snapshotAskedBy(context, channel)

  const viewNamed = (name: string): View => {
    const view = views.find(each => each.name === name)
    if (view) return view
    throw new HttpError(404, `There is no view "${name}". There are: ${views.map(each => each.name).join(', ')}.`)
  }
  const answerDocument = (context: Context, document: Document): Promise<void> => {
    const [query, type] = [documentQuery(context, document), dataTypeOf(context)]
    return pages.answer(context, () => send(context, cache.document(document, snapshotFor(context), query, type)))
  }
  const follow = (context: Context, document: Document): void => {
    const delayMs = delayMsOf(searchOf(context))
    streams.open(context, linesStream(channelSite, document, documentQuery(context, document), delayMs))
  }

  // Version 0 would send a viewer back to an empty table; a 503 sends nginx to another node.
  router.use((_, next) => {
    if (channel.ready) return channel.recovered().then(next)
    throw new HttpError(503, 'This node is still catching up with the log.')
  })
  // Until the history is whole, a delayed viewer would be shown what their TV has not reached.
  router.use((context, next) => (searchOf(context).has('delay') ? channel.historyRebuilt().then(next) : next()))
  router.get('/fragments/:view', context =>
    answerFragment(context, channelSite, viewNamed(context.params.view ?? ''), lane),
  )
  router.get('/events', context => {
    const search = searchOf(context)
    const view = viewNamed(search.get('view') ?? livePage.name)
    const [query, delayMs] = [queryOf(search, view.parameters), delayMsOf(search)]
    const spec = wantsPatch(search)
      ? patchStream(channelSite, view, query, delayMs, stepsAskedBy(context, view))
      : versionStream(channelSite, view, query, delayMs)
    streams.open(context, channelSite.noticeForm === 'rows' && takesGzip(context.req) ? compressed(spec) : spec)
  })
  router.get('/changes', context => {
    const search = searchOf(context)
    const view = viewNamed(search.get('view') ?? livePage.name)
    const since = Number(readQuery(search, { since: anyVersion }).since ?? 0)
    const newest = snapshotFor(context).version
    const versions = new Set<number>()
    for (let held = channel.from(since + 1); held && held.version <= newest; held = channel.from(held.version + 1))
      versions.add(versionOf(view, held))
    context.set('Cache-Control', 'no-store')
    context.body = [...versions].filter(version => version > since)
  })
  router.get(`${liveDocument.path}/stream`, context => follow(context, liveDocument))

  router.get(OPENAPI_PATH, context =>
    send(
      context,
      cache.once(OPENAPI_PATH, () => openapiDocument(cache.site.base)),
    ),
  )
  router.get(MANIFEST_PATH, context =>
    send(
      context,
      cache.once(MANIFEST_PATH, () => manifestOf(cache.site)),
    ),
  )
  router.get(KIOSK_SETUP_PATH, context => {
    const { query, page } = pageAskedBy(context)
    send(context, kioskSetupPage(cache.site, snapshotFor(context).session, query, page))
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
      return pages.answer(context, () => {
        const snapshot = snapshotFor(context)
        const missing = cache.missing(view, snapshot, query)
        if (missing && (query.session || !wantsPage(context))) throw missing
        const answer = missing ? sendAsMissing : send
        answer(context, cache.page(view, snapshot, context.path, query, page))
      })
    })
  }
}
