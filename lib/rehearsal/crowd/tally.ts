/** What a crowd has met so far. */
import { createHistogram, type RecordableHistogram } from 'node:perf_hooks'

export class Tally {
  /** Received, headers included. */
  bytes = 0
  updates = 0
  pulls = 0
  reconnects = 0
  readonly errors: Map<string, number> = new Map()
  readonly #delays: RecordableHistogram = createHistogram()
  /** How far our clock is ahead of the node's, at most. */
  #aheadMs: number = Number.POSITIVE_INFINITY

  get errorCount(): number {
    return [...this.errors.values()].reduce((sum, count) => sum + count, 0)
  }

  error(cause: string): void {
    this.errors.set(cause, (this.errors.get(cause) ?? 0) + 1)
  }

  heardTime(nodeTime: number): void {
    this.#aheadMs = Math.min(this.#aheadMs, Date.now() - nodeTime)
  }

  /** A version is the instant at which the node took the reading. */
  showed(version: number): void {
    if (Number.isFinite(this.#aheadMs))
      this.#delays.record(Math.max(1, Math.round(Date.now() - this.#aheadMs - version)))
  }

  delayMs(percentile: number): number | null {
    return this.#delays.count > 0 ? this.#delays.percentile(percentile) : null
  }
}
