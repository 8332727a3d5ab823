import { setTimeout as sleep } from 'node:timers/promises'
import type { Logger } from 'pino'
import type { Archive } from '../store/archive/archive.js'

const AFTER_MS = 1000

/** Old files are read as they are, so this can wait until the node serves. */
export function upgradeArchive(archive: Archive, logger: Logger): () => Promise<void> {
  const stopping = new AbortController()
  const { signal } = stopping
  const upgrade = async (): Promise<void> => {
    await sleep(AFTER_MS, undefined, { signal })
    await archive.upgrade(signal)
  }
  const running = upgrade().catch((error: Error) => {
    if (!signal.aborted) logger.warn(`Cannot upgrade the archive: ${error.message}. It still opens as it is.`)
  })
  return () => {
    stopping.abort()
    return running
  }
}
