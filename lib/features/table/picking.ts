/** The rows that a viewer picks by star or by search, for a page without script. public/table/table.js picks the same. */
import type { Row } from '../../timing/model/snapshot.js'

/** Each starred car, with the cars ahead of it and behind it in its class, class by class. */
export function withNeighbours(rows: readonly Row[], keys: readonly string[]): Row[] {
  const picked = new Set<Row>()
  for (const row of rows.filter(({ key }) => keys.includes(key))) {
    const rivals = rows.filter(other => other.class === row.class)
    const place = rivals.indexOf(row)
    for (const near of rivals.slice(Math.max(0, place - 1), place + 2)) picked.add(near)
  }
  const classes = new Set([...picked].map(row => row.class))
  return [...classes].flatMap(name => rows.filter(row => row.class === name && picked.has(row)))
}

function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
}

/** A number by its beginning, and a name, team or crew by any part, whatever the case and the accents. */
export function isFound(row: Row, search: string): boolean {
  const wanted = plain(search).trim().replace(/^#/, '')
  const names = [row.name, row.shortName, row.team, ...row.drivers].join('\n')
  return plain(row.number).startsWith(wanted) || plain(names).includes(wanted)
}
