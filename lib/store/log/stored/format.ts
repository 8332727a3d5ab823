/** Entries and checkpoints each carry their format, so a log may hold both old and new, and is never rewritten. */

import { StoredFormat } from '../../../base/stored-format.js'
import { sessionFrom1 } from '../../session/from-1-to-2.js'
import { sessionFrom2 } from '../../session/from-2-to-3.js'
import type * as V1 from './v1.js'
import type * as V2 from './v2.js'
import type * as V3 from './v3.js'

export const ENTRY: StoredFormat<V3.SignedEntry> = new StoredFormat('log', [
  (entry: V1.SignedEntry): V2.SignedEntry => entry,
  (entry: V2.SignedEntry): V3.SignedEntry => entry,
])

export const CHECKPOINT: StoredFormat<V3.Checkpoint> = new StoredFormat('log', [
  ([snapshot, origins]: V1.Checkpoint): V2.Checkpoint => [
    { ...snapshot, session: sessionFrom1(snapshot.session) },
    origins,
  ],
  ([snapshot, origins]: V2.Checkpoint): V3.Checkpoint => [
    { ...snapshot, session: sessionFrom2(snapshot.session) },
    origins,
  ],
])
