/** The events that a node has told, in lmdb. They outlast the log, which is trimmed within the hour. */
import { type Database, open, type RootDatabase } from 'lmdb'
import { written } from '../../store/log/lmdb-write.js'
import { type Event, endOf, GAP, isAfter, type Position } from './event.js'
import { EVENT, type StoredEvent } from './stored/format.js'

/** More than 150 cars make in 24 hours. */
const EVENTS_KEPT = 200_000
const TRIMMED_AT_ONCE = 1000
/** So many of the newest are in memory too, for those who are up to date. */
const TAIL = 1000

type Key = [version: number, index: number]

export function gapAt(version: number, session: string): Event {
  return { position: endOf(version), type: GAP, at: version, session, cars: [], classes: [], data: {} }
}

function storedOf({ type, at, session, cars, classes, data }: Event): StoredEvent {
  return { format: 1, type, at, session, cars, classes, data }
}

export class EventStore {
  readonly #folder: string
  readonly #most: number
  readonly #store: RootDatabase<number, string>
  readonly #events: Database<StoredEvent, Key>
  #head: number
  #tail: readonly Event[] = []
  /** The tail has every event after this. */
  #beforeTail: Position

  constructor(folder: string, most: number = EVENTS_KEPT) {
    this.#folder = folder
    this.#most = most
    this.#store = open({ path: folder, noSubdir: false, encoding: 'json', eventTurnBatching: false })
    this.#events = this.#store.openDB({ name: 'events', encoding: 'json' })
    this.#head = this.#store.get('head') ?? 0
    this.#beforeTail = endOf(this.#head)
  }

  /** It has the events of every entry up to this version, or a gap in their place. */
  get head(): number {
    return this.#head
  }

  /** Nobody is told an event before it is stored, or a restart could tell it again. */
  async append(events: readonly Event[], head: number): Promise<void> {
    const dropped = this.#surplus(events.length)
    await written(
      this.#store.batch(() => {
        for (const { position } of dropped) void this.#events.remove([...position])
        const last = dropped.at(-1)
        if (last) void this.#events.put([...last.position], storedOf(gapAt(last.at, last.session)))
        for (const event of events) void this.#events.put([...event.position], storedOf(event))
        void this.#store.put('head', head)
      }),
    )
    const tail = [...this.#tail, ...events]
    this.#beforeTail = tail.at(-TAIL - 1)?.position ?? this.#beforeTail
    this.#tail = tail.slice(-TAIL)
    this.#head = head
  }

  /** The first `limit` events after a position, of entries no later than `until`. */
  read(after: Position, until: number, limit: number): Event[] {
    const end = endOf(Math.min(until, this.#head))
    if (!isAfter(end, after)) return []
    if (isAfter(this.#beforeTail, after)) return this.#stored(after, end, limit)
    const first = this.#tail.findLastIndex(({ position }) => !isAfter(position, after)) + 1
    return this.#tail.slice(first, first + limit).filter(({ position }) => !isAfter(position, end))
  }

  close(): Promise<void> {
    return written(this.#store.close()).catch(() => {})
  }

  #stored([version, index]: Position, end: Position, limit: number): Event[] {
    const range = this.#events.getRange({ start: [version, index + 1], end: [end[0], end[1] + 1], limit })
    return [...range].map(({ key, value }) => ({ ...EVENT.upgrade(value, value.format, this.#folder), position: key }))
  }

  #surplus(coming: number): Event[] {
    const { entryCount } = this.#events.getStats() as { entryCount: number }
    const surplus = entryCount + coming - this.#most
    // One more, whose place the gap takes.
    return surplus > 0 ? this.#stored([0, -1], endOf(this.#head), Math.min(surplus + 1, TRIMMED_AT_ONCE)) : []
  }
}
