/** The way to the disk. A command may read and write here beside a running node, which sees it at its next look. */
import { createHash } from 'node:crypto'
import { accessSync, constants, existsSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Draft, writeWhole } from '../../base/drafts.js'
import { merged } from './merge.js'
import { unpackRecord } from './stored/format.js'
import type { RecordV2 } from './stored/v2.js'

const RECORD = /^([a-z0-9][a-z0-9._-]*)\.json$/
const FILE = /^([0-9a-f]{64})\.file$/
/** A record may hold a token. */
const PRIVATE = 0o600
/** A folder's time of change is coarse, so a recent one proves nothing. */
const SETTLED_MS = 2000

export function fileId(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex')
}

/** Whether this is the name under which an upload is kept. */
export function isFileName(name: string): boolean {
  return FILE.test(name)
}

function stampOf(path: string): string {
  try {
    const { ino, mtimeMs, size } = statSync(path)
    return `${ino} ${mtimeMs} ${size}`
  } catch {
    return ''
  }
}

function isReadOnly(path: string): boolean {
  try {
    accessSync(dirname(path), constants.W_OK)
    return false
  } catch {
    return existsSync(dirname(path))
  }
}

export class RecordFolder {
  readonly files: Set<string> = new Set()
  readonly #path: string
  readonly #elsewhere: ReadonlyMap<string, string>
  readonly #warn: (message: string) => void
  readonly #stamps: Map<string, string> = new Map()
  #settledAt: number | undefined

  /** `elsewhere` gives a record a file outside the folder. Where that is read-only, the folder takes its edits. */
  constructor(path: string, elsewhere: Readonly<Record<string, string>>, warn: (message: string) => void) {
    this.#path = path
    this.#elsewhere = new Map(Object.entries(elsewhere))
    this.#warn = warn
  }

  /** The names of the records that have been written or removed since they were last read. */
  changed(): string[] {
    const changedAt = statSync(this.#path, { throwIfNoEntry: false })?.mtimeMs
    const names = new Set(this.#elsewhere.keys())
    if (changedAt !== this.#settledAt) {
      this.#settledAt = Date.now() - (changedAt ?? 0) > SETTLED_MS ? changedAt : Number.NaN
      for (const name of this.#stamps.keys()) names.add(name)
      for (const entry of this.#entries()) {
        const [record, file] = [RECORD.exec(entry)?.[1], FILE.exec(entry)?.[1]]
        if (record) names.add(record)
        if (file) this.files.add(file)
      }
    }
    return [...names].filter(name => this.#stampOf(name) !== this.#stamps.get(name))
  }

  pathOf(name: string): string {
    const elsewhere = this.#elsewhere.get(name)
    return elsewhere && !isReadOnly(elsewhere) ? elsewhere : this.#ownPath(name)
  }

  /** Throws for a newer format, and for damage to a file elsewhere, which is not ours to set aside. */
  read(name: string): RecordV2 | undefined {
    this.#stamps.set(name, this.#stampOf(name))
    try {
      const copies = this.#pathsOf(name)
        .filter(existsSync)
        .map(path => unpackRecord(readFileSync(path), path) ?? this.#damaged(name, path))
      return copies.reduce(merged, undefined)
    } catch (error) {
      // On Windows another program may hold the file for a moment, so the next look tries again.
      if ((error as NodeJS.ErrnoException).syscall) {
        this.#stamps.set(name, 'unread')
        this.#settledAt = Number.NaN
      }
      throw error
    }
  }

  draft(name: string): Promise<Draft> {
    return Draft.open(this.pathOf(name), PRIVATE)
  }

  filePath(id: string): string {
    if (!FILE.test(`${id}.file`)) throw new Error(`"${id}" is not the id of a file.`)
    return join(this.#path, `${id}.file`)
  }

  file(id: string): Buffer | undefined {
    if (!this.files.has(id)) return undefined
    const path = this.filePath(id)
    const bytes = existsSync(path) ? readFileSync(path) : undefined
    if (bytes && fileId(bytes) === id) return bytes
    this.files.delete(id)
    if (bytes) renameSync(path, `${path}.damaged`)
    this.#warn(`${path} is damaged or missing. Restore it from a backup, or upload it again.`)
    return undefined
  }

  async addFile(bytes: Uint8Array): Promise<string> {
    const id = fileId(bytes)
    await writeWhole(this.filePath(id), bytes, PRIVATE)
    this.files.add(id)
    return id
  }

  #entries(): string[] {
    return statSync(this.#path, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(this.#path) : []
  }

  #ownPath(name: string): string {
    if (!RECORD.test(`${name}.json`)) throw new Error(`"${name}" cannot name a record.`)
    return join(this.#path, `${name}.json`)
  }

  #pathsOf(name: string): string[] {
    return [this.#elsewhere.get(name) ?? [], this.#ownPath(name)].flat()
  }

  #stampOf(name: string): string {
    return this.#pathsOf(name).map(stampOf).join()
  }

  #damaged(name: string, path: string): undefined {
    if (path === this.#elsewhere.get(name))
      throw new Error(`${path} is not a file of ${name}. Restore it, or delete it and add the ${name} again.`)
    renameSync(path, `${path}.damaged`)
    this.#warn(`${path} is damaged, and was set aside. Restore it from a backup, or enter it again at the desk.`)
    return undefined
  }
}
