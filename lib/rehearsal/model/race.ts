/** A race: each car drives sector by sector, and the result is whatever comes of pace, tyres, traffic and luck. */
import { LAP_MS, PIT_LANE, SECTORS, type Sector } from './circuit.js'
import type { Entrant } from './entry-list.js'
import { type Distance, RaceDirector } from './race-director.js'
import type { Racer } from './racer.js'
import { type Conduct, type Meeting, type TimedReading, Timekeeper } from './timekeeper.js'
import { Traffic } from './traffic.js'

export interface RaceRules {
  readonly distance: Distance
  /** Stretches the lap, for a field that the short circuit would not hold. */
  readonly lapFactor: number
  /** Laps on a set of tyres, least and most, and how many stops are due. */
  readonly stint: readonly [number, number]
  readonly stops: number
  readonly standstillMs: number
}

interface Mishap {
  readonly lap: number
  readonly kind: 'breakdown' | 'damage'
}

/** Shares of the lap time: what a new set gains, and what each lap on it costs. */
const TYRES = { soft: { grip: 0.007, wear: 0.0011 }, medium: { grip: 0, wear: 0.0004 } } as const
const GRID_WAIT_MS = 5000
const GRID_SLOT = 0.0016
const PIT_LANE_KMH = 60
/** One car in so many breaks down, and as many again need repairs. */
const CARS_A_MISHAP = 22

class Race {
  readonly timekeeper: Timekeeper
  readonly #director: RaceDirector
  readonly #rules: RaceRules
  readonly #road: readonly Traffic[]

  constructor(meeting: Meeting, grid: readonly Entrant[], rules: RaceRules) {
    const laps = 'laps' in rules.distance ? rules.distance : {}
    this.timekeeper = new Timekeeper(meeting, { name: 'Race', kind: 'race', ...laps }, grid)
    this.#director = new RaceDirector(this.timekeeper, rules.distance)
    this.#rules = rules
    this.#road = SECTORS.map(sector => new Traffic(sector, meeting.chance))
  }

  *run(): Generator<TimedReading, void> {
    const { timekeeper } = this
    for (const [slot, racer] of timekeeper.order.entries()) {
      const compound = timekeeper.chance.happens(0.5) ? 'soft' : 'medium'
      racer.standAt(-(slot + 1) * GRID_SLOT)
      racer.note({ grid: slot + 1, state: 'running', stops: 0, tyre: { compound, age: 0 } })
    }
    yield* timekeeper.wait(GRID_WAIT_MS)
    this.#director.start()
    const mishaps = this.#drawMishaps()
    for (const racer of timekeeper.order) timekeeper.enter(this.#drive(racer, mishaps.get(racer)))
    yield* timekeeper.run()
    timekeeper.show({ phase: 'finished' })
    timekeeper.stopClock()
  }

  #drawMishaps(): Map<Racer, Mishap> {
    const { chance, order } = this.timekeeper
    const { distance, lapFactor } = this.#rules
    const laps = 'laps' in distance ? distance.laps : distance.ms / (LAP_MS * lapFactor)
    const unlucky = chance.shuffled(order).slice(0, 2 * Math.round(order.length / CARS_A_MISHAP))
    return new Map(
      unlucky.map((racer, index): [Racer, Mishap] =>
        index % 2 === 0
          ? [racer, { kind: 'breakdown', lap: Math.ceil(laps * chance.between(0.25, 0.65)) }]
          : [racer, { kind: 'damage', lap: Math.ceil(laps * chance.between(0.05, 0.15)) }],
      ),
    )
  }

  *#drive(racer: Racer, mishap: Mishap | undefined): Conduct {
    const { timekeeper } = this
    const { stint, stops } = this.#rules
    let stopLap = timekeeper.chance.whole(...stint)
    let stopsDue = stops
    racer.timeFrom(timekeeper.nowMs)
    while (racer.reading.state !== 'finished') {
      const lap = racer.laps + 1
      const trouble = mishap?.lap === lap ? mishap.kind : undefined
      for (const traffic of this.#road) {
        const last = traffic.sector.end === 1
        if (last && trouble === 'breakdown') return yield* this.#breakDown(racer)
        if (last && trouble === 'damage') yield* this.#repair(racer)
        else if (last && lap >= stopLap && stopsDue > 0 && !this.#director.neutralised) {
          stopsDue--
          stopLap = lap + timekeeper.chance.whole(...stint)
          yield* this.#stop(racer, this.#rules.standstillMs * timekeeper.chance.between(1, 1.5))
        } else yield* this.#race(racer, traffic)
      }
      if (timekeeper.chance.happens(0.01) && timekeeper.session.flag === 'green') {
        timekeeper.announce(`${racer.title}: warning for track limits at turn ${timekeeper.chance.whole(1, 8)}`, racer)
      }
    }
    yield racer.drive(PIT_LANE.exit, timekeeper.nowMs, timekeeper.nowMs + 4000)
  }

  /** How long the rest of a sector takes on an empty road, as a multiple of the circuit's own time. */
  #slowness(racer: Racer): number {
    const { chance, order } = this.timekeeper
    if (this.#director.neutralised) return order[0] === racer ? racer.pace * 1.55 : racer.pace * 1.1
    const { compound, age = 0 } = racer.reading.tyre ?? {}
    const tyre = compound === 'soft' ? TYRES.soft : TYRES.medium
    const mistake = chance.happens(0.015) ? chance.between(0.02, 0.09) : 0
    return racer.pace + 0.012 - tyre.grip + tyre.wear * age + chance.scatter(0.009) + mistake
  }

  *#race(racer: Racer, traffic: Traffic): Conduct {
    const { chance, nowMs } = this.timekeeper
    const { sector } = traffic
    const slowness = this.#slowness(racer)
    const getawayMs = racer.loops === 0 ? 2500 + (racer.reading.grid ?? 0) * 110 + chance.scatter(350) : 0
    const share = sector === SECTORS[0] && racer.reading.lastStopLap === racer.laps ? 1 - PIT_LANE.exit / sector.end : 1
    const freeMs = nowMs + getawayMs + sector.ms * share * slowness * this.#rules.lapFactor
    yield racer.drive(sector.end, nowMs, traffic.arrival(racer, nowMs, freeMs, !this.#director.neutralised))
    this.#pass(racer, sector, sector.trapKmh / slowness + chance.scatter(3))
  }

  #pass(racer: Racer, sector: Sector, kmh: number): void {
    const { timekeeper } = this
    racer.passLoop(timekeeper.nowMs, kmh)
    timekeeper.promote(racer, other => other.loops < racer.loops)
    if (sector.end < 1) return
    racer.note({ totalMs: timekeeper.nowMs - this.#director.startMs })
    if (timekeeper.order[0] === racer) this.#director.leaderCrossed(racer)
    if (this.#director.over) racer.note({ state: 'finished' })
  }

  *#stop(racer: Racer, standstillMs: number): Conduct {
    const { timekeeper } = this
    const go = (to: number, ms: number): number => racer.drive(to, timekeeper.nowMs, timekeeper.nowMs + ms)
    yield go(PIT_LANE.entry, (PIT_LANE.entry - SECTORS[1].end) * LAP_MS * this.#slowness(racer) * this.#rules.lapFactor)
    racer.note({ state: 'pit' })
    yield go(1, 6500 + timekeeper.chance.scatter(200))
    this.#pass(racer, SECTORS[2], PIT_LANE_KMH - timekeeper.chance.between(0, 1))
    if (this.#director.over) return
    yield go(PIT_LANE.box, 3000)
    yield timekeeper.nowMs + standstillMs
    yield go(PIT_LANE.exit, 6000)
    const stops = (racer.reading.stops ?? 0) + 1
    const { crew } = racer.entrant
    const tyre = { compound: racer.reading.tyre?.compound === 'soft' ? 'medium' : 'soft', age: 0 }
    // A driver does two stints, then hands over.
    racer.note({ state: 'running', stops, lastStopLap: racer.laps, tyre, ...crew[Math.floor(stops / 2) % crew.length] })
  }

  *#repair(racer: Racer): Conduct {
    this.timekeeper.announce(`${racer.title}: loose bodywork, must stop for repairs`, racer)
    yield* this.#stop(racer, LAP_MS * this.#rules.lapFactor * this.timekeeper.chance.between(1.1, 1.5))
  }

  *#breakDown(racer: Racer): Conduct {
    const { timekeeper } = this
    yield racer.drive(timekeeper.chance.between(0.75, 0.85), timekeeper.nowMs, timekeeper.nowMs + 9000)
    racer.note({ state: 'stopped' })
    timekeeper.announce(`${racer.title} has stopped on the track in sector 3`, racer)
    yield timekeeper.nowMs + 4000
    this.#director.deploySafetyCar()
    yield timekeeper.nowMs + 25_000
    racer.note({ state: 'retired' })
    timekeeper.announce(`${racer.title} has retired`, racer)
  }
}

/** Gives back the timekeeper, who holds the result. */
export function* race(
  meeting: Meeting,
  grid: readonly Entrant[],
  rules: RaceRules,
): Generator<TimedReading, Timekeeper> {
  const running = new Race(meeting, grid, rules)
  yield* running.run()
  return running.timekeeper
}
