import type { RootDatabase } from 'lmdb'

/** lmdb lists its readers by file locks, which die with their process: so no stale lock survives a crash. */
export function isReadBy(store: Pick<RootDatabase, 'readerList'>, otherProcess: number): boolean {
  const readers = store.readerList().split('\n')
  return otherProcess !== process.pid && readers.some(line => Number.parseInt(line, 10) === otherProcess)
}
