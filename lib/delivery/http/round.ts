/** One round of notices: the largest audience first, with room for requests in between. */
import { LRUCache } from 'lru-cache'
import type { Snapshot } from '../../timing/model/snapshot.js'
import type { Audience } from './audience.js'
import type { NoticeForm } from './channel-site.js'
import { letOthersIn, SLICE_MS } from './turns.js'
import type { Warmer } from './warming.js'

export interface Due {
  readonly audience: Audience
  readonly snapshot: Snapshot
}

/** Once a round has worked so long, the audiences that are left get a bare version, and pull when they can. */
const MOST_WORK_MS = 400

export class Rounds {
  readonly #form: NoticeForm
  readonly #warmers: readonly Warmer[]
  /** A delayed audience pulls what an earlier one has left in the cache. */
  readonly #warmed: LRUCache<string, true> = new LRUCache({ max: 10_000 })

  constructor(form: NoticeForm, warmers: readonly Warmer[]) {
    this.#form = form
    this.#warmers = warmers
  }

  async tell(due: readonly Due[]): Promise<void> {
    const told: Promise<void>[] = []
    let [workedMs, sliceBegan] = [0, performance.now()]
    for (const each of due.toSorted((a, b) => b.audience.sockets.size - a.audience.sockets.size)) {
      told.push(this.#tellOne(each, workedMs < MOST_WORK_MS))
      // A failure is met below, after the turns.
      told.at(-1)?.catch(() => {})
      if (performance.now() - sliceBegan < SLICE_MS) continue
      workedMs += performance.now() - sliceBegan
      await letOthersIn()
      sliceBegan = performance.now()
    }
    await Promise.all(told)
  }

  async #tellOne({ audience, snapshot }: Due, prepare: boolean): Promise<void> {
    const withChange = prepare && (this.#form === 'rows' || audience.seesNoChange(snapshot))
    const path = prepare && !withChange && this.#needsWarming(audience) && audience.fragmentPath(snapshot)
    if (path && !this.#warmed.has(path)) {
      this.#warmed.set(path, true)
      await Promise.all(this.#warmers.map(warmer => warmer.warm([path])))
    }
    audience.announce(snapshot, withChange)
  }

  /** A lone viewer in steps has nobody to wait for at the cache's lock. */
  #needsWarming({ sockets, spec }: Audience): boolean {
    return this.#warmers.length > 0 && (sockets.size > 1 || !spec.steps)
  }
}
