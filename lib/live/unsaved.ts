import type { Stored } from '../store/log/log.js'

/** Some hours of a large field. */
const MOST_BYTES = 64 * 1024 * 1024

/** The entries that a full disk has refused. The race runs on ahead of the log, and these bring the log up to it. */
export class Unsaved {
  /** Where the log ends. */
  readonly previous: number
  triedAt: number = performance.now()
  /** `null` once there were too many to hold: only a checkpoint can close the gap then. */
  entries: Stored[] | null = []
  #bytes: number = 0

  constructor(previous: number) {
    this.previous = previous
  }

  add(entries: readonly Stored[]): void {
    for (const { version, bytes } of entries) {
      this.#bytes += bytes.length
      // A copy, since a packed entry may be a view of a far larger buffer.
      this.entries?.push({ version, bytes: Uint8Array.from(bytes) })
    }
    if (this.#bytes > MOST_BYTES) this.entries = null
  }
}
