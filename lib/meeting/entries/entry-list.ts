/** A channel's entry list. */
import type { RecordKind } from '../../store/records/kind.js'
import { recordOf } from '../../store/records/kind.js'
import type { EntryListV1, EntryV1 } from '../../stored/entries/v1.js'
import { StoredFormat } from '../../stored/format.js'

export type ListedCar = EntryV1
export type EntryList = EntryListV1

const ENTRY_LIST: RecordKind<EntryList> = {
  name: 'entries',
  format: new StoredFormat('entries'),
  empty: { entries: [], from: 0, unread: [] },
}

export function entryListOf(channel: string): RecordKind<EntryList> {
  return recordOf(ENTRY_LIST, channel)
}
