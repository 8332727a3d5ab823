/** `/sessions`: the archive, with the session on show as its newest. */

import type Router from '@koa/router'
import type { RouterContext } from '@koa/router'
import { originOf, pageAskedBy, snapshotAskedBy } from '../../delivery/http/asked.js'
import type { ChannelSite } from '../../delivery/http/channel-site.js'
import { send } from '../../delivery/http/send.js'
import { coversAt, unlessHidden } from '../../delivery/http/shown-sessions.js'
import { type Page, renderPage } from '../../delivery/render/page.js'
import { anyText, oneOf, type Parameters, wholeNumber, writeQuery } from '../../delivery/render/query.js'
import { digest, type Rendition } from '../../delivery/render/rendition.js'
import { type Scene, sceneOf, versionOf } from '../../delivery/render/view.js'
import { wordsIn } from '../../delivery/render/words.js'
import { pictureOf } from '../../delivery/sheet/picture.js'
import type { SessionInfo } from '../../timing/model/snapshot.js'
import type { Papers } from '../papers/index.js'
import { issueLinesAskedBy } from '../papers/index.js'
import { columnList, TABLE_TOPICS } from '../table/index.js'
import { type Links, linksOnNode } from './links.js'
import { type ArchivePage, lapsPage, listPage, replayPage, resultPage } from './pages.js'
import { resultPicture } from './preview.js'

const SESSION = { topics: TABLE_TOPICS }
const PAGES: readonly (readonly [string, Parameters, (scene: Scene, links: Links) => ArchivePage])[] = [
  ['/sessions/:id', { columns: columnList }, resultPage],
  ['/sessions/:id/laps', { car: anyText }, lapsPage],
  ['/sessions/:id/replay', { lap: wholeNumber(1, 100_000), play: oneOf('off', 'on') }, replayPage],
]

/** Every route reads the archive as it stood at the snapshot that `delay=` asks for. */
export function addArchiveRoutes(router: Router, channelSite: ChannelSite, papers: Papers): void {
  const { channel, cache } = channelSite
  const { site } = cache
  const pageOnce = (
    { path }: RouterContext,
    key: string,
    { query, page }: Pick<Page, 'query' | 'page'>,
    onShow: SessionInfo,
    rest: () => ArchivePage & Pick<Page, 'session' | 'pinned'>,
  ): Rendition =>
    cache.once(`${path} ${key} ${onShow.sport} ${writeQuery(query)} ${writeQuery(page)}`, () =>
      renderPage({ site, path, query, page, onShow, ...rest() }),
    )

  router.get('/sessions', context => {
    const asked = pageAskedBy(context)
    const shown = snapshotAskedBy(context, channel)
    const listed = coversAt(channelSite, shown)
    const { info } = shown.session
    const list = (): ArchivePage =>
      listPage(
        listed,
        wordsIn(asked.query.lang),
        id => `${site.base}/sessions/${id}`,
        id => `${site.base}/meetings/${id}`,
        info.id,
      )
    send(context, pageOnce(context, digest(JSON.stringify([listed, info.id])), asked, info, list))
  })
  router.get('/sessions/:id/preview.png', async context => {
    const { session } = cache.pinned(
      snapshotAskedBy(context, channel),
      unlessHidden(channelSite, context.params.id ?? ''),
    )
    send(context, await pictureOf(resultPicture(session, wordsIn(undefined))))
  })

  for (const [path, parameters, pageOf] of PAGES) {
    router.get(path, context => {
      const id = unlessHidden(channelSite, context.params.id ?? '')
      const { query, page } = pageAskedBy(context, parameters)
      const shown = snapshotAskedBy(context, channel)
      const snapshot = cache.pinned(shown, id)
      const current = snapshot === shown
      const issues = pageOf === resultPage ? issueLinesAskedBy(context, channelSite, papers, wordsIn(query.lang)) : []
      const picture = `${originOf(context)}${site.base}/sessions/${id}/preview.png`
      const key = `${versionOf(SESSION, snapshot)} ${current} ${picture} ${digest(JSON.stringify(issues))}`
      const rendition = pageOnce(
        context,
        key,
        { query: { ...query, session: undefined }, page },
        shown.session.info,
        () => ({
          ...pageOf(sceneOf(site, SESSION, snapshot, query), { ...linksOnNode(site, id, current), issues, picture }),
          session: snapshot.session,
          pinned: true,
        }),
      )
      send(context, rendition)
    })
  }
}
