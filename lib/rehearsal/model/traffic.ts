/** The cars in one sector, in their order on the road: a quicker one must get past, or else follow. */
import type { Chance } from './chance.js'
import { SECTORS, type Sector } from './circuit.js'
import type { Racer } from './racer.js'

/** An advantage of this much over a sector makes a pass as likely as it gets. */
const DECISIVE_MS = 600

export class Traffic {
  readonly sector: Sector
  readonly #chance: Chance
  #queue: { readonly racer: Racer; readonly dueMs: number }[] = []

  constructor(sector: Sector, chance: Chance) {
    this.sector = sector
    this.#chance = chance
  }

  /** When a car reaches the sector's end, if on an empty road it would be there at `freeMs`. */
  arrival(racer: Racer, nowMs: number, freeMs: number, racing: boolean): number {
    this.#queue = this.#queue.filter(ahead => ahead.dueMs > nowMs)
    // On the first lap they run two abreast.
    const headwayMs = racer.laps === 0 ? this.#chance.between(25, 260) : this.#chance.between(140, 520)
    const blocker = this.#queue.findLast(ahead => !racing || !this.#passes(racer, ahead.racer, ahead.dueMs - freeMs))
    const dueMs = Math.max(freeMs, (blocker?.dueMs ?? 0) + headwayMs)
    this.#queue.splice(this.#queue.findLastIndex(ahead => ahead.dueMs <= dueMs) + 1, 0, { racer, dueMs })
    return dueMs
  }

  #passes(racer: Racer, ahead: Racer, advantageMs: number): boolean {
    if (advantageMs <= 0) return false
    const yields = racer.loops - ahead.loops >= SECTORS.length - 1 || advantageMs > 2 * DECISIVE_MS
    return yields || this.#chance.happens(this.sector.overtaking * Math.min(1, 0.3 + advantageMs / DECISIVE_MS))
  }
}
