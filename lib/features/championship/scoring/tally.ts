/** Adds results up for each driver, team or make, and says which of two is ahead. */
import { awardsOf, sumOf } from './points.js'
import { type Finish, type RaceResult, type Season, type Slot, slotAt, slotKey } from './season.js'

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

/** A round is dropped or kept whole, unless the rules drop single races. Of equal scores the later goes. */
export function droppedAmong({ rules }: Season, table: Table, scores: readonly Score[]): Set<Score> {
  if (table !== 'drivers' || !rules.bestResults) return new Set()
  const results = new Map<string | number, Score[]>()
  for (const score of scores) {
    const key = rules.dropsRaces ? slotKey(score) : score.round
    results.set(key, [...(results.get(key) ?? []), score])
  }
  const best = [...results.values()].sort((a, b) => pointsOf(b) - pointsOf(a))
  return new Set(best.slice(rules.bestResults).flat())
}

export function pointsOf(scores: readonly Score[]): number {
  return sumOf(scores.map(score => score.points))
}

export function tallyOf(season: Season, table: Table, name: string, scores: readonly Score[]): Tally {
  const dropped = droppedAmong(season, table, scores)
  const points = pointsOf(scores.filter(score => !dropped.has(score)))
  const places = scores.flatMap(({ kind, place }) => (kind === 'race' && place) || []).sort((a, b) => a - b)
  return { name, scores, points, dropped: pointsOf([...dropped]), places }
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
    const slot = slotAt(result.round, result.kind, result.number)
    for (const { finish, place, points } of awardsOf(season, result)) {
      for (const name of namesIn(table, finish)) {
        const car = (cars.get(name) ?? 0) + 1
        cars.set(name, car)
        if (!scores.has(name)) scores.set(name, [])
        if (car <= (limit ?? car)) scores.get(name)?.push({ ...slot, points, place })
      }
    }
  }
  return [...scores].map(([name, own]) => tallyOf(season, table, name, own)).sort((a, b) => compare(a, b, null))
}
