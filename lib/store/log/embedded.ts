/** The log of a single node, in lmdb. */
import { randomUUID } from 'node:crypto'
import { mkdir, realpath } from 'node:fs/promises'
import { type Database, open, type RootDatabase } from 'lmdb'
import { isReadBy } from '../lmdb/readers.js'
import { written } from './lmdb-write.js'
import {
  CHECKPOINTS_KEPT,
  checkFormat,
  LOG_FORMAT,
  type Log,
  type LogStatus,
  type Outcome,
  PAGE_ENTRIES,
  type Page,
  type Stored,
  UnusableLog,
} from './log.js'

interface Label {
  readonly format: number
  readonly identity: string
  /** The process that opened the log last. */
  readonly owner: number
  readonly heardAt: number
}

const HEARD_SAVED_EVERY_MS = 1000

/** lmdb tells processes apart, but not two channels of one process. */
const openFolders: Set<string> = new Set()

export async function openEmbeddedLog(folder: string): Promise<Log> {
  let store: RootDatabase<Label, string> | undefined
  try {
    await mkdir(folder, { recursive: true })
    const path = await realpath(folder)
    if (openFolders.has(path)) throw inUse(folder, process.pid)
    store = open({ path, noSubdir: false, encoding: 'json', eventTurnBatching: false })
    return new EmbeddedLog(path, store, claim(store, folder))
  } catch (error) {
    await store?.close()
    if (error instanceof UnusableLog) throw error
    throw new Error(`Cannot keep the log in ${folder}: ${(error as Error).message}. Give --data a writable folder.`)
  }
}

function inUse(folder: string, owner: number): Error {
  return new UnusableLog(`Another node (process ${owner}) is using ${folder}. Stop it, or give --data another folder.`)
}

function claim(store: RootDatabase<Label, string>, folder: string): Label {
  checkFormat(store.get('label')?.format ?? LOG_FORMAT, folder)
  store.readerCheck()
  return store.transactionSync(() => {
    const found = store.get('label') ?? { identity: randomUUID(), owner: process.pid, heardAt: 0 }
    if (isReadBy(store, found.owner)) throw inUse(folder, found.owner)
    const label = { ...found, format: LOG_FORMAT, owner: process.pid }
    store.putSync('label', label)
    return label
  })
}

class EmbeddedLog implements Log {
  readonly identity: string
  readonly shared: boolean = false
  readonly #path: string
  readonly #store: RootDatabase<Label, string>
  readonly #entries: Database<Uint8Array, number>
  readonly #checkpoints: Database<Uint8Array, number>
  #label: Label
  #heardAt: number
  #head: number
  #failing: boolean = false

  constructor(path: string, store: RootDatabase<Label, string>, label: Label) {
    this.identity = label.identity
    this.#path = path
    this.#store = store
    this.#label = label
    this.#heardAt = label.heardAt
    this.#entries = store.openDB({ name: 'entries', encoding: 'binary' })
    this.#checkpoints = store.openDB({ name: 'checkpoints', encoding: 'binary' })
    const last = { reverse: true, limit: 1 }
    this.#head = Math.max(0, ...this.#entries.getKeys(last), ...this.#checkpoints.getKeys(last))
    openFolders.add(path)
  }

  async append(previous: number, entries: readonly Stored[]): Promise<Outcome> {
    if (previous !== this.#head) return 'conflict'
    const last = entries.at(-1)
    if (!last) return 'appended'
    await this.#advance(last.version, () => {
      for (const { version, bytes } of entries) void this.#entries.put(version, bytes)
    })
    return 'appended'
  }

  async read(after: number): Promise<Page> {
    const range = this.#entries.getRange({ start: after + 1, limit: PAGE_ENTRIES })
    return { head: this.#head, entries: [...range].map(({ key, value }) => ({ version: key, bytes: value })) }
  }

  follow(): void {}

  async secure(): Promise<boolean> {
    if (!this.#failing) await written(this.#store.flushed)
    return !this.#failing
  }

  async checkpoints(): Promise<number[]> {
    return [...this.#checkpoints.getKeys()]
  }

  async checkpoint(version: number): Promise<Uint8Array | undefined> {
    return this.#checkpoints.get(version)
  }

  async save(checkpoint: Stored): Promise<void> {
    if (this.#entries.doesExist(checkpoint.version)) await this.#commit(() => this.#putAndTrim(checkpoint))
  }

  async seed(checkpoint: Stored): Promise<void> {
    if (checkpoint.version > this.#head) await this.#advance(checkpoint.version, () => this.#putAndTrim(checkpoint))
  }

  async heartbeat(heardAt: number): Promise<LogStatus> {
    this.#heardAt = Math.max(this.#heardAt, heardAt)
    // A version is an instant, so a recent entry says as much.
    if (this.#heardAt - Math.max(this.#label.heardAt, this.#head) >= HEARD_SAVED_EVERY_MS) await this.#saveHeard()
    return { head: this.#head, heardAt: this.#heardAt, lease: 'mine' }
  }

  async inspect(): Promise<null> {
    return null
  }

  async close(): Promise<void> {
    await this.#saveHeard()
    const closed = this.#store.close()
    // After a failed commit lmdb waits for a flush that never comes.
    if (!this.#failing) await written(closed).catch(() => {})
    openFolders.delete(this.#path)
  }

  /** It only dates a silence after a restart, so its failure is left for the next entry to report. */
  async #saveHeard(): Promise<void> {
    if (this.#failing) return
    this.#label = { ...this.#label, heardAt: this.#heardAt }
    await this.#commit(() => void this.#store.put('label', this.#label)).catch(() => {})
  }

  #putAndTrim({ version, bytes }: Stored): void {
    const versions = [...new Set([...this.#checkpoints.getKeys(), version])].sort((a, b) => a - b)
    void this.#checkpoints.put(version, bytes)
    const oldest = versions.at(-CHECKPOINTS_KEPT)
    if (oldest === undefined) return
    for (const old of versions.slice(0, -CHECKPOINTS_KEPT)) void this.#checkpoints.remove(old)
    for (const old of [...this.#entries.getKeys({ end: oldest + 1 })]) void this.#entries.remove(old)
  }

  /** The head moves first, so that a second append in the meantime conflicts. */
  async #advance(head: number, writes: () => void): Promise<void> {
    const previous = this.#head
    this.#head = head
    try {
      await this.#commit(writes)
    } catch (error) {
      this.#head = previous
      throw error
    }
  }

  async #commit(writes: () => void): Promise<void> {
    try {
      await written(this.#store.batch(writes))
      this.#failing = false
    } catch (error) {
      this.#failing = true
      throw new Error(`Cannot write to ${this.#path}: ${(error as Error).message}. Is the disk full?`)
    }
  }
}
