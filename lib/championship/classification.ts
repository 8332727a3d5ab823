/** A session's table as a result, as if the race ended now. */
import type { Row } from '../timing/model/snapshot.js'
import { nameKey } from './names.js'
import type { Roll } from './roll.js'
import type { Finish, Rules } from './season.js'

function isExcluded(row: Row): boolean {
  return row.state === 'disqualified' || row.state === 'not-started'
}

function isClassified(row: Row, leaderLaps: number, { classifiedPercent }: Rules): boolean {
  if (isExcluded(row) || !row.classified) return false
  if (classifiedPercent === null) return row.state !== 'retired' && row.state !== 'stopped'
  return (row.laps ?? 0) >= Math.floor((leaderLaps * classifiedPercent) / 100)
}

function lowest(rows: readonly Row[], measure: (row: Row) => number | null): Row | undefined {
  return rows.filter(row => measure(row) !== null).sort((a, b) => (measure(a) ?? 0) - (measure(b) ?? 0))[0]
}

export function finishesOf(table: readonly Row[], rules: Rules, roll: Roll): Finish[] {
  const ours = rules.class
  const rows = ours === null ? table : table.filter(row => row.class !== null && nameKey(row.class) === nameKey(ours))
  const starters = rows.filter(row => !isExcluded(row))
  const leaderLaps = starters[0]?.laps ?? 0
  // Timekeepers list every entry, and few mark those that never left the paddock.
  const underWay = table.some(row => (row.laps ?? 0) > 1)
  const classified = rows.filter(row => isClassified(row, leaderLaps, rules) && (!underWay || row.laps))
  const fastest = lowest(starters, row => row.bestLap.ms)
  const pole = lowest(rows, row => row.grid)
  const entries = roll.enter(rows)
  return rows.flatMap((row, index) => {
    const entry = entries[index]
    const position = classified.indexOf(row) + 1 || null
    return entry ? { ...entry, position, pole: row === pole, fastestLap: row === fastest, bonus: 0 } : []
  })
}
