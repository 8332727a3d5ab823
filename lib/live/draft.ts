/** Turns waiting jobs into the entries that would follow a snapshot. Nothing here is seen until the log takes them. */

import { packEntry } from '../store/log/packing.js'
import { fold } from '../timing/changes/fold.js'
import { refusalOf } from '../timing/corrections/refusal.js'
import { type Entry, nextVersion } from '../timing/model/entry.js'
import type { Snapshot } from '../timing/model/snapshot.js'
import type { Job, Task } from './backlog.js'
import type { Clerk } from './clerk.js'
import { sameField } from './clerk.js'
import type { Follower, Step } from './follower.js'
import type { SilenceWatch } from './silence-watch.js'
import type { Overrides } from './stamp.js'
import { stampedChange } from './stamp.js'

export interface Drafting {
  readonly follower: Follower
  readonly silence: SilenceWatch
  /** As they stand just now. */
  settings(): { readonly overrides: Overrides; readonly clerk: Clerk | undefined }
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
      const bare = landed ? null : entryFor(task, snapshot, drafting)
      if (bare) {
        const [entry, after] = foldedWithFiling(snapshot, bare, drafting.settings().clerk)
        const bytes = packEntry({ entry, origin })
        snapshot = after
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

/** In the same entry, so that no version shows a session without its meeting, or a car without its driver. */
function foldedWithFiling(snapshot: Snapshot, entry: Entry, clerk: Clerk | undefined): [Entry, Snapshot] {
  const after = fold(snapshot, entry)
  const { session } = after
  const before = after.earlierIds === snapshot.earlierIds ? snapshot.session : undefined
  const isDue = session.info.id !== 'none' && !(before?.info.meeting && sameField(before, session))
  const filing = isDue && clerk?.filing(session, before, entry.at)
  return filing ? [{ ...entry, filing }, fold(snapshot, { ...entry, filing })] : [entry, after]
}

function entryFor(task: Task, snapshot: Snapshot, { silence, settings }: Drafting): Entry | null {
  const { overrides, clerk } = settings()
  const version = nextVersion(snapshot.version, silence.clock.now())
  const previous = snapshot.version
  switch (task.type) {
    case 'reading': {
      const timezone = clerk?.zoneAt(task.at) ?? overrides.timezone
      const change = stampedChange(snapshot, task.reading, task.at, { ...overrides, timezone })
      return change && { type: 'reading', version, previous, at: task.at, change }
    }
    case 'action': {
      const { action } = task
      const refusal = action.session === snapshot.session.info.id && refusalOf(snapshot.session, action)
      if (refusal) throw new RefusedAction(refusal)
      return { type: 'action', version, previous, at: Date.now(), action }
    }
    case 'filing': {
      const [{ session }, at] = [snapshot, Date.now()]
      const filing = session.info.id !== 'none' && clerk?.filing(session, session, at)
      const signature = { id: `filing-${version}`, author: 'meeting', session: session.info.id }
      return filing
        ? { type: 'action', version, previous, at, action: { type: 'entries', ...filing, ...signature } }
        : null
    }
    case 'silence': {
      const type = silence.news(snapshot)
      // Pages print this as a time of day.
      return type && { type, version, previous, at: silence.heardAt - silence.clock.aheadMs }
    }
  }
}
