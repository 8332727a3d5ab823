/** A viewer's request for one of the meetings' pages: what they may know, and the key under which it is cached. */

import type { RouterContext } from '@koa/router'
import { pageAskedBy, snapshotAskedBy } from '../../delivery/http/asked.js'
import type { ChannelSite } from '../../delivery/http/channel-site.js'
import { send } from '../../delivery/http/send.js'
import { coversAt } from '../../delivery/http/shown-sessions.js'
import { renderPage } from '../../delivery/render/page.js'
import { ViewerError } from '../../delivery/render/problem.js'
import type { Parameters, Query } from '../../delivery/render/query.js'
import { writeQuery } from '../../delivery/render/query.js'
import { wordsIn } from '../../delivery/render/words.js'
import { byStart } from '../../store/archive/files.js'
import type { Cover } from '../../store/archive/record.js'
import type { Snapshot } from '../../timing/model/snapshot.js'
import { hasEnded } from '../../timing/rules/ended.js'
import { instantAskedBy, sourceAt } from '../papers/index.js'
import type { Paperwork } from './filing.js'
import type { Meeting } from './meeting.js'
import { meetingLinksOnNode } from './pages/links.js'
import type { MeetingPage, MeetingScene, Sight } from './pages/scene.js'
import { meetingScene } from './pages/scene.js'
import { resultsOf } from './results.js'

/** How far the leaders on the home page, and a driver's running session, may lag. */
const FRESH_MS = 5000

export interface MeetingVisit {
  readonly snapshot: Snapshot
  readonly covers: readonly Cover[]
  /** Oldest first. */
  readonly meetings: readonly Meeting[]
  readonly page: Query
  readonly today: string
  readonly sight: Sight
  /** It changes whenever anything that they are shown may have. */
  readonly key: string
  /** Of the meeting that the path names, or else of the current one. */
  scene(): Promise<MeetingScene>
  /** `also` is whatever else the page depends on. */
  answer(make: () => MeetingPage, also?: string): void
}

export function meetingVisit(
  context: RouterContext,
  channelSite: ChannelSite,
  paperwork: Paperwork,
  parameters?: Parameters,
): MeetingVisit {
  const { channel, cache } = channelSite
  const { site } = cache
  const { meetings } = paperwork
  const { query, page } = pageAskedBy(context, {}, parameters)
  const snapshot = snapshotAskedBy(context, channel)
  const until = instantAskedBy(context)
  const now = until ?? Date.now()
  const { session } = snapshot
  const { info } = session
  const archive = cache.archiveAt(snapshot)
  const covers = coversAt(channelSite, snapshot).sort(byStart)
  const all = meetings.all(covers.map(cover => cover.info))
  const sight: Sight = {
    until,
    now,
    onNow: hasEnded(session, now) ? undefined : info.id,
    open: id => (id === info.id ? session : archive.session(id)),
    sourceOf: id => sourceAt(snapshot, archive, id),
  }
  const state = [
    ...[Math.floor(now / FRESH_MS), info.id, info.status, info.flag, covers.length, meetings.records.edits],
    ...[snapshot.changed.archive, snapshot.changed.order, session.applied.at(-1)],
  ]
  const key = `${context.path} ${state} ${writeQuery(query)} ${writeQuery(page)}`
  const today = meetings.today(now)

  return {
    ...{ snapshot, covers, meetings: all, page, sight, key, today: today() },
    async scene(): Promise<MeetingScene> {
      const { id } = context.params
      const meeting = id ? all.find(each => each.id === id) : meetings.current(now, all)
      if (!meeting)
        throw new ViewerError(404, `There is no meeting "${id?.slice(0, 100)}".`, t => t('There is no such meeting.'))
      await resultsOf(meeting.sessions, sight.open)
      const links = meetingLinksOnNode(site.base, meeting.id, !!id)
      return meetingScene(
        paperwork,
        meeting,
        { site, links, t: wordsIn(query.lang), language: query.lang ?? 'en' },
        sight,
      )
    },
    answer(make, also = ''): void {
      send(
        context,
        cache.once(`${key} ${also}`, () =>
          renderPage({ site, path: context.path, query, page, onShow: info, ...make() }),
        ),
      )
    },
  }
}
