/** False where the store is damaged and has to stay. */

import type { Logger } from 'pino'
import { isDamaged, setAside } from '../../store/lmdb/damage.js'
import { EVENT } from './stored/format.js'
export async function clearDamagedEvents(folder: string, logger: Logger): Promise<boolean> {
  if (!(await isDamaged(folder, 'events', EVENT.version))) return true
  try {
    const aside = await setAside(folder)
    logger.error(
      `The store of events was damaged, and is set aside as ${aside}. Those that the log holds are told anew.`,
    )
    return true
  } catch (error) {
    logger.error(`No events are told, since ${folder} is damaged and cannot be set aside: ${(error as Error).message}`)
    return false
  }
}
