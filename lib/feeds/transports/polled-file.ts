/** A file that is overwritten in place, and so can be caught half-written. */
import { readFile, stat } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import { gunzipSync } from 'node:zlib'
import { onceLetGo } from '../../base/windows.js'
import { LIMITS } from '../limits.js'
import { withCompanions } from '../results/alkamel/companions.js'
import { rest } from './back-off.js'
import type { Polled } from './poll.js'

/** A file counts as written once it has stood for so long. */
const SETTLE_MS = 40
const TRIES = 5
/** A writer may stall at a line's end, where no format can tell. So a file that has lost lines must stay that way. */
const SHORTER_MS = 3000
/** Windows need not move a file's time while its writer holds it open. So the stamp is believed only for so long. */
const TRUSTED_MS = 2000

function linesIn(content: Buffer): number {
  let lines = 0
  for (let at = content.indexOf(10); at >= 0; at = content.indexOf(10, at + 1)) lines += 1
  return lines
}

export class PolledFile implements Polled {
  readonly #path: string
  #taken: { stamp: string; stored: Buffer; lines: number } = { stamp: '', stored: Buffer.alloc(0), lines: 0 }
  #readAt = 0
  #shorter: { readonly lines: number; readonly since: number } | undefined

  constructor(path: string) {
    this.#path = path
  }

  async look(signal: AbortSignal): Promise<Uint8Array | undefined> {
    for (let tries = 0; tries < TRIES; tries++) {
      const stamp = await this.#stamp()
      if (stamp === this.#taken.stamp && performance.now() - this.#readAt < TRUSTED_MS) return undefined
      const stored = await this.#read()
      if (stamp === this.#taken.stamp && stored.equals(this.#taken.stored)) return undefined
      await rest(SETTLE_MS, signal)
      if (stored.length === 0 || stamp !== (await this.#stamp()) || !stored.equals(await this.#read())) continue
      const content = stored[0] === 0x1f ? gunzipSync(stored, { maxOutputLength: LIMITS.documentBytes }) : stored
      const lines = linesIn(content)
      if (this.#mayBeCutShort(lines)) return undefined
      this.#taken = { stamp, stored, lines }
      return buffer(withCompanions(this.#path, content, [content]))
    }
    return undefined
  }

  #mayBeCutShort(lines: number): boolean {
    if (lines >= this.#taken.lines) this.#shorter = undefined
    else if (lines !== this.#shorter?.lines) this.#shorter = { lines, since: performance.now() }
    return this.#shorter !== undefined && performance.now() - this.#shorter.since < SHORTER_MS
  }

  #read(): Promise<Buffer> {
    this.#readAt = performance.now()
    return onceLetGo(() => readFile(this.#path))
  }

  async #stamp(): Promise<string> {
    const { size, mtimeMs, ctimeMs, ino } = await onceLetGo(() => stat(this.#path))
    if (size > LIMITS.documentBytes) throw new Error(`the file is over the limit of ${LIMITS.documentBytes} bytes`)
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`
  }
}
