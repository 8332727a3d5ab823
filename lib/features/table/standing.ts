/** The colour of a row. */

import { isOver } from '../../delivery/render/printing.js'
import type { Row, Session } from '../../timing/model/snapshot.js'

export type Standing = 'lead' | 'behind' | 'pit' | 'out'

/** A car races its own class, so it is that class's leader whose lap it is on or not. */
export function standingsIn({ info, rows }: Session): (row: Row) => Standing {
  const over = isOver(info)
  const leaders = new Map<string | null, Row>()
  for (const row of rows) if (!leaders.has(row.class)) leaders.set(row.class, row)
  return row => {
    if (row.eliminatedIn !== null || !['running', 'pit', 'finished'].includes(row.state)) return 'out'
    if (row.state === 'pit' && !over) return 'pit'
    const leader = row.class === null ? undefined : leaders.get(row.class)
    return row.onLeadLap || (leader && !leader.onLeadLap && (row.laps ?? 0) >= (leader.laps ?? 0)) ? 'lead' : 'behind'
  }
}
