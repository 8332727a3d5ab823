import type { Origin } from '../store/log/packing.js'
import type { Action } from '../timing/model/action.js'
import type { Reading } from '../timing/model/reading.js'

export type Task =
  | {
      readonly type: 'reading'
      readonly reading: Reading
      readonly at: number
      /** It came from a feed that only the lease's holder may pull. */
      readonly fenced: boolean
    }
  | { readonly type: 'action'; readonly action: Action }
  /** Enters the feed's silence or its return, whichever is then due. */
  | { readonly type: 'silence' }
  /** Brings the session on show up to its meeting's paperwork, if it is not over. */
  | { readonly type: 'filing' }

export interface Job {
  task: Task
  readonly origin: Origin
  /** Called once it is in the log or needs no entry, or with the reason why it will never be. */
  readonly waiters: ((refusal: Error | null) => void)[]
}

/** While the log is away: an hour of 22 cars at six readings a second. */
const ROWS_HELD = 500_000

/** What waits to be written, oldest first. */
export class Backlog {
  readonly jobs: Job[] = []
  #rows: number = 0

  add(job: Job): void {
    this.jobs.push(job)
    this.#rows += rowsOf(job)
  }

  take(count: number): Job[] {
    const taken = this.jobs.splice(0, count)
    for (const job of taken) this.#rows -= rowsOf(job)
    return taken
  }

  refuse(which: (job: Job) => boolean, refusal: Error): void {
    for (const job of this.take(this.jobs.length)) {
      if (!which(job)) this.add(job)
      else for (const waiter of job.waiters) waiter(refusal)
    }
  }

  /** Past the bound, the oldest reading is laid under the next: a crossing may be lost, but no part of the table. */
  shed(): number {
    let shed = 0
    while (this.#rows > ROWS_HELD) {
      const isReading = (job: Job): boolean => job.task.type === 'reading'
      const first = this.jobs.findIndex(isReading)
      const older = this.jobs[first]
      const newer = this.jobs.find((job, index) => index > first && isReading(job))
      if (older?.task.type !== 'reading' || newer?.task.type !== 'reading') break
      this.#rows -= rowsOf(older) + rowsOf(newer)
      newer.task = { ...newer.task, reading: overlay(older.task.reading, newer.task.reading) }
      newer.waiters.push(...older.waiters)
      this.#rows += rowsOf(newer)
      this.jobs.splice(first, 1)
      shed++
    }
    return shed
  }
}

function rowsOf({ task }: Job): number {
  if (task.type !== 'reading') return 0
  const { cars = [], fixes = [], messages = [], resumed } = task.reading
  return 1 + cars.length + fixes.length + messages.length + (resumed?.cars.length ?? 0)
}

function overlay(older: Reading, newer: Reading): Reading {
  const messages = new Map([...(older.messages ?? []), ...(newer.messages ?? [])].map(message => [message.id, message]))
  return { ...older, ...newer, resumed: newer.resumed, messages: [...messages.values()] }
}
