/** Each round of notices brings a wave of pulls. Where that makes the node late, the next round waits. */

const LOOK_EVERY_MS = 20
/** A timer is this late on an idle machine too. */
const ON_TIME_MS = 3
/** So many punctual looks in a row show that a wave has passed. */
const CALM_LOOKS = 4
/** Rounds are so far apart that the event loop is late for two fifths of the time at most. */
const SPACING_A_LATE_MS = 2.5
/** Even a node that never catches up lets the race through. */
const LONGEST_SPACING_MS = 3000
/** Even one stream costs a rendering. */
const LEAST_SHARE = 0.25

export interface Lateness {
  /** Starts to watch, if it is not watching already. */
  watch(): void
  readonly totalMs: number
}

/** Adds up how long the event loop keeps a timer waiting. It looks only while a wave lasts, since waking costs too. */
export class LoopWatch implements Lateness {
  #lateMs = 0
  #lookedAt: number | undefined
  #calmLooks = 0

  get totalMs(): number {
    const overdueMs = this.#lookedAt === undefined ? 0 : performance.now() - this.#lookedAt - LOOK_EVERY_MS
    return this.#lateMs + (overdueMs > ON_TIME_MS ? overdueMs : 0)
  }

  watch(): void {
    this.#calmLooks = 0
    if (this.#lookedAt === undefined) this.#lookAgain()
  }

  #lookAgain(): void {
    this.#lookedAt = performance.now()
    setTimeout(() => {
      const { totalMs } = this
      this.#calmLooks = totalMs > this.#lateMs ? 0 : this.#calmLooks + 1
      this.#lateMs = totalMs
      this.#lookedAt = undefined
      if (this.#calmLooks < CALM_LOOKS) this.#lookAgain()
    }, LOOK_EVERY_MS)
  }
}

/** It goes by the last round alone, so the spacing tightens as soon as the load falls. */
export class Pace {
  readonly #lateness: Lateness
  #roundAt: number = Number.NEGATIVE_INFINITY
  #lateAtRound = 0
  #share = 1

  constructor(lateness: Lateness) {
    this.#lateness = lateness
  }

  /** How long after the last round the next may come. A delay from long ago holds nothing up. */
  spacingMs(now: number): number {
    if (now - this.#roundAt > LONGEST_SPACING_MS) return 0
    return Math.min(LONGEST_SPACING_MS, SPACING_A_LATE_MS * this.#share * (this.#lateness.totalMs - this.#lateAtRound))
  }

  waitMs(now: number): number {
    return Math.max(0, this.#roundAt + this.spacingMs(now) - now)
  }

  /** `share` of the node's streams are paced. A few kiosks do not answer for the lateness that a crowd in steps brings. */
  roundBegins(now: number, share = 1): void {
    this.#share = Math.max(LEAST_SHARE, share)
    this.#lateness.watch()
    this.#roundAt = now
    this.#lateAtRound = this.#lateness.totalMs
  }
}
