/** Each round of notices brings a wave of pulls. Where that makes the node late, the next round waits. */

const LOOK_EVERY_MS = 40
/** A timer is this late on an idle machine too. */
const ON_TIME_MS = 5
/** Rounds are so far apart that the event loop is late for two fifths of the time at most. */
const SPACING_A_LATE_MS = 2.5
/** Even a node that never catches up lets the race through. */
const LONGEST_SPACING_MS = 3000

/** Adds up how long the event loop has kept a timer waiting. */
export function watchLoop(): () => number {
  let lateMs = 0
  let lookedAt = performance.now()
  const overdueMs = (): number => {
    const ms = performance.now() - lookedAt - LOOK_EVERY_MS
    return ms > ON_TIME_MS ? ms : 0
  }
  setInterval(() => {
    lateMs += overdueMs()
    lookedAt = performance.now()
  }, LOOK_EVERY_MS).unref()
  return () => lateMs + overdueMs()
}

/** It goes by the last round alone, so the spacing tightens as soon as the load falls. */
export class Pace {
  readonly #lateMs: () => number
  #roundAt: number = Number.NEGATIVE_INFINITY
  #lateAtRound = 0

  constructor(lateMs: () => number) {
    this.#lateMs = lateMs
  }

  /** How long after the last round the next may come. A delay from long ago holds nothing up. */
  spacingMs(now: number): number {
    if (now - this.#roundAt > LONGEST_SPACING_MS) return 0
    return Math.min(LONGEST_SPACING_MS, SPACING_A_LATE_MS * (this.#lateMs() - this.#lateAtRound))
  }

  waitMs(now: number): number {
    return Math.max(0, this.#roundAt + this.spacingMs(now) - now)
  }

  roundBegins(now: number): void {
    this.#roundAt = now
    this.#lateAtRound = this.#lateMs()
  }
}
