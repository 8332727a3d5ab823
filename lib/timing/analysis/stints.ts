import type { Lap } from '../model/snapshot.js'
import { cleanLaps, paceOf } from './pace.js'
import { type Stop, stopsIn } from './stops.js'

/** The laps between two visits to the pits, or two changes of driver. */
export interface Stint {
  readonly fromLap: number
  readonly toLap: number
  readonly driver: string | null
  readonly compound: string | null
  readonly bestMs: number | null
  /** Of its clean laps, as is the trend. */
  readonly averageMs: number | null
  readonly cleanLaps: number
  /** How much slower each lap was than the one before; negative where the car got quicker. */
  readonly trendMs: number | null
  /** The stop that ended it. */
  readonly stop: Omit<Stop, 'lap'> | null
}

export function counts(lap: Lap): boolean {
  return !lap.deleted && !lap.implausible
}

export function leastOf(times: readonly (number | null | undefined)[]): number | null {
  return times.reduce<number | null>((least, ms) => (ms && (least === null || ms < least) ? ms : least), null)
}

/** Each lap is in one of them. */
export function lapsByStint(laps: readonly Lap[]): Lap[][] {
  const runs: Lap[][] = []
  for (const [index, lap] of laps.entries()) {
    const before = laps[index - 1]
    const swapped = before?.driver && lap.driver && before.driver !== lap.driver
    if (!before || before.pitted || swapped) runs.push([])
    runs.at(-1)?.push(lap)
  }
  return runs
}

function wasHeard({ ms, totalMs, at }: Lap): boolean {
  return (ms ?? totalMs ?? at) !== null
}

/** Where the feed was joined late, the first begins with the first lap that was heard. */
export function stintsOf(laps: readonly Lap[]): Stint[] {
  const stops = new Map(stopsIn(laps).map(({ lap, ...stop }) => [lap, stop]))
  return lapsByStint(laps).map(run => {
    // A feed can be a lap late or early with the new tyres and driver, so the middle of the stint is asked.
    const heard = run.filter(lap => lap.driver !== null || lap.compound !== null)
    const [first, middle, last] = [run.find(wasHeard) ?? run[0], heard[heard.length >> 1], run.at(-1)]
    return {
      fromLap: first?.lap ?? 0,
      toLap: last?.lap ?? 0,
      driver: middle?.driver ?? null,
      compound: middle?.compound ?? null,
      bestMs: leastOf(run.filter(counts).map(lap => lap.ms)),
      ...paceOf(cleanLaps(run)),
      stop: stops.get(last?.lap ?? 0) ?? null,
    }
  })
}
