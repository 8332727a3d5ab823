/** The relay's readings, numbered and on disk, and how far each node has acknowledged them. */

import { randomUUID } from 'node:crypto'
import { mkdir, readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import pLimit, { type LimitFunction } from 'p-limit'
import type { Logger } from 'pino'
import { causeOf } from '../../../base/cause.js'
import { removeDrafts } from '../../../base/drafts.js'
import { lockFolder, type Unlock } from '../../../base/folder-lock.js'
import type { Reading } from '../../../timing/model/reading.js'
import { storeReading } from '../stored/convert.js'
import type { Frame } from './frames.js'
import { beginAs, readId, readProgress, writeProgress } from './notes.js'
import { SEGMENT_FILE, Segment } from './segment.js'
import { type OldSpool, takeOver } from './version-1.js'

/** What is acknowledged stays so long, for a cluster that fails over and loses the end of its log. */
const KEPT_MS = 10 * 60_000
/** Readings are removed a file at a time, so a file is a small part of the ten minutes and of the limit. */
const SEGMENT_MS = 60_000
const SEGMENT_BYTES = 128 * 1024
const SEGMENTS_IN_CAP = 16
const COMPLAINT_MS = 60_000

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
  id = ''
  heardAt: number | null = null
  /** The number of the newest reading. */
  sequence = 0
  readonly #folder: string
  readonly #capBytes: number
  readonly #logger: Logger
  readonly #unlock: Unlock
  readonly #inTurn: LimitFunction = pLimit(1)
  readonly #complaints: Map<string, number> = new Map()
  /** The oldest first. */
  #segments: Segment[] = []
  #growing: Segment | undefined
  #progress: Map<string, Progress> = new Map()
  #progressSaved = true
  #lastJson = ''
  #nextSave: Promise<void> | undefined

  static async open(folder: string, capBytes: number, logger: Logger): Promise<Spool> {
    let unlock: Unlock | undefined
    try {
      await mkdir(folder, { recursive: true })
      unlock = await lockFolder(folder, `Another relay is using ${folder}. Stop it, or give this one another --data.`)
      const spool = new Spool(folder, capBytes, logger, unlock)
      await spool.#load()
      return spool
    } catch (error) {
      await unlock?.()
      if (!(error as NodeJS.ErrnoException).syscall) throw error
      throw new Error(`Cannot keep the spool in ${folder}: ${causeOf(error)}. Give --data a writable folder.`)
    }
  }

  private constructor(folder: string, capBytes: number, logger: Logger, unlock: Unlock) {
    this.#folder = folder
    this.#capBytes = capBytes
    this.#logger = logger
    this.#unlock = unlock
  }

  /** What has gone wrong in the last minute or two. */
  get troubles(): string[] {
    return [...this.#complaints].flatMap(([message, at]) => (performance.now() - at < 2 * COMPLAINT_MS ? message : []))
  }

  write(reading: Reading, at: number): void {
    const json = JSON.stringify(storeReading(reading))
    if (json === this.#lastJson) return
    this.#lastJson = json
    // Taken from the clock, a number is not used twice even if a power cut loses the spool's end.
    this.#add({ sequence: Math.max(this.sequence + 1, at), at, packed: deflateRawSync(json) })
    void this.flushed()
  }

  heard(at: number): void {
    this.heardAt = at
  }

  /** What the disk refuses is sent from memory, and written when there is room. */
  flushed(): Promise<void> {
    this.#nextSave ??= this.#watched(() => {
      this.#nextSave = undefined
      return this.#saveReadings()
    })
    return this.#nextSave
  }

  /** At least one reading, if there is any, and then as many as fit. */
  after(sequence: number, bytes: number): Spooled[] {
    const found: Spooled[] = []
    let size = 0
    for (const segment of this.#segments.filter(({ last }) => last > sequence)) {
      for (const frame of this.#read(segment).filter(each => each.sequence > sequence)) {
        const json = inflateRawSync(frame.packed).toString()
        size += json.length
        if (size > bytes && found.length > 0) return found
        found.push({ sequence: frame.sequence, at: frame.at, json })
      }
    }
    return found
  }

  /** How many readings follow this one, and the time of the first. */
  backlogAfter(sequence: number): { readonly count: number; readonly since: number | undefined } {
    const [first, ...rest] = this.#segments.filter(({ last }) => last > sequence)
    const times = first?.times.slice(first.sequences.findIndex(each => each > sequence)) ?? []
    return { count: rest.reduce((count, each) => count + each.times.length, times.length), since: times[0] }
  }

  progressOf(node: string): Progress {
    return this.#progress.get(node) ?? { acknowledged: 0, position: 0 }
  }

  /** It reaches the disk with the next `trim`. */
  note(node: string, { acknowledged, position }: Progress): void {
    const known = this.progressOf(node)
    if (known.acknowledged === acknowledged && known.position === position) return
    this.#progress.set(node, { acknowledged, position })
    this.#progressSaved = false
  }

  /** For a node that takes another's place. It is sent only what follows, with the next reading even if that is a repeat. */
  async startAfter(node: string, sequence: number): Promise<void> {
    this.note(node, { acknowledged: sequence, position: 0 })
    this.#lastJson = ''
    await this.#inTurn(() => this.#saveProgress())
  }

  /** Removes what every node has long had and then, past the cap, the oldest of the rest. The newest file stays. */
  async trim(acknowledged: number, now: number): Promise<void> {
    await this.#watched(async () => {
      let bytes = this.#segments.reduce((sum, segment) => sum + segment.bytes, 0)
      for (const oldest of this.#segments.slice(0, -1)) {
        const spent = oldest.last <= acknowledged && (oldest.times.at(-1) ?? 0) < now - KEPT_MS
        if (!spent && bytes <= this.#capBytes) break
        if (oldest.last > acknowledged) this.#complain('The spool is full, so its oldest readings are dropped unsent.')
        await oldest.remove()
        this.#segments.shift()
        bytes -= oldest.bytes
      }
    })
    await this.#save()
  }

  async close(): Promise<void> {
    await this.#save()
    await this.#unlock()
  }

  async #load(): Promise<void> {
    this.id = (await readId(this.#folder)) ?? ''
    removeDrafts(this.#folder)
    const names = (await readdir(this.#folder)).filter(name => SEGMENT_FILE.test(name)).sort()
    for (const segment of names.map(name => new Segment(join(this.#folder, name)))) {
      if (this.#read(segment).length > 0) this.#segments.push(segment)
      else await segment.remove()
    }
    this.sequence = this.#segments.at(-1)?.last ?? 0
    this.#progress = new Map(Object.entries(await readProgress(this.#folder)))
    const aside = await takeOver(this.#folder, old => this.#copy(old))
    if (aside) this.#complain(`The spool was damaged, and is set aside as ${aside}. What it had not yet sent is lost.`)
    if (!this.id) await this.#beginAs(randomUUID())
    this.sequence = Math.max(this.sequence, ...[...this.#progress.values()].map(({ acknowledged }) => acknowledged))
  }

  async #beginAs(id: string): Promise<void> {
    if (await beginAs(this.#folder, id))
      this.#complain(
        `The spool was damaged, and its files in ${this.#folder} are set aside. What it had not yet sent is lost.`,
      )
    this.id = id
    this.sequence = 0
    this.#segments = []
    this.#progress.clear()
  }

  async #copy({ id, progress, frames }: OldSpool): Promise<void> {
    if (id !== this.id) await this.#beginAs(id)
    for (const frame of frames) {
      const before = this.#growing
      if (frame.sequence > this.sequence) this.#add(frame)
      if (before !== this.#growing) await before?.save()
    }
    for (const [node, each] of Object.entries(progress)) this.note(node, each)
    await this.#saveReadings()
    await this.#saveProgress()
  }

  #add(frame: Frame): void {
    const hasRoom = ({ bytes, times: [first = 0] }: Segment): boolean =>
      bytes < Math.min(SEGMENT_BYTES, this.#capBytes / SEGMENTS_IN_CAP) && frame.at - first < SEGMENT_MS
    if (!this.#growing || !hasRoom(this.#growing)) {
      this.#growing = Segment.beginningWith(this.#folder, frame.sequence)
      this.#segments.push(this.#growing)
    }
    this.#growing.add(frame)
    this.sequence = frame.sequence
  }

  #read(segment: Segment): Frame[] {
    return segment.read(path =>
      this.#complain(`The spool was damaged in ${path}. The readings that are whole are sent.`),
    )
  }

  async #save(): Promise<void> {
    await this.flushed()
    await this.#watched(() => this.#saveProgress())
  }

  async #saveReadings(): Promise<void> {
    for (const segment of this.#segments.filter(({ isSaved }) => !isSaved)) await segment.save()
  }

  async #saveProgress(): Promise<void> {
    if (this.#progressSaved) return
    this.#progressSaved = true
    await writeProgress(this.#folder, Object.fromEntries(this.#progress)).catch(error => {
      this.#progressSaved = false
      throw error
    })
  }

  #watched(write: () => Promise<void>): Promise<void> {
    return this.#inTurn(write).catch(error =>
      this.#complain(
        `The spool cannot be written, as ${causeOf(error)}. Keep the relay running: it sends from memory.`,
      ),
    )
  }

  #complain(message: string): void {
    if (performance.now() - (this.#complaints.get(message) ?? Number.NEGATIVE_INFINITY) < COMPLAINT_MS) return
    this.#complaints.set(message, performance.now())
    this.#logger.error(message)
  }
}
