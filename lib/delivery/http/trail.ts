/**
 * The versions of one subject that its viewers have been told of. Delayed viewers follow that trail, and so pull what is
 * rendered already. Where nobody has been, only the first few go at every step: else each delay would cost a rendering a step.
 */
import { HISTORY_MS } from '../../live/history.js'

/** Most subjects, such as one car, have no more different delays than this, and so never wait for a trail. */
const PATHFINDERS = 3

export class Trail {
  /** One for each audience, the shortest first. */
  #delaysMs: readonly number[] = []
  /** About the oldest first. */
  readonly #versions: Set<number> = new Set()

  get isDeserted(): boolean {
    return this.#delaysMs.length === 0
  }

  join(delayMs: number): void {
    this.#delaysMs = [...this.#delaysMs, delayMs].sort((a, b) => a - b)
  }

  leave(delayMs: number): void {
    this.#delaysMs = this.#delaysMs.toSpliced(this.#delaysMs.indexOf(delayMs), 1)
  }

  mark(version: number): void {
    this.#versions.add(version)
    for (const old of this.#versions) {
      if (old >= version - HISTORY_MS) return
      this.#versions.delete(old)
    }
  }

  /** Whether a viewer with this delay may go to this version. */
  admits(delayMs: number, version: number): boolean {
    return this.#versions.has(version) || delayMs <= (this.#delaysMs[PATHFINDERS - 1] ?? delayMs)
  }
}
