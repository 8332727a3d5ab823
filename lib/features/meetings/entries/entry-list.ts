/** A meeting's entry list. */

import { StoredFormat } from '../../../base/stored-format.js'
import type { RecordKind } from '../../../store/records/kind.js'
import type { EntryListV1 } from '../stored/entries-v1.js'
import type { EntryListV2, EntryV2 } from '../stored/entries-v2.js'

export type ListedCar = EntryV2
export type EntryList = EntryListV2

export const ENTRY_LIST: RecordKind<EntryList> = {
  name: 'entries',
  format: new StoredFormat('entries', [(list: EntryListV1): EntryListV2 => list]),
  empty: { entries: [], from: 0, unread: [] },
}

export function groupNamesOf(entries: readonly ListedCar[]): string[] {
  return [...new Set(entries.flatMap(({ group }) => group ?? []))]
}
