/** Adds results up for each driver, team or make, and says which of two is ahead. */
import { awardsOf, sumOf } from './points.js'
import type { Finish, RaceResult, Season, Slot } from './season.js'

export const TABLES = ['drivers', 'teams', 'makes'] as const
export type Table = (typeof TABLES)[number]

export interface Score extends Slot {
  readonly points: number
  readonly place: number | null
}

export interface Tally {
  readonly name: string
  /** One for each car that scored for it in each race. */
  readonly scores: readonly Score[]
  readonly points: number
  readonly dropped: number
  /** In main races, best first: sprints break no ties. */
  readonly places: readonly number[]
}

function namesIn(table: Table, finish: Finish): readonly string[] {
  if (table === 'drivers') return finish.drivers
  const name = table === 'teams' ? finish.team : finish.make
  return name === null ? [] : [name]
}

/** A round is dropped or kept whole, its sprint included. Teams and makes keep all. */
export function tallyOf(season: Season, table: Table, name: string, scores: readonly Score[]): Tally {
  const rounds = new Map<number, number>()
  for (const { round, points } of scores) rounds.set(round, (rounds.get(round) ?? 0) + points)
  const best = [...rounds.values()].sort((a, b) => b - a)
  const kept = (table === 'drivers' && season.rules.bestResults) || best.length
  const places = scores.flatMap(({ kind, place }) => (kind === 'race' && place) || []).sort((a, b) => a - b)
  return { name, scores, points: sumOf(best.slice(0, kept)), dropped: sumOf(best.slice(kept)), places }
}

/** Negative where `a` is ahead: by points, then by more wins, more seconds and so on, `depth` places deep. */
export function compare(a: Tally, b: Tally, depth: number | null): number {
  if (a.points !== b.points) return b.points - a.points
  const beyond = (depth ?? Number.MAX_SAFE_INTEGER) + 1
  for (let index = 0; index < Math.max(a.places.length, b.places.length); index++) {
    const difference = Math.min(a.places[index] ?? beyond, beyond) - Math.min(b.places[index] ?? beyond, beyond)
    if (difference !== 0) return difference
  }
  return 0
}

/** Best first. Those that the rules cannot part are listed by a full countback, and then as they first appeared. */
export function talliesOf(season: Season, table: Table, results: readonly RaceResult[]): Tally[] {
  const scores = new Map<string, Score[]>()
  const limit = table === 'drivers' ? null : season.rules.scoringCars[table]
  for (const result of results) {
    const cars = new Map<string, number>()
    for (const { finish, place, points } of awardsOf(season, result)) {
      for (const name of namesIn(table, finish)) {
        const car = (cars.get(name) ?? 0) + 1
        cars.set(name, car)
        if (!scores.has(name)) scores.set(name, [])
        if (car <= (limit ?? car)) scores.get(name)?.push({ round: result.round, kind: result.kind, points, place })
      }
    }
  }
  return [...scores].map(([name, own]) => tallyOf(season, table, name, own)).sort((a, b) => compare(a, b, null))
}
