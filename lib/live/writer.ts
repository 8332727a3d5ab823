import { setTimeout as sleep } from 'node:timers/promises'
import type { Logger } from 'pino'
import type { Log, Outcome } from '../store/log/log.js'
import type { Archivist } from './archivist.js'
import { Backlog, type Job } from './backlog.js'
import { type Draft, type Drafting, draft, RefusedAction } from './draft.js'
import type { Troubles } from './trouble.js'
import { Unsaved } from './unsaved.js'

interface Parts extends Drafting {
  readonly log: Log
  readonly archivist: Archivist
  readonly troubles: Troubles
  readonly logger: Logger
}

const RETRY_MS = 100
const DISK_RETRY_MS = 3000
/** Each write costs a flush to disk, so under a flood of readings several share one. */
const BETWEEN_WRITES_MS = 20

/**
 * The one loop that moves a channel on: catch up, draft entries on the newest snapshot, append them if the log still
 * ends there. Any number of nodes can run it on one log, since the loser of a race only drafts again.
 */
export class Writer {
  readonly backlog: Backlog = new Backlog()
  readonly #parts: Parts
  #ready: boolean = false
  #stale: boolean = true
  #catchingUp: boolean = false
  #announced: number | null = null
  #unsaved: Unsaved | null = null
  /** The node that wrote the newest entry makes the checkpoints. */
  #wrote: number | undefined
  #wroteAt: number = Number.NEGATIVE_INFINITY
  #shedding: boolean = false
  #stopping: boolean = false
  #running: Promise<void> | null = null

  constructor(parts: Parts) {
    this.#parts = parts
  }

  get ready(): boolean {
    return this.#ready
  }

  /** What is being folded was written by another node, or before a restart. */
  get catchingUp(): boolean {
    return this.#catchingUp
  }

  get unsaved(): boolean {
    return this.#unsaved !== null
  }

  async catchUp(): Promise<void> {
    this.#announced = null
    this.#catchingUp = true
    await this.#parts.follower.catchUp().finally(() => {
      this.#catchingUp = false
    })
    this.#stale = false
    this.#ready = true
  }

  add(job: Job): void {
    this.backlog.add(job)
    this.#wake()
  }

  /** Where another node says that the log ends. */
  announce(head: number): void {
    this.#announced = head
    this.#wake()
  }

  /** Writes what is waiting, if the log will take it at once. */
  async stop(): Promise<void> {
    this.#stopping = true
    await this.#running
    this.backlog.refuse(() => true, new Error('The node stopped before this reached the log.'))
  }

  #wake(): void {
    if (!this.#stopping) this.#running ??= this.#run()
  }

  async #run(): Promise<void> {
    const { troubles } = this.#parts
    // The readings of one chunk go in one write.
    await Promise.resolve()
    do {
      try {
        await this.#round()
        troubles.clear('log')
        this.#shedding = false
      } catch (error) {
        troubles.raise('log', error)
        this.#stale = true
        if (this.#stopping) break
        await sleep(RETRY_MS)
        this.#shed()
      }
    } while (this.backlog.jobs.length > 0 || this.#behind())
    this.#running = null
  }

  #behind(): boolean {
    if (this.unsaved) return false
    return this.#stale || (this.#announced !== null && this.#announced !== this.#parts.follower.newest.version)
  }

  async #round(): Promise<void> {
    const { follower, logger } = this.#parts
    if (this.#behind()) await this.catchUp()
    else this.#announced = null
    if (this.backlog.jobs.length > 0) await this.#write()
    if (this.#unsaved) await this.#retryDisk(this.#unsaved)
    else if (this.#wrote === follower.newest.version)
      await follower.checkpointIfDue().catch((error: Error) => logger.warn(error.message))
  }

  async #write(): Promise<void> {
    const { follower } = this.#parts
    const earlyMs = this.#wroteAt + BETWEEN_WRITES_MS - performance.now()
    if (earlyMs > 0) await sleep(earlyMs)
    this.#wroteAt = performance.now()
    const drafted = draft(this.backlog.jobs, this.#parts)
    const outcome = await this.#append(drafted)
    if (outcome === 'conflict') this.#stale = true
    if (outcome === 'fenced') {
      const stale = ({ task }: Job): boolean => task.type === 'reading' && task.fenced
      this.backlog.refuse(stale, new Error('Another node has taken over the feed.'))
    }
    if (outcome !== 'appended') return
    const jobs = this.backlog.take(drafted.refusals.length)
    for (const step of drafted.steps) follower.accept(step)
    this.#wrote = drafted.steps.at(-1)?.version ?? this.#wrote
    if (this.#announced !== null && this.#announced <= follower.newest.version) this.#announced = null
    jobs.forEach(({ task, waiters }, index) => {
      const refusal = drafted.refusals[index] ?? null
      if (refusal && !(refusal instanceof RefusedAction)) follower.skipped.note(null, Date.now(), refusal)
      for (const waiter of waiters) waiter(task.type === 'action' ? refusal : null)
    })
  }

  async #append({ steps, fenced }: Draft): Promise<Outcome> {
    const { log, follower, troubles } = this.#parts
    if (!this.#unsaved) {
      try {
        return await log.append(follower.newest.version, steps, fenced)
      } catch (error) {
        if (log.shared) throw error
        troubles.raise('disk', error)
        this.#unsaved = new Unsaved(follower.newest.version)
      }
    }
    this.#unsaved.add(steps)
    return 'appended'
  }

  async #retryDisk(unsaved: Unsaved): Promise<void> {
    const { log, follower, archivist, troubles } = this.#parts
    if (performance.now() - unsaved.triedAt < DISK_RETRY_MS) return
    try {
      if (unsaved.entries) await log.append(unsaved.previous, unsaved.entries, false)
      else if (archivist.upToDate) await follower.seed()
      else return
      this.#unsaved = null
      troubles.clear('disk')
    } catch {
      unsaved.triedAt = performance.now()
    }
  }

  #shed(): void {
    if (this.backlog.shed() === 0 || this.#shedding) return
    this.#shedding = true
    this.#parts.logger.error('Too many readings wait for the log. The oldest are merged, and their laps may be lost.')
  }
}
