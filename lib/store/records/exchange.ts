/** Brings a node's records and Redis's to the same state, whichever of them has lost or missed something. */
import { setTimeout as sleep } from 'node:timers/promises'
import { fileId, type RecordFolder } from './folder.js'
import { merged } from './merge.js'
import { digestOf, type Holdings, type RedisCopy } from './redis-copy.js'
import { packRecord, unpackRecord } from './stored/format.js'
import type { RecordV2 } from './stored/v2.js'

export const SYNC_MS = 500
/** Time for the other nodes to reconnect and fill an emptied Redis. */
const REFILL_MS = 3 * SYNC_MS

export interface Holder {
  readonly folder: RecordFolder
  readonly records: ReadonlyMap<string, RecordV2>
  adopt(name: string, record: RecordV2): Promise<void>
}

export class Exchange {
  readonly #copy: RedisCopy
  readonly #holder: Holder
  readonly #digests: WeakMap<RecordV2, string> = new WeakMap()
  #theirs: Map<string, string> = new Map()
  #born: string = ''
  #news: string = ''
  #files: number = 0
  #refilledAt: number = 0

  constructor(copy: RedisCopy, holder: Holder) {
    this.#copy = copy
    this.#holder = holder
  }

  async sync(): Promise<void> {
    const { records, folder } = this.#holder
    const { born, news, ageMs } = await this.#copy.state()
    if (born !== this.#born) {
      if (records.size > 0) this.#refilledAt = performance.now() + REFILL_MS - Math.max(0, ageMs)
      await this.#copy.takeOver((item, bytes) => this.#takeOld(item, bytes))
      this.#born = born
    }
    if (news !== this.#news || folder.files.size !== this.#files) {
      const holdings = await this.#copy.holdings()
      this.#theirs = new Map(holdings.digests)
      // Files first, so that no record names one that has not arrived.
      await this.#syncFiles(holdings)
      this.#files = folder.files.size
    }
    for (const name of new Set([...this.#theirs.keys(), ...records.keys()]))
      if (this.#theirs.get(name) !== this.#digestOf(records.get(name))) await this.#syncRecord(name)
    this.#news = news
  }

  /** Before an edit. One that is made on an emptied Redis might give a notice a number that another node has given. */
  async refilled(): Promise<void> {
    await this.sync()
    const waitMs = this.#refilledAt - performance.now()
    if (waitMs > 0) await sleep(waitMs).then(() => this.sync())
  }

  /** False where another node has written it first. */
  async put(name: string, record: RecordV2): Promise<boolean> {
    const taken = await this.#copy.put(name, packRecord(record), this.#theirs.get(name), this.#born)
    if (taken) this.#theirs.set(name, this.#digestOf(record) as string)
    return taken
  }

  offer(id: string, bytes: Uint8Array): Promise<void> {
    return this.#copy.offer(id, bytes)
  }

  close(): void {
    this.#copy.close()
  }

  #digestOf(record: RecordV2 | undefined): string | undefined {
    if (record && !this.#digests.has(record)) this.#digests.set(record, digestOf(packRecord(record)))
    return record && this.#digests.get(record)
  }

  async #syncRecord(name: string): Promise<void> {
    const bytes = await this.#copy.record(name)
    const both = await this.#take(name, bytes)
    if (both && this.#digestOf(both) !== (bytes && digestOf(bytes))) await this.put(name, both)
  }

  async #take(name: string, bytes: Buffer | null): Promise<RecordV2 | undefined> {
    const ours = this.#holder.records.get(name)
    const both = merged(ours, bytes ? unpackRecord(bytes, 'Redis') : undefined)
    if (both && both !== ours) await this.#holder.adopt(name, both)
    return both
  }

  async #takeOld(item: string, bytes: Buffer): Promise<void> {
    if (item.endsWith('.json')) await this.#take(item.slice(0, -'.json'.length), bytes)
    else if (!this.#holder.folder.files.has(fileId(bytes))) await this.#holder.folder.addFile(bytes)
  }

  async #syncFiles({ files, wanted }: Holdings): Promise<void> {
    const { folder } = this.#holder
    await this.#copy.announce([...folder.files].filter(id => !files.has(id)))
    for (const id of wanted) {
      const bytes = folder.file(id)
      if (bytes) await this.#copy.offer(id, bytes)
    }
    for (const id of [...files].filter(each => !folder.files.has(each))) {
      const bytes = await this.#copy.file(id)
      // A full disk must not keep the records from arriving. It is fetched again after the next write.
      if (bytes) await folder.addFile(bytes).catch(() => {})
    }
  }
}
