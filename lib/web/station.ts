import type { Channel } from '../live/channel.js'
import type { Snapshot } from '../timing/snapshot.js'
import type { Press } from '../views/press.js'
import type { Document, View } from '../views/view.js'

export const NOTICE_FORMS = ['version', 'rows'] as const
export type NoticeForm = (typeof NOTICE_FORMS)[number]

/** One channel as the public meets it. */
export interface Station {
  readonly channel: Channel
  readonly press: Press
  readonly noticeForm: NoticeForm
  readonly views: readonly View[]
  readonly documents: readonly Document[]
}

export function snapshotAfter(channel: Channel, delayMs: number): Snapshot {
  return delayMs > 0 ? channel.asOf(Date.now() - delayMs) : channel.newest
}
