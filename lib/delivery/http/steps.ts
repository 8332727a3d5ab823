/**
 * A crowd is shown the race in steps, which fall on fixed instants. So whatever their delay, and whichever node they are on,
 * viewers go from the same version to the same version, and share one patch.
 */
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
const STEADY_MS = 1500
/** For a phone that saves data, and off the trail. */
export const LONG_STEP_MS = 6000
/** Past so many streams that ask for every change, their steps are so long. A lone node's core then has time for newcomers too. */
const FULL_PACE: readonly (readonly [streams: number, everyMs: number])[] = [
  [4000, STEADY_MS],
  [500, 2 * GRID_MS],
  [FEW_STREAMS, GRID_MS],
]
/** The views that most people watch take turns, so that their waves of pulls do not meet. */
const TURNS: Readonly<Record<string, number>> = { table: 0, car: 1 }

export const SHORTEST_STEPS: Steps = { everyMs: GRID_MS, offsetMs: 0 }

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
