/** `/fragments/VIEW?since=41&v=42`. */
import type { Context } from 'koa'
import type { Snapshot } from '../../timing/model/snapshot.js'
import { type Parameter, readQuery, wholeNumber, writeQuery } from '../render/query.js'
import type { Rendition } from '../render/rendition.js'
import { type View, versionOf } from '../render/view.js'
import { delayMsOf, queryOf, stepsAskedBy, wantsPatch } from './asked.js'
import { type ChannelSite, snapshotAfter } from './channel-site.js'
import type { FastLane } from './fast-lane.js'
import { REVALIDATE, send } from './send.js'
import { Queue } from './turns.js'

/** Another node may have announced a version that this one is about to reach. */
const CATCH_UP_MS = 1000
/** Long enough for a viewer with the longest TV delay. */
const WITH_EPOCH = 'max-age=660'
/** Without an epoch, the URL means something else after a deploy. */
const WITHOUT_EPOCH = 'max-age=5'
export const anyVersion: Parameter = wholeNumber(0, Number.MAX_SAFE_INTEGER)
/** Apart from the pages' queue, so that those who are in do not wait behind those who are coming. */
const renderings: Queue = new Queue()
/**
 * A patch that has waited so long is not made. Viewers who fall out of step each want one of their own, and a node that made
 * them all would never catch up.
 */
export const LONGEST_WAIT_MS = 2000

function snapshotAt({ channel }: ChannelSite, view: View, wanted: string | undefined): Snapshot | undefined {
  const snapshot = wanted === undefined ? undefined : channel.from(Number(wanted))
  return snapshot && versionOf(view, snapshot) === Number(wanted) ? snapshot : undefined
}

export async function answerFragment(
  context: Context,
  channelSite: ChannelSite,
  view: View,
  lane: FastLane,
): Promise<void> {
  const { channel, cache } = channelSite
  const search = new URLSearchParams(context.querystring)
  const query = queryOf(search, view.parameters)
  const { since, v } = readQuery(search, { since: anyVersion, v: anyVersion })
  const epoch = search.get('epoch') ?? undefined
  const ours = epoch === undefined || epoch === cache.site.epoch
  if (ours && Number(v) > channel.newest.version) await channel.reach(Number(v), CATCH_UP_MS)

  const exact = ours ? snapshotAt(channelSite, view, v) : undefined
  const stepped = (): Snapshot => snapshotAfter(channel, delayMsOf(search), stepsAskedBy(context, view))
  const as = wantsPatch(search) ? 'patch' : undefined
  // A page may be ahead of the last step, and is then told that nothing has changed.
  const ahead = !exact && as && ours && Number(since) > versionOf(view, stepped())
  const snapshot = exact ?? ((ahead && snapshotAt(channelSite, view, since)) || stepped())
  const before = ours && Number(since) <= versionOf(view, snapshot) ? snapshotAt(channelSite, view, since) : undefined
  const sendForNow = (rendition: Rendition): void => {
    context.set('X-Epoch', cache.site.epoch)
    const staleSince = cache.staleSince()
    if (staleSince) context.set('X-Stale-Since', String(staleSince))
    send(context, rendition, REVALIDATE)
  }
  const answer = (): void => {
    const rendition = as
      ? cache.patchAnswer(view, before, snapshot, query)
      : cache.fragment(view, before, snapshot, query)

    // Parameters that mean nothing here must not multiply what nginx holds.
    search.sort()
    if (exact && search.toString() === writeQuery({ ...query, since, v, epoch, as })) {
      const caching = epoch ? WITH_EPOCH : WITHOUT_EPOCH
      lane.hold(context.originalUrl, rendition, caching)
      send(context, rendition, caching)
    } else sendForNow(rendition)
  }
  if (!before) return renderings.answer(context, answer)
  const isReady = (): boolean => cache.holdsPatch(view, before, snapshot, query)
  if (!as || isReady()) return answer()
  return renderings.answer(context, waitedMs =>
    waitedMs < LONGEST_WAIT_MS || isReady() ? answer() : sendForNow(cache.patchAnswer(view, before, before, query)),
  )
}
