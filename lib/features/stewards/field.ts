/** The cars of several sessions, each with its row in every session that it was in. */
import { HttpError } from '../../base/http-error.js'
import { isSameName } from '../../base/names.js'
import type { MadeCar } from '../../timing/model/action.js'
import type { Row, Session } from '../../timing/model/snapshot.js'

export interface Run {
  readonly session: Session
  readonly row: Row
}

/** Oldest first. */
export type Runs = readonly [Run, ...Run[]]

export function titleOf({ info }: Pick<Session, 'info'>): string {
  return info.name ?? info.id
}

function namesOf({ name, drivers }: Row): readonly string[] {
  return drivers.length > 0 ? drivers : name ? [name] : []
}

/** Groups share numbers, so a number is one car only if the names do not deny it. */
export function isSameCar(a: Row, b: Row): boolean {
  const [ours, theirs] = [namesOf(a), namesOf(b)]
  if (a.key !== b.key) return false
  if (ours.length === 0 || theirs.length === 0 || (a.team !== null && a.team === b.team)) return true
  return ours.some(name => theirs.some(other => name === other || isSameName(name, other)))
}

export function fieldOf(sessions: readonly Session[], isSame: (a: Row, b: Row) => boolean): Runs[] {
  const byKey = new Map<string, [Run, ...Run[]][]>()
  for (const session of sessions) {
    for (const row of session.rows) {
      const cars = byKey.get(row.key) ?? []
      const runs = cars.find(each => each.some(run => isSame(run.row, row)))
      if (runs) runs.push({ session, row })
      else byKey.set(row.key, [...cars, [{ session, row }]])
    }
  }
  return [...byKey.values()].flat()
}

/** A sum must not guess whether one number under two names is one competitor. */
export function fieldOfHeats(sessions: readonly Session[]): Runs[] {
  const seen = new Map<string, Run>()
  const field = fieldOf(sessions, isSameCar)
  for (const [run] of field) {
    const other = seen.get(run.row.key)
    if (other) {
      const [first, second] = [other, run].map(({ row, session }) => `${row.name} in ${titleOf(session)}`)
      throw new HttpError(409, `Car ${run.row.number} is ${first} and ${second}. Give it one name in both.`)
    }
    seen.set(run.row.key, run)
  }
  return field
}

/** Who it is, as the latest session says, and its best lap of all. */
export function carOf(runs: Runs): MadeCar {
  const rows = runs.map(({ row }) => row)
  const latest = (field: 'name' | 'team' | 'make' | 'class'): string | undefined =>
    rows.findLast(row => row[field])?.[field] ?? undefined
  const { key, number } = runs[0].row
  const drivers: string[] = []
  for (const row of rows.toReversed())
    drivers.push(...row.drivers.filter(name => !drivers.some(other => name === other || isSameName(name, other))))
  const bests = rows.flatMap(row => (row.state === 'disqualified' ? [] : (row.bestLap.ms ?? [])))
  return {
    number,
    id: key === number ? undefined : key,
    name: latest('name'),
    drivers: drivers.length > 0 ? drivers : undefined,
    team: latest('team'),
    make: latest('make'),
    class: latest('class'),
    bestLapMs: bests.length > 0 ? Math.min(...bests) : undefined,
  }
}

/** In order, with their positions. Those that `compare` cannot part share one. */
export function ranked<Entry extends { readonly car: MadeCar }>(
  entries: readonly Entry[],
  compare: (a: Entry, b: Entry) => number,
): MadeCar[] {
  let position = 0
  return entries.toSorted(compare).map((entry, index, order) => {
    if (index === 0 || compare(order[index - 1] as Entry, entry) !== 0) position = index + 1
    return { ...entry.car, position }
  })
}
