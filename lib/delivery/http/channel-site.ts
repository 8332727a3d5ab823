import type { Channel } from '../../live/channel.js'
import type { Snapshot } from '../../timing/model/snapshot.js'
import type { RenderCache } from '../render/cache.js'
import type { Document, View } from '../render/view.js'

export const NOTICE_FORMS = ['version', 'rows'] as const
export type NoticeForm = (typeof NOTICE_FORMS)[number]

/** One channel as the public meets it. */
export interface ChannelSite {
  readonly channel: Channel
  readonly cache: RenderCache
  readonly noticeForm: NoticeForm
  readonly views: readonly View[]
  readonly documents: readonly Document[]
}

export function snapshotAfter(channel: Channel, delayMs: number): Snapshot {
  return delayMs > 0 ? channel.asOf(channel.now() - delayMs) : channel.newest
}
