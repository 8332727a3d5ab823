/**
 * A program: reads all of one lmdb store, and tries a write that it takes back. lmdb trusts its file, and a damaged
 * one ends the process with a signal. So this process goes first.
 */
import { ABORT, open, type RootDatabase } from 'lmdb'
import { isWhole } from '../log/stored/seal.js'
import { DAMAGED_EXIT, type StoreKind } from './damage.js'
import { isReadBy } from './readers.js'

interface Table {
  readonly name: string
  readonly encoding: 'binary' | 'json'
  isSound(value: never): unknown
}

const TABLES: Readonly<Record<StoreKind, readonly Table[]>> = {
  log: ['entries', 'checkpoints'].map(name => ({ name, encoding: 'binary', isSound: isWhole })),
  events: [{ name: 'events', encoding: 'json', isSound: ({ format }: { format: unknown }) => format }],
}

/** To place so much, lmdb has to read its list of free pages. */
const TRIAL_BYTES = 4 * 1024 * 1024

function isSound(store: RootDatabase, { name, encoding, isSound }: Table, knownFormat: boolean): boolean {
  const table = store.openDB({ name, encoding: knownFormat ? encoding : 'binary' })
  let count = 0
  for (const { value } of table.getRange()) {
    if (knownFormat && !isSound(value as never)) return false
    count++
  }
  return count === (table.getStats() as { entryCount: number }).entryCount
}

function tryStore(path: string, kind: StoreKind, newestFormat: number): boolean {
  const store = open({ path, noSubdir: false, encoding: 'json', eventTurnBatching: false })
  store.readerCheck()
  store.get('head')
  const label = store.get('label') as { format?: number; owner?: number } | undefined
  // Whoever opens it next says that it is in use, or too new.
  if (label?.owner !== undefined && isReadBy(store, label.owner)) return true
  const knownFormat = (label?.format ?? 0) <= newestFormat
  if (!TABLES[kind].every(table => isSound(store, table, knownFormat))) return false
  store.transactionSync(() => {
    store.putSync('trial', 'x'.repeat(TRIAL_BYTES))
    return ABORT
  })
  return true
}

try {
  const [path = '', kind, newestFormat] = process.argv.slice(2)
  process.exit(tryStore(path, kind as StoreKind, Number(newestFormat)) ? 0 : DAMAGED_EXIT)
} catch (error) {
  // A positive code is the system's, such as for a full disk. lmdb's own are negative.
  process.exit(Number((error as { code?: unknown }).code) > 0 ? 1 : DAMAGED_EXIT)
}
