/** The flags of a race: the start, the safety car and the finish. */
import type { Racer } from './racer.js'
import type { Timekeeper } from './timekeeper.js'

export type Distance = { readonly laps: number } | { readonly ms: number }

const SAFETY_CAR_LAPS = 3

export class RaceDirector {
  readonly #timekeeper: Timekeeper
  readonly #distance: Distance
  startMs: number = 0
  /** The leader's lap count at which the race goes green again. */
  #restartLap: number = 0

  constructor(timekeeper: Timekeeper, distance: Distance) {
    this.#timekeeper = timekeeper
    this.#distance = distance
  }

  get neutralised(): boolean {
    return this.#timekeeper.session.flag === 'safety-car'
  }

  get over(): boolean {
    return this.#timekeeper.session.flag === 'chequered'
  }

  start(): void {
    this.startMs = this.#timekeeper.nowMs
    this.#timekeeper.show({ flag: 'green', phase: 'live' })
    this.#timekeeper.startClock('ms' in this.#distance ? this.#distance.ms : undefined)
    this.#timekeeper.announce('Lights out: the race has started')
  }

  deploySafetyCar(): void {
    if (this.neutralised || this.over) return
    this.#restartLap = (this.#timekeeper.order[0]?.laps ?? 0) + SAFETY_CAR_LAPS
    this.#timekeeper.show({ flag: 'safety-car' })
    this.#timekeeper.announce('Safety car deployed')
  }

  leaderCrossed(leader: Racer): void {
    const timekeeper = this.#timekeeper
    if (this.over) return
    const lapsToGo = 'laps' in this.#distance ? this.#distance.laps - leader.laps : undefined
    if (lapsToGo !== undefined) timekeeper.show({ lapsToGo })
    if (lapsToGo === 0 || ('ms' in this.#distance && timekeeper.nowMs - this.startMs >= this.#distance.ms)) {
      timekeeper.show({ flag: 'chequered' })
      timekeeper.announce(`Chequered flag: ${leader.title} wins`, leader)
    } else if (this.neutralised && leader.laps === this.#restartLap) {
      timekeeper.show({ flag: 'green' })
      timekeeper.announce('Track clear: the race resumes')
    } else if (this.neutralised && leader.laps === this.#restartLap - 1) timekeeper.announce('Safety car in this lap')
    else if (lapsToGo === 1) timekeeper.announce('Final lap')
  }
}
