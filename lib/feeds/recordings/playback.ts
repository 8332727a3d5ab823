/** Reads a recording's arrivals as a node would have, on the recording's own clock. */
import { basename } from 'node:path'
import type { Kind, Reading } from '../../timing/model/reading.js'
import { Connection, Feed, LULL_MS } from '../feed.js'
import type { FormatChoice } from '../formats.js'
import type { Rejection, Sink } from '../reader.js'
import { FeedClock } from './feed-clock.js'
import type { Arrival } from './tape.js'

export interface RecordingOptions {
  readonly format?: string
  readonly kind?: Kind
  readonly encoding?: string
  /** For a recording that names no day. Without it, the day on which the file was saved is taken. */
  readonly date?: string
  /** Told where the recording names none. */
  readonly undated?: () => void
  /** Told what a reader notes. */
  readonly noted?: (note: string) => void
  /** The track's minutes ahead of UTC, for a feed that gives the time on the wall and no offset. */
  readonly offsetAt?: (instant: number) => number
}

export type Outcome = { readonly reading: Reading } | { readonly rejection: Rejection }

export class Playback {
  readonly clock = new FeedClock()
  /** Counts good documents, heartbeats and readings. */
  signs = 0
  readonly #path: string
  readonly #open: () => Feed
  readonly #tell: (outcome: Outcome) => void
  readonly #noted: RecordingOptions['noted']
  readonly #feeds = new Map<string, Feed>()
  readonly #connections = new Map<string, { readonly connection: Connection; lastAt: number | undefined }>()
  #run: string | undefined
  #readings = 0
  #firstRejection: Rejection | undefined

  constructor(
    path: string,
    choice: FormatChoice,
    kind: Kind | undefined,
    tell: (outcome: Outcome) => void,
    { encoding, noted }: RecordingOptions = {},
  ) {
    this.#path = path
    this.#open = () => new Feed(choice, { kind, encoding })
    this.#tell = tell
    this.#noted = noted
  }

  take(arrival: Arrival): void {
    const { run, at, bytes } = arrival
    if (run !== this.#run) this.#endRun()
    this.#run = run
    if (at !== undefined) this.#passTime(at)
    const line = this.#connections.get(arrival.connection) ?? { connection: this.#connect(arrival), lastAt: at }
    line.lastAt = at
    this.#connections.set(arrival.connection, line)
    if (bytes.length > 0) line.connection.push(bytes)
    else {
      line.connection.end()
      this.#connections.delete(arrival.connection)
    }
  }

  /** Throws if the whole recording gave nothing. */
  finish(): void {
    this.#endRun()
    if (this.#readings > 0) return
    const rejection = this.#firstRejection
    if (rejection) throw new Error(`${this.#path}, ${rejection.place}: ${rejection.cause}`)
    throw new Error(`${this.#path} ${this.signs > 0 ? 'holds no classification' : 'is empty'}.`)
  }

  reject(rejection: Rejection): void {
    this.#firstRejection ??= rejection
    this.#tell({ rejection })
  }

  #passTime(at: number): void {
    for (const line of this.#connections.values()) {
      if (line.lastAt === undefined || at - line.lastAt < LULL_MS) continue
      line.lastAt = undefined
      line.connection.pause()
    }
    this.clock.hears({ utcMs: at })
  }

  /** The node that was recording stopped, and its readers' state went with it. */
  #endRun(): void {
    for (const { connection } of this.#connections.values()) connection.end()
    this.#connections.clear()
    this.#feeds.clear()
  }

  #connect({ feed: name, connection, at }: Arrival): Connection {
    const taped = at !== undefined
    const within = taped ? name : connection === this.#path ? '' : basename(connection)
    const sink: Sink = {
      heard: time => {
        this.signs += 1
        if (time && !taped) this.clock.hears(time)
      },
      reading: reading => {
        this.signs += 1
        this.#readings += 1
        this.clock.reads()
        this.#tell({ reading })
      },
      noted: this.#noted,
      rejected: ({ place, cause }) => this.reject({ place: within ? `${within}, ${place}` : place, cause }),
    }
    const feed = this.#feeds.get(name) ?? this.#open()
    this.#feeds.set(name, feed)
    return new Connection(feed, sink)
  }
}
