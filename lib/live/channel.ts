import { randomBytes } from 'node:crypto'
import pTimeout from 'p-timeout'
import type { Logger } from 'pino'
import { type Log, UnusableLog } from '../store/log/log.js'
import type { Origin } from '../store/log/packing.js'
import type { Action } from '../timing/model/action.js'
import type { Entry } from '../timing/model/entry.js'
import type { Reading } from '../timing/model/reading.js'
import type { Snapshot } from '../timing/model/snapshot.js'
import { type ArchiveWriter, Archivist } from './archivist.js'
import type { Task } from './backlog.js'
import type { Clerk } from './clerk.js'
import { Clock } from './clock.js'
import type { Drafting } from './draft.js'
import { Follower } from './follower.js'
import { Heartbeat } from './heartbeat.js'
import { SilenceWatch } from './silence-watch.js'
import type { Skipped } from './skipped.js'
import type { Overrides } from './stamp.js'
import { zoneOffsets } from './stamp.js'
import { type Trouble, Troubles } from './trouble.js'
import { Writer } from './writer.js'

export interface ChannelOptions extends Overrides {
  /** The channel closes it. */
  readonly log: Log
  readonly logger: Logger
  readonly silenceMs: number
  readonly archive?: ArchiveWriter
}

/** A reading's place in the count of the relay that sent it. */
export interface Mark {
  readonly source: string
  readonly position: number
}

/** There is no entry where the node had to skip ahead to a checkpoint. */
type Subscriber = (snapshot: Snapshot, entry: Entry | null) => void

const RECOVERY_MS = 500
const ACTION_TIMEOUT_MS = 5000

/** One live table: it writes readings and actions to a log, follows that log, and holds the recent snapshots. */
export class Channel {
  readonly identity: string
  readonly #log: Log
  readonly #logger: Logger
  readonly #troubles: Troubles
  readonly #clock: Clock = new Clock()
  readonly #silence: SilenceWatch
  readonly #archivist: Archivist
  readonly #follower: Follower
  readonly #writer: Writer
  readonly #heartbeat: Heartbeat
  readonly #subscribers: Set<Subscriber> = new Set()
  readonly #closing: AbortController = new AbortController()
  readonly #name: string = randomBytes(6).toString('base64url')
  #settings: ReturnType<Drafting['settings']>
  #sequence: number = 0
  #recovering: Promise<unknown> | undefined
  #beating: Promise<void> | undefined
  #rebuilding: Promise<void> | undefined

  /** Resolves once it has caught up or, unready, once it has found a shared log away. */
  static async open(options: ChannelOptions): Promise<Channel> {
    const { log } = options
    try {
      // An unknown zone is refused now, and not with each reading.
      if (options.timezone) zoneOffsets(options.timezone)
      const channel = new Channel(options)
      await channel.#writer.catchUp().catch((error: unknown) => {
        if (!log.shared || error instanceof UnusableLog) throw error
        channel.#troubles.raise('log', error)
      })
      log.follow(head => channel.#writer.announce(head))
      channel.#beating = channel.#heartbeat.keep(channel.#closing.signal)
      channel.#rebuilding = channel.#follower.rebuildHistory(channel.#closing.signal)
      return channel
    } catch (error) {
      await log.close()
      throw error
    }
  }

  private constructor(options: ChannelOptions) {
    const { log, logger } = options
    const troubles = new Troubles(logger)
    const silence = new SilenceWatch(options.silenceMs, this.#clock)
    const archivist = new Archivist(options.archive, troubles, this.#closing.signal)
    const follower = new Follower(log, archivist, logger, (snapshot, entry) => this.#publish(snapshot, entry))
    this.identity = log.identity
    this.#log = log
    this.#logger = logger
    this.#troubles = troubles
    this.#silence = silence
    this.#archivist = archivist
    this.#follower = follower
    this.#settings = { overrides: options, clerk: undefined }
    this.#writer = new Writer({ log, follower, archivist, silence, troubles, logger, settings: () => this.#settings })
    this.#heartbeat = new Heartbeat({
      log,
      silence,
      troubles,
      writer: this.#writer,
      afterBeat: () => this.#enterNews(),
    })
  }

  get newest(): Snapshot {
    return this.#follower.newest
  }

  /** It has caught up with the log. Before that, `newest` may be older than what viewers have seen. */
  get ready(): boolean {
    return this.#writer.ready
  }

  get skipped(): Pick<Skipped, 'count' | 'latest'> {
    const { count, latest } = this.#follower.skipped
    return { count, latest }
  }

  get trouble(): Trouble | null {
    return this.#troubles.worst
  }

  /** Resolves once `asOf` and `from` reach as far back as the log lets them, some seconds after a start at most. */
  async historyRebuilt(): Promise<void> {
    await this.#rebuilding
  }

  /** The present, in the terms of versions: what a delay is counted back from. It never steps back. */
  now(): number {
    return this.#clock.now()
  }

  /** The newest snapshot no later than `instant`, or else the oldest held. */
  asOf(instant: number): Snapshot {
    return this.#follower.history.asOf(instant)
  }

  /** The oldest snapshot held of this version or a later one. */
  from(version: number): Snapshot | undefined {
    return this.#follower.history.from(version)
  }

  subscribe(subscriber: Subscriber): () => void {
    this.#subscribers.add(subscriber)
    return () => this.#subscribers.delete(subscriber)
  }

  /** Waits for a version that another node has already shown. */
  async reach(version: number, timeoutMs: number): Promise<boolean> {
    if (this.newest.version >= version || !this.#log.shared) return this.newest.version >= version
    return new Promise(resolve => {
      const finish = (reached: boolean): void => {
        clearTimeout(timer)
        unsubscribe()
        resolve(reached)
      }
      const timer = setTimeout(finish, timeoutMs, false)
      const unsubscribe = this.subscribe(snapshot => snapshot.version >= version && finish(true))
    })
  }

  /** A node that was paused is far behind the others without knowing it. This gives it a moment to find out. */
  async recovered(): Promise<void> {
    if (!this.#log.shared || !this.#heartbeat.late || this.trouble?.stale) return
    const caughtUp = (): Promise<unknown> =>
      this.#log.read(Number.MAX_SAFE_INTEGER).then(
        ({ head }) => this.reach(head, RECOVERY_MS),
        () => {},
      )
    this.#recovering ??= pTimeout(caughtUp(), { milliseconds: RECOVERY_MS, message: false }).finally(() => {
      this.#recovering = undefined
    })
    await this.#recovering
  }

  write(reading: Reading, at: number, mark?: Mark): void {
    this.heard()
    const origin: Origin | undefined = mark && [`relay ${mark.source}`, mark.position]
    this.#add({ type: 'reading', reading, at, fenced: false }, origin)
  }

  /** As `write`, for a feed that is pulled under the lease: if another node has that by now, the reading is dropped. */
  writeLeased(reading: Reading, at: number): void {
    this.heard()
    this.#add({ type: 'reading', reading, at, fenced: true })
  }

  /** Silence is judged by when the feed arrives here, whatever times a relay brings. */
  heard(): void {
    this.#silence.heard(this.now())
    this.#enterNews()
  }

  /** The position of the last of a relay's readings that made an entry. */
  positionOf(source: string): number {
    return this.#follower.sequenceOf(`relay ${source}`)
  }

  /** Resolves once all that was written so far is folded here and stored. It waits while Redis is away, and rejects on a full disk. */
  async flushed(): Promise<void> {
    const last = this.#writer.backlog.jobs.findLast(({ task }) => task.type !== 'action')
    if (last)
      await new Promise<void>((resolve, reject) => last.waiters.push(error => (error ? reject(error) : resolve())))
    const secure = await this.#secure(this.newest.version)
    // Redis has it even where its replica is late. A lone node has nothing but its disk.
    if (!secure && !this.#log.shared) throw new Error('The disk has not taken it.')
  }

  /** Lands once, however often and on whichever node its id is sent. */
  async act(action: Action): Promise<Snapshot> {
    if (this.#troubles.has('heartbeat')) throw new Error('The log is away, so nothing was changed. Try again shortly.')
    const unconfirmed = new Error('The log has not confirmed this, and may lose it. Send it again: it counts once.')
    const landed = new Promise<void>((resolve, reject) => {
      this.#add({ type: 'action', action }, [`action ${action.id}`, 1], error => (error ? reject(error) : resolve()))
    })
    const stored = landed.then(async () => {
      const [secure] = await Promise.all([this.#secure(this.newest.version), this.#archivist.settled()])
      return secure
    })
    if (!(await pTimeout(stored, { milliseconds: ACTION_TIMEOUT_MS, message: unconfirmed }))) {
      throw this.trouble ? new Error(`${unconfirmed.message} ${this.trouble.cause}`) : unconfirmed
    }
    return this.newest
  }

  /** For the readings from now on. */
  overrule(overrides: Overrides): void {
    this.#settings = { ...this.#settings, overrides }
  }

  /** For the entries from now on. */
  fileBy(clerk: Clerk): void {
    this.#settings = { ...this.#settings, clerk }
  }

  /** The paperwork has changed. While the log is away, this does not wait for the session to take it. */
  async refile(): Promise<void> {
    const landed = new Promise<unknown>(resolve => this.#add({ type: 'filing' }, undefined, resolve))
    await pTimeout(landed, { milliseconds: RECOVERY_MS, message: false })
  }

  /** Stands for the feed's lease, and tells of each gain and loss. While the log is away, nothing changes hands. */
  contend(onLease: ((held: boolean) => void) | null): void {
    this.#heartbeat.contend(onLease)
  }

  async close(): Promise<void> {
    if (this.#closing.signal.aborted) return
    this.#closing.abort()
    await this.#beating
    await this.#rebuilding
    await this.#writer.stop()
    await this.#archivist.settled()
    await this.#log.close()
  }

  #add(task: Task, origin: Origin = [this.#name, ++this.#sequence], waiter?: (refusal: Error | null) => void): void {
    if (this.#closing.signal.aborted) waiter?.(new Error('The node is stopping. Try again shortly.'))
    else this.#writer.add({ task, origin, waiters: waiter ? [waiter] : [] })
  }

  async #secure(version: number): Promise<boolean> {
    return !this.#writer.unsaved && this.#log.secure(version).catch(() => false)
  }

  #enterNews(): void {
    if (!this.#silence.news(this.newest)) return
    if (!this.#writer.backlog.jobs.some(({ task }) => task.type === 'silence')) this.#add({ type: 'silence' })
  }

  #publish(snapshot: Snapshot, entry: Entry | null): void {
    // In a burst, this node's own versions run ahead of any clock.
    if (this.#writer.catchingUp) this.#clock.passed(snapshot.version)
    this.#silence.folded(snapshot, entry)
    for (const subscriber of this.#subscribers) {
      try {
        subscriber(snapshot, entry)
      } catch (error) {
        this.#logger.error({ err: error }, `A subscriber failed at version ${snapshot.version}.`)
      }
    }
  }
}
