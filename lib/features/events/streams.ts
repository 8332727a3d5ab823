/** The open streams of events. Each is only a position in the journal, so nothing is queued for one that does not read. */
import type { Socket } from 'node:net'
import { setImmediate as breathe } from 'node:timers/promises'
import type { Logger } from 'pino'
import type { StreamLimit } from '../../delivery/http/stream-limit.js'
import { type Event, eventJson, type Interest, isAfter, isWanted, type Position } from './event.js'
import type { Journal } from './journal.js'

export interface Wording {
  readonly type: string
  event(event: Event, json: string): string
  beat(after: Position): string
}

export interface Wish {
  readonly wording: Wording
  readonly interest: Interest
  readonly delayMs: number
  readonly after: Position
  /** Where the stream ends, if it is not to follow. */
  readonly until: Position | undefined
  isHidden(session: string): boolean
}

interface Reader extends Wish {
  readonly socket: Socket
  after: Position
  wroteAt: number
}

/** How closely a delayed stream follows. */
const TICK_MS = 250
/** nginx gives up on an answer that has been quiet for 15 s. */
const QUIET_MS = 10_000
const GIVE_UP_MS = 60_000
const EVENTS_A_TURN = 200
const SLICE_MS = 5

export class EventStreams {
  readonly journal: Journal
  readonly limit: StreamLimit
  readonly #logger: Logger
  readonly #readers: Set<Reader> = new Set()
  #serving: boolean = false
  #again: boolean = false

  constructor(journal: Journal, limit: StreamLimit, logger: Logger) {
    this.journal = journal
    this.limit = limit
    this.#logger = logger
    journal.subscribe(() => this.#wake())
    const timer = setInterval(() => this.#wake(), TICK_MS).unref()
    journal.closing.addEventListener('abort', () => {
      clearInterval(timer)
      for (const { socket } of this.#readers) socket.end()
    })
  }

  add(socket: Socket, wish: Wish): void {
    const reader = { ...wish, socket, wroteAt: performance.now() }
    this.#readers.add(reader)
    this.limit.streams++
    socket.on('close', () => {
      this.#readers.delete(reader)
      this.limit.streams--
    })
    socket.on('drain', () => this.#wake())
    socket.write(wish.wording.beat(wish.after))
    this.#wake()
  }

  #wake(): void {
    this.#again = true
    if (this.#serving) return
    this.#serving = true
    void this.#serveAll()
  }

  async #serveAll(): Promise<void> {
    while (this.#again) {
      await breathe()
      this.#again = false
      let breathedAt = performance.now()
      for (const reader of this.#readers) {
        try {
          this.#serve(reader)
        } catch (error) {
          this.#logger.error({ err: error }, 'A stream of events failed.')
          reader.socket.destroy()
        }
        if (performance.now() - breathedAt < SLICE_MS) continue
        await breathe()
        breathedAt = performance.now()
      }
    }
    this.#serving = false
  }

  #serve(reader: Reader): void {
    const { socket, wording, interest, until } = reader
    const quietMs = performance.now() - reader.wroteAt
    if (!socket.writable || socket.writableLength > 0) {
      if (quietMs > GIVE_UP_MS) socket.destroy()
      return
    }
    const read = this.journal.read(reader.after, reader.delayMs, EVENTS_A_TURN)
    const events = until ? read.filter(({ position }) => !isAfter(position, until)) : read
    const wanted = events.filter(event => isWanted(event, interest) && !reader.isHidden(event.session))
    reader.after = events.at(-1)?.position ?? reader.after
    const text = wanted.map(event => wording.event(event, eventJson(event, interest))).join('')
    if (text || quietMs > QUIET_MS) {
      socket.write(text || wording.beat(reader.after))
      reader.wroteAt = performance.now()
    }
    if (events.length === EVENTS_A_TURN) this.#again = true
    else if (until && this.journal.has(until)) socket.end()
  }
}
