/** The routes that every live view and document gets. */
import type Router from '@koa/router'
import type { Context } from 'koa'
import { HttpError } from '../../base/http-error.js'
import type { Snapshot } from '../../timing/model/snapshot.js'
import { MANIFEST_PATH, manifestOf } from '../render/manifest.js'
import { commaList, type Query, readQuery } from '../render/query.js'
import { subjectOf } from '../render/subject.js'
import { type Document, keepsFullSpeed, type View, versionOf } from '../render/view.js'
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
import { snapshotAfter } from './channel-site.js'
import type { FastLane } from './fast-lane.js'
import { answerFragment, anyVersion } from './fragments.js'
import { send, sendAsMissing, takesGzip } from './send.js'
import { stepsOf } from './steps.js'
import { compressed, JSON_LINES, linesStream, pageStream } from './stream-specs.js'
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

  /** In a crowd, a page begins where its stream is, so that its parts are made already. */
  const pageSnapshot = (view: View, page: Query): Snapshot => {
    const delayMs = Number(page.delay ?? 0) * 1000
    if (!streams.pace.isCrowd) return snapshotAfter(channel, delayMs)
    return streams.pace.shownTo(keepsFullSpeed(view, page) ? undefined : stepsOf(view.name, false), delayMs)
  }
  /** Without a name, the one at the channel's own address. */
  const viewNamed = (name: string | null): View => {
    const view = views.find(each => (name === null ? each.path === '/' : each.name === name))
    if (view) return view
    throw new HttpError(404, `There is no view "${name}". There are: ${views.map(each => each.name).join(', ')}.`)
  }
  const answerDocument = (context: Context, document: Document): Promise<void> => {
    const [query, type] = [documentQuery(context, document), dataTypeOf(context)]
    return pages.answer(context, () => send(context, cache.document(document, snapshotFor(context), query, type)))
  }
  const follow = (context: Context, document: Document): void => {
    const delayMs = delayMsOf(searchOf(context))
    streams.open(context, linesStream(channelSite, document, documentQuery(context, document), delayMs), delayMs)
  }

  // Version 0 would send a viewer back to an empty table; a 503 sends nginx to another node.
  router.use((_, next) => {
    if (channel.ready) return channel.recovered().then(next)
    throw new HttpError(503, 'This node is still catching up with the log.')
  })
  // Until the history is whole, a delayed viewer would be shown what their TV has not reached.
  router.use((context, next) => (searchOf(context).has('delay') ? channel.historyRebuilt().then(next) : next()))
  router.get('/fragments/:view', context =>
    answerFragment(context, channelSite, viewNamed(context.params.view ?? ''), streams.pace, lane),
  )
  router.get('/events', context => {
    const search = searchOf(context)
    const view = viewNamed(search.get('view'))
    const [subject, delayMs] = [subjectOf(cache.site, view, queryOf(search, view.parameters)), delayMsOf(search)]
    const patches = wantsPatch(search)
    const spec = pageStream(channelSite, subject, patches, patches ? stepsAskedBy(context, view) : undefined)
    streams.open(
      context,
      channelSite.noticeForm === 'rows' && takesGzip(context.req) ? compressed(spec) : spec,
      delayMs,
    )
  })
  router.get('/changes', context => {
    const search = searchOf(context)
    const view = viewNamed(search.get('view'))
    const since = Number(readQuery(search, { since: anyVersion }).since ?? 0)
    const newest = snapshotFor(context).version
    const versions = new Set<number>()
    for (let held = channel.from(since + 1); held && held.version <= newest; held = channel.from(held.version + 1))
      versions.add(versionOf(view, held))
    context.set('Cache-Control', 'no-store')
    context.body = [...versions].filter(version => version > since)
  })
  router.get(MANIFEST_PATH, context =>
    send(
      context,
      cache.once(MANIFEST_PATH, () => manifestOf(cache.site)),
    ),
  )

  for (const document of documents) {
    if (document.streamPath) router.get(document.streamPath, context => follow(context, document))
    router.get(document.path, context => {
      const asLines = 'data' in document && context.get('Accept').includes(JSON_LINES)
      return asLines ? follow(context, document) : answerDocument(context, document)
    })
  }
  for (const view of views) {
    const asText = documents.find(({ terminalPath }) => terminalPath === view.path)
    router.get(view.path, context => {
      if (asText && wantsText(context)) return answerDocument(context, asText)
      const { query, page } = pageAskedBy(context, view.parameters, view.pageParameters)
      return pages.answer(context, () => {
        const snapshot = pageSnapshot(view, page)
        const missing = cache.missing(view, snapshot, query)
        if (missing && (query.session || !wantsPage(context))) throw missing
        const answer = missing ? sendAsMissing : send
        answer(context, cache.page(view, snapshot, context.path, query, page))
      })
    })
  }
}
