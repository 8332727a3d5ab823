/** A viewer's question about the past: what they may know of it, and how the answer is cached. */

import type { RouterContext } from '@koa/router'
import { pageAskedBy, snapshotAskedBy } from '../../delivery/http/asked.js'
import type { ChannelSite } from '../../delivery/http/channel-site.js'
import { send } from '../../delivery/http/send.js'
import { isHidden } from '../../delivery/http/shown-sessions.js'
import { type PageContext, renderPage } from '../../delivery/render/page.js'
import { type Parameters, type Query, writeQuery } from '../../delivery/render/query.js'
import { type Translate, wordsIn } from '../../delivery/render/words.js'
import { type Host, perChannel } from '../../site/feature.js'
import type { Session, Snapshot } from '../../timing/model/snapshot.js'
import { hasEnded } from '../../timing/rules/ended.js'
import { History, type Past } from './history.js'
import { type HistoryLinks, historyLinksOnNode } from './links.js'

/** How far what these pages say of a running session may lag. */
const FRESH_MS = 5000

/** All that such a page looks at, on a node and in an export alike. */
export interface HistoryScene {
  readonly past: Past
  /** The session on show while it is not over. It is in no tally yet. */
  readonly running?: Session | undefined
  readonly links: HistoryLinks
  readonly t: Translate
  readonly language: string
}

export interface HistoryPage {
  readonly template: string
  readonly context: PageContext
}

export interface HistoryVisit extends HistoryScene {
  /** The snapshot that the viewer has reached. */
  readonly shown: Snapshot
  /** The page's own parameters, and `class`. */
  readonly asked: Query
  /** It changes with the past and with every record. */
  readonly version: string
  /** `also` is whatever else the page depends on. */
  answer(make: () => HistoryPage, also?: string): void
}

export const historyOf: (host: Host) => History = perChannel(({ plan, archive }) => new History(plan.folder, archive))

export async function historyVisit(
  context: RouterContext,
  channelSite: ChannelSite,
  host: Host,
  parameters?: Parameters,
): Promise<HistoryVisit> {
  const { channel, cache } = channelSite
  const { site } = cache
  const { query, page } = pageAskedBy(context, {}, parameters)
  const snapshot = snapshotAskedBy(context, channel)
  const { session } = snapshot
  const { info } = session
  const shown = session.rows.length > 0 && !isHidden(channelSite, info.id) ? session : undefined
  const isOver = hasEnded(session, channel.now() - Number(page.delay ?? 0) * 1000)
  const past = await historyOf(host).past(isOver ? shown : undefined, cache.archiveAt(snapshot))
  const running = isOver ? undefined : shown
  const version = `${past.serial}.${host.records.edits}`
  const fresh = running && [info.id, Math.floor(Date.now() / FRESH_MS), snapshot.changed.order, session.applied.at(-1)]
  const links = historyLinksOnNode(site.base)
  return {
    ...{ past, running, links, version, t: wordsIn(query.lang), language: query.lang ?? 'en' },
    shown: snapshot,
    asked: { ...page, class: query.class },
    answer(make, also = ''): void {
      const key = `${context.path} ${version} ${fresh} ${info.sport} ${also} ${writeQuery(query)} ${writeQuery(page)}`
      const render = (): ReturnType<typeof renderPage> =>
        renderPage({ site, path: context.path, query, page, onShow: info, ...make() })
      send(context, cache.once(key, render))
    },
  }
}
