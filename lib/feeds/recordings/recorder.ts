/** Keeps the raw feed on disk. Whatever happens to the disk, the timing goes on. */

import { randomUUID } from 'node:crypto'
import { appendFile, mkdir, readdir, rm, stat, statfs } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import type { Logger } from 'pino'
import { causeOf } from '../../base/cause.js'
import { tapeFrame, tapeHeading } from './tape.js'

const SUFFIX = '.tape.gz'
const CAP_BYTES = 2e9
const FILES_IN_CAP = 16
const FILE_MS = 24 * 3_600_000
/** Each write is a whole gzip member, so a crash costs only what came since the last. */
const WRITE_EVERY_MS = 250
const BACKLOG_BYTES = 64 * 1024 * 1024
const RETRY_MS = 60_000
/** Recordings leave so much of the disk to the log and the archive, or a tenth of a small one. */
const RESERVE_BYTES = 200e6
const LOOK_EVERY_MS = 1000

/** By how many bytes the disk is short of its reserve. */
async function shortfallIn(folder: string): Promise<number> {
  const { bavail, blocks, bsize } = await statfs(folder)
  return Math.min(RESERVE_BYTES, (blocks * bsize) / 10) - bavail * bsize
}

export interface Tape {
  write(bytes: Uint8Array): void
  end(): void
}

export class Recorder {
  /** What the operator should know: that nothing is being recorded, or that recordings were given up. */
  trouble: string | null = null
  readonly #shortfall: typeof shortfallIn
  readonly #folder: string
  readonly #logger: Logger
  readonly #capBytes: number
  readonly #run = randomUUID()
  #connections = 0
  #frames: Buffer[] = []
  #backlog = 0
  #timer: NodeJS.Timeout | undefined
  #writing: Promise<void> = Promise.resolve()
  #file: { readonly path: string; readonly since: number; bytes: number } | undefined
  #resumeAt = 0
  #watch: NodeJS.Timeout | undefined
  #givenUp = 0

  constructor(
    folder: string,
    logger: Logger,
    capBytes: number = CAP_BYTES,
    shortfall: typeof shortfallIn = shortfallIn,
  ) {
    this.#shortfall = shortfall
    this.#folder = folder
    this.#logger = logger
    this.#capBytes = capBytes
  }

  /** For one connection. */
  tape(feed: string): Tape {
    const connection = ++this.#connections
    let used = false
    return {
      write: bytes => {
        used ||= bytes.length > 0
        if (bytes.length > 0) this.#add(tapeFrame(Date.now(), feed, connection, bytes))
      },
      end: () => {
        if (used) this.#add(tapeFrame(Date.now(), feed, connection, new Uint8Array()))
      },
    }
  }

  /** Whatever fills the disk, the recordings give way before the race does. */
  watchDisk(): void {
    this.#watch ??= setInterval(() => {
      // There may be no folder yet.
      this.#writing = this.#writing.then(() => this.#giveWay()).catch(() => {})
    }, LOOK_EVERY_MS).unref()
  }

  close(): Promise<void> {
    clearInterval(this.#watch)
    this.#watch = undefined
    return this.flush()
  }

  flush(): Promise<void> {
    clearTimeout(this.#timer)
    this.#timer = undefined
    const frames = Buffer.concat(this.#frames.splice(0))
    this.#writing = this.#writing
      .then(() => this.#append(frames))
      .catch(error => this.#suspend(causeOf(error)))
      .finally(() => {
        this.#backlog -= frames.length
      })
    return this.#writing
  }

  #add(frame: Buffer): void {
    if (performance.now() < this.#resumeAt) return
    this.#frames.push(frame)
    this.#backlog += frame.length
    this.#timer ??= setTimeout(() => this.flush(), WRITE_EVERY_MS)
    if (this.#backlog > BACKLOG_BYTES) this.#suspend('the disk does not keep up')
  }

  #suspend(cause: string): void {
    this.#say(`The feed is not being recorded in ${this.#folder}, as ${cause}. Trying again in a minute.`)
    this.#resumeAt = performance.now() + RETRY_MS
    this.#file = undefined
  }

  #say(now: string): void {
    const lost =
      this.#givenUp > 0 ? `To keep room for the race, the oldest raw recordings were deleted: ${this.#givenUp}.` : ''
    const trouble = `${lost} ${now}`.trim() || null
    if (trouble && trouble !== this.trouble) this.#logger.error(trouble)
    this.trouble = trouble
  }

  async #giveWay(): Promise<void> {
    let shortfall = await this.#shortfall(this.#folder)
    if (shortfall <= 0) return
    for (const { path, size } of await this.#recordings()) {
      if (shortfall <= 0) break
      await rm(path, { force: true })
      if (path === this.#file?.path) this.#file = undefined
      this.#givenUp++
      shortfall -= size
    }
    if (shortfall > 0) this.#suspend('the disk is nearly full')
    else this.#say('')
  }

  /** The oldest first. */
  async #recordings(): Promise<{ path: string; size: number }[]> {
    const names = (await readdir(this.#folder)).filter(name => name.endsWith(SUFFIX)).sort()
    const paths = names.map(name => join(this.#folder, name))
    return Promise.all(paths.map(async path => ({ path, size: (await stat(path)).size })))
  }

  async #append(frames: Buffer): Promise<void> {
    if (frames.length === 0) return
    const now = Date.now()
    let file = this.#file
    if (!file || file.bytes >= this.#capBytes / FILES_IN_CAP || now - file.since >= FILE_MS) {
      await this.#makeRoom()
      const name = new Date(now).toISOString().replace(/[:.]/g, '-') + SUFFIX
      file = this.#file = { path: join(this.#folder, name), since: now, bytes: 0 }
    }
    const member = await promisify(gzip)(file.bytes === 0 ? Buffer.concat([tapeHeading(this.#run), frames]) : frames)
    await appendFile(file.path, member)
    file.bytes += member.length
    if (performance.now() >= this.#resumeAt) this.#say('')
  }

  /** Removes the oldest recordings until the next file fits under the cap. */
  async #makeRoom(): Promise<void> {
    await mkdir(this.#folder, { recursive: true })
    let bytes = this.#capBytes / FILES_IN_CAP
    for (const { path, size } of (await this.#recordings()).reverse()) {
      bytes += size
      if (bytes > this.#capBytes) await rm(path)
    }
  }
}
