/** Who can still take the title. */
import { scaleOf } from './points.js'
import { covers, type RaceResult, type Season, type Slot, slotKey, slotsOf } from './season.js'
import { compare, type Score, type Table, type Tally, tallyOf } from './tally.js'

export type TitleChance = 'won' | 'possible' | 'lost'

/** The races that have no result yet; `null` where the season does not say how long it is. */
export function racesLeft(season: Season, results: readonly RaceResult[]): Slot[] | null {
  if (season.rounds === null) return null
  const races = Array.from({ length: season.rounds }, (_, index) => slotsOf(season, index + 1)).flat()
  const pays = (slot: Slot): boolean => scaleOf(season, slot).points.some(points => points > 0)
  const left = races.filter(slot => pays(slot) && !results.some(result => covers(result, slot)))
  return [...left.filter(({ kind }) => kind === 'race'), ...left.filter(({ kind }) => kind === 'sprint')]
}

/** The most cars that have scored for it in one race. */
function fieldOf({ scores }: Tally): number {
  const cars = new Map<string, number>()
  for (const key of scores.map(slotKey)) cars.set(key, (cars.get(key) ?? 0) + 1)
  return Math.max(1, ...cars.values())
}

/** Its tally if its cars fill the first places of every race that is left, with every bonus. */
function atBest(season: Season, table: Table, tally: Tally, left: readonly Slot[]): Tally {
  const cars = fieldOf(tally)
  const hoped = left.flatMap(slot => {
    const { points, pole, fastestLap } = scaleOf(season, slot)
    return Array.from({ length: cars }, (_, index): Score => {
      return { ...slot, place: index + 1, points: (points[index] ?? 0) + (index === 0 ? pole + fastestLap : 0) }
    })
  })
  return tallyOf(season, table, tally.name, [...tally.scores, ...hoped])
}

/** In the order of `tallies`, which has the leader first. A rival's best case is one where the leader scores no more. */
export function titleChances(
  season: Season,
  table: Table,
  tallies: readonly Tally[],
  left: readonly Slot[],
): TitleChance[] {
  const [leader] = tallies
  if (!leader) return []
  const hopes = tallies.map(tally => compare(atBest(season, table, tally, left), leader, season.rules.countback) <= 0)
  const settled = left.length === 0 || hopes.filter(Boolean).length === 1
  return hopes.map(hope => (!hope ? 'lost' : settled ? 'won' : 'possible'))
}
