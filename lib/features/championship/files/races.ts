/** Gathers rows of results into races, and checks them against the season. */
import { bySlot, type RaceResult, racesOf, type Season, type Slot, slotAt, slotKey } from '../scoring/season.js'
import type { ResultRow } from './results-csv.js'

type Plan = Omit<Season, 'results'>

/** The way out depends on where the season is kept. */
const WAYS_OUT = {
  file: {
    rounds: 'Raise "rounds" in the season file',
    sprint: 'the season file does not say what a sprint pays. Add a line such as "sprint: [3, 2, 1]"',
    races: 'Add it under "later_races"',
    twice: 'Take one out, or give each race a round of its own',
  },
  desk: {
    rounds: 'Raise "Rounds in the season" under Rules',
    sprint: 'this championship has no sprints. Number the races of a round in a Race column',
    races: 'Give each race of a round its own line of points, under Rules',
    twice: 'Take one out, or number the races of a round in a Race column',
  },
}
type Kept = keyof typeof WAYS_OUT

/** Why the season has no such race, if it has not. */
export function faultOfSlot({ round, kind, number = 1 }: Slot, season: Plan, kept: Kept): string | undefined {
  const ways = WAYS_OUT[kept]
  if (round > (season.rounds ?? round))
    return `there is no round ${round} in a season of ${season.rounds}. ${ways.rounds}`
  if (season.rules.scales[kind].points.length === 0) return ways.sprint
  const races = kind === 'race' ? racesOf(season, round).length : 1
  return number > races ? `round ${round} has no ${kind} ${number}. ${ways.races}` : undefined
}

export function racesIn(rows: readonly ResultRow[], season: Plan, kept: Kept): RaceResult[] {
  const races = new Map<string, RaceResult & { finishes: ResultRow['finish'][] }>()
  const taken = new Map<string, string>()
  for (const { place, round, kind, number, finish } of rows) {
    const slot = slotAt(round, kind, number)
    const race = `round ${round}'s ${kind}${slot.number ? ` ${number}` : ''}`
    const claim = (what: string, wayOut: string): void => {
      const first = taken.get(`${race}:${what}`)
      if (first) throw new Error(`${place}: ${race} has ${what} twice, the first at ${first}. ${wayOut}.`)
      taken.set(`${race}:${what}`, place)
    }
    const fault = faultOfSlot(slot, season, kept)
    if (fault) throw new Error(`${place}: ${fault}.`)
    for (const driver of finish.drivers) claim(`"${driver}"`, WAYS_OUT[kept].twice)
    if (finish.position !== null) claim(`position ${finish.position}`, 'Write a crew in one row, as "A / B"')
    if (!races.has(slotKey(slot))) races.set(slotKey(slot), { ...slot, finishes: [] })
    races.get(slotKey(slot))?.finishes.push(finish)
  }
  return [...races.values()].sort(bySlot)
}
