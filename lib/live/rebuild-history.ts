/** Rebuilds the history from before the checkpoint that a node started from. Only viewers with a TV delay wait for it. */
import { setImmediate as breathe } from 'node:timers/promises'
import type { Logger } from 'pino'
import type { Log } from '../store/log/log.js'
import { unpackCheckpoint, unpackEntry } from '../store/log/packing.js'
import { emptySnapshot } from '../timing/changes/fold.js'
import type { Snapshot } from '../timing/model/snapshot.js'
import { HISTORY_MS, History } from './history.js'
import { refold } from './refold.js'

/** The node is serving meanwhile. */
const SLICE_MS = 20

/** Of a log's checkpoints, the one in force ten minutes ago, or 0 for the log's beginning. */
export function historyStart(checkpoints: readonly number[]): number {
  const now = Math.max(Date.now(), ...checkpoints)
  return checkpoints.findLast(version => version <= now - HISTORY_MS) ?? 0
}

/** The snapshots that follow on from this one, up to a hole or the end. */
async function* foldedFrom(log: Log, logger: Logger, first: Snapshot): AsyncGenerator<Snapshot> {
  let snapshot = first
  for (;;) {
    const { entries } = await log.read(snapshot.version)
    if (entries.length === 0) return
    for (const { bytes } of entries) {
      const next = refold(snapshot, unpackEntry(bytes).entry, logger)
      if (!next) return
      snapshot = next
      yield snapshot
    }
  }
}

/** Where entries are missing, it goes on from the next checkpoint. */
async function* snapshotsBefore(log: Log, logger: Logger, until: number): AsyncGenerator<Snapshot> {
  const checkpoints = await log.checkpoints()
  const from = historyStart(checkpoints)
  let reached = -1
  for (const start of [from, ...checkpoints.filter(version => version > from)]) {
    if (start >= until) return
    if (start <= reached) continue
    const bytes = await log.checkpoint(start)
    const first = bytes ? unpackCheckpoint(bytes).snapshot : emptySnapshot()
    if (bytes) yield first
    for await (const snapshot of foldedFrom(log, logger, first)) {
      if (snapshot.version >= until) return
      if (!bytes && reached < 0) yield first
      reached = snapshot.version
      yield snapshot
    }
  }
}

export async function rebuildHistory(
  log: Log,
  logger: Logger,
  into: History,
  until: number,
  closing: AbortSignal,
): Promise<void> {
  let earlier: History | undefined
  let breathedAt = performance.now()
  for await (const snapshot of snapshotsBefore(log, logger, until)) {
    if (closing.aborted) return
    if (earlier) earlier.add(snapshot, snapshot.version)
    else earlier = new History(snapshot)
    if (performance.now() - breathedAt < SLICE_MS) continue
    await breathe()
    breathedAt = performance.now()
  }
  if (earlier) into.precede(earlier)
}
