/** The relay's readings, numbered and on disk, and how far each node has acknowledged them. */

import { randomUUID } from 'node:crypto'
import { mkdirSync } from 'node:fs'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { type Database, open, type RootDatabase } from 'lmdb'
import type { Logger } from 'pino'
import { causeOf } from '../../base/cause.js'
import type { Reading } from '../../timing/model/reading.js'
import { storeReading } from './stored/convert.js'
import { SPOOL_FORMAT } from './stored/format.js'
import type { NodeProgress, SpooledReading, SpoolHead } from './stored/v1.js'

/** What is acknowledged stays so long, for a cluster that fails over and loses the end of its log. */
const KEPT_MS = 10 * 60_000
const TRIMMED_AT_ONCE = 5000

export interface Spooled {
  readonly sequence: number
  readonly at: number
  /** The reading. */
  readonly json: string
}

export interface Progress {
  readonly acknowledged: number
  /** The node's own word for how far its log has come. Readings that changed nothing do not move it. */
  readonly position: number
}

export class Spool {
  /** Names this relay in a node's log. */
  readonly id: string
  heardAt: number | null = null
  readonly #store: RootDatabase
  readonly #readings: Database<SpooledReading, number>
  readonly #notes: Database<unknown, string>
  readonly #logger: Logger
  readonly #capBytes: number
  #bytes = 0
  #sequence: number
  #lastJson = ''
  #writing: Promise<unknown> = Promise.resolve()
  #complainedAt = Number.NEGATIVE_INFINITY

  constructor(folder: string, capBytes: number, logger: Logger) {
    try {
      mkdirSync(folder, { recursive: true })
      this.#store = open({ path: folder, noSubdir: false, eventTurnBatching: false })
    } catch (error) {
      throw new Error(`Cannot keep the spool in ${folder}: ${causeOf(error)}. Give --data a writable folder.`)
    }
    this.#notes = this.#store.openDB({ name: 'notes' })
    const kept = this.#notes.get('spool') as SpoolHead | undefined
    const { id } = kept ? SPOOL_FORMAT.upgrade(kept, kept.version, folder) : { id: randomUUID() }
    this.#notes.putSync('spool', { version: SPOOL_FORMAT.version, id } satisfies SpoolHead)
    this.id = id
    this.#logger = logger
    this.#capBytes = capBytes
    this.#readings = this.#store.openDB({ name: 'readings' })
    this.#sequence = 0
    for (const { key, value } of this.#readings.getRange()) {
      this.#sequence = key
      this.#bytes += value[1].length
    }
  }

  write(reading: Reading, at: number): void {
    const json = JSON.stringify(storeReading(reading))
    if (json === this.#lastJson) return
    this.#lastJson = json
    // Taken from the clock, a number is not used twice even if a power cut loses the spool's end.
    this.#sequence = Math.max(this.#sequence + 1, at)
    const packed = deflateRawSync(json)
    this.#bytes += packed.length
    this.#writing = this.#watched(this.#readings.put(this.#sequence, [at, packed]))
  }

  heard(at: number): void {
    this.heardAt = at
  }

  async flushed(): Promise<void> {
    await this.#writing
  }

  /** At least one reading, if there is any, and then as many as fit. */
  after(sequence: number, bytes: number): Spooled[] {
    const found: Spooled[] = []
    let size = 0
    for (const { key, value } of this.#readings.getRange({ start: sequence + 1 })) {
      const json = inflateRawSync(value[1]).toString()
      size += json.length
      if (size > bytes && found.length > 0) break
      found.push({ sequence: key, at: value[0], json })
    }
    return found
  }

  countAfter(sequence: number): number {
    return this.#readings.getKeysCount({ start: sequence + 1 })
  }

  progressOf(node: string): Progress {
    return (this.#notes.get(`node ${node}`) as NodeProgress | undefined) ?? { acknowledged: 0, position: 0 }
  }

  note(node: string, { acknowledged, position }: Progress): Promise<void> {
    return this.#watched(this.#notes.put(`node ${node}`, { acknowledged, position } satisfies NodeProgress))
  }

  /** Removes what every node has long had and then, past the cap, the oldest of the rest. */
  async trim(acknowledged: number, now: number): Promise<void> {
    const removals: Promise<void>[] = []
    for (const { key, value } of this.#readings.getRange({ limit: TRIMMED_AT_ONCE })) {
      const spent = key <= acknowledged && value[0] < now - KEPT_MS
      if (key === this.#sequence || (!spent && this.#bytes <= this.#capBytes)) break
      if (key > acknowledged) this.#complain('The spool is full, so its oldest readings are dropped unsent.')
      this.#bytes -= value[1].length
      removals.push(this.#watched(this.#readings.remove(key)))
    }
    await Promise.all(removals)
  }

  async close(): Promise<void> {
    await this.#writing
    await this.#store.close()
  }

  async #watched(write: Promise<unknown>): Promise<void> {
    try {
      await write
    } catch (error) {
      const cause = await (error as { commitError?: Promise<never> }).commitError?.catch((reason: unknown) => reason)
      this.#lastJson = ''
      this.#complain(`The spool cannot be written, as ${causeOf(cause ?? error)}. Is the disk full?`)
    }
  }

  #complain(message: string): void {
    if (performance.now() - this.#complainedAt < 60_000) return
    this.#complainedAt = performance.now()
    this.#logger.error(message)
  }
}
