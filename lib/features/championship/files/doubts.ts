/** Results that can be read and still look like a slip. They are reported, and counted as they stand. */
import { paysFor } from '../rules/rule.js'
import { awardsOf } from '../scoring/points.js'
import { proposalsOf } from '../scoring/proposals.js'
import { Roll } from '../scoring/roll.js'
import { type Season, type Slot, slotKey } from '../scoring/season.js'
import type { ResultRow } from './results-csv.js'

export function otherPoints(rows: readonly ResultRow[], written: Season): string[] {
  const { season, results } = new Roll(written, written.results, [])
  const keyOf = (slot: Slot, drivers: readonly string[] = []): string => `${slotKey(slot)} ${drivers.join('/')}`
  const earned = new Map(
    results.flatMap((result, at) =>
      awardsOf(season, result).map(({ finish, points }) => {
        const line = result.finishes.findIndex(({ drivers }) => drivers === finish.drivers)
        return [keyOf(result, written.results[at]?.finishes[line]?.drivers), points] as const
      }),
    ),
  )
  return rows.flatMap(({ place, finish, statedPoints, foreign, ...slot }) => {
    const points = earned.get(keyOf(slot, finish.drivers)) ?? 0
    if (foreign || statedPoints === null || Math.abs(statedPoints - points) < 0.01) return []
    return `${place}: ${finish.drivers.join(' / ')} has ${statedPoints} points there, but the rules give ${points}, which is what counts.`
  })
}

function unclaimedBonuses(rows: readonly ResultRow[], season: Season): string[] {
  const cars = rows.map(({ finish }) => finish)
  const columns = [
    ['pole', 'pole', cars.some(car => car.pole)],
    ['fastest_lap', 'fastest_lap', cars.some(car => car.fastestLap || car.bestLapMs)],
    ['most_laps_led', 'laps_led', cars.some(car => car.lapsLed)],
  ] as const
  return columns
    .filter(([feat, , told]) => !told && rows.some(row => paysFor(season, feat, row)))
    .map(([, column]) => `The rules pay for "${column}", but no result has it. Give the results a column of that name.`)
}

function splitDrivers(rows: readonly ResultRow[], season: Season): string[] {
  const places = new Map(
    rows.toReversed().flatMap(({ place, finish }) => finish.drivers.map(name => [name, place] as const)),
  )
  return proposalsOf(season, new Roll(season, season.results, []).results)
    .filter(({ written }) => places.has(written))
    .map(
      ({ written, driver }) =>
        `${places.get(written)}: "${written}" and "${driver}" are counted as two drivers. If they are one, spell them alike; if not, list both under "drivers".`,
    )
}

export function doubtsAbout(rows: readonly ResultRow[], season: Season): string[] {
  return [...unclaimedBonuses(rows, season), ...splitDrivers(rows, season), ...otherPoints(rows, season)]
}
