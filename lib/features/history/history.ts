/** The summaries of every finished session, as one viewer may know them. */

import pLimit, { type LimitFunction } from 'p-limit'
import type { ReadableArchive } from '../../delivery/render/archive-history.js'
import type { Archive } from '../../store/archive/archive.js'
import type { Cover } from '../../store/archive/record.js'
import type { Session, SessionInfo } from '../../timing/model/snapshot.js'
import { linesOf, type Summary } from './summary.js'
import { SummaryFiles } from './summary-files.js'

/** The newest, and what delayed viewers still see. */
const PASTS_HELD = 3

/** It is the same object for as long as no session in it changes, so what is worked out from it can be kept with it. */
export interface Past {
  /** Another for each, in one process: for the keys of caches. */
  readonly serial: number
  /** Oldest first, without hidden ones. */
  readonly summaries: readonly Summary[]
}

let serials = 0

export class History {
  readonly #archive: Archive
  readonly #files: SummaryFiles
  /** An archived session's info is another object whenever the session has changed. */
  readonly #summaries: WeakMap<SessionInfo, Summary> = new WeakMap()
  readonly #inTurn: LimitFunction = pLimit(1)
  #recent: readonly { readonly sources: readonly unknown[]; readonly past: Past }[] = []
  #closed: boolean = false

  constructor(folder: string, archive: Archive) {
    this.#archive = archive
    this.#files = new SummaryFiles(folder, archive)
  }

  /** `ended` is the session on show, once it is over. A delayed viewer gives the archive as it stood. */
  async past(ended?: Session, archive: ReadableArchive = this.#archive): Promise<Past> {
    const covers = archive
      .covers()
      .filter(({ info }) => !info.hidden && info.status !== 'waiting' && info.id !== ended?.info.id)
    const sources = [...covers.map(cover => cover.info), ended?.info, ended?.rows]
    const known = (): Past | undefined =>
      this.#recent.find(
        each => each.sources.length === sources.length && each.sources.every((source, at) => source === sources[at]),
      )?.past
    const make = async (): Promise<Past> => {
      const summaries = await this.#summariesOf(covers, archive).finally(() => this.#files.rest())
      if (ended) summaries.push({ info: ended.info, lines: linesOf(ended) })
      const past = { serial: ++serials, summaries: summaries.sort((a, b) => a.info.startedAt - b.info.startedAt) }
      this.#recent = [{ sources, past }, ...this.#recent].slice(0, PASTS_HELD)
      return past
    }
    return known() ?? this.#inTurn(() => known() ?? make())
  }

  close(): Promise<void> {
    this.#closed = true
    return this.#inTurn(() => {})
  }

  async #summariesOf(covers: readonly Cover[], archive: ReadableArchive): Promise<Summary[]> {
    const summaries: Summary[] = []
    for (const cover of covers) {
      const { info } = cover
      if (this.#closed) throw new Error('The channel has closed.')
      if (!this.#summaries.has(info)) {
        const superseded = this.#archive.cover(info.id)?.revision !== cover.revision && archive.session(info.id)
        this.#summaries.set(info, { info, lines: superseded ? linesOf(superseded) : await this.#files.read(cover) })
      }
      summaries.push(this.#summaries.get(info) as Summary)
    }
    return summaries
  }
}

/** Works something out once for each past, and again when the record that it also reads is another. */
export function perPast<Also, Thing>(make: (past: Past, also: Also) => Thing): (past: Past, also: Also) => Thing {
  const made = new WeakMap<Past, { readonly also: Also; readonly thing: Thing }>()
  return (past, also) => {
    const known = made.get(past)
    if (known && known.also === also) return known.thing
    const thing = make(past, also)
    made.set(past, { also, thing })
    return thing
  }
}
