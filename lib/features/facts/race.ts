/** The facts that a session holds by itself. */

import { crewNames } from '../../timing/analysis/crew.js'
import { lapsLedBy, leadersAmong } from '../../timing/analysis/leaders.js'
import type { Flag, Gap } from '../../timing/model/reading.js'
import type { Row, Session } from '../../timing/model/snapshot.js'
import { classPlaceOf, placeOf } from '../../timing/rules/classified.js'

export interface Car {
  readonly number: string
  readonly key: string
  readonly class: string | null
  readonly drivers: readonly string[]
}

export interface Winner extends Car, Pick<Row, 'laps' | 'totalMs'> {
  /** Over the next car, which is `second`. */
  readonly margin: Gap | null
  readonly second: string | null
}

export interface Lead extends Car {
  readonly fromLap: number
  readonly toLap: number
}

export interface Neutralisation {
  readonly flag: Flag
  readonly fromLap: number | null
  /** Both are `null` while it lasts. */
  readonly toLap: number | null
  readonly ms: number | null
}

export interface RaceFacts {
  /** Whether every lap's leader was heard. If not, what rests on laps leaves some out. */
  readonly complete: boolean
  /** While the race runs, the leaders. Each class has one only where there are several. */
  readonly winners: readonly Winner[]
  readonly classWinners: readonly Winner[]
  readonly leaders: readonly Lead[]
  readonly lapsLed: readonly (Car & { readonly laps: number })[]
  readonly leadChanges: number
  readonly neutralisations: readonly Neutralisation[]
  readonly mostGained: readonly (Car & { readonly places: number })[]
  readonly retirements: readonly (Car & Pick<Row, 'laps' | 'remark'>)[]
}

export function carOf(row: Row): Car {
  return { number: row.number, key: row.key, class: row.class, drivers: crewNames(row) }
}

/** A dead heat has two. */
function winnersOf(rows: readonly Row[], place: (row: Row) => number | null, gap: 'gap' | 'classGap'): Winner[] {
  const next = rows.find(row => (place(row) ?? 0) > 1)
  return rows
    .filter(row => place(row) === 1)
    .map(row => ({
      ...{ ...carOf(row), laps: row.laps, totalMs: row.totalMs },
      ...{ margin: next?.[gap] ?? null, second: next?.number ?? null },
    }))
}

function leadsOf(leaders: readonly (Row | null)[]): Lead[] {
  const leads: Lead[] = []
  for (const [index, row] of leaders.entries()) {
    const last = leads.at(-1)
    if (last && last.key === row?.key) leads[leads.length - 1] = { ...last, toLap: index + 1 }
    else if (row) leads.push({ ...carOf(row), fromLap: index + 1, toLap: index + 1 })
  }
  return leads
}

function neutralisationsOf({ flags }: Session): Neutralisation[] {
  // A feed may show red or yellow while the cars wait to start, and again once they have finished.
  const start = flags.findIndex(({ flag, lap }) => flag === 'green' || (lap ?? 0) > 1)
  const end = flags.findIndex(({ flag }, index) => index > start && flag === 'chequered')
  return flags.flatMap(({ flag, lap, at }, index) => {
    const next = flags[index + 1]
    if (start < 0 || index < start || (end >= 0 && index >= end) || flag === 'green' || flag === 'chequered') return []
    return { flag, fromLap: lap, toLap: next?.lap ?? null, ms: next ? next.at - at : null }
  })
}

export function raceFacts(session: Session): RaceFacts {
  const { info } = session
  // Before anyone has a time, the order is only that of the entry list.
  const rows = session.made || session.rows.some(row => row.laps || row.totalMs || row.bestLap.ms) ? session.rows : []
  const racing = !!session.frame?.racing
  const classes = [...new Set(rows.flatMap(row => row.class ?? []))]
  const inClass = (name: string): Row[] => rows.filter(row => row.class === name)
  const leaders = racing && !session.made ? leadersAmong(session, rows) : []
  const leads = leadsOf(leaders)
  const places = Math.max(0, ...rows.map(row => (row.classified && row.gained) || 0))
  const isOut = (row: Row): boolean => row.state === 'retired' || (row.missedFlag && !row.classified)
  return {
    complete: !leaders.includes(null),
    winners: info.rankedByClass ? [] : winnersOf(rows, placeOf, 'gap'),
    classWinners:
      classes.length > 1 || info.rankedByClass
        ? classes.flatMap(name => winnersOf(inClass(name), classPlaceOf, 'classGap'))
        : [],
    leaders: leads,
    lapsLed: lapsLedBy(leaders).map(([row, laps]) => ({ ...carOf(row), laps })),
    leadChanges: Math.max(0, leads.length - 1),
    neutralisations: racing ? neutralisationsOf(session) : [],
    mostGained: rows.flatMap(row =>
      places > 0 && row.classified && row.gained === places ? { ...carOf(row), places } : [],
    ),
    retirements: rows.flatMap(row =>
      racing && isOut(row) ? { ...carOf(row), laps: row.laps, remark: row.remark } : [],
    ),
  }
}
