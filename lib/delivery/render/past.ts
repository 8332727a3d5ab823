/** Lets any view show a session from the archive. */
import { emptySnapshot } from '../../timing/changes/fold.js'
import type { Snapshot } from '../../timing/model/snapshot.js'
import type { ReadableArchive } from './archive-history.js'
import { ViewerError } from './problem.js'

export function noSuchSession(id: string): ViewerError {
  return new ViewerError(404, `There is no session "${id}".`, t => t('There is no session “{id}”.', { id }))
}

/** Its version moves only when the session is corrected. The session itself is read from disk only if it is looked at. */
export function pastSnapshot(archive: ReadableArchive, id: string): Snapshot {
  const cover = archive.cover(id)
  const missing = (): never => {
    throw noSuchSession(id)
  }
  if (!cover || cover.info.hidden) return missing()
  const empty = emptySnapshot()
  // A small number, so that it is never taken for a version that the session had while it was live.
  const version = cover.revision + 1
  const changed = Object.fromEntries(Object.keys(empty.changed).map(topic => [topic, version])) as Snapshot['changed']
  return {
    ...empty,
    version,
    changed,
    get session(): Snapshot['session'] {
      return archive.session(id) ?? missing()
    },
  }
}
