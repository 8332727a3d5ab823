/**
 * A crowd is shown the race in steps, which fall on fixed instants. So whatever their delay, and whichever node they are on,
 * viewers go from the same version to the same version, and share one patch.
 */
import type { Channel } from '../../live/channel.js'
import type { Snapshot } from '../../timing/model/snapshot.js'

export interface Steps {
  readonly everyMs: number
  readonly offsetMs: number
}

/** The history keeps the last snapshot before each multiple of this, so every step falls on one. */
export const GRID_MS = 500
/** An entry is folded a moment after the instant that it bears. */
export const SETTLE_MS = 40
/** So few streams are no crowd: each may have a version of its own. */
export const FEW_STREAMS = 50
export const MANY_STREAMS = 500
const STEADY_MS = 1500
const LONG_STEP_MS = 6000
/** Past so many streams that ask for every change, their steps are so long. A lone node's core then has time for newcomers too. */
const FULL_PACE: readonly (readonly [streams: number, everyMs: number])[] = [
  [4000, STEADY_MS],
  [MANY_STREAMS, 2 * GRID_MS],
  [FEW_STREAMS, GRID_MS],
]
/** The views that most people watch take turns, so that their waves of pulls do not meet. */
const TURNS: Readonly<Record<string, number>> = { table: 0, car: 1 }

const SHORTEST_STEPS: Steps = { everyMs: GRID_MS, offsetMs: 0 }

export function stepsOf(view: string, savingData: boolean): Steps {
  return { everyMs: savingData ? LONG_STEP_MS : STEADY_MS, offsetMs: (TURNS[view] ?? 2) * GRID_MS }
}

/** For streams that ask for every change, by how many they are. Only a few get it. */
export function stepsAtFullPace(streams: number): Steps | undefined {
  const everyMs = FULL_PACE.find(([least]) => streams > least)?.[1]
  return everyMs ? { everyMs, offsetMs: 0 } : undefined
}

/** When the step that is under way at this instant will have settled. */
export function nextStepAt(instant: number, steps: Steps): number {
  return stepBy(instant, steps) + steps.everyMs + SETTLE_MS
}

/** The last step that has settled by this instant. */
export function stepBy(instant: number, { everyMs, offsetMs }: Steps): number {
  return Math.floor((instant - SETTLE_MS - offsetMs) / everyMs) * everyMs + offsetMs
}

/** What a channel's viewers are shown by now, in their pages, their notices and their polls alike. It goes by their number. */
export class Pace {
  readonly #channel: Pick<Channel, 'now' | 'asOf' | 'newest'>
  #streams = 0
  #atFullPace = 0
  #fullPace: Steps | undefined
  /** Up to this instant, few watched the race. */
  #fewUntil = 0

  constructor(channel: Pick<Channel, 'now' | 'asOf' | 'newest'>) {
    this.#channel = channel
  }

  get streams(): number {
    return this.#streams
  }

  get newest(): Snapshot {
    return this.#channel.newest
  }

  get isCrowd(): boolean {
    return this.#streams > FEW_STREAMS
  }

  /** For the streams that ask for every change. */
  get fullPace(): Steps | undefined {
    return this.#fullPace
  }

  count(asked: Steps | undefined, by: 1 | -1): void {
    if (!this.isCrowd) this.#fewUntil = this.#channel.now()
    this.#streams += by
    if (!asked) this.#atFullPace += by
    this.#fullPace = stepsAtFullPace(this.#atFullPace)
  }

  /** Without any, each version is shown. Only those on the grid are held for as long as a delay may be. */
  #stepsOf(asked: Steps | undefined, delayMs: number, now: number): Steps | undefined {
    const steps = asked ?? this.#fullPace ?? (delayMs > 0 ? SHORTEST_STEPS : undefined)
    // Nothing is rendered of what few watched, and a crowd that has just come would need all its steps at once.
    const isUntrodden = this.#streams > MANY_STREAMS && now - delayMs < this.#fewUntil
    return steps && isUntrodden ? { ...steps, everyMs: LONG_STEP_MS } : steps
  }

  shownTo(asked: Steps | undefined, delayMs: number, now: number = this.#channel.now()): Snapshot {
    const steps = this.#stepsOf(asked, delayMs, now)
    return steps ? this.#channel.asOf(stepBy(now - delayMs, steps)) : this.#channel.newest
  }

  /** When such a viewer's next step begins. */
  nextFor(asked: Steps | undefined, delayMs: number, now: number = this.#channel.now()): number {
    const steps = this.#stepsOf(asked, delayMs, now)
    return steps ? nextStepAt(now - delayMs, steps) + delayMs : 0
  }
}
