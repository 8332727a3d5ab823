/** A channel's finished sessions. */

import { mkdir } from 'node:fs/promises'
import { LRUCache } from 'lru-cache'
import pLimit, { type LimitFunction } from 'p-limit'
import { applyAction } from '../../timing/corrections/apply-action.js'
import { asSent } from '../../timing/corrections/closed.js'
import { unmade } from '../../timing/corrections/made.js'
import type { Action } from '../../timing/model/action.js'
import type { Session, SessionInfo } from '../../timing/model/snapshot.js'
import { asPast } from '../../timing/rules/classify.js'
import { firstHeardAt } from '../../timing/rules/terms.js'
import { type ArchivedFile, ArchiveFiles, byStart } from './files.js'
import { endingOf, isSameSession, mayBeSame, reimported, tellsMore } from './imports.js'
import { type Cover, coverOf, packRecord, readCover, readSession } from './record.js'
import { meetingsOfUnfiled, withMeeting } from './unfiled.js'

export interface ArchiveOptions {
  /** Past it, the oldest sessions are removed. The newest always stays. */
  readonly maxBytes?: number
  warn?(message: string): void
}

interface Unwritten {
  readonly session: Session
  readonly revision: number
}

/** The session that is still on show, kept for `export`: the last of a weekend has no successor to end it. */
const CURRENT = 'current'
/** Compressed bytes; in memory a session is some twenty times as large. */
const OPEN_BYTES = 6 * 1024 * 1024

function openKey({ file, stamp }: Pick<ArchivedFile, 'file' | 'stamp'>): string {
  return `${file} ${stamp}`
}

function withId(session: Session, id: string): Session {
  return { ...session, info: { ...session.info, id } }
}

export async function openArchive(folder: string, options: ArchiveOptions = {}): Promise<Archive> {
  await mkdir(folder, { recursive: true }).catch((error: Error) => {
    throw new Error(`Cannot keep the archive in ${folder}: ${error.message}. Give --data a writable folder.`)
  })
  const archive = new Archive(folder, options)
  archive.list()
  return archive
}

export class Archive {
  readonly #files: ArchiveFiles
  readonly #options: ArchiveOptions
  readonly #open: LRUCache<string, Session> = new LRUCache({ maxSize: OPEN_BYTES })
  /** What the disk has yet to take. A session that has been shown answers at every moment, however slow that is. */
  readonly #unwritten: Map<string, Unwritten> = new Map()
  readonly #inTurn: LimitFunction = pLimit(1)
  #amending: ((cover: Cover, session: Session) => void) | undefined

  constructor(folder: string, options: ArchiveOptions) {
    this.#files = new ArchiveFiles(folder, path =>
      options.warn?.(`${path} is damaged, and is left out of the archive. Restore the session from a backup.`),
    )
    this.#options = options
  }

  /** Oldest first, hidden ones too. */
  covers(): Cover[] {
    const { index } = this.#files
    if (this.#unwritten.size === 0) return [...index.values()]
    const written = [...index.values()].filter(({ info }) => !this.#unwritten.has(info.id))
    return [...written, ...[...this.#unwritten.keys()].flatMap(id => this.cover(id) ?? [])].sort(byStart)
  }

  cover(id: string): Cover | undefined {
    const unwritten = this.#unwritten.get(id)
    return unwritten ? coverOf(unwritten.session, unwritten.revision) : this.#files.index.get(id)
  }

  list(): SessionInfo[] {
    return this.covers().map(cover => cover.info)
  }

  /** The paths of files that cannot even be listed. */
  unreadable(): string[] {
    return this.#files.unreadable
  }

  /** Of what is on the disk, and so can be handed to another node. */
  revisions(): Map<string, number> {
    return new Map([...this.#files.index].map(([id, { revision }]) => [id, revision]))
  }

  session(id: string): Session | undefined {
    const archived = this.#files.index.get(id)
    return this.#unwritten.get(id)?.session ?? (archived && this.#read(archived))
  }

  /** What costs no work: the session if it is in memory, and else its file. */
  unopened(id: string): Session | Uint8Array | undefined {
    const archived = this.#files.index.get(id)
    const held = this.#unwritten.get(id)?.session ?? (archived && this.#open.peek(openKey(archived)))
    return held ?? (archived && this.#files.read(archived.file))
  }

  packed(id: string): Uint8Array | undefined {
    const archived = this.#files.index.get(id)
    return archived && this.#read(archived) && this.#files.read(archived.file)
  }

  /** Lists a session at once, ahead of `keep`. Gives the id that it has here. */
  show(session: Session): string {
    const [{ id }, startedAt] = [session.info, firstHeardAt(session.info)]
    // Only a new log can use an id twice.
    const taken = firstHeardAt(this.cover(id)?.info ?? session.info) !== startedAt
    const kept = taken ? withId(session, `${id}-${startedAt.toString(36)}`) : session
    if (!this.cover(kept.info.id)) this.#hold(asPast(kept), 0)
    return kept.info.id
  }

  /** Takes a correction at once, ahead of `amend`. */
  showAmended(action: Action, at: number): void {
    if (action.type === 'make' && !this.cover(action.session)) this.#hold(unmade(action.session), -1)
    const before = this.session(action.session)
    const after = before && applyAction(before, action, at)
    const cover = this.cover(action.session)
    if (!after || after === before || !cover) return
    if (before.cars.length > 0) this.#amending?.(cover, before)
    this.#hold(after, cover.revision + 1)
  }

  /** Tells of each session that is about to be corrected, as it still is. */
  beforeAmending(listener: (cover: Cover, session: Session) => void): void {
    this.#amending = listener
  }

  /** A log that is folded again brings the same session again, which changes nothing. */
  async keep(session: Session): Promise<void> {
    await this.#write(this.show(session))
  }

  async amend(action: Action, at: number): Promise<void> {
    this.showAmended(action, at)
    await this.#write(action.session)
  }

  /** What an earlier import of the same session left. `repeat` counts the recording's earlier sessions of its name. */
  earlierImport(session: Session, repeat: number): Session | undefined {
    const ending = endingOf(session, repeat)
    const twin = this.list().find(({ id }) => id.endsWith(ending))
    if (twin) return this.session(twin.id)
    for (const cover of this.covers().filter(each => mayBeSame(each, session))) {
      const earlier = this.session(cover.info.id)
      if (earlier && isSameSession(earlier, session)) return earlier
    }
    return undefined
  }

  /** An import. Files that tell no more and no other than those before them change nothing. */
  add(
    session: Session,
    repeat: number,
  ): Promise<{ readonly id: string; readonly outcome: 'added' | 'replaced' | 'held' | 'known' }> {
    return this.#inTurn(async () => {
      const earlier = this.earlierImport(session, repeat)
      const id = earlier?.info.id ?? session.info.id + endingOf(session, repeat)
      if (!earlier) {
        await this.#put(id, packRecord(withId(session, id), 0))
        return { id, outcome: 'added' }
      }
      const next = reimported(earlier, session)
      if (!tellsMore(asSent(next), asSent(earlier))) return { id, outcome: 'known' }
      await this.#put(id, packRecord(next, (this.cover(id)?.revision ?? 0) + 1))
      return { id, outcome: next.sent ? 'held' : 'replaced' }
    })
  }

  /** Takes another node's record, unless ours is as new. */
  adopt(bytes: Uint8Array): Promise<void> {
    return this.#inTurn(async () => {
      const { info, revision } = readCover(Buffer.from(bytes), "Another node's archive")
      if (revision > (this.cover(info.id)?.revision ?? -1)) await this.#put(info.id, bytes)
    })
  }

  /** Rewrites the files of an older format, each whole or not at all: so it may be cut off, and is taken up again. */
  async upgrade(signal?: AbortSignal): Promise<void> {
    for (const id of [...this.#files.index.keys()].reverse()) {
      if (signal?.aborted) return
      await this.#inTurn(async () => {
        const archived = this.#files.index.get(id)
        const session = archived?.outdated && this.#read(archived)
        if (archived && session) await this.#files.write(archived.file, packRecord(session, archived.revision))
      })
    }
  }

  keepCurrent(session: Session): Promise<void> {
    return this.#inTurn(() => this.#files.write(CURRENT, packRecord(session, 0)))
  }

  /** The session last given to `keepCurrent`, unless it has been archived since. */
  current(): Session | undefined {
    const session = this.#files.open(CURRENT, readSession)
    if (!session || this.cover(session.info.id)) return undefined
    return withMeeting(session, meetingsOfUnfiled([...this.list(), session.info]).get(session.info.id))
  }

  #read({ file, stamp, bytes, info }: ArchivedFile): Session | undefined {
    const key = openKey({ file, stamp })
    const session =
      this.#open.get(key) ?? this.#files.open(file, (...stored) => withMeeting(readSession(...stored), info.meeting))
    if (session) this.#open.set(key, session, { size: Math.min(bytes, OPEN_BYTES) })
    return session
  }

  #hold(session: Session, revision: number): void {
    // Whoever lists the archive tells a changed session by its info being another object.
    this.#unwritten.set(session.info.id, { session: { ...session, info: { ...session.info } }, revision })
  }

  #write(id: string): Promise<void> {
    return this.#inTurn(async () => {
      const unwritten = this.#unwritten.get(id)
      if (!unwritten) return
      await this.#put(id, packRecord(unwritten.session, unwritten.revision))
      if (this.#unwritten.get(id) === unwritten) this.#unwritten.delete(id)
    })
  }

  async #put(id: string, bytes: Uint8Array): Promise<void> {
    await this.#files.write(this.#files.fileFor(id), bytes)
    const archived = [...this.#files.index.values()]
    let excess =
      archived.reduce((sum, each) => sum + each.bytes, 0) - (this.#options.maxBytes || Number.POSITIVE_INFINITY)
    for (const oldest of archived.slice(0, -1)) {
      if (excess <= 0) return
      await this.#files.remove(oldest.file)
      this.#options.warn?.(`${oldest.info.id} was removed to keep the archive within its limit.`)
      excess -= oldest.bytes
    }
  }
}
