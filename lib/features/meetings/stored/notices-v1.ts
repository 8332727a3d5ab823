/** A meeting's notice board, format 1. */

export interface NoticeV1 {
  /** Makes a form that is sent twice one notice. */
  readonly id: string
  readonly number: number
  readonly kind: 'bulletin' | 'decision'
  readonly title: string
  readonly text: string
  /** The id of a PDF among the meeting's files. */
  readonly file?: string
  readonly author: string
  readonly at: number
  readonly withdrawnAt?: number
}

export interface NoticeBoardV1 {
  /** Oldest first, both. */
  readonly notices: readonly NoticeV1[]
  /** Those that were cleared away when the board was a channel's, which are kept and no longer shown. */
  readonly takenDown: readonly NoticeV1[]
}
