/** Whether a field can go by its short names. One of teams, or of cars named by their colour, cannot. */
import { keptList } from '../model/same.js'
import type { Row, Session } from '../model/snapshot.js'

const LEAST_SHARE_DISTINCT = 0.8

function tellApart(rows: readonly Row[]): boolean {
  const names = new Set<string>()
  for (const { shortName } of rows) {
    if (shortName === null) continue
    // One that is all digits would be taken for the car's number.
    if (!/\D/.test(shortName)) return false
    names.add(shortName)
  }
  return names.size >= rows.length * LEAST_SHARE_DISTINCT
}

export function withTags(session: Session): Session {
  const used = tellApart(session.rows)
  const rows = session.rows.map(row => {
    const tag = used ? row.shortName : null
    return tag === row.tag ? row : { ...row, tag }
  })
  return { ...session, rows: keptList(session.rows, rows) }
}
