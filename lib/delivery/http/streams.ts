/** A channel's open streams, in their audiences. */
import type { Socket } from 'node:net'
import type { Context } from 'koa'
import { HttpError } from '../../base/http-error.js'
import type { Channel } from '../../live/channel.js'
import type { Snapshot } from '../../timing/model/snapshot.js'
import type { Following } from './audience.js'
import { Audience, type StreamSpec } from './audience.js'
import { FEW_STREAMS, LONG_STEP_MS, SHORTEST_STEPS, type Steps, stepBy, stepsAtFullPace } from './steps.js'
import type { StreamLimit } from './stream-limit.js'
import { Trail } from './trail.js'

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
  readonly #trails: Map<string, Trail> = new Map()
  #count = 0
  #atFullPace = 0

  constructor(channel: Channel, streamLimit: StreamLimit) {
    this.#channel = channel
    this.#streamLimit = streamLimit
  }

  get audiences(): Iterable<Audience> {
    return this.#audiences.values()
  }

  /** For the streams that ask for every change. */
  get fullPace(): Steps | undefined {
    return stepsAtFullPace(this.#atFullPace)
  }

  /** Without any, they are told of each version. Only those on the grid are held for as long as a delay may be. */
  stepsOf({ steps, delayMs }: Following): Steps | undefined {
    return steps ?? this.fullPace ?? (delayMs > 0 ? SHORTEST_STEPS : undefined)
  }

  get isCrowd(): boolean {
    return this.#count > FEW_STREAMS
  }

  /** What such a viewer is shown by now, in its page, its notices and its polls alike. */
  shownTo(following: Following, now: number = this.#channel.now()): Snapshot {
    const { subject, delayMs } = following
    const steps = this.stepsOf(following)
    if (!steps) return this.#channel.newest
    const stepped = this.#channel.asOf(stepBy(now - delayMs, steps))
    const trail = delayMs > 0 && this.isCrowd && this.#trails.get(subject)
    if (!trail || trail.admits(delayMs, following.versionOf(stepped))) return stepped
    return this.#channel.asOf(stepBy(now - delayMs, { ...steps, everyMs: LONG_STEP_MS }))
  }

  mark({ subject, versionOf }: Following, snapshot: Snapshot): void {
    this.#trails.get(subject)?.mark(versionOf(snapshot))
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

  /** Ends every stream but those of these epochs. Pages poll meanwhile, and come back after about so many seconds. */
  dismiss(seconds: number, staying: readonly string[] = []): void {
    for (const audience of this.audiences) {
      const { spec, sockets } = audience
      if (staying.includes(spec.epoch)) continue
      for (const socket of sockets) socket.end(spec.page?.dismissal(seconds) ?? '')
      this.#forget(audience)
    }
  }

  #keep(audience: Audience): void {
    const { key, subject, delayMs } = audience.spec
    const trail = this.#trails.get(subject) ?? new Trail()
    trail.join(delayMs)
    this.#trails.set(subject, trail)
    this.#audiences.set(key, audience)
  }

  #forget(audience: Audience): void {
    const { key, subject, delayMs } = audience.spec
    if (this.#audiences.get(key) !== audience) return
    const trail = this.#trails.get(subject) as Trail
    trail.leave(delayMs)
    if (trail.isDeserted) this.#trails.delete(subject)
    this.#audiences.delete(key)
  }

  #newAudience(spec: StreamSpec): Audience {
    if (!spec.page && [...this.audiences].filter(each => !each.spec.page).length >= MOST_KINDS_OF_LINES)
      throw new HttpError(
        429,
        `${MOST_KINDS_OF_LINES} different queries are being followed already. Poll this one instead.`,
      )
    return new Audience(spec, this.shownTo(spec))
  }

  #seat(socket: Socket, audience: Audience): void {
    const count = (by: number): void => {
      this.#count += by
      this.#streamLimit.streams += by
      if (!audience.spec.steps) this.#atFullPace += by
    }
    if (audience.sockets.size === 0) this.#keep(audience)
    count(1)
    audience.sockets.add(socket)
    socket.write(audience.greeting)
    socket.on('close', () => {
      count(-1)
      audience.leave(socket)
      if (audience.sockets.size === 0) this.#forget(audience)
    })
  }
}
