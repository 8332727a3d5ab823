/** The best of all cars. A disqualified car holds none. */

import { heardLap } from '../model/car.js'
import { kept } from '../model/same.js'
import { series } from '../model/series.js'
import type { Bests, Holder } from '../model/snapshot.js'
import type { Measure } from '../sports/sport.js'
import { nameOf, type Standing, timesCount } from './standing.js'

/** The car with the least value. Of equals, whoever held it before keeps it. */
function least(
  field: readonly Standing[],
  held: Holder | null | undefined,
  value: (standing: Standing) => number | null | undefined,
): [Standing, number] | null {
  let best: Standing | undefined
  let lowest = Number.POSITIVE_INFINITY
  for (const standing of field) {
    const own = value(standing) ?? Number.POSITIVE_INFINITY
    if (own < lowest || (own === lowest && best && standing.car.feed.number === held?.number)) {
      best = standing
      lowest = own
    }
  }
  return best ? [best, lowest] : null
}

function overAllParts({ car, partBests }: Standing): number | undefined {
  return partBests.length === 0 ? car.best?.ms : Math.min(...partBests.map(ms => ms ?? Number.POSITIVE_INFINITY))
}

function bestLap(field: readonly Standing[], old: Bests, measure: Measure): Bests['lap'] {
  const found = least(field, old.lap, measure === 'result' ? ({ timeMs }) => timeMs : overAllParts)
  if (!found) return null
  const [standing, ms] = found
  const { car } = standing
  const lap = (ms === car.best?.ms ? car.best.lap : car.history.find(heard => heard.ms === ms)?.lap) ?? null
  // It stays with the driver who set it, whoever is at the wheel now.
  return { number: car.feed.number, name: nameOf(standing, heardLap(car, lap ?? 0)?.driver), ms, lap }
}

export interface Records {
  readonly bests: Bests
  /** The best lap of this part, then its best sectors. */
  readonly bestTimes: readonly (number | null)[]
}

export function recordsOf(order: readonly Standing[], old: Bests, measure: Measure, sectorCount: number): Records {
  const field = order.filter(standing => timesCount(standing, measure))
  const running = field.filter(({ car }) => !car.out)
  const lap = bestLap(field, old, measure)
  const sectors = series(sectorCount, i => {
    const found = least(running, old.sectors[i], ({ car }) => car.bestSectors[i])
    return found && { number: found[0].car.feed.number, name: nameOf(found[0]), ms: found[1] }
  })
  const traps = order.reduce((count, { car }) => Math.max(count, car.bestSpeeds.length), 0)
  const speeds = series(traps, i => {
    const found = least(running, old.speeds[i], ({ car }) => (car.bestSpeeds[i] ? -car.bestSpeeds[i] : null))
    return found && { number: found[0].car.feed.number, name: nameOf(found[0]), kmh: -found[1] }
  })
  const partLap = least(running, null, ({ car }) => car.best?.ms)?.[1] ?? null
  return {
    bests: kept(old, { lap, sectors, speeds }),
    bestTimes: [partLap, ...sectors.map(best => best?.ms ?? null)],
  }
}
