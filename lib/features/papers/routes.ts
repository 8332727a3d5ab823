/** A session's issued sheets. Each was printed when it was issued, so no request here prints anything. */
import type Router from '@koa/router'
import type { RouterContext } from '@koa/router'
import { HttpError } from '../../base/http-error.js'
import { dataTypeOf, delayMsOf, pageAskedBy, searchOf, snapshotAskedBy } from '../../delivery/http/asked.js'
import type { ChannelSite } from '../../delivery/http/channel-site.js'
import { send } from '../../delivery/http/send.js'
import { dataHeaders, OPEN_TO_ALL } from '../../delivery/render/cache.js'
import { encodeData } from '../../delivery/render/encode.js'
import { renderPage } from '../../delivery/render/page.js'
import { noSuchSession } from '../../delivery/render/past.js'
import { writeQuery } from '../../delivery/render/query.js'
import { Rendition } from '../../delivery/render/rendition.js'
import { type Translate, wordsIn } from '../../delivery/render/words.js'
import { PDF_TYPE } from '../../delivery/sheet/print.js'
import type { SessionInfo } from '../../timing/model/snapshot.js'
import { gridPage } from './pages/grid-page.js'
import { fileNameOf, type IssueLine, issueLine, issueLines, papersOnNode, sourceAt } from './pages/list.js'
import type { Listed, Papers } from './papers.js'

/** The instant that a delayed viewer has reached. Without a delay it is not read from this node's clock at all. */
export function instantAskedBy(context: RouterContext): number | undefined {
  const delayMs = delayMsOf(searchOf(context))
  return delayMs > 0 ? Date.now() - delayMs : undefined
}

/** What the session in the path has issued, as far as this viewer has got. Hiding takes effect at once. */
function issuesAskedBy(
  context: RouterContext,
  { channel, cache }: ChannelSite,
  papers: Papers,
): { info: SessionInfo; listed: Listed[] } {
  const { id = '' } = context.params
  const [source, now] = [snapshotAskedBy(context, channel), channel.newest].map(at =>
    sourceAt(at, cache.archiveAt(at), id),
  )
  if (!source || !now) throw noSuchSession(id)
  return { info: source.info, listed: papers.of(source, instantAskedBy(context)) }
}

export function issueLinesAskedBy(
  context: RouterContext,
  channelSite: ChannelSite,
  papers: Papers,
  t: Translate,
): IssueLine[] {
  const { info, listed } = issuesAskedBy(context, channelSite, papers)
  return issueLines(listed, info, t, papersOnNode(channelSite.cache.site.base, info.id))
}

export function addPaperRoutes(router: Router, channelSite: ChannelSite, papers: Papers): void {
  const { channel, cache } = channelSite
  const { site } = cache
  const missing = (): HttpError => new HttpError(404, 'This session has issued no such sheet.')

  router.get('/sessions/:id/papers/:file.pdf', context => {
    const { info, listed } = issuesAskedBy(context, channelSite, papers)
    const { file } = context.params
    const found = listed.findLast(({ issue }) => issue.paper === file || fileNameOf(issue) === `${file}.pdf`)
    if (!found) throw missing()
    const name = encodeURIComponent(`${info.id}-${fileNameOf(found.issue)}`)
    const pdf = cache.once(`paper ${name} ${found.issue.files.current} ${found.validity}`, () => {
      const bytes = papers.pdf(found)
      if (!bytes) throw missing()
      const headers = { 'Content-Type': PDF_TYPE, 'Content-Disposition': `inline; filename="${name}"` }
      return new Rendition(bytes, { ...OPEN_TO_ALL, ...headers })
    })
    send(context, pdf)
  })

  router.get('/sessions/:id/papers/:grid', context => {
    const { info, listed } = issuesAskedBy(context, channelSite, papers)
    const found = listed.findLast(({ issue }) => issue.paper === context.params.grid)
    const grid = found?.issue.grid
    if (!found || !grid) throw missing()
    const { query, page } = pageAskedBy(context)
    const t = wordsIn(query.lang)
    const line = issueLine(found, info, t, papersOnNode(site.base, info.id))
    const onShow = snapshotAskedBy(context, channel).session.info
    const { path } = context
    const key = JSON.stringify([path, line, info.name, info.kind, onShow.sport, writeQuery(query), writeQuery(page)])
    const content = gridPage(grid, line, info, t, `${site.base}/sessions/${info.id}`)
    send(
      context,
      cache.once(key, () => renderPage({ site, path, query, page, onShow, ...content })),
    )
  })

  router.get('/api/v1/sessions/:id/papers', context => {
    const { info, listed } = issuesAskedBy(context, channelSite, papers)
    const issues = listed.map(({ issue, validity }) => ({
      paper: issue.paper,
      number: issue.number,
      at: issue.at,
      status: issue.official ? 'official' : 'provisional',
      validity,
      url: papersOnNode(site.base, info.id).folder + fileNameOf(issue),
      grid: issue.grid ? { ...issue.grid.rules, starters: issue.grid.starters } : null,
    }))
    const type = dataTypeOf(context)
    send(context, new Rendition(encodeData({ issues }, type, undefined), dataHeaders(type)))
  })
}
