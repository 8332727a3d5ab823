/** Writes what the entry list says of each car into its session, through the log, so that it is a fact of that session. */

import { createHash } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import pLimit, { type LimitFunction } from 'p-limit'
import type { Logger } from 'pino'
import type { Archive } from '../archive/archive.js'
import { entryListOf, type ListedCar } from '../meeting/entries/entry-list.js'
import { crewOf, matchEntries } from '../meeting/entries/match.js'
import { meetingStart } from '../meeting/sessions.js'
import { slotsOf } from '../meeting/timetable/ties.js'
import { timetableOf } from '../meeting/timetable/timetable.js'
import type { Offsets } from '../meeting/timetable/wall-clock.js'
import type { Records } from '../store/records/records.js'
import type { Entrant } from '../timing/model/action.js'
import type { Car, Session, SessionInfo } from '../timing/model/snapshot.js'
import type { Channel } from './channel.js'

export interface EntryKeeperParts {
  readonly records: Records
  /** The channel's name. */
  readonly name: string
  readonly channel: Channel
  readonly archive: Archive
  readonly logger: Logger
  offsets(): Offsets
}

const RETRY_MS = 5000

function entrantOf(car: Car, entry: ListedCar): Entrant {
  const drivers = crewOf(car, entry)
  const said = { drivers: drivers.length > 0 && drivers, team: entry.team, make: entry.make, class: entry.class }
  return Object.fromEntries(Object.entries(said).filter(([, value]) => value))
}

function textOf(entrant: Entrant | null | undefined): string {
  return JSON.stringify([entrant?.drivers, entrant?.team, entrant?.make, entrant?.class])
}

/** Whether nothing differs that the match goes by. */
function sameField(a: Session, b: Session): boolean {
  if (a.info.name !== b.info.name || a.cars.length !== b.cars.length) return false
  return a.cars.every(({ feed, listed }, index) => {
    const other = b.cars[index] as Car
    const { number, name, class: inClass } = other.feed
    return listed === other.listed && feed.number === number && feed.name === name && feed.class === inClass
  })
}

export class EntryKeeper {
  readonly #parts: EntryKeeperParts
  readonly #inTurn: LimitFunction = pLimit(1)
  readonly #due: Set<string> = new Set()
  readonly #unsubscribe: readonly (() => void)[]
  #retry: NodeJS.Timeout | undefined
  #closed: boolean = false

  constructor(parts: EntryKeeperParts) {
    const { records, name, channel } = parts
    this.#parts = parts
    let shown = channel.newest.session
    const followed = [entryListOf(name).name, timetableOf(name).name]
    this.#unsubscribe = [
      records.subscribe(changed => followed.includes(changed) && this.review()),
      channel.subscribe(({ session }) => {
        const before = shown
        shown = session
        if (before.info.id !== session.info.id || !sameField(before, session)) this.#look([session.info])
      }),
    ]
    this.review()
  }

  /** The sessions that have cars, oldest first. */
  sessions(): SessionInfo[] {
    const { info, rows } = this.#parts.channel.newest.session
    return [...this.#parts.archive.list().filter(({ id }) => id !== info.id), ...(rows.length > 0 ? [info] : [])]
  }

  /** Each car's line of the list, by the car's key. */
  match({ info, cars }: Session): Map<string, ListedCar> {
    const { records, name, offsets } = this.#parts
    const shown = this.sessions().filter(({ hidden }) => !hidden)
    const slots = slotsOf(records.read(timetableOf(name)).items, shown, offsets())
    const item = slots.find(({ session }) => session?.id === info.id)?.item
    const titles = [info.name, item?.group, item?.name].filter(title => typeof title === 'string')
    const listed = cars.filter(car => car.listed)
    return matchEntries(records.read(entryListOf(name)).entries, listed, titles)
  }

  /** Looks again at every session of the present meeting, such as after an import. */
  review(): void {
    const { records, name } = this.#parts
    const sessions = this.sessions()
    const start = meetingStart(sessions, Date.now())
    // A list that outlasts its meeting has long been written into that meeting's sessions.
    const from = Math.max(start, records.read(entryListOf(name)).from)
    this.#look(sessions.filter(({ startedAt }) => startedAt >= from).reverse())
  }

  /** Resolves once all that is due has been tried. */
  settled(): Promise<void> {
    return this.#inTurn(() => {})
  }

  async close(): Promise<void> {
    this.#closed = true
    for (const unsubscribe of this.#unsubscribe) unsubscribe()
    await this.settled()
    clearTimeout(this.#retry)
  }

  #look(sessions: readonly SessionInfo[]): void {
    const { records, name } = this.#parts
    if (records.revision(entryListOf(name)) === 0) return
    for (const { id } of sessions) this.#due.add(id)
    if (this.#inTurn.pendingCount === 0) void this.#inTurn(() => this.#writeDue())
  }

  async #writeDue(): Promise<void> {
    for (const id of [...this.#due]) {
      await setImmediate()
      if (this.#closed) return
      try {
        this.#due.delete(id)
        await this.#write(id)
      } catch (error) {
        this.#due.add(id)
        this.#parts.logger.warn(`The entry list has not reached ${id} yet. ${(error as Error).message}`)
        clearTimeout(this.#retry)
        this.#retry = setTimeout(() => this.review(), RETRY_MS).unref()
        return
      }
    }
  }

  async #write(id: string): Promise<void> {
    const { records, name, channel, archive } = this.#parts
    // So that two nodes of a cluster do not write an old list and a new one by turns.
    await records.synced()
    if (!channel.ready) throw new Error('This node is still catching up with the log.')
    const shown = channel.newest.session
    const session = shown.info.id === id ? shown : archive.session(id)
    if (!session || session.info.startedAt < records.read(entryListOf(name)).from) return
    const matched = this.match(session)
    const written = new Map(Object.entries(session.entrants))
    const cars = session.cars
      .filter(car => car.listed)
      .flatMap(car => {
        const entry = matched.get(car.key)
        const entrant = entry ? entrantOf(car, entry) : null
        return textOf(entrant) === textOf(written.get(car.key)) ? [] : { car: car.key, entrant }
      })
    if (cars.length === 0) return
    // Every node makes the same id of the same change, so it lands once.
    const change = JSON.stringify([id, session.applied.at(-1), session.entrants, cars])
    const digest = createHash('sha256').update(change).digest('hex').slice(0, 20)
    await channel.act({ type: 'entries', cars, id: digest, author: 'entry list', session: id })
  }
}
