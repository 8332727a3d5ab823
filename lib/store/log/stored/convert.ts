/** Between entries and snapshots in memory and stored ones. */

import { unchanged } from '../../../base/unchanged.js'
import { emptySnapshot } from '../../../timing/changes/fold.js'
import type { Entry } from '../../../timing/model/entry.js'
import type { Snapshot } from '../../../timing/model/snapshot.js'
import { restoreSession, storeSession } from '../../session/convert.js'
import type { Lists } from '../../session/lists.js'
import type * as Stored from './v3.js'

export function storeEntry(entry: Entry): Stored.Entry {
  return unchanged<Stored.Entry>()(entry)
}

export function restoreEntry(entry: Stored.Entry): Entry {
  return entry as Entry
}

export function storeSnapshot(snapshot: Snapshot, lists: Lists): Stored.Snapshot {
  const { version, silentSince, earlierIds, changed } = snapshot
  return { version, silentSince, earlierIds, changed, session: storeSession(snapshot.session, lists) }
}

export function restoreSnapshot(stored: Stored.Snapshot, lists: Lists): Snapshot {
  const { version, silentSince, earlierIds } = stored
  const changed = { ...emptySnapshot().changed, ...stored.changed }
  return { version, silentSince, session: restoreSession(stored.session, lists), earlierIds, changed }
}
