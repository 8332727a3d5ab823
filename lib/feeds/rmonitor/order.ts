/** One of the feed's two orders, and the care that keeps an old row from taking a car backwards. */
import type { Place } from './records.js'

/** How many heartbeats anything is waited for. */
export const PATIENCE = 4

/** How a row came: with the car's own crossing of the line, in a refresh, or as a change by itself. */
export type Occasion = 'crossing' | 'refresh' | 'change'

interface Held {
  readonly place: Place
  /** Counts up with each change, so that of two cars in one position the later claim is known. */
  readonly claim: number
  heardOnBeat: number
}

interface Doubt {
  readonly place: Place
  readonly occasion: Occasion
  readonly beat: number
}

/** Negative where `a` has the better result, whatever their positions say. */
export function byMerit(a: Place, b: Place): number {
  const byTime = (a.ms ?? Number.MAX_SAFE_INTEGER) - (b.ms ?? Number.MAX_SAFE_INTEGER)
  return a.type === 'race' ? b.lap - a.lap || byTime : byTime
}

function goesBack(place: Place, held: Place): boolean {
  if (place.type === 'best') return byMerit(place, held) > 0
  if (place.ms === undefined && held.ms !== undefined) return true
  return place.lap === held.lap ? (place.ms ?? 0) < (held.ms ?? 0) : place.lap < held.lap
}

export class Order {
  readonly #held = new Map<string, Held>()
  readonly #doubts = new Map<string, Doubt>()
  #claims = 0
  #beat = 0

  /** Grows whenever a row changes. */
  get revision(): number {
    return this.#claims
  }

  placeOf(reg: string): Place | undefined {
    return this.#held.get(reg)?.place
  }

  offer(place: Place, occasion: Occasion): void {
    const held = this.#held.get(place.reg)
    if (!held || occasion === 'crossing' || !goesBack(place, held.place)) this.#take(place)
    // A torn refresh sends a car's new row and then its old one.
    else if (occasion !== 'refresh' || held.heardOnBeat < this.#beat) {
      this.#doubts.set(place.reg, { place, occasion, beat: this.#beat })
    }
  }

  /**
   * A row that goes back is a correction if the other cars have made room for it. From a refresh it
   * must also outlast two heartbeats, since it may be the grid, with the true row still to come.
   */
  resolveDoubts(regs: Iterable<string>): void {
    if (this.#doubts.size === 0) return
    const claimants = new Map<number | undefined, number>()
    for (const reg of regs) {
      const position = (this.#doubts.get(reg) ?? this.#held.get(reg))?.place.position
      claimants.set(position, (claimants.get(position) ?? 0) + 1)
    }
    for (const [reg, { place, occasion, beat }] of this.#doubts) {
      const age = this.#beat - beat
      const fits = claimants.get(place.position) === 1 && claimants.has(this.placeOf(reg)?.position)
      if (occasion === 'refresh' ? fits && age >= 2 : fits || age >= PATIENCE) this.#take(place)
      else if (age >= PATIENCE) this.#doubts.delete(reg)
    }
  }

  forgetDoubts(): void {
    this.#doubts.clear()
  }

  beat(): void {
    this.#beat++
  }

  /** Each car that shares its position with a later claimant, and that claimant. */
  displaced(regs: Iterable<string>): Map<string, string> {
    const latest = new Map<number, Held>()
    const losers: Place[] = []
    for (const reg of regs) {
      const held = this.#held.get(reg)
      if (!held) continue
      const rival = latest.get(held.place.position)
      if (rival) losers.push((rival.claim < held.claim ? rival : held).place)
      if (!rival || rival.claim < held.claim) latest.set(held.place.position, held)
    }
    return new Map(losers.map(({ reg, position }) => [reg, latest.get(position)?.place.reg ?? reg]))
  }

  /** Whether no position lies beyond the number of these cars, which would show that some are missing. */
  isFilledBy(regs: readonly string[]): boolean {
    return regs.every(reg => (this.placeOf(reg)?.position ?? 0) <= regs.length)
  }

  #take(place: Place): void {
    this.#doubts.delete(place.reg)
    const held = this.#held.get(place.reg)
    if (held?.place.position === place.position && held.place.lap === place.lap && held.place.ms === place.ms) {
      held.heardOnBeat = this.#beat
    } else {
      this.#held.set(place.reg, { place, claim: ++this.#claims, heardOnBeat: this.#beat })
    }
  }
}
