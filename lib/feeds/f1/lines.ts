import { LIMITS } from '../limits.js'

const NEWLINE = 10

/** Cuts bytes into lines, trimmed and so without a byte-order mark. A line past the limit comes out once, as `null`. */
export class Lines {
  #held: Uint8Array[] = []
  #size = 0;

  *push(bytes: Uint8Array): Generator<string | null> {
    for (let from = 0; from < bytes.length; ) {
      const end = bytes.indexOf(NEWLINE, from)
      const piece = bytes.subarray(from, end < 0 ? bytes.length : end)
      const fitted = this.#size <= LIMITS.lineBytes
      this.#size += piece.length
      if (this.#size <= LIMITS.lineBytes) this.#held.push(end < 0 ? Buffer.from(piece) : piece)
      else if (fitted) yield null
      if (end < 0) return
      yield* this.end()
      from = end + 1
    }
  }

  *end(): Generator<string> {
    const line = this.#size <= LIMITS.lineBytes ? Buffer.concat(this.#held).toString().trim() : undefined
    this.#held = []
    this.#size = 0
    if (line !== undefined) yield line
  }
}
