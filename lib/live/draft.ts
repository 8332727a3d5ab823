/** Turns waiting jobs into the entries that would follow a snapshot. Nothing here is seen until the log takes them. */

import { packEntry } from '../log/packing.js'
import { changeFrom } from '../timing/changes/change.js'
import { fold } from '../timing/changes/fold.js'
import { refusalOf } from '../timing/corrections/refusal.js'
import { type Entry, nextVersion } from '../timing/model/entry.js'
import type { Snapshot } from '../timing/model/snapshot.js'
import type { Job, Task } from './backlog.js'
import type { Follower, Step } from './follower.js'
import type { SilenceWatch } from './silence-watch.js'
import type { Stamp } from './stamp.js'

export interface Drafting {
  readonly follower: Follower
  readonly silence: SilenceWatch
  readonly stamp: Stamp
}

export interface Draft {
  readonly steps: readonly Step[]
  /** One for each job that was dealt with, from the first. */
  readonly refusals: readonly (Error | null)[]
  readonly fenced: boolean
}

/** The desk's own words for an action that cannot be taken. */
export class RefusedAction extends Error {}

/** Viewers get a turn after this long, unless so much is waiting that the feed would outrun the log. */
const TURN_MS = 15
const MAY_WAIT = 2000

export function draft(jobs: readonly Job[], drafting: Drafting): Draft {
  const { follower } = drafting
  const steps: Step[] = []
  const refusals: (Error | null)[] = []
  const drafted: Map<string, number> = new Map()
  const began = performance.now()
  let snapshot = follower.newest
  let fenced = false
  for (const { task, origin } of jobs) {
    const turnIsOver = performance.now() - began > TURN_MS
    if (turnIsOver && refusals.length > 0 && jobs.length - refusals.length < MAY_WAIT) break
    const [writer, sequence] = origin
    try {
      const landed = sequence <= (drafted.get(writer) ?? follower.sequenceOf(writer))
      const entry = landed ? null : entryFor(task, snapshot, drafting)
      if (entry) {
        const bytes = packEntry({ entry, origin })
        snapshot = fold(snapshot, entry)
        steps.push({ version: entry.version, entry, origin, bytes, snapshot })
        drafted.set(writer, sequence)
        fenced ||= task.type === 'reading' && task.fenced
      }
      refusals.push(null)
    } catch (error) {
      refusals.push(error as Error)
    }
  }
  return { steps, refusals, fenced }
}

function entryFor(task: Task, snapshot: Snapshot, { silence, stamp }: Drafting): Entry | null {
  const version = nextVersion(snapshot.version, silence.clock.now())
  const previous = snapshot.version
  switch (task.type) {
    case 'reading': {
      const change = changeFrom(snapshot, stamp(task.reading, task.at, snapshot.session), task.at)
      return change && { type: 'reading', version, previous, at: task.at, change }
    }
    case 'action': {
      const { action } = task
      const refusal = action.session === snapshot.session.info.id && refusalOf(snapshot.session, action)
      if (refusal) throw new RefusedAction(refusal)
      return { type: 'action', version, previous, at: Date.now(), action }
    }
    case 'silence': {
      const type = silence.news(snapshot)
      // Pages print this as a time of day.
      return type && { type, version, previous, at: silence.heardAt - silence.clock.aheadMs }
    }
  }
}
