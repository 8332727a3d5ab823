import { setTimeout as sleep } from 'node:timers/promises'
import type { Log } from '../store/log/log.js'
import type { SilenceWatch } from './silence-watch.js'
import type { Troubles } from './trouble.js'
import type { Writer } from './writer.js'

interface Parts {
  readonly log: Log
  readonly silence: SilenceWatch
  readonly troubles: Troubles
  readonly writer: Writer
  readonly afterBeat: () => void
}

const BEAT_MS = 250
const LATE_MS = 1000
const INSPECTION_MS = 1000

/** Keeps in touch with the log while nothing is written: where it ends, who has the lease, who has heard the feed. */
export class Heartbeat {
  readonly #parts: Parts
  #onLease: ((held: boolean) => void) | null = null
  #holdsLease: boolean = false
  #beatAt: number = performance.now()

  constructor(parts: Parts) {
    this.#parts = parts
  }

  get late(): boolean {
    return performance.now() - this.#beatAt > LATE_MS
  }

  /** A new listener is told of a lease that is held already. With `null`, the node stands no longer. */
  contend(onLease: ((held: boolean) => void) | null): void {
    this.#onLease = onLease
    this.#holdsLease = false
  }

  async keep(closing: AbortSignal): Promise<void> {
    void this.#keepInspecting(closing)
    while (!closing.aborted) {
      await this.#beat()
      await sleep(BEAT_MS, undefined, { signal: closing }).catch(() => {})
    }
    await this.#parts.log.heartbeat(this.#parts.silence.heardAt, false).catch(() => {})
  }

  async #keepInspecting(closing: AbortSignal): Promise<void> {
    const { log, troubles } = this.#parts
    while (!closing.aborted) {
      const cause = await log.inspect()
      if (cause) troubles.raise('inspection', new Error(cause))
      else troubles.clear('inspection')
      await sleep(INSPECTION_MS, undefined, { signal: closing }).catch(() => {})
    }
  }

  async #beat(): Promise<void> {
    const { log, silence, troubles, writer, afterBeat } = this.#parts
    const began = performance.now()
    try {
      const answer = await log.heartbeat(silence.heardAt, this.#onLease !== null && writer.ready)
      this.#beatAt = began
      troubles.clear('heartbeat')
      silence.beat(answer)
      writer.announce(answer.head)
      if (writer.ready) afterBeat()
      if (this.#onLease && this.#holdsLease !== (answer.lease === 'mine')) {
        this.#holdsLease = !this.#holdsLease
        this.#onLease(this.#holdsLease)
      }
    } catch (error) {
      troubles.raise('heartbeat', error)
      silence.lostTouch()
    }
  }
}
