/** The one way to write a file: it appears whole or not at all, and outlasts a power cut. */
import { existsSync, readdirSync, rmSync } from 'node:fs'
import { type FileHandle, mkdir, open, rename, rm, stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { onceLetGo } from './windows.js'

const ENDING = '.part'
/** A draft is written in a moment, so one this old was left by a process that was killed. */
const ABANDONED_MS = 10_000
const RETRY_MS = 20

/** Without this a power cut can undo a rename. Windows cannot open a folder, and needs no such step. */
export async function flushFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return
  const folder = await open(path, 'r')
  await folder.sync().finally(() => folder.close())
}

/** The node runs as the owner of the file, or else of its folder, and could not read what root wrote for it. */
async function handOver(file: FileHandle, path: string): Promise<void> {
  if (process.getuid?.() !== 0) return
  const owners = await Promise.all([path, dirname(path)].map(each => stat(each).catch(() => undefined)))
  const owner = owners.find(each => each && each.uid !== 0)
  if (owner) await file.chown(owner.uid, owner.gid)
}

/** A file's next content. It is a lock too: while one is open, no other process can open one for the same file. */
export class Draft {
  readonly #path: string
  readonly #file: FileHandle
  #committed: boolean = false

  static async open(path: string, mode?: number): Promise<Draft> {
    if (await mkdir(dirname(path), { recursive: true })) await flushFolder(dirname(dirname(path)))
    for (; ; await sleep(RETRY_MS)) {
      try {
        return new Draft(path, await onceLetGo(() => open(path + ENDING, 'wx', mode)))
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
        const other = await stat(path + ENDING).catch(() => undefined)
        if (other && Math.abs(Date.now() - other.mtimeMs) > ABANDONED_MS) await rm(path + ENDING, { force: true })
      }
    }
  }

  private constructor(path: string, file: FileHandle) {
    this.#path = path
    this.#file = file
  }

  /** A full disk shows here, before anything has changed. */
  async write(bytes: Uint8Array): Promise<void> {
    await this.#file.writeFile(bytes)
    await handOver(this.#file, this.#path)
    await this.#file.sync()
  }

  async commit(): Promise<void> {
    await this.#file.close()
    await onceLetGo(() => rename(this.#path + ENDING, this.#path))
    this.#committed = true
    await flushFolder(dirname(this.#path))
  }

  /** Drops it, unless it was committed. */
  async close(): Promise<void> {
    if (this.#committed) return
    await this.#file.close().catch(() => {})
    await rm(this.#path + ENDING, { force: true }).catch(() => {})
  }
}

export async function writeWhole(path: string, bytes: Uint8Array, mode?: number): Promise<void> {
  const draft = await Draft.open(path, mode)
  try {
    await draft.write(bytes)
    await draft.commit()
  } finally {
    await draft.close()
  }
}

/** Where a damaged file is set aside. Windows takes no colon in a name. */
export function damagedName(path: string): string {
  return `${path}.${new Date().toISOString().replace(/[:.]/g, '-')}.damaged`
}

export function isDraft(path: string): boolean {
  return path.endsWith(ENDING)
}

/** For a node that starts: what a killed process left half-written. */
export function removeDrafts(folder: string): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : [])
    if (isDraft(name)) rmSync(join(folder, name), { force: true })
}
