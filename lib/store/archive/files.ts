/** The archive's folder. Each file appears whole or not at all, so a command may add to it beside a running node. */

import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, renameSync, statSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { Damaged } from '../../base/checksum.js'
import { writeWhole } from '../../base/drafts.js'
import { NewerFormat } from '../../base/stored-format.js'
import { type Cover, type Heading, MAX_COVER_BYTES, readHeading } from './record.js'
import { meetingsOfUnfiled } from './unfiled.js'

export interface ArchivedFile extends Cover, Omit<Heading, 'cover'> {
  readonly file: string
  readonly bytes: number
  /** Changes whenever the file is replaced. */
  readonly stamp: string
}

type Stat = Pick<ArchivedFile, 'bytes' | 'stamp'>

const ENDING = '.session'
/** A folder's time of change is coarse, so a recent one proves nothing. */
const SETTLED_MS = 2000

export function byStart(a: Cover, b: Cover): number {
  return a.info.startedAt - b.info.startedAt || a.info.id.localeCompare(b.info.id)
}

/** The stamp is empty for a file that the disk cannot look at. */
function statOf(path: string): Stat {
  try {
    const { ino, mtimeMs, size } = statSync(path)
    return { bytes: size, stamp: `${ino} ${mtimeMs} ${size}` }
  } catch {
    return { bytes: 0, stamp: '' }
  }
}

function headingOf(path: string, bytes: number): Heading {
  const head = Buffer.alloc(Math.min(bytes, MAX_COVER_BYTES))
  const descriptor = openSync(path, 'r')
  readSync(descriptor, head)
  closeSync(descriptor)
  return readHeading(head, path)
}

export class ArchiveFiles {
  readonly #folder: string
  readonly #damaged: (file: string) => void
  #byFile: ReadonlyMap<string, ArchivedFile> = new Map()
  #byId: ReadonlyMap<string, ArchivedFile> = new Map()
  /** Stamps by path. A file that is copied over one of these leaves the folder's time of change as it was. */
  #unreadable: ReadonlyMap<string, string> = new Map()
  #settledAt: number | undefined

  constructor(folder: string, damaged: (file: string) => void) {
    this.#folder = folder
    this.#damaged = damaged
  }

  /** By id, oldest first. */
  get index(): ReadonlyMap<string, ArchivedFile> {
    this.#refresh()
    return this.#byId
  }

  /** Those whose first line is damaged. They keep their names, since a file that is being copied in looks the same. */
  get unreadable(): string[] {
    this.#refresh()
    return [...this.#unreadable.keys()]
  }

  read(file: string): Buffer {
    return readFileSync(join(this.#folder, file))
  }

  /** A file that cannot be made sense of is set aside, which lets another node's copy take its place. */
  open<Content>(file: string, parse: (bytes: Buffer, place: string) => Content): Content | undefined {
    const path = join(this.#folder, file)
    if (!existsSync(path)) return undefined
    const bytes = this.read(file)
    try {
      return parse(bytes, path)
    } catch (error) {
      // A fault in this release's own rules is no reason to put a file away.
      if (!(error instanceof Damaged)) throw error
      renameSync(path, `${path}.damaged`)
      this.#damaged(`${path}.damaged`)
      return undefined
    }
  }

  fileFor(id: string): string {
    return encodeURIComponent(id) + ENDING
  }

  async write(file: string, bytes: Uint8Array): Promise<void> {
    await writeWhole(join(this.#folder, file), bytes)
    // The disk's clock may not be ours, and what we wrote ourselves must be seen at once.
    this.#settledAt = undefined
  }

  remove(file: string): Promise<void> {
    return rm(join(this.#folder, file), { force: true })
  }

  #refresh(): void {
    const changedAt = statSync(this.#folder).mtimeMs
    const replaced = [...this.#unreadable].some(([path, stamp]) => statOf(path).stamp !== stamp)
    if (changedAt === this.#settledAt && !replaced) return
    this.#settledAt = Date.now() - changedAt > SETTLED_MS ? changedAt : undefined
    const found: ArchivedFile[] = []
    const unreadable = new Map<string, string>()
    for (const file of readdirSync(this.#folder).filter(name => name.endsWith(ENDING))) {
      const path = join(this.#folder, file)
      const stat = statOf(path)
      const archived = this.#look(file, stat)
      if (archived) found.push(archived)
      else unreadable.set(path, stat.stamp)
    }
    found.sort(byStart)
    const meetings = meetingsOfUnfiled(found.map(({ info }) => info))
    for (const [index, archived] of found.entries()) {
      const meeting = meetings.get(archived.info.id)
      if (meeting) found[index] = { ...archived, info: { ...archived.info, meeting }, outdated: true }
    }
    this.#byFile = new Map(found.map(archived => [archived.file, archived]))
    this.#byId = new Map(found.map(archived => [archived.info.id, archived]))
    this.#unreadable = unreadable
  }

  /** One damaged file must not hide the others. */
  #look(file: string, stat: Stat): ArchivedFile | null {
    const known = this.#byFile.get(file)
    if (known?.stamp === stat.stamp) return known
    const path = join(this.#folder, file)
    try {
      const { cover, ...written } = headingOf(path, stat.bytes)
      return { ...cover, ...written, file, ...stat }
    } catch (error) {
      if (error instanceof NewerFormat) throw error
      if (!this.#unreadable.has(path)) this.#damaged(path)
      return null
    }
  }
}
