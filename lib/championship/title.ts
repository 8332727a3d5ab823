/** Who can still take the title. */
import { scaleOf } from './points.js'
import { type RaceResult, type Season, type Slot, sameSlot } from './season.js'
import { compare, type Score, type Table, type Tally, tallyOf } from './tally.js'

export type TitleChance = 'won' | 'possible' | 'lost'

/** The races that have no result yet; `null` where the season does not say how long it is. */
export function racesLeft(season: Season, results: readonly RaceResult[]): Slot[] | null {
  if (season.rounds === null) return null
  const races = Array.from({ length: season.rounds }, (_, index): Slot => ({ round: index + 1, kind: 'race' }))
  const sprints = season.calendar.filter(round => round.hasSprint).map(({ round }): Slot => ({ round, kind: 'sprint' }))
  const pays = (slot: Slot): boolean => scaleOf(season, slot).points.some(points => points > 0)
  return [...races, ...sprints].filter(slot => pays(slot) && !results.some(result => sameSlot(result, slot)))
}

/** The most cars that have scored for it in one race. */
function fieldOf({ scores }: Tally): number {
  const cars = new Map<string, number>()
  for (const { round, kind } of scores) cars.set(kind + round, (cars.get(kind + round) ?? 0) + 1)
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
