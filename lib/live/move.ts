import type { Logger } from 'pino'
import type { Log } from '../store/log/log.js'
import type { Snapshot } from '../timing/model/snapshot.js'
import { type ArchiveWriter, Archivist } from './archivist.js'
import { Follower } from './follower.js'
import { Troubles } from './trouble.js'

/** Seeds an empty log with where another ends. It changes nothing in the first, and may be repeated. */
export async function moveLog(from: Log, to: Log, archive: ArchiveWriter, logger: Logger): Promise<Snapshot> {
  const troubles = new Troubles(logger)
  const archivist = new Archivist(archive, troubles, AbortSignal.abort())
  const follower = new Follower(from, archivist, logger, () => {})
  await follower.catchUp()
  await archivist.settled()
  if (troubles.worst) throw new Error(troubles.worst.cause)
  const { version } = follower.newest
  const { head } = await to.read(version)
  if (version > 0 && head !== 0 && head !== version) {
    throw new Error(
      'That Redis already holds another log for this channel. Move into an empty one, before any node joins.',
    )
  }
  await to.seed(follower.checkpoint())
  return follower.newest
}
