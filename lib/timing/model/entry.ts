import type { Change } from '../changes/change.js'
import type { Action, Filing } from './action.js'

/** What happened: the timekeeper said something new, fell silent or came back, or the desk acted. */
type Happening =
  | { readonly type: 'reading'; readonly change: Change }
  /** Its `at` is when the feed was last heard. */
  | { readonly type: 'silence' }
  | { readonly type: 'return' }
  | { readonly type: 'action'; readonly action: Action }

/** One line of the log. `at` is when it was heard, which lies in the past for what a relay has spooled. */
export type Entry = {
  readonly version: number
  readonly previous: number
  readonly at: number
  readonly filing?: Filing
} & Happening

/** A version follows the clock, so that none is used twice even where the log's end was lost. */
export function nextVersion(previous: number, now: number): number {
  return Math.max(previous + 1, Math.floor(now))
}
