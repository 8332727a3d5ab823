/** A damaged store costs what was in it, and never the race. */

import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Logger } from 'pino'
import { Damaged } from '../base/checksum.js'
import type { Channel } from '../live/channel.js'
import type { Archive } from '../store/archive/archive.js'
import { isDamaged } from '../store/lmdb/damage.js'
import { LOG_FORMAT } from '../store/log/log.js'
import { mendLog } from '../store/log/mend.js'
import { RECORDS_FOLDER } from '../store/records/records.js'

const STORES = ['log', 'events', 'archive', RECORDS_FOLDER]

interface Stores {
  readonly archive: Archive
  readonly channel: Channel
}

/** The copy that was saved for `export` may hold more than a mended log, and the next save would overwrite it. */
async function archiveLastSaved({ archive, channel }: Stores, logger: Logger): Promise<void> {
  try {
    const saved = archive.current()
    if (!saved || saved.updatedAt <= channel.newest.session.updatedAt) return
    const { id } = await archive.add(saved, 0)
    logger.error(`A copy of the session up to ${new Date(saved.updatedAt).toISOString()} is in the archive as ${id}.`)
  } catch (error) {
    logger.error(`The session's last saved copy cannot be archived: ${(error as Error).message}`)
  }
}

/** Some damage shows only when `open` folds the log. It must have closed the log by the time it rejects. */
export async function withSoundLog<Opened extends Stores>(
  folder: string,
  logger: Logger,
  open: () => Promise<Opened>,
): Promise<Opened> {
  if (!(await isDamaged(folder, 'log', LOG_FORMAT))) {
    try {
      return await open()
    } catch (error) {
      if (!(error instanceof Damaged)) throw error
    }
  }
  logger.error(await mendLog(folder))
  const opened = await open()
  await archiveLastSaved(opened, logger)
  return opened
}

/** Read from the disk, so that the desk and the metrics tell of them through restarts, until somebody removes them. */
function filesSetAside(channelFolder: string): string[] {
  return STORES.map(store => join(channelFolder, store))
    .filter(existsSync)
    .flatMap(store => readdirSync(store).flatMap(name => (name.endsWith('.damaged') ? join(store, name) : [])))
}

/** One for each damaged file. */
export function remarksOnDamage(channelFolder: string, archive: Archive): string[] {
  return [
    ...filesSetAside(channelFolder).map(
      path =>
        `A damaged file was set aside as ${path}. The node's log says what was lost, and what to restore. Check the disk, then remove the file.`,
    ),
    ...archive
      .unreadable()
      .map(path => `${path} cannot be read, so its session is missing. Restore it from a backup, or remove it.`),
  ]
}
