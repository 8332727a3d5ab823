/** Gathers rows of results into races, and checks them against the season. */
import { grouped } from '../../../base/grouped.js'
import { byClass } from '../rules/rule.js'
import { amongThemselves } from '../scoring/points.js'
import {
  bySlot,
  hasKind,
  type RaceResult,
  racesOf,
  type Season,
  type Slot,
  slotAt,
  slotKey,
} from '../scoring/season.js'
import type { ResultRow } from './results-csv.js'

type Plan = Omit<Season, 'results'>

/** The way out depends on where the season is kept. */
const WAYS_OUT = {
  file: {
    rounds: 'Raise "rounds" in the season file',
    sprint: 'the season file does not say what a sprint pays. Add a line such as "sprint: [3, 2, 1]"',
    qualifying: 'the season file does not say what qualifying pays. Add a rule with "in: qualifying"',
    races: 'Add it under "later_races"',
    twice: 'Take one out, or give each race a round of its own',
  },
  desk: {
    rounds: 'Raise "Rounds in the season" under Season',
    sprint: 'this championship has no sprints. Number the races of a round in a Race column',
    qualifying: 'this championship pays nothing for qualifying. Add that under Rules',
    races: 'Raise "Races in a round" under Season',
    twice: 'Take one out, or number the races of a round in a Race column',
  },
}
type Kept = keyof typeof WAYS_OUT

/** Why the season has no such race, if it has not. */
export function faultOfSlot({ round, kind, number = 1 }: Slot, season: Plan, kept: Kept): string | undefined {
  const ways = WAYS_OUT[kept]
  if (round > (season.rounds ?? round))
    return `there is no round ${round} in a season of ${season.rounds}. ${ways.rounds}`
  if (kind !== 'race' && !hasKind(season, kind)) return ways[kind]
  const races = kind === 'race' ? racesOf(season, round) : 1
  return number > races ? `round ${round} has no ${kind} ${number}. ${ways.races}` : undefined
}

export function racesIn(rows: readonly ResultRow[], season: Plan, kept: Kept): RaceResult[] {
  const taken = new Map<string, ResultRow>()
  const ours = rows.filter(row => !row.foreign)
  for (const row of ours) {
    const { place, round, kind, number, finish } = row
    const race = `round ${round}'s ${kind}${number ? ` ${number}` : ''}`
    const claim = (what: string, wayOut: string, shared = false): void => {
      const first = taken.get(`${race}:${what}`)
      if (first && !shared)
        throw new Error(`${place}: ${race} has ${what} twice, the first at ${first.place}. ${wayOut}.`)
      taken.set(`${race}:${what}`, row)
    }
    const fault = faultOfSlot(row, season, kept)
    if (fault) throw new Error(`${place}: ${fault}.`)
    for (const driver of finish.drivers) claim(`"${driver}"`, WAYS_OUT[kept].twice)
    const position = `position ${finish.position}${byClass(season) && finish.class ? ` of ${finish.class}` : ''}`
    const wayOut = `Write a crew in one row, as "A / B", and a dead heat as =${finish.position}`
    if (finish.position !== null) claim(position, wayOut, row.deadHeat)
  }
  const mixed = new Set(rows.filter(row => row.foreign).map(slotKey))
  const races = [...grouped(ours, slotKey)].map(([key, own]) => {
    const [{ round, kind, number }] = own as [ResultRow]
    const finishes = own.map(({ finish }) => finish)
    return { ...slotAt(round, kind, number), finishes: mixed.has(key) ? amongThemselves(finishes) : finishes }
  })
  return races.sort(bySlot)
}
