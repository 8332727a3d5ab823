/** Adds results up for each driver, entry, team or make, and says which of two is ahead. */
import { spellingKey } from '../../../base/names.js'
import { byClass, cancellationOf, narrowest, type RuleOf, rulesOf } from '../rules/rule.js'
import { droppable, dropsOf, type Progress } from './drops.js'
import { awardsOf, pointsOf, sumOf, type Term } from './points.js'
import { bySlot, type Finish, type RaceResult, type Season, type Slot, sameSlot, slotAt, type Table } from './season.js'

/** What one race paid. A team's cars are added up. */
export interface Score extends Slot {
  /** With any deduction taken off. */
  readonly points: number
  readonly deducted: number
  /** Of each car that scored, best first. */
  readonly places: readonly number[]
  readonly cars: number
  readonly disqualified: boolean
  readonly terms: readonly Term[]
}

export interface Tally {
  readonly name: string
  readonly scores: readonly Score[]
  readonly dropped: ReadonlySet<Score>
  readonly points: number
}

/** Two classes may each have a car of one number. */
export function entryName(season: Season, { number, class: own }: Finish): string | undefined {
  return number && own && byClass(season) ? `${number} ${own}` : number
}

function namesIn(season: Season, table: Table, finish: Finish): readonly string[] {
  if (table === 'drivers') return finish.drivers
  const name = { entries: entryName(season, finish), teams: finish.team, makes: finish.make }[table]
  return name ? [name] : []
}

/** Each one's scores, in the order of the results. A driver or an entry scores once in a race. */
export function scoresOf(season: Season, table: Table, results: readonly RaceResult[]): Map<string, Score[]> {
  const limit = table === 'teams' || table === 'makes' ? narrowest(rulesOf(season, 'cars', table))?.best : 1
  const excluded = new Set(rulesOf(season, 'excluded', table).flatMap(({ names }) => names.map(spellingKey)))
  const scores = new Map<string, Score[]>()
  for (const result of results) {
    const awards = new Map<string, ReturnType<typeof awardsOf>>()
    for (const award of awardsOf(season, result, table))
      for (const name of namesIn(season, table, award.finish)) awards.set(name, [...(awards.get(name) ?? []), award])
    for (const [name, all] of awards) {
      const cars = all.slice(0, limit)
      const terms = cars.flatMap(car => car.terms)
      const score = {
        ...slotAt(result.round, result.kind, result.number),
        points: pointsOf(terms),
        deducted: Math.abs(pointsOf(terms.filter(term => term.for === 'deduction'))),
        places: cars.flatMap(({ place }) => place ?? []).sort((a, b) => a - b),
        cars: cars.length,
        disqualified: cars.every(({ finish }) => finish.status === 'disqualified'),
        terms,
      }
      if (!scores.get(name)?.push(score)) scores.set(name, [score])
    }
  }
  return excluded.size > 0 ? new Map([...scores].filter(([name]) => !excluded.has(spellingKey(name)))) : scores
}

/** A cancelled round has one result, of all who are in any of its own; or none, where it pays nothing. */
export function withCancellations(season: Season, results: readonly RaceResult[]): RaceResult[] {
  return results.flatMap(result => {
    const cancelled = cancellationOf(season, result.round)
    if (!cancelled) return result
    const own = results.filter(({ round }) => round === result.round)
    if (!cancelled.points || own[0] !== result) return []
    const cars = new Map(own.flatMap(({ finishes }) => finishes).map(car => [car.drivers.join(), { ...car, bonus: 0 }]))
    return { ...slotAt(result.round, 'race'), finishes: [...cars.values()], provisional: result.provisional }
  })
}

/** In main races, best first: sprints and qualifying break no ties. */
export function placesIn(scores: readonly Score[]): number[] {
  return scores.flatMap(({ kind, places }) => (kind === 'race' ? places : [])).sort((a, b) => a - b)
}

/** Negative where `a` has the lower figure at the first place where they differ. A missing one is `beyond`. */
function firstDifference(a: readonly number[], b: readonly number[], beyond: number): number {
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const difference = Math.min(a[index] ?? beyond, beyond) - Math.min(b[index] ?? beyond, beyond)
    if (difference !== 0) return difference
  }
  return 0
}

const NOWHERE = Number.MAX_SAFE_INTEGER
const COUNTBACK: RuleOf<'ties'> = { rule: 'ties', by: 'places' }

/** One table's rules, at one point of the season. */
export class Ranking {
  readonly #season: Season
  readonly #table: Table
  readonly #progress: Progress
  readonly #drop: ReturnType<typeof dropsOf>
  readonly #ties: readonly RuleOf<'ties'>[]
  readonly #earlier: Map<Slot, Ranking> = new Map()

  constructor(season: Season, table: Table, progress: Progress) {
    this.#season = season
    this.#table = table
    this.#progress = progress
    this.#drop = dropsOf(season, table, progress)
    const ties = rulesOf(season, 'ties', table)
    const own = ties.filter(rule => rule.tables)
    this.#ties = own.length > 0 ? own : ties.length > 0 ? ties : [COUNTBACK]
  }

  tally(name: string, scores: readonly Score[]): Tally {
    const dropped = this.#drop(scores)
    return { name, scores, dropped, points: sumOf([pointsOf(scores), -droppable([...dropped])]) }
  }

  /** The points that it had once a race was run. */
  pointsAfter({ name, scores }: Tally, slot: Slot): number {
    const isPast = (other: Slot): boolean => bySlot(other, slot) <= 0
    const { run, left } = this.#progress
    const later = this.#season.rounds === null ? [] : [...run.filter(other => !isPast(other)), ...left]
    const then =
      this.#earlier.get(slot) ?? new Ranking(this.#season, this.#table, { run: run.filter(isPast), left: later })
    this.#earlier.set(slot, then)
    return then.tally(name, scores.filter(isPast)).points
  }

  /** Negative where `a` is ahead. */
  compare(a: Tally, b: Tally): number {
    return b.points - a.points || this.#ties.reduce((found, rule) => found || this.#part(a, b, rule), 0)
  }

  /** Best first. Those that the rules cannot part are listed by a full countback, and then as they first appeared. */
  rank(scores: ReadonlyMap<string, readonly Score[]>): (Tally & { readonly position: number })[] {
    const tallies = [...scores].map(([name, own]) => this.tally(name, own))
    tallies.sort((a, b) => this.compare(a, b) || this.#part(a, b, COUNTBACK))
    let position = 0
    return tallies.map((tally, index) => {
      const ahead = tallies[index - 1]
      if (!ahead || this.compare(ahead, tally) !== 0) position = index + 1
      return { ...tally, position }
    })
  }

  #part(a: Tally, b: Tally, { by, depth }: RuleOf<'ties'>): number {
    return firstDifference(this.#marks(a, by), this.#marks(b, by), depth && by !== 'first_there' ? depth + 1 : NOWHERE)
  }

  /** The figures by which a tie is decided, the lower the better. */
  #marks(tally: Tally, by: RuleOf<'ties'>['by']): number[] {
    const { scores, dropped, points } = tally
    const { run } = this.#progress
    switch (by) {
      case 'places':
        return placesIn(scores)
      case 'counted_places':
        return placesIn(scores.filter(score => !dropped.has(score)))
      case 'last_race':
        return run
          .filter(({ kind }) => kind === 'race')
          .map(slot => scores.find(score => sameSlot(score, slot))?.places[0] ?? NOWHERE)
          .reverse()
      case 'first_there':
        return [run.findIndex(slot => this.pointsAfter(tally, slot) >= points)]
      case 'nothing':
        return []
    }
  }
}
