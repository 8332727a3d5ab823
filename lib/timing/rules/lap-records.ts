/** Who has beaten a lap record that stood when the session began. Its meeting has given it those. */

import { wordsOf } from '../../base/names.js'
import { leastOf } from '../analysis/stints.js'
import { keptList } from '../model/same.js'
import type { Row, Session } from '../model/snapshot.js'

/** `GTD PRO` is `GTDPro`. */
export function classKey(name: string | null): string {
  return name === null ? '' : wordsOf(name).join('')
}

/** Over all parts of qualifying. A disqualified car has none. */
export function bestOf({ state, bestLap, partBests }: Row): number | null {
  return state === 'disqualified' ? null : leastOf([bestLap.ms, ...partBests])
}

export function withLapRecords(session: Session): Session {
  const { terms, info } = session
  if (!terms?.records && !session.rows.some(row => row.record)) return session
  const quickest = new Map<string | null, Row>()
  for (const row of session.rows) {
    const [ms, other] = [bestOf(row), quickest.get(row.class)]
    if (ms && (!other || ms < (bestOf(other) as number))) quickest.set(row.class, row)
  }
  const beats = (row: Row): boolean => {
    const key = classKey(row.class)
    return !!terms?.records?.some(
      each => each.kind === info.kind && each.class === key && (bestOf(row) as number) < each.ms,
    )
  }
  const rows = session.rows.map(row => {
    const record = quickest.get(row.class) === row && beats(row)
    return record === row.record ? row : { ...row, record }
  })
  return { ...session, rows: keptList(session.rows, rows) }
}
