/** The last lap that the timekeeper told of. A feed that only repeats its table is alive, but brings no laps. */
import type { Reading } from '../../timing/model/reading.js'

export interface LastLap {
  readonly car: string
  readonly lap: number
  readonly at: number
}

export class LapWatch {
  last: LastLap | undefined
  readonly #laps: Map<string, number> = new Map()

  see({ cars = [] }: Reading, at: number): void {
    for (const { id, number, laps } of cars) {
      if (laps === undefined) continue
      if (laps > (this.#laps.get(id ?? number) ?? laps)) this.last = { car: number, lap: laps, at }
      this.#laps.set(id ?? number, laps)
    }
  }
}
