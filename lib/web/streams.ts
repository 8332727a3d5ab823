/** A channel's open streams, in their audiences. */
import type { Socket } from 'node:net'
import type { Context } from 'koa'
import type { Channel } from '../live/channel.js'
import { Refusal } from '../views/refusal.js'
import { Audience, type Programme } from './audience.js'
import { snapshotAfter } from './station.js'
import type { Turnstile } from './turnstile.js'

/** Each kind of JSON lines costs a rendering a version. */
const MOST_KINDS_OF_LINES = 100

/** The body runs until the connection closes, unchunked, so that one buffer suits HTTP/1.0 and 1.1 alike. */
function takeOver(context: Context, { headers }: Programme): Socket | undefined {
  const { res: response, socket } = context
  context.respond = false
  response.removeHeader('Transfer-Encoding')
  response.writeHead(200, {
    ...headers,
    'Cache-Control': 'no-cache, no-transform',
    'X-Accel-Buffering': 'no',
    'Access-Control-Allow-Origin': '*',
    Connection: 'close',
  })
  if (context.method === 'HEAD' || socket.destroyed) return void response.end()
  response.flushHeaders()
  return socket
}

export class Streams {
  readonly #channel: Channel
  readonly #turnstile: Turnstile
  readonly #audiences: Map<string, Audience> = new Map()

  constructor(channel: Channel, turnstile: Turnstile) {
    this.#channel = channel
    this.#turnstile = turnstile
  }

  get audiences(): Audience[] {
    return [...this.#audiences.values()]
  }

  get count(): number {
    return this.audiences.reduce((sum, audience) => sum + audience.sockets.size, 0)
  }

  open(context: Context, programme: Programme): void {
    const audience = this.#audiences.get(programme.key) ?? this.#newAudience(programme)
    const seconds = this.#turnstile.pollSeconds
    if (seconds !== undefined) {
      this.#turnstile.turnedAway++
      if (!programme.page) throw new Refusal(429, 'This node takes no more streams for now. Poll /api/v1/live instead.')
      // A 200, since an EventSource gives up for good after anything else.
      takeOver(context, programme)?.end(Buffer.concat([audience.greeting, programme.page.dismissal(seconds)]))
      return
    }
    const socket = takeOver(context, programme)
    if (socket) this.#seat(socket, audience)
  }

  /** Ends every stream. Pages poll meanwhile, and come back after about so many seconds. */
  dismiss(seconds: number): void {
    for (const { programme, sockets } of this.#audiences.values()) {
      for (const socket of sockets) socket.end(programme.page?.dismissal(seconds) ?? '')
    }
    this.#audiences.clear()
  }

  #newAudience(programme: Programme): Audience {
    if (!programme.page && this.audiences.filter(each => !each.programme.page).length >= MOST_KINDS_OF_LINES)
      throw new Refusal(
        429,
        `${MOST_KINDS_OF_LINES} different queries are being followed already. Poll this one instead.`,
      )
    return new Audience(programme, snapshotAfter(this.#channel, programme.delayMs))
  }

  #seat(socket: Socket, audience: Audience): void {
    const { key } = audience.programme
    this.#audiences.set(key, audience)
    this.#turnstile.streams++
    audience.sockets.add(socket)
    socket.write(audience.greeting)
    socket.on('close', () => {
      this.#turnstile.streams--
      audience.leave(socket)
      if (audience.sockets.size === 0) this.#audiences.delete(key)
    })
  }
}
