/** Streams that are all sent the same bytes. */
import type { Socket } from 'node:net'
import { HttpError } from '../../base/http-error.js'
import type { Snapshot } from '../../timing/model/snapshot.js'
import type { Steps } from './steps.js'

/** What a viewer follows, and how closely. */
export interface Following {
  /** A subject's key. */
  readonly subject: string
  readonly delayMs: number
  /** Without them, it asks for every change. */
  readonly steps?: Steps | undefined
  versionOf(snapshot: Snapshot): number
}

/** How a new version of that is put on the wire. */
export interface StreamSpec extends Following {
  /** Equal keys share an audience. */
  readonly key: string
  /** It is ended when that is over. */
  readonly epoch: string
  readonly headers: Readonly<Record<string, string>>
  /** What each stream begins with. */
  readonly opening?: Buffer
  /** Sent now and then, so that proxies and clients can tell a quiet stream from a dead one. */
  beat(): Buffer
  /** The longest that it stays quiet. */
  readonly quietMs?: number
  /** Given `since`, it may bring the change along. */
  notice(snapshot: Snapshot, since?: Snapshot): Buffer
  /** Only for pages, which can do without a stream: what they will pull, and how they are told to poll for a while. */
  readonly page?: {
    fragmentPath(snapshot: Snapshot, since: Snapshot): string
    /** Where it is true, the notice says so, and saves the pull. */
    isUnchanged?(snapshot: Snapshot, since: Snapshot): boolean
    dismissal(seconds: number): Buffer
  }
}

/** A beat sets the page's clock, and rides with a notice. */
const BEAT_MS = 15_000
/** Alone it costs as much as a notice, so it is sent only where no notice has shown that the stream lives. */
const QUIET_MS = 10_000
const GIVE_UP_MS = 60_000

export class Audience {
  readonly spec: StreamSpec
  readonly sockets: Set<Socket> = new Set()
  /** It is told once in a step, and this is when its next begins. */
  nextStepAt = 0
  /** Those that were not reading when a notice was due, and since when. Only the newest matters, so nothing is queued for them. */
  readonly #skipped: Map<Socket, number> = new Map()
  #beatAt: number = performance.now()
  #sentAt: number = performance.now()
  #announced: Snapshot
  #made: Buffer | undefined

  constructor(spec: StreamSpec, snapshot: Snapshot) {
    this.spec = spec
    this.#announced = snapshot
    this.#made = spec.notice(snapshot)
  }

  /** The announced version alone, for whoever cannot take a change. */
  get #notice(): Buffer {
    this.#made ??= this.spec.notice(this.#announced)
    return this.#made
  }

  get greeting(): Buffer {
    return Buffer.concat([this.spec.opening ?? Buffer.alloc(0), this.#notice, this.spec.beat()])
  }

  leave(socket: Socket): void {
    this.sockets.delete(socket)
    this.#skipped.delete(socket)
  }

  isBehind(snapshot: Snapshot): boolean {
    return this.spec.versionOf(snapshot) > this.spec.versionOf(this.#announced)
  }

  fragmentPath(snapshot: Snapshot): string | undefined {
    return this.spec.page?.fragmentPath(snapshot, this.#announced)
  }

  seesNoChange(snapshot: Snapshot): boolean {
    try {
      return this.spec.page?.isUnchanged?.(snapshot, this.#announced) ?? false
    } catch {
      // The pull will be told why.
      return false
    }
  }

  announce(snapshot: Snapshot, withChange: boolean): void {
    const since = this.#announced
    this.#announced = snapshot
    this.#made = undefined
    try {
      const notice = withChange ? this.spec.notice(snapshot, since) : this.#notice
      this.#send(performance.now() - this.#beatAt > BEAT_MS ? Buffer.concat([notice, this.#beat()]) : notice)
    } catch (error) {
      // What they follow is gone, such as a car of the last session. Asking again gets them the reason.
      for (const socket of this.sockets) socket.destroy()
      if (!(error instanceof HttpError)) throw error
    }
  }

  /** Does what is due between notices. `news` calls for a beat at once. */
  tend(now: number, news: boolean): void {
    for (const [socket, since] of this.#skipped) {
      if (socket.writableLength > 0 && now - since > GIVE_UP_MS) socket.destroy()
      if (socket.writableLength > 0) continue
      this.#skipped.delete(socket)
      socket.write(Buffer.concat([this.#notice, this.spec.beat()]))
    }
    if (news || now - this.#sentAt > (this.spec.quietMs ?? QUIET_MS)) this.#send(this.#beat())
  }

  #beat(): Buffer {
    this.#beatAt = performance.now()
    return this.spec.beat()
  }

  #send(bytes: Buffer): void {
    this.#sentAt = performance.now()
    for (const socket of this.sockets) {
      if (socket.writableLength === 0) socket.write(bytes)
      else if (!this.#skipped.has(socket)) this.#skipped.set(socket, performance.now())
    }
  }
}
