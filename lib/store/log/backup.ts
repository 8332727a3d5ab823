import { mkdir } from 'node:fs/promises'
import { open } from 'lmdb'

/** A consistent copy of an embedded log, which a node may be writing meanwhile. */
export async function backUpLog(from: string, to: string): Promise<void> {
  const store = open({ path: from, noSubdir: false, readOnly: true })
  try {
    await mkdir(to, { recursive: true })
    await store.backup(to, true)
  } finally {
    await store.close()
  }
}
