import type { Snapshot } from '../timing/snapshot.js'

export const HISTORY_MS = 10 * 60_000

/** Every one of the newest snapshots is held, and of those before them the last of each slot: some 1,600 at most. */
const ALL_HELD = 400
const SLOT_MS = 500
const TIDY_EVERY = 50

/** The last ten minutes' snapshots, and the one that was in force ten minutes ago. Never empty. */
export class History {
  #held: Snapshot[]
  #added: number = 0

  constructor(first: Snapshot) {
    this.#held = [first]
  }

  /** What is held beyond `previous` belonged to an end that the log has lost. */
  add(snapshot: Snapshot, previous: number): void {
    while ((this.#held.at(-1)?.version ?? -1) > previous) this.#held.pop()
    this.#held.push(snapshot)
    if (++this.#added % TIDY_EVERY === 0) this.#tidy(snapshot.version - HISTORY_MS)
  }

  asOf(instant: number): Snapshot {
    return this.#held[Math.max(0, this.#countUpTo(instant) - 1)] as Snapshot
  }

  from(version: number): Snapshot | undefined {
    return this.#held[this.#countUpTo(version - 1)]
  }

  /** By versions alone, not by the clock, so that all nodes keep the same ones. */
  #tidy(horizon: number): void {
    const held = this.#held.slice(Math.max(0, this.#countUpTo(horizon) - 1))
    const slotOf = (index: number): number => Math.floor((held[index] as Snapshot).version / SLOT_MS)
    this.#held = held.filter(
      (_, index) => index === 0 || index >= held.length - ALL_HELD || slotOf(index) !== slotOf(index + 1),
    )
  }

  #countUpTo(version: number): number {
    let low = 0
    let high = this.#held.length
    while (low < high) {
      const middle = (low + high) >>> 1
      if ((this.#held[middle] as Snapshot).version <= version) low = middle + 1
      else high = middle
    }
    return low
  }
}
