import { readFile, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { onceLetGo } from '../../base/windows.js'
import { STORE_FILE, setAside } from '../lmdb/damage.js'
import { openEmbeddedLog } from './embedded.js'
import { salvage } from './salvage.js'

/**
 * Puts a new log, of all that can be saved, in the place of a damaged one, and gives the words for the operator.
 * It has a new identity, so viewers who are ahead of it get the whole table.
 */
export async function mendLog(folder: string): Promise<string> {
  // A disk that cannot read the file has lost all of it.
  const file = await readFile(join(folder, STORE_FILE)).catch(() => Buffer.alloc(0))
  const { checkpoint, entries } = salvage(file)
  const draft = join(folder, 'mending')
  await rm(draft, { recursive: true, force: true })
  const log = await openEmbeddedLog(draft)
  try {
    if (checkpoint) await log.seed(checkpoint)
    await log.append(checkpoint?.version ?? 0, entries, false)
  } finally {
    await log.close()
  }
  const aside = await setAside(folder)
  await onceLetGo(() => rename(join(draft, STORE_FILE), join(folder, STORE_FILE)))
  await rm(draft, { recursive: true })
  const reached = (entries.at(-1) ?? checkpoint)?.version
  const saved = reached
    ? `The race is restored up to ${new Date(reached).toISOString()}. Check later laps, and repeat later corrections.`
    : "Nothing in it could be saved. The feed restores the table, but not the session's laps or corrections."
  return `The log was damaged, and is set aside as ${aside}. ${saved}`
}

/** For a command that only reads the log, and so leaves the mending to a node. */
export function damagedLog(folder: string): Error {
  return new Error(
    `The log in ${folder} is damaged. Start a node on its folder, which saves what it can. Then try again.`,
  )
}
