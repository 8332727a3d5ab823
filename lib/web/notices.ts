/** Holds a channel's open streams, and tells them of each new version. */
import type { Context } from 'koa'
import type { Channel } from '../live/channel.js'
import { Audience, type Programme } from './audience.js'
import { snapshotAfter } from './station.js'

/** How closely delayed viewers, and those that were skipped, follow. */
const TICK_MS = 250
/** Well inside nginx's 60 s. live.js takes two missed beats for a dead stream. */
const BEAT_MS = 15_000

export class Notices {
  readonly #channel: Channel
  readonly #audiences: Map<string, Audience> = new Map()
  readonly #stop: () => void
  #due: NodeJS.Immediate | undefined
  #beatAt: number = Date.now()
  #troubled = false

  constructor(channel: Channel) {
    this.#channel = channel
    const unsubscribe = channel.subscribe(() => {
      this.#due ??= setImmediate(() => this.#announce())
    })
    const ticking = setInterval(() => this.#tick(), TICK_MS)
    this.#stop = (): void => {
      unsubscribe()
      clearInterval(ticking)
    }
  }

  get streams(): number {
    return [...this.#audiences.values()].reduce((sum, audience) => sum + audience.sockets.size, 0)
  }

  open(context: Context, type: string, programme: Programme): void {
    const { res: response, socket } = context
    const audience =
      this.#audiences.get(programme.key) ?? new Audience(programme, snapshotAfter(this.#channel, programme.delayMs))
    context.respond = false
    // The body runs until the connection closes, unchunked, so that one buffer suits HTTP/1.0 and 1.1 alike.
    response.removeHeader('Transfer-Encoding')
    response.writeHead(200, {
      'Content-Type': type,
      'Cache-Control': 'no-cache, no-transform',
      'X-Accel-Buffering': 'no',
      'Access-Control-Allow-Origin': '*',
      Connection: 'close',
    })
    if (context.method === 'HEAD' || socket.destroyed) return void response.end()
    response.flushHeaders()
    this.#audiences.set(programme.key, audience)
    audience.join(socket)
    socket.once('close', () => {
      audience.leave(socket)
      if (audience.sockets.size === 0) this.#audiences.delete(programme.key)
    })
  }

  close(): void {
    this.#stop()
    for (const audience of this.#audiences.values()) for (const socket of audience.sockets) socket.destroy()
  }

  #announce(): void {
    this.#due = undefined
    for (const audience of this.#audiences.values())
      audience.announce(snapshotAfter(this.#channel, audience.programme.delayMs))
  }

  #tick(): void {
    this.#announce()
    const troubled = this.#channel.trouble !== null
    if (Date.now() - this.#beatAt < BEAT_MS && troubled === this.#troubled) return
    this.#beatAt = Date.now()
    this.#troubled = troubled
    for (const audience of this.#audiences.values()) audience.beat()
  }
}
