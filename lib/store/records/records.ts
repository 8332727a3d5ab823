/** What belongs to no one session, and so is not in the log: small records, and files. */

import { join } from 'node:path'
import pLimit, { type LimitFunction } from 'p-limit'
import pTimeout from 'p-timeout'
import { causeOf } from '../../base/cause.js'
import { NewerFormat } from '../../base/stored-format.js'
import type { RedisAddress } from '../log/redis-address.js'
import { Exchange, SYNC_MS } from './exchange.js'
import { RecordFolder } from './folder.js'
import { NotStored, type RecordKind, StaleRevision } from './kind.js'
import { merged } from './merge.js'
import { canUndo, contentOf, type Signature, withContent, withUndone } from './parts.js'
import { RedisCopy } from './redis-copy.js'
import { packRecord } from './stored/format.js'
import type { RecordV2 } from './stored/v2.js'

/** In the data folder. The name is part of the stored format. */
export const RECORDS_FOLDER = 'meeting'

export interface RecordsOptions {
  readonly redis?: RedisAddress
  /** By a record's name, a file of its own outside the folder. */
  readonly elsewhere?: Readonly<Record<string, string>>
  warn?(message: string): void
}

export interface Edit {
  /** The one that a form showed. Without it, the edit suits any. */
  readonly revision?: number
  readonly by?: Signature
}

export interface Change extends Signature {
  readonly at: number
  readonly record: string
  readonly undoable: boolean
}

const MOST_TRIES = 100

function refused(error: unknown): never {
  throw new NotStored(`This was not stored: ${causeOf(error).replace(/\.$/, '')}. Mend that, and send it again.`)
}

export async function openRecords(data: string, options: RecordsOptions = {}): Promise<Records> {
  const { redis, elsewhere = {}, warn = () => {} } = options
  const folder = new RecordFolder(join(data, RECORDS_FOLDER), elsewhere, warn)
  const records = new Records(folder, warn)
  if (redis) await records.join(await RedisCopy.open(redis))
  return records
}

export class Records {
  /** Counts up with every change of any record, for a cache's key. */
  edits: number = 0
  readonly #folder: RecordFolder
  readonly #warn: (message: string) => void
  readonly #held: Map<string, RecordV2> = new Map()
  readonly #contents: WeakMap<RecordV2, unknown> = new WeakMap()
  readonly #unreadable: Map<string, Error> = new Map()
  /** In force in the cluster, and not yet on this node's disk. */
  readonly #unsaved: Set<string> = new Set()
  readonly #subscribers: Set<(name: string) => void> = new Set()
  readonly #inTurn: LimitFunction = pLimit(1)
  readonly #timer: NodeJS.Timeout
  #exchange: Exchange | undefined
  #nextSync: Promise<void> | undefined

  constructor(folder: RecordFolder, warn: (message: string) => void) {
    this.#folder = folder
    this.#warn = warn
    this.look()
    for (const error of this.#unreadable.values()) if (error instanceof NewerFormat) throw error
    this.#timer = setInterval(() => void this.synced(), SYNC_MS).unref()
  }

  /** It waits for the first exchange, so that a new node begins with the cluster's settings. */
  async join(copy: RedisCopy): Promise<void> {
    const adopt = async (name: string, record: RecordV2): Promise<void> => {
      this.#unsaved.add(name)
      this.#take(name, record)
      await this.#save(name)
    }
    this.#exchange = new Exchange(copy, { folder: this.#folder, records: this.#held, adopt })
    await this.#inTurn(() => this.#sync())
  }

  /** From memory, and the same object until the record changes. */
  read<Content>(kind: RecordKind<Content>): Content {
    const record = this.#record(kind.name)
    if (!record) return kind.empty
    if (!this.#contents.has(record)) this.#contents.set(record, contentOf(kind, record, this.#folder.pathOf(kind.name)))
    return this.#contents.get(record) as Content
  }

  /** The same on every node, and never used twice. It is 0 until the record is first written. */
  revision({ name }: { readonly name: string }): number {
    return this.#held.get(name)?.revision ?? 0
  }

  /**
   * Resolves once it is on the disk and, in a cluster, in Redis. Otherwise nothing has changed, and it throws
   * `NotStored`, `StaleRevision` or what `edit` threw. `edit` runs again if another node came first.
   */
  async change<Content>(
    kind: RecordKind<Content>,
    edit: (content: Content) => Content,
    { revision, by }: Edit = {},
  ): Promise<void> {
    await this.#write(kind.name, record => {
      if (revision !== undefined && revision !== this.revision(kind)) throw new StaleRevision()
      return withContent(kind, record, edit(this.read(kind)), by)
    })
  }

  /** The latest signed edits of every record, newest first. */
  changes(): Change[] {
    return [...this.#held]
      .flatMap(([name, record]) =>
        record.changes.map(change => ({
          ...{ id: change.id, at: change.at, author: change.author, what: change.what, record: name },
          get undoable(): boolean {
            return canUndo(record, change)
          },
        })),
      )
      .sort((a, b) => b.at - a.at)
  }

  async undo(change: Pick<Change, 'id' | 'record'>, author: string): Promise<void> {
    await this.#write(change.record, record => {
      const made = record?.changes.find(({ id }) => id === change.id)
      if (!record || !made) throw new StaleRevision('That change is too old to be undone.')
      return withUndone(record, made, author)
    })
  }

  /** Gives the id for a record to name it by. The id is a digest of the bytes, and the file is kept for good. */
  async addFile(bytes: Uint8Array): Promise<string> {
    const id = await this.#folder.addFile(bytes).catch(refused)
    await this.#exchange?.offer(id, bytes).catch(refused)
    return id
  }

  /** `undefined` where it is damaged, or has not reached this node yet. A cluster then fetches it. */
  file(id: string): Buffer | undefined {
    return this.#folder.file(id)
  }

  filePath(id: string): string {
    return this.#folder.filePath(id)
  }

  /** Tells the name of each record that changes: here, by a command or on another node. */
  subscribe(subscriber: (name: string) => void): () => void {
    this.#subscribers.add(subscriber)
    return () => this.#subscribers.delete(subscriber)
  }

  /** Takes up what a command has written. */
  look(): void {
    for (const name of this.#folder.changed()) this.#load(name)
  }

  /** Takes up what commands and other nodes have written by now. It waits a second at most, and never fails. */
  async synced(): Promise<void> {
    this.#nextSync ??= this.#inTurn(() => {
      this.#nextSync = undefined
      return this.#sync()
    })
    await pTimeout(this.#nextSync, { milliseconds: 2 * SYNC_MS, message: false })
  }

  close(): void {
    clearInterval(this.#timer)
    this.#exchange?.close()
  }

  #record(name: string): RecordV2 | undefined {
    const error = this.#unreadable.get(name)
    if (error) throw error
    return this.#held.get(name)
  }

  /** Alone, the disk has the last word. In a cluster it is one copy among others. */
  #load(name: string): void {
    try {
      const [stored, held] = [this.#folder.read(name), this.#held.get(name)]
      const unchanged = stored && held && packRecord(stored).equals(packRecord(held))
      const record = unchanged ? held : this.#exchange ? merged(stored, held) : stored
      this.#unreadable.delete(name)
      if (!unchanged && record !== stored) this.#unsaved.add(name)
      if (record !== held) this.#take(name, record)
    } catch (error) {
      this.#unreadable.set(name, error as Error)
    }
  }

  /** The log's heartbeat reports an outage of Redis. */
  async #sync(): Promise<void> {
    try {
      this.look()
      for (const name of this.#unsaved) await this.#save(name)
      await this.#exchange?.sync()
    } catch (error) {
      if (error instanceof NewerFormat) this.#warn(error.message)
    }
  }

  async #save(name: string): Promise<void> {
    const draft = await this.#folder.draft(name).catch(() => undefined)
    try {
      this.#load(name)
      await draft?.write(packRecord(this.#record(name) as RecordV2))
      await draft?.commit()
      if (draft) this.#unsaved.delete(name)
    } catch {
      // It is tried again at each sync. Meanwhile the other nodes have it.
    } finally {
      await draft?.close()
    }
  }

  /** The draft comes before Redis, so that what this disk refuses is published nowhere. */
  #write(name: string, next: (record: RecordV2 | undefined) => RecordV2 | undefined): Promise<void> {
    return this.#inTurn(async () => {
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        await this.#exchange?.refilled().catch(refused)
        const draft = await this.#folder.draft(name).catch(refused)
        try {
          this.look()
          const record = next(this.#record(name))
          if (!record || record === this.#held.get(name)) return
          await draft.write(packRecord(record)).catch(refused)
          if (!(await this.#published(name, record))) continue
          await draft.commit().catch(error => (this.#exchange ? this.#unsaved.add(name) : refused(error)))
          return this.#take(name, record)
        } finally {
          await draft.close()
        }
      }
      throw new StaleRevision()
    })
  }

  async #published(name: string, record: RecordV2): Promise<boolean> {
    try {
      return (await this.#exchange?.put(name, record)) ?? true
    } catch (error) {
      throw new NotStored(`${(error as Error).message} It may have taken this first. Look, before you send it again.`)
    }
  }

  #take(name: string, record: RecordV2 | undefined): void {
    if (record) this.#held.set(name, record)
    else this.#held.delete(name)
    this.edits++
    for (const subscriber of this.#subscribers) {
      try {
        subscriber(name)
      } catch (error) {
        this.#warn(`A change of ${name} could not be followed: ${(error as Error).message}`)
      }
    }
  }
}
