/** The streams that follow one subject in one way, whatever their delays. */
import type { Socket } from 'node:net'
import type { Snapshot } from '../../timing/model/snapshot.js'
import type { Pace, Steps } from './steps.js'

export interface Notice {
  readonly bytes: Buffer
  /** What pages will pull on hearing it, if anything. */
  pullPath?(): string
}

/** What a stream follows, and how a new version of that is put on the wire. */
export interface StreamSpec {
  /** Equal keys share an audience. */
  readonly key: string
  /** It is ended when that is over. */
  readonly epoch: string
  /** Without them, it asks for every change. */
  readonly steps?: Steps | undefined
  readonly headers: Readonly<Record<string, string>>
  /** What each stream begins with. */
  readonly opening?: Buffer
  /** The longest that it stays quiet. */
  readonly quietMs?: number
  versionOf(snapshot: Snapshot): number
  /** Given `since`, it may bring the change along. */
  notice(snapshot: Snapshot, since?: Snapshot): Notice
  /** Sent now and then, so that proxies and clients can tell a quiet stream from a dead one. */
  beat(): Buffer
  /** Only for pages, which can do without a stream: it tells them to poll for a while. */
  readonly dismissal?: ((seconds: number) => Buffer) | undefined
}

export interface Seat {
  readonly socket: Socket
  readonly delayMs: number
  told: Snapshot
  /** It was not reading when a notice was due. Only the newest matters, so nothing is queued for it. */
  missed: boolean
  /** On the channel's clock. It is told once in a step, and never while a notice is on its way. */
  dueAt: number
  /** These two are on `performance.now()`. */
  sentAt: number
  beatAt: number
}

/** Seats that are to get the same notice. */
export interface Move {
  readonly since: Snapshot | undefined
  readonly to: Snapshot
  readonly seats: Seat[]
}

/** A beat sets the page's clock, and rides with a notice. */
const BEAT_MS = 15_000
/** Alone it costs as much as a notice, so it is sent only where no notice has shown that the stream lives. */
const QUIET_MS = 10_000
const GIVE_UP_MS = 60_000

export class Audience {
  readonly spec: StreamSpec
  readonly seats: Set<Seat> = new Set()
  readonly #pace: Pace
  /** No seat is due before this. */
  #dueAt = 0

  constructor(spec: StreamSpec, pace: Pace) {
    this.spec = spec
    this.#pace = pace
  }

  add(seat: Seat): void {
    this.seats.add(seat)
    this.#dueAt = 0
  }

  /** Where news is due. Those seats get no more until `announce` has been given their move. */
  movesAt(now: number): Move[] {
    const moves: Move[] = []
    if (now < this.#dueAt) return moves
    this.#dueAt = Number.POSITIVE_INFINITY
    // Thousands of seats are in a few states, so each state's move is worked out once.
    const known = new Map<Snapshot, Map<number, Move | undefined>>()
    const moveOf = (seat: Seat): Move | undefined => {
      if (seat.missed) return this.#moveOf(seat, now, moves)
      let byDelay = known.get(seat.told)
      if (!byDelay) {
        byDelay = new Map()
        known.set(seat.told, byDelay)
      }
      if (!byDelay.has(seat.delayMs)) byDelay.set(seat.delayMs, this.#moveOf(seat, now, moves))
      return byDelay.get(seat.delayMs)
    }
    for (const seat of this.seats) {
      const move = now >= seat.dueAt && moveOf(seat)
      if (move && seat.socket.writableLength > 0) seat.missed = true
      else if (move) {
        move.seats.push(seat)
        seat.dueAt = Number.POSITIVE_INFINITY
      }
      this.#dueAt = Math.min(this.#dueAt, seat.dueAt)
    }
    return moves.filter(move => move.seats.length > 0)
  }

  /** `foundAt` is the instant for which `movesAt` gave the move. */
  announce({ to, seats }: Move, notice: Buffer, foundAt: number): void {
    const now = performance.now()
    let withBeat: Buffer | undefined
    for (const seat of seats) {
      seat.dueAt = this.#pace.nextFor(this.spec.steps, seat.delayMs, foundAt)
      this.#dueAt = Math.min(this.#dueAt, seat.dueAt)
      seat.told = to
      seat.missed = false
      seat.sentAt = now
      if (!seat.socket.writable) continue
      if (now - seat.beatAt < BEAT_MS) seat.socket.write(notice)
      else {
        withBeat ??= Buffer.concat([notice, this.spec.beat()])
        seat.beatAt = now
        seat.socket.write(withBeat)
      }
    }
  }

  /** Does what is due between notices. `news` calls for a beat at once. */
  tend(news: boolean): void {
    const now = performance.now()
    let beat: Buffer | undefined
    for (const seat of this.seats) {
      const quietMs = now - seat.sentAt
      if (seat.socket.writableLength > 0) {
        if (quietMs > GIVE_UP_MS) seat.socket.destroy()
      } else if (news || quietMs > (this.spec.quietMs ?? QUIET_MS)) {
        beat ??= this.spec.beat()
        seat.sentAt = seat.beatAt = now
        seat.socket.write(beat)
      }
    }
  }

  /** One of `moves`, to which it is added if it is new. */
  #moveOf(seat: Seat, now: number, moves: Move[]): Move | undefined {
    const [since, to] = [seat.missed ? undefined : seat.told, this.#newsFor(seat, now)]
    if (!to) return undefined
    const found = moves.find(each => each.to === to && this.#isSame(each.since, since))
    return found ?? moves[moves.push({ since, to, seats: [] }) - 1]
  }

  #newsFor({ told, delayMs }: Seat, now: number): Snapshot | undefined {
    const { versionOf, steps } = this.spec
    const stepped = this.#pace.shownTo(steps, delayMs, now)
    if (versionOf(stepped) > versionOf(told)) return stepped
    // After a step that brought nothing, the next change need not wait.
    const { newest } = this.#pace
    return delayMs === 0 && versionOf(newest) > versionOf(told) ? newest : undefined
  }

  #isSame(a: Snapshot | undefined, b: Snapshot | undefined): boolean {
    return a === b || (!!a && !!b && this.spec.versionOf(a) === this.spec.versionOf(b))
  }
}
