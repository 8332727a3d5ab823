/** Follows a channel, and keeps the events of its entries in their order. Streams and webhooks are readers of it. */
import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises'
import type { Logger } from 'pino'
import type { Channel } from '../../live/channel.js'
import type { Log } from '../../store/log/log.js'
import type { Entry } from '../../timing/model/entry.js'
import type { Snapshot } from '../../timing/model/snapshot.js'
import { type Event, endOf, type Position } from './event.js'
import { type Step, stepOf, stepsFromLog } from './from-log.js'
import { EventStore } from './store.js'

const SLICE_MS = 10
const RETRY_MS = 2000
/** Entries without events are not worth a write each, but a restart has to fold them again. */
const QUIET_STEPS = 200
const STEPS_A_WRITE = 200
/** Each write costs a flush to disk, so events that come close together share one. */
const BETWEEN_WRITES_MS = 50

/** The race matters more than its events, so a store that does not open leaves the node running without them. */
export function openJournal(folder: string, channel: Channel, log: Log, logger: Logger): Journal | undefined {
  try {
    return new Journal(folder, channel, log, logger)
  } catch (error) {
    logger.error(
      `No events are told, since ${folder} does not open: ${(error as Error).message}. Remove it, and restart.`,
    )
    return undefined
  }
}

export class Journal {
  readonly #channel: Channel
  readonly #log: Log
  readonly #logger: Logger
  readonly #store: EventStore
  readonly #closing: AbortController = new AbortController()
  readonly #listeners: Set<() => void> = new Set()
  readonly #unsubscribe: () => void
  #seen: Snapshot
  /** The events up to this snapshot are to be taken from the log, ahead of the steps. */
  #owed: Snapshot | undefined
  #steps: Step[] = []
  #writing: Promise<void> | undefined
  #wroteAt: number = Number.NEGATIVE_INFINITY
  #failing: boolean = false

  constructor(folder: string, channel: Channel, log: Log, logger: Logger) {
    this.#channel = channel
    this.#log = log
    this.#logger = logger
    this.#store = new EventStore(folder)
    this.#seen = channel.newest
    this.#unsubscribe = channel.subscribe((snapshot, entry) => this.#follow(snapshot, entry))
    this.#fallBehind()
    this.#write()
  }

  get closing(): AbortSignal {
    return this.#closing.signal
  }

  /** Where someone begins who wants only what is yet to come. */
  now(delayMs: number): Position {
    const { version } = this.#channel.newest
    return endOf(delayMs > 0 ? Math.min(version, this.#channel.now() - delayMs) : version)
  }

  /** Whether every event up to a position can be read by now. */
  has([version]: Position): boolean {
    if (this.#store.head >= version) return true
    return !this.#writing && !this.#owed && this.#seen.version >= version
  }

  read(after: Position, delayMs: number, limit: number): Event[] {
    if (this.closing.aborted) return []
    return this.#store.read(after, delayMs > 0 ? this.#channel.now() - delayMs : Number.POSITIVE_INFINITY, limit)
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  async close(): Promise<void> {
    if (this.closing.aborted) return
    this.#unsubscribe()
    this.#closing.abort()
    await this.#writing
    if (!this.#owed) await this.#append(this.#steps).catch(() => {})
    await this.#store.close()
  }

  #follow(snapshot: Snapshot, entry: Entry | null): void {
    const before = this.#seen
    this.#seen = snapshot
    if (snapshot.version <= this.#store.head) return
    if (this.#failing || entry?.previous !== before.version) this.#fallBehind()
    else this.#steps.push(stepOf(before, entry, snapshot, this.#logger))
    this.#write()
  }

  #fallBehind(): void {
    this.#steps = []
    this.#owed = this.#seen.version > this.#store.head ? this.#seen : undefined
  }

  get #due(): boolean {
    const worthIt = this.#steps.length >= QUIET_STEPS || this.#steps.some(step => step.events.length > 0)
    return !this.closing.aborted && (worthIt || this.#owed !== undefined)
  }

  #write(): void {
    if (this.#writing || !this.#due) return
    this.#writing = this.#writeNext().finally(() => {
      this.#writing = undefined
      this.#write()
    })
  }

  async #writeNext(): Promise<void> {
    const earlyMs = this.#wroteAt + BETWEEN_WRITES_MS - performance.now()
    if (earlyMs > 0 && this.#steps.length < STEPS_A_WRITE) await sleep(earlyMs)
    this.#wroteAt = performance.now()
    try {
      if (this.#owed) await this.#catchUp(this.#owed)
      else await this.#append(this.#steps.splice(0, STEPS_A_WRITE))
      this.#failing = false
    } catch (error) {
      if (!this.#failing) this.#logger.warn(`Events are held back for now: ${(error as Error).message}`)
      this.#failing = true
      this.#fallBehind()
      await sleep(RETRY_MS, undefined, { signal: this.closing }).catch(() => {})
    }
  }

  async #catchUp(goal: Snapshot): Promise<void> {
    const steps: Step[] = []
    let breathedAt = performance.now()
    if (goal.version > this.#store.head) {
      await this.#awaitLog(goal.version)
      for await (const step of stepsFromLog(this.#log, this.#logger, this.#store.head, goal)) {
        if (this.closing.aborted) return
        if (steps.push(step) >= STEPS_A_WRITE) await this.#append(steps.splice(0))
        if (performance.now() - breathedAt < SLICE_MS) continue
        await breathe()
        breathedAt = performance.now()
      }
    }
    await this.#append(steps)
    if (this.#owed === goal) this.#owed = undefined
  }

  /** What a power cut or a full disk takes from the log, the feed says again, under another id. */
  async #awaitLog(version: number): Promise<void> {
    if (!this.#log.shared && !(await this.#log.secure(version))) throw new Error('the log is not on the disk.')
  }

  async #append(steps: readonly Step[]): Promise<void> {
    const fresh = steps.filter(({ version }) => version > this.#store.head)
    const last = fresh.at(-1)
    if (!last) return
    await this.#awaitLog(last.version)
    await this.#store.append(
      fresh.flatMap(step => step.events),
      last.version,
    )
    for (const listener of this.#listeners) listener()
  }
}
