/** The events of entries that this node did not see folded: it was down, or is new, or skipped to a checkpoint. */
import type { Logger } from 'pino'
import { refold } from '../../live/refold.js'
import type { Log } from '../../store/log/log.js'
import { unpackCheckpoint, unpackEntry } from '../../store/log/packing.js'
import { emptySnapshot } from '../../timing/changes/fold.js'
import type { Entry } from '../../timing/model/entry.js'
import type { Snapshot } from '../../timing/model/snapshot.js'
import type { Event } from './event.js'
import { happeningsOf } from './happenings.js'
import { gapAt } from './store.js'

export interface Step {
  readonly version: number
  readonly events: readonly Event[]
}

export function stepOf(before: Snapshot, entry: Entry, after: Snapshot, logger: Logger): Step {
  const { version } = after
  try {
    return {
      version,
      events: happeningsOf(before, entry, after).map((each, i) => ({ ...each, position: [version, i] })),
    }
  } catch (error) {
    logger.error({ err: error }, `The events of version ${version} cannot be told.`)
    return gapUntil(after)
  }
}

function gapUntil({ version, session }: Snapshot): Step {
  return { version, events: [gapAt(version, session.info.id)] }
}

/** A step for each entry that is folded, with events only after `known`. Where the log has been trimmed, a gap. */
export async function* stepsFromLog(log: Log, logger: Logger, known: number, goal: Snapshot): AsyncGenerator<Step> {
  const checkpoints = (await log.checkpoints()).filter(version => version < goal.version)
  let reached = known
  for (const start of [checkpoints.findLast(version => version <= known) ?? 0, ...checkpoints.filter(v => v > known)]) {
    const bytes = await log.checkpoint(start)
    let snapshot: Snapshot | null = bytes ? unpackCheckpoint(bytes).snapshot : emptySnapshot()
    if (snapshot.version > reached) yield gapUntil(snapshot)
    reached = Math.max(reached, snapshot.version)
    while (snapshot) {
      const { entries } = await log.read(snapshot.version)
      if (entries.length === 0) break
      for (const stored of entries) {
        const [before, { entry }]: [Snapshot, { entry: Entry }] = [snapshot, unpackEntry(stored.bytes)]
        snapshot = entry.version <= goal.version ? refold(before, entry, logger) : null
        if (!snapshot) break
        yield entry.version > reached ? stepOf(before, entry, snapshot, logger) : { version: reached, events: [] }
        reached = Math.max(reached, entry.version)
        if (reached === goal.version) return
      }
    }
  }
  yield gapUntil(goal)
}
