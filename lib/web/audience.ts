/** Streams that are all sent the same bytes. */
import type { Socket } from 'node:net'
import type { Snapshot } from '../timing/snapshot.js'

/** What a stream follows, and how a new version of it is put on the wire. */
export interface Programme {
  /** Equal keys share an audience. */
  readonly key: string
  readonly delayMs: number
  /** Sent now and then, so that proxies and clients can tell a quiet stream from a dead one. */
  beat(): Buffer
  versionOf(snapshot: Snapshot): number
  notice(snapshot: Snapshot): Buffer
}

export class Audience {
  readonly programme: Programme
  readonly sockets: Set<Socket> = new Set()
  /** Those that were not reading when a notice was due. Only the newest matters, so nothing is queued for them. */
  readonly #skipped: Set<Socket> = new Set()
  #version: number
  #notice: Buffer

  constructor(programme: Programme, snapshot: Snapshot) {
    this.programme = programme
    this.#version = programme.versionOf(snapshot)
    this.#notice = programme.notice(snapshot)
  }

  join(socket: Socket): void {
    this.sockets.add(socket)
    socket.write(Buffer.concat([this.#notice, this.programme.beat()]))
  }

  leave(socket: Socket): void {
    this.sockets.delete(socket)
    this.#skipped.delete(socket)
  }

  announce(snapshot: Snapshot): void {
    const version = this.programme.versionOf(snapshot)
    const isNew = version > this.#version
    if (isNew) {
      this.#version = version
      this.#notice = this.programme.notice(snapshot)
    }
    const skipped = [...this.#skipped]
    this.#skipped.clear()
    for (const socket of isNew ? this.sockets : skipped) {
      if (socket.writableLength > 0) this.#skipped.add(socket)
      else socket.write(this.#notice)
    }
  }

  beat(): void {
    const beat = this.programme.beat()
    for (const socket of this.sockets) if (socket.writableLength === 0) socket.write(beat)
  }
}
