/** A channel's open streams, in their audiences. */
import type { Socket } from 'node:net'
import type { Context } from 'koa'
import { HttpError } from '../../base/http-error.js'
import type { Channel } from '../../live/channel.js'
import { Audience, type StreamSpec } from './audience.js'
import { snapshotAfter } from './channel-site.js'
import type { StreamLimit } from './stream-limit.js'

/** Each kind of JSON lines costs a rendering a version. */
const MOST_KINDS_OF_LINES = 100

/** The body runs until the connection closes, unchunked, so that one buffer suits HTTP/1.0 and 1.1 alike. */
function takeOver(context: Context, { headers }: StreamSpec): Socket | undefined {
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
  readonly #streamLimit: StreamLimit
  readonly #audiences: Map<string, Audience> = new Map()
  /** A mixed crowd is a thousand audiences, and most of them have no use for each new version. */
  readonly #prompt: Set<Audience> = new Set()
  #count = 0

  constructor(channel: Channel, streamLimit: StreamLimit) {
    this.#channel = channel
    this.#streamLimit = streamLimit
  }

  get audiences(): Audience[] {
    return [...this.#audiences.values()]
  }

  /** Those that may be told between two steps: at full speed, or without a delay. */
  get prompt(): Audience[] {
    return [...this.#prompt]
  }

  get count(): number {
    return this.#count
  }

  open(context: Context, spec: StreamSpec): void {
    const audience = this.#audiences.get(spec.key) ?? this.#newAudience(spec)
    const seconds = this.#streamLimit.pollSeconds
    if (seconds !== undefined) {
      this.#streamLimit.turnedAway++
      if (!spec.page) throw new HttpError(429, 'This node takes no more streams for now. Poll /api/v1/live instead.')
      // A 200, since an EventSource gives up for good after anything else.
      takeOver(context, spec)?.end(Buffer.concat([audience.greeting, spec.page.dismissal(seconds)]))
      return
    }
    const socket = takeOver(context, spec)
    if (socket) this.#seat(socket, audience)
  }

  /** Ends every stream. Pages poll meanwhile, and come back after about so many seconds. */
  dismiss(seconds: number): void {
    for (const { spec, sockets } of this.#audiences.values()) {
      for (const socket of sockets) socket.end(spec.page?.dismissal(seconds) ?? '')
    }
    this.#audiences.clear()
    this.#prompt.clear()
  }

  #newAudience(spec: StreamSpec): Audience {
    if (!spec.page && this.audiences.filter(each => !each.spec.page).length >= MOST_KINDS_OF_LINES)
      throw new HttpError(
        429,
        `${MOST_KINDS_OF_LINES} different queries are being followed already. Poll this one instead.`,
      )
    return new Audience(spec, snapshotAfter(this.#channel, spec.delayMs, spec.steps))
  }

  #seat(socket: Socket, audience: Audience): void {
    const { key, steps, delayMs } = audience.spec
    this.#audiences.set(key, audience)
    if (!steps || delayMs === 0) this.#prompt.add(audience)
    this.#count++
    this.#streamLimit.streams++
    audience.sockets.add(socket)
    socket.write(audience.greeting)
    socket.on('close', () => {
      this.#count--
      this.#streamLimit.streams--
      audience.leave(socket)
      if (audience.sockets.size > 0) return
      this.#audiences.delete(key)
      this.#prompt.delete(audience)
    })
  }
}
