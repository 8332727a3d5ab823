/**
 * A viewer is told of changes in steps, which fall on fixed instants of the race. So whatever their delay, and whichever node
 * they are on, viewers go from the same version to the same version, and share one patch.
 */
import { type EventLoopUtilization, performance } from 'node:perf_hooks'
import { HISTORY_MS } from '../../live/history.js'

export interface Steps {
  readonly everyMs: number
  readonly offsetMs: number
}

/** The history keeps the last snapshot before each multiple of this, so every step falls on one. */
export const GRID_MS = 500
/** An entry is folded a moment after the instant that it bears. */
export const SETTLE_MS = 40
const STEADY_MS = 1500
const SAVING_DATA_MS = 6000
/** The views that most people watch take turns, so that their waves of pulls do not meet. */
const TURNS: Readonly<Record<string, number>> = { table: 0, car: 1 }

export function stepsOf(view: string, savingData: boolean): Steps {
  return { everyMs: savingData ? SAVING_DATA_MS : STEADY_MS, offsetMs: (TURNS[view] ?? 2) * GRID_MS }
}

/** The last step that has settled by this instant. */
export function stepBy(instant: number, { everyMs, offsetMs }: Steps, stretch = 1): number {
  const length = everyMs * stretch
  return Math.floor((instant - SETTLE_MS - offsetMs) / length) * length + offsetMs
}

const BUSY = 0.95
/** Pages cost the same at any step, so steps twice as often do not double the work. */
const AT_EASE = 0.85
const MOST_STRETCH = 4
/** The longest step. A full garbage collection alone can fill a shorter while. */
const WATCHED_MS: number = STEADY_MS * MOST_STRETCH

/**
 * A node that has no time left leaves steps out, so that a newcomer still gets in. Delayed viewers later miss the same steps,
 * since those have no patches to share.
 */
export class Stretch {
  /** The newest first. */
  #periods: readonly { readonly from: number; readonly factor: number }[] = []
  #since: EventLoopUtilization = performance.eventLoopUtilization()

  get addedMs(): number {
    return STEADY_MS * (this.factorAt(Number.POSITIVE_INFINITY) - 1)
  }

  factorAt(instant: number): number {
    return this.#periods.find(({ from }) => from <= instant)?.factor ?? 1
  }

  look(now: number): void {
    const { active, idle, utilization } = performance.eventLoopUtilization(this.#since)
    if (active + idle < WATCHED_MS) return
    this.#since = performance.eventLoopUtilization()
    this.note(now, utilization)
  }

  /** `utilization` is the share of the last while in which the event loop was busy. */
  note(now: number, utilization: number): void {
    const change = utilization > BUSY ? 2 : utilization < AT_EASE ? 0.5 : 1
    const factor = Math.min(MOST_STRETCH, Math.max(1, this.factorAt(now) * change))
    const kept = this.#periods.filter(({ from }) => from > now - HISTORY_MS - WATCHED_MS)
    this.#periods = [{ from: now, factor }, ...kept]
  }
}
