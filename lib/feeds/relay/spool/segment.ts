/** One file of the spool. Only the run that began it adds to it, so nothing is ever written after a torn end. */
import { constants, existsSync, readFileSync } from 'node:fs'
import { open, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { flushFolder } from '../../../base/drafts.js'
import { bytesOf, type Frame, framesIn, sizeOf } from './frames.js'

export const SEGMENT_FILE = /^\d{16}\.readings$/

export class Segment {
  readonly path: string
  /** Of each reading, so that the status needs no disk. */
  sequences: number[] = []
  times: number[] = []
  bytes = 0
  #savedBytes = 0
  readonly #unsaved: Frame[] = []

  static beginningWith(folder: string, sequence: number): Segment {
    return new Segment(join(folder, `${String(sequence).padStart(16, '0')}.readings`))
  }

  constructor(path: string) {
    this.path = path
  }

  get last(): number {
    return this.sequences.at(-1) ?? 0
  }

  get isSaved(): boolean {
    return this.#unsaved.length === 0
  }

  add(frame: Frame): void {
    this.#unsaved.push(frame)
    this.sequences.push(frame.sequence)
    this.times.push(frame.at)
    this.bytes += sizeOf(frame)
  }

  /** What the file holds now, which is then all that counts, and what has yet to be written to it. */
  read(onDamage: (path: string) => void): Frame[] {
    const file = existsSync(this.path) ? readFileSync(this.path) : Buffer.alloc(0)
    const stored = framesIn(file)
    const firstUnsaved = this.#unsaved[0]?.sequence ?? Number.POSITIVE_INFINITY
    const frames = [...stored.frames.filter(({ sequence }) => sequence < firstUnsaved), ...this.#unsaved]
    if (stored.damaged || frames.length < this.sequences.length) onDamage(this.path)
    this.sequences = frames.map(({ sequence }) => sequence)
    this.times = frames.map(({ at }) => at)
    this.bytes ||= file.length
    return frames
  }

  /** After a failure the same bytes go to the same place, so a full disk leaves no half reading behind. */
  async save(): Promise<void> {
    const count = this.#unsaved.length
    if (count === 0) return
    const bytes = Buffer.concat(this.#unsaved.map(bytesOf))
    const file = await open(this.path, constants.O_WRONLY | constants.O_CREAT)
    try {
      for (let done = 0; done < bytes.length; )
        done += (await file.write(bytes, done, bytes.length - done, this.#savedBytes + done)).bytesWritten
      await file.datasync()
    } finally {
      await file.close()
    }
    if (this.#savedBytes === 0) await flushFolder(dirname(this.path))
    this.#savedBytes += bytes.length
    this.#unsaved.splice(0, count)
  }

  remove(): Promise<void> {
    return rm(this.path, { force: true })
  }
}
