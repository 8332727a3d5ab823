/** A session's table as a result, as if the race ended now. */

import { nameKey } from '../../../base/names.js'
import type { Row } from '../../../timing/model/snapshot.js'
import { isClassifiedBy } from '../../../timing/rules/classified.js'
import type { Roll } from './roll.js'
import type { Finish, Rules } from './season.js'

type Placing = Pick<Finish, 'position' | 'pole' | 'fastestLap'> & { readonly row: Row }

function isExcluded(row: Row): boolean {
  return row.state === 'disqualified' || row.state === 'not-started'
}

function lowest(rows: readonly Row[], measure: (row: Row) => number | null): Row | undefined {
  return rows.filter(row => measure(row) !== null).sort((a, b) => (measure(a) ?? 0) - (measure(b) ?? 0))[0]
}

/** All that a result says of each car: where it is the same, the standings are. */
export function outcomeOf(table: readonly Row[], rules: Rules): string {
  return JSON.stringify(
    placingsOf(table, rules).map(({ row, ...placing }) => {
      const { key, number, name, drivers, team, make, colour } = row
      return [key, number, name, drivers, team, make, colour, placing]
    }),
  )
}

export function finishesOf(table: readonly Row[], rules: Rules, roll: Roll): Finish[] {
  const placings = placingsOf(table, rules)
  const entries = roll.enter(placings.map(({ row }) => row))
  return placings.flatMap(({ row: _, ...placing }, index) => {
    const entry = entries[index]
    return entry ? { ...entry, ...placing, bonus: 0 } : []
  })
}

function placingsOf(table: readonly Row[], rules: Rules): Placing[] {
  const ours = rules.class
  const rows = ours === null ? table : table.filter(row => row.class !== null && nameKey(row.class) === nameKey(ours))
  const starters = rows.filter(row => !isExcluded(row))
  const leaderLaps = starters[0]?.laps ?? 0
  // While the race runs, the table still lists those that never left the paddock.
  const underWay = table.some(row => (row.laps ?? 0) > 1)
  const classified = rows.filter(
    row => isClassifiedBy(row, rules.classifiedPercent, leaderLaps) && (!underWay || row.laps),
  )
  const fastest = lowest(starters, row => row.bestLap.ms)
  const pole = lowest(rows, row => row.grid)
  return rows.map(row => ({
    row,
    position: classified.indexOf(row) + 1 || null,
    pole: row === pole,
    fastestLap: row === fastest,
  }))
}
