/** A meeting's entry list, format 2: with the drivers' licence numbers. */

import type { EntryListV1, EntryV1 } from './entries-v1.js'

export interface EntryV2 extends EntryV1 {
  /** Licence or member numbers, in the order of the drivers, and empty for one who has none. Never published. */
  readonly licences?: readonly string[]
}

export interface EntryListV2 extends EntryListV1 {
  readonly entries: readonly EntryV2[]
}
