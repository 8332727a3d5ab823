import type { Lease, LogStatus } from '../store/log/log.js'
import type { Entry } from '../timing/model/entry.js'
import type { Snapshot } from '../timing/model/snapshot.js'
import { Clock } from './clock.js'

/** Heartbeats in a row that must find the feed overdue: time for another node, or an unread socket, to say otherwise. */
const BEATS_TO_BE_SURE = 2
const BEATS_AFTER_OUTAGE = 8

/** When the feed was last heard, by this node or any other, and whether that is news. */
export class SilenceWatch {
  /** By the channel's clock. */
  heardAt: number = 0
  readonly clock: Clock
  readonly #silenceMs: number
  #overdueBeats: number = 0
  #lease: Lease = 'taken'

  constructor(silenceMs: number, clock: Clock = new Clock()) {
    this.clock = clock
    this.#silenceMs = silenceMs
  }

  heard(at: number): void {
    this.heardAt = Math.max(this.heardAt, at)
  }

  /** An entry is proof of the feed too. A session that was started by hand waits for it from its start. */
  folded({ silentSince, session, version }: Snapshot, entry: Entry | null): void {
    if (silentSince !== null) return
    const fromFeed = entry?.type === 'reading' || entry?.type === 'return'
    const proof = fromFeed ? version : Math.min(session.info.startedAt + this.clock.aheadMs, version)
    this.heard(Math.min(proof, this.clock.now()))
  }

  beat({ heardAt, lease }: LogStatus): void {
    this.clock.passed(heardAt)
    this.heard(heardAt)
    this.#lease = lease
    this.#overdueBeats = this.#overdue() ? this.#overdueBeats + 1 : 0
  }

  lostTouch(): void {
    this.#overdueBeats = BEATS_TO_BE_SURE - BEATS_AFTER_OUTAGE
  }

  news({ silentSince, session }: Snapshot): 'silence' | 'return' | null {
    if (silentSince !== null) return this.heardAt > silentSince && !this.#overdue() ? 'return' : null
    // The lease's holder judges. While there is none any node may, and the log takes the first one's word.
    const sure = this.#lease !== 'taken' && this.#overdueBeats >= BEATS_TO_BE_SURE && this.#overdue()
    return sure && session.info.status === 'live' ? 'silence' : null
  }

  #overdue(): boolean {
    return this.clock.now() - this.heardAt > this.#silenceMs
  }
}
