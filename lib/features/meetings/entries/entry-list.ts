/** A meeting's entry list. */

import { StoredFormat } from '../../../base/stored-format.js'
import type { RecordKind } from '../../../store/records/kind.js'
import type { EntryListV1, EntryV1 } from '../stored/entries-v1.js'

export type ListedCar = EntryV1
export type EntryList = EntryListV1

export const ENTRY_LIST: RecordKind<EntryList> = {
  name: 'entries',
  format: new StoredFormat('entries'),
  empty: { entries: [], from: 0, unread: [] },
}

export function groupNamesOf(entries: readonly ListedCar[]): string[] {
  return [...new Set(entries.flatMap(({ group }) => group ?? []))]
}
