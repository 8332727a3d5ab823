import { setTimeout as sleep } from 'node:timers/promises'
import type { Action } from '../timing/model/action.js'
import type { Entry } from '../timing/model/entry.js'
import type { Session, Snapshot } from '../timing/model/snapshot.js'
import type { Troubles } from './trouble.js'

/** `keep` and `amend` may be called again for the same entry after a crash, and reject only when the store fails. */
export interface ArchiveWriter {
  keep(session: Session): Promise<void>
  amend(action: Action, at: number): Promise<void>
  /** The same two, at once and in memory: viewers hear of a version before the disk has it. */
  show(session: Session): void
  showAmended(action: Action, at: number): void
}

const RETRY_MS = 2000

/** Hands finished sessions and late corrections to the archive, in the log's order, until it has taken them. */
export class Archivist {
  readonly #archive: ArchiveWriter | undefined
  readonly #troubles: Troubles
  readonly #closing: AbortSignal
  #last: Promise<void> = Promise.resolve()
  #pending: number = 0

  constructor(archive: ArchiveWriter | undefined, troubles: Troubles, closing: AbortSignal) {
    this.#archive = archive
    this.#troubles = troubles
    this.#closing = closing
  }

  /** Only then may the log be trimmed. */
  get upToDate(): boolean {
    return this.#pending === 0
  }

  settled(): Promise<void> {
    return this.#last
  }

  note(before: Snapshot, entry: Entry, after: Snapshot): void {
    const archive = this.#archive
    if (!archive) return
    if (endsSession(before, after)) {
      this.#enqueue(
        () => archive.show(before.session),
        () => archive.keep(before.session),
      )
    }
    if (entry.type === 'action' && entry.action.session !== before.session.info.id) {
      this.#enqueue(
        () => archive.showAmended(entry.action, entry.at),
        () => archive.amend(entry.action, entry.at),
      )
    }
  }

  #enqueue(show: () => void, task: () => Promise<void>): void {
    try {
      show()
    } catch {
      // The task meets the same fault, reports it and tries again.
    }
    this.#pending++
    this.#last = this.#last.then(() => this.#persist(task))
  }

  async #persist(task: () => Promise<void>): Promise<void> {
    do {
      try {
        await task()
        this.#pending--
        this.#troubles.clear('archive')
        return
      } catch (error) {
        this.#troubles.raise('archive', new Error(`Cannot write to the archive: ${(error as Error).message}`))
        await sleep(RETRY_MS, undefined, { signal: this.#closing }).catch(() => {})
      }
    } while (!this.#closing.aborted)
  }
}

export function endsSession(before: Snapshot, after: Snapshot): boolean {
  return before.session.rows.length > 0 && before.session.info.id !== after.session.info.id
}
