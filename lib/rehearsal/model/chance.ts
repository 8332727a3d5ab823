/** Luck that repeats: one seed gives one sequence, on every machine. */
export class Chance {
  #state: number

  constructor(seed: number) {
    this.#state = seed | 0
  }

  /** A Weyl sequence through a 32-bit mixer, so that neighbouring seeds have nothing in common. */
  between(low: number, high: number): number {
    this.#state = (this.#state + 0x9e3779b9) | 0
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b)
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
    return low + (((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * (high - low)
  }

  /** Both ends included. */
  whole(low: number, high: number): number {
    return Math.floor(this.between(low, high + 1))
  }

  happens(probability: number): boolean {
    return this.between(0, 1) < probability
  }

  /** Between `-width` and `width`, and mostly near zero. */
  scatter(width: number): number {
    return this.between(0, width) - this.between(0, width)
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return items
      .map(item => ({ item, draw: this.between(0, 1) }))
      .sort((a, b) => a.draw - b.draw)
      .map(({ item }) => item)
  }
}
