/** `/fragments/VIEW?since=41&v=42`. */
import type { Context } from 'koa'
import type { Snapshot } from '../../timing/model/snapshot.js'
import { type Parameter, readQuery, wholeNumber, writeQuery } from '../render/query.js'
import { subjectOf } from '../render/subject.js'
import { type View, versionOf } from '../render/view.js'
import { delayMsOf, queryOf, stepsAskedBy, wantsPatch } from './asked.js'
import type { ChannelSite } from './channel-site.js'
import type { FastLane } from './fast-lane.js'
import { REVALIDATE, send } from './send.js'
import type { Pace } from './steps.js'
import { Queue } from './turns.js'

/** Another node may have announced a version that this one is about to reach. */
const CATCH_UP_MS = 1000
/** Long enough for a viewer with the longest TV delay. */
const WITH_EPOCH = 'max-age=660'
/** Without an epoch, the URL means something else after a deploy. */
const WITHOUT_EPOCH = 'max-age=5'
export const anyVersion: Parameter = wholeNumber(0, Number.MAX_SAFE_INTEGER)

/** Apart from the pages' queue and with more time than it, so that newcomers are let in no faster than they can be kept up. */
const renderings: Queue = new Queue(3)

function snapshotAt({ channel }: ChannelSite, view: View, wanted: string | undefined): Snapshot | undefined {
  const snapshot = wanted === undefined ? undefined : channel.from(Number(wanted))
  return snapshot && versionOf(view, snapshot) === Number(wanted) ? snapshot : undefined
}

export async function answerFragment(
  context: Context,
  channelSite: ChannelSite,
  view: View,
  pace: Pace,
  lane: FastLane,
): Promise<void> {
  const { channel, cache } = channelSite
  const search = new URLSearchParams(context.querystring)
  const query = queryOf(search, view.parameters)
  const subject = subjectOf(cache.site, view, query)
  const { since, v } = readQuery(search, { since: anyVersion, v: anyVersion })
  const epoch = search.get('epoch') ?? undefined
  const ours = epoch === undefined || epoch === subject.epoch
  if (ours && Number(v) > channel.newest.version) await channel.reach(Number(v), CATCH_UP_MS)

  const exact = ours ? snapshotAt(channelSite, view, v) : undefined
  const stepped = (): Snapshot => pace.shownTo(stepsAskedBy(context, view), delayMsOf(search))
  const as = wantsPatch(search) ? 'patch' : undefined
  // A page may be ahead of the last step, and is then told that nothing has changed.
  const ahead = !exact && as && ours && Number(since) > versionOf(view, stepped())
  const snapshot = exact ?? ((ahead && snapshotAt(channelSite, view, since)) || stepped())
  const before = ours && Number(since) <= versionOf(view, snapshot) ? snapshotAt(channelSite, view, since) : undefined
  const answer = (): void => {
    const rendition = as ? cache.patchAnswer(subject, before, snapshot) : cache.fragment(subject, before, snapshot)
    // Parameters that mean nothing here must not multiply what nginx holds.
    search.sort()
    if (exact && search.toString() === writeQuery({ ...query, since, v, epoch, as })) {
      const caching = epoch ? WITH_EPOCH : WITHOUT_EPOCH
      lane.hold(context.originalUrl, rendition, caching)
      send(context, rendition, caching)
      return
    }
    context.set('X-Epoch', subject.epoch)
    const staleSince = cache.staleSince()
    if (staleSince) context.set('X-Stale-Since', String(staleSince))
    send(context, rendition, REVALIDATE)
  }
  const isReady =
    before && (as ? cache.heldPatch(subject, before, snapshot) : cache.holdsParts(subject, before, snapshot))
  return isReady ? answer() : renderings.answer(context, answer)
}
