/** A session's table as a result, as if the race ended now. Its names are still the timekeeper's. */

import { grouped } from '../../../base/grouped.js'
import { nameKey } from '../../../base/names.js'
import { crewNames } from '../../../timing/analysis/crew.js'
import { lapsLedBy, leadersAmong } from '../../../timing/analysis/leaders.js'
import { isOver, type Row, type Session } from '../../../timing/model/snapshot.js'
import { isClassifiedBy, placeOf } from '../../../timing/rules/classified.js'
import { byClass, paysFor, rulesOf, sameClass } from '../rules/rule.js'
import { amongThemselves } from './points.js'
import type { Finish, Season } from './season.js'

/** A finish, with how the timekeeper shows its car. */
export interface TimedFinish extends Finish {
  readonly shown: Pick<Row, 'key' | 'colour'>
}

function statusOf({ state, laps, bestLap }: Row): Finish['status'] {
  if (state === 'disqualified' || state === 'not-started') return state
  return laps || bestLap.ms || state === 'retired' || state === 'stopped' ? 'retired' : 'not-started'
}

function mostLaps(rows: readonly Row[]): number {
  return rows.reduce((most, { laps, state }) => (state === 'disqualified' ? most : Math.max(most, laps ?? 0)), 0)
}

function placedAmong({ info, rows: all }: Session, rows: readonly Row[], season: Season): Row[] {
  if (info.kind !== 'race') return rows.filter(row => row.classified && (isOver(info) || row.bestLap.ms))
  const rule = rulesOf(season, 'classified').at(-1)
  const winnersLaps = mostLaps(rule?.of === 'overall' ? all : rows)
  // While the race runs, the table still lists those that never left the paddock.
  const lapNeeded = !isOver(info) && mostLaps(all) > 1
  return rows.filter(row => isClassifiedBy(row, rule?.percent ?? null, winnersLaps) && (!lapNeeded || row.laps))
}

export function finishesOf(session: Session, season: Season): TimedFinish[] {
  const ours = season.class
  const rows = ours === null ? session.rows : session.rows.filter(row => sameClass(row.class, ours))
  const fields = byClass(season) ? [...grouped(rows, row => nameKey(row.class ?? '')).values()] : [rows]
  const placed = new Set(fields.flatMap(field => placedAmong(session, field, season)))
  const counted = session.info.kind === 'race' && paysFor(season, 'most_laps_led') ? fields : []
  const led = new Map(counted.flatMap(field => lapsLedBy(leadersAmong(session, field))))
  return amongThemselves(
    rows.map(row => ({
      // One that only the championship classifies comes where the table has it.
      position: placed.has(row) ? (placeOf(row) ?? row.position) : null,
      status: placed.has(row) ? undefined : statusOf(row),
      drivers: crewNames(row),
      number: row.number,
      class: row.class ?? undefined,
      team: row.team,
      make: row.make,
      pole: false,
      fastestLap: false,
      grid: row.grid ?? undefined,
      bestLapMs: row.bestLap.ms ?? undefined,
      lapsLed: led.get(row),
      bonus: 0,
      shown: { key: row.key, colour: row.colour },
    })),
  )
}

/** All of a result that can bear on the standings: where it is the same, they are. */
export function outcomeOf(finishes: readonly TimedFinish[], season: Season): string {
  const timed = paysFor(season, 'fastest_lap') || paysFor(season, 'record')
  return JSON.stringify(finishes, (key, value) => (key === 'bestLapMs' && !timed ? undefined : value))
}
