/** A channel's open streams, in their audiences. */
import type { Socket } from 'node:net'
import type { Context } from 'koa'
import { HttpError } from '../../base/http-error.js'
import { Audience, type Seat, type StreamSpec } from './audience.js'
import type { Pace } from './steps.js'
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
  readonly pace: Pace
  readonly #streamLimit: StreamLimit
  readonly #audiences: Map<string, Audience> = new Map()

  constructor(pace: Pace, streamLimit: StreamLimit) {
    this.pace = pace
    this.#streamLimit = streamLimit
  }

  get audiences(): Iterable<Audience> {
    return this.#audiences.values()
  }

  open(context: Context, spec: StreamSpec, delayMs: number): void {
    const audience = this.#audiences.get(spec.key) ?? this.#newAudience(spec)
    const told = this.pace.shownTo(spec.steps, delayMs)
    const greeting = Buffer.concat([spec.opening ?? Buffer.alloc(0), spec.notice(told).bytes, spec.beat()])
    const seconds = this.#streamLimit.pollSeconds
    if (seconds !== undefined) {
      this.#streamLimit.turnedAway++
      if (!spec.dismissal)
        throw new HttpError(429, 'This node takes no more streams for now. Poll /api/v1/live instead.')
      // A 200, since an EventSource gives up for good after anything else.
      takeOver(context, spec)?.end(Buffer.concat([greeting, spec.dismissal(seconds)]))
      return
    }
    const socket = takeOver(context, spec)
    if (!socket) return
    socket.write(greeting)
    // In a crowd it waits for the others' next step, or it would need a patch of its own.
    const dueAt = this.pace.isCrowd ? this.pace.nextFor(spec.steps, delayMs) : 0
    const sentAt = performance.now()
    this.#seat(audience, { socket, delayMs, told, missed: false, dueAt, sentAt, beatAt: sentAt })
  }

  /** Ends every stream but those of these epochs. Pages poll meanwhile, and come back after about so many seconds. */
  dismiss(seconds: number, staying: readonly string[] = []): void {
    for (const { spec, seats } of this.audiences) {
      if (staying.includes(spec.epoch)) continue
      for (const { socket } of seats) socket.end(spec.dismissal?.(seconds) ?? '')
      this.#audiences.delete(spec.key)
    }
  }

  #newAudience(spec: StreamSpec): Audience {
    if (!spec.dismissal && [...this.audiences].filter(each => !each.spec.dismissal).length >= MOST_KINDS_OF_LINES)
      throw new HttpError(
        429,
        `${MOST_KINDS_OF_LINES} different queries are being followed already. Poll this one instead.`,
      )
    return new Audience(spec, this.pace)
  }

  #seat(audience: Audience, seat: Seat): void {
    const { spec, seats } = audience
    const count = (by: 1 | -1): void => {
      this.pace.count(spec.steps, by)
      this.#streamLimit.streams += by
    }
    count(1)
    audience.add(seat)
    this.#audiences.set(spec.key, audience)
    seat.socket.on('close', () => {
      count(-1)
      seats.delete(seat)
      if (seats.size === 0 && this.#audiences.get(spec.key) === audience) this.#audiences.delete(spec.key)
    })
  }
}
