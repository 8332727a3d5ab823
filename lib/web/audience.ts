/** Streams that are all sent the same bytes. */
import type { Socket } from 'node:net'
import type { Snapshot } from '../timing/snapshot.js'
import { Refusal } from '../views/refusal.js'

/** What a stream follows, and how a new version of it is put on the wire. */
export interface Programme {
  /** Equal keys share an audience. */
  readonly key: string
  readonly type: string
  readonly delayMs: number
  /** Sent now and then, so that proxies and clients can tell a quiet stream from a dead one. */
  beat(): Buffer
  versionOf(snapshot: Snapshot): number
  /** Given `since`, it may bring the change along. */
  notice(snapshot: Snapshot, since?: Snapshot): Buffer
  /** Only for pages, which can do without a stream: what they will pull, and how they are told to poll for a while. */
  readonly page?: {
    fragmentPath(snapshot: Snapshot, since: Snapshot): string
    dismissal(seconds: number): Buffer
  }
}

export class Audience {
  readonly programme: Programme
  readonly sockets: Set<Socket> = new Set()
  /** Those that were not reading when a notice was due. Only the newest matters, so nothing is queued for them. */
  readonly #skipped: Set<Socket> = new Set()
  #blockedAt: ReadonlyMap<Socket, number> = new Map()
  #announced: Snapshot
  #notice: Buffer

  constructor(programme: Programme, snapshot: Snapshot) {
    this.programme = programme
    this.#announced = snapshot
    this.#notice = programme.notice(snapshot)
  }

  get greeting(): Buffer {
    return Buffer.concat([this.#notice, this.programme.beat()])
  }

  leave(socket: Socket): void {
    this.sockets.delete(socket)
    this.#skipped.delete(socket)
  }

  isBehind(snapshot: Snapshot): boolean {
    return this.programme.versionOf(snapshot) > this.programme.versionOf(this.#announced)
  }

  fragmentPath(snapshot: Snapshot): string | undefined {
    return this.programme.page?.fragmentPath(snapshot, this.#announced)
  }

  announce(snapshot: Snapshot, withChange: boolean): void {
    const since = this.#announced
    this.#announced = snapshot
    try {
      this.#notice = this.programme.notice(snapshot)
      this.#send(this.sockets, withChange ? this.programme.notice(snapshot, since) : this.#notice)
    } catch (error) {
      // What they follow is gone, such as a car of the last session. Asking again gets them the reason.
      for (const socket of this.sockets) socket.destroy()
      if (!(error instanceof Refusal)) throw error
    }
  }

  catchUp(): void {
    if (this.#skipped.size > 0) this.#send([...this.#skipped], this.#notice)
  }

  /** A stream that has read nothing from one beat to the next is given up. */
  beat(): void {
    const beat = this.programme.beat()
    const blocked = new Map<Socket, number>()
    for (const socket of this.sockets) {
      if (socket.writableLength === 0) socket.write(beat)
      else if (this.#blockedAt.get(socket) === socket.bytesWritten) socket.destroy()
      else blocked.set(socket, socket.bytesWritten)
    }
    this.#blockedAt = blocked
  }

  #send(sockets: Iterable<Socket>, notice: Buffer): void {
    this.#skipped.clear()
    for (const socket of sockets) {
      if (socket.writableLength > 0) this.#skipped.add(socket)
      else socket.write(notice)
    }
  }
}
