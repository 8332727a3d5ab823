/** Each archived session's summary, kept as a file so that a start opens no session. The folder can be thrown away. */

import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { writeWhole } from '../../base/drafts.js'
import type { Archive } from '../../store/archive/archive.js'
import type { Cover } from '../../store/archive/record.js'
import { RULES_EDITION } from '../../timing/rules/classify.js'
import { type Line, linesOf, SUMMARY_EDITION } from './summary.js'

function stampOf({ revision, info, cars, first }: Cover): string {
  return `${JSON.stringify([SUMMARY_EDITION, RULES_EDITION, revision, info.startedAt, cars, first])}\n`
}

export class SummaryFiles {
  readonly #folder: string
  readonly #archive: Archive
  /** Twenty years name the same drivers, teams and classes over and over. */
  readonly #texts: Map<string, string> = new Map()
  #worker: Worker | undefined

  /** `folder` is the channel's. */
  constructor(folder: string, archive: Archive) {
    this.#folder = join(folder, 'summaries')
    this.#archive = archive
  }

  /** One at a time. A session that cannot be read has no lines. */
  async read(cover: Cover): Promise<readonly Line[]> {
    const stamp = stampOf(cover)
    const kept = await readFile(this.#path(cover), 'utf8')
      .then(text => (text.startsWith(stamp) ? this.#parsed(text.slice(stamp.length)) : undefined))
      .catch(() => undefined)
    if (kept) return kept
    const json = await this.#make(cover.info.id)
    if (json) await this.#write(cover, json)
    return this.#parsed(json ?? '[]')
  }

  /** For one who has the session at hand, as an import does. */
  keep(cover: Cover, lines: readonly Line[]): Promise<void> {
    return this.#write(cover, JSON.stringify(lines))
  }

  /** Ends the thread, until it is needed again. */
  async rest(): Promise<void> {
    const worker = this.#worker
    this.#worker = undefined
    await worker?.terminate()
  }

  async #make(id: string): Promise<string | undefined> {
    const held = this.#archive.unopened(id)
    if (!(held instanceof Uint8Array)) return held && JSON.stringify(linesOf(held))
    this.#worker ??= new Worker(new URL('./thread.js', import.meta.url), { execArgv: [] })
    this.#worker.postMessage(held)
    try {
      return (await once(this.#worker, 'message'))[0]
    } catch {
      await this.rest()
      // Opened here, a damaged file is set aside and reported.
      const session = this.#archive.session(id)
      return session && JSON.stringify(linesOf(session))
    }
  }

  /** A disk that refuses it only costs the work again after the next start. */
  #write(cover: Cover, json: string): Promise<void> {
    return writeWhole(this.#path(cover), Buffer.from(`${stampOf(cover)}${json}`)).catch(() => {})
  }

  #parsed(json: string): Line[] {
    const shared = <Text extends string | null>(text: Text): Text => {
      if (text !== null && !this.#texts.has(text)) this.#texts.set(text, text)
      return (text === null ? text : this.#texts.get(text)) as Text
    }
    const lines: { -readonly [Field in keyof Line]: Line[Field] }[] = JSON.parse(json)
    for (const line of lines) {
      line.team = shared(line.team)
      line.make = shared(line.make)
      for (const drive of line.crew) Object.assign(drive, { name: shared(drive.name) })
    }
    return lines
  }

  #path({ info }: Cover): string {
    return join(this.#folder, `${encodeURIComponent(info.id)}.json`)
  }
}
