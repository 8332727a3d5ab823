/** What a result states beyond its table. */

import { isSameName } from '../../base/names.js'
import { type CarOverlay, overlayOf } from '../corrections/overlay.js'
import type { Ruling } from '../model/action.js'
import type { Bests, Row, Session } from '../model/snapshot.js'
import { bestOf } from '../rules/lap-records.js'
import { shareOf } from '../rules/terms.js'
import { measureOf } from '../sports/sports.js'
import { lapsOf } from './laps.js'
import { leastOf } from './stints.js'

/** These mend the record, and decide nothing. */
type Clerical = { readonly type: 'name' | 'withhold' | 'class' | 'reinstate-lap' | 'add-stop' | 'strike-stop' }
export type Decision = Exclude<Extract<Ruling, { car: string }>, Clerical>

/** Where a later decision on the same matter takes an earlier one's place, this names the matter. */
function matterOf(ruling: Extract<Ruling, { car: string }>, id: string, { deleted }: CarOverlay): string | undefined {
  switch (ruling.type) {
    case 'penalty':
    case 'laps-off':
    case 'places-dropped':
      return id
    case 'did-not-finish':
    case 'did-not-start':
    case 'not-classified':
      return 'outcome'
    case 'position':
    case 'disqualify':
      return ruling.type
    case 'lap-time':
      return `time ${ruling.lap}`
    case 'delete-lap':
      return deleted.has(ruling.lap) ? `deleted ${ruling.lap}` : undefined
    default:
      return undefined
  }
}

/** Those in force, by the cars' places and then as they were made. */
export function decisionsOf({ rows, corrections }: Session): { row: Row; decision: Decision }[] {
  const { cars, deadHeats } = overlayOf(corrections)
  const placeOfCar = (key: string): number | undefined => rows.find(row => row.key === key)?.position
  const level = deadHeats.filter(each => placeOfCar(each.car) === placeOfCar(each.with))
  return rows.flatMap(row => {
    const overlay = cars.get(row.key)
    const inForce = new Map<string, Decision>()
    for (const { action, undone } of overlay ? corrections : []) {
      const matter =
        overlay && !undone && 'car' in action && action.car === row.key && matterOf(action, action.id, overlay)
      if (matter) inForce.set(matter, action as Decision)
    }
    const deadHeat = level.find(each => each.car === row.key || each.with === row.key)
    if (deadHeat) inForce.set(deadHeat.type, deadHeat)
    return [...inForce.values()].map(decision => ({ row, decision }))
  })
}

/** The share of the winner's laps that was needed, where one applies. */
export function classifiedShare(session: Session): number | null {
  return (measureOf(session.info) === 'distance' && shareOf(session)) || null
}

/** The lap that a stopped race was counted back to. */
export function countbackOf({ corrections, frame }: Session): number | null {
  return (frame?.racing && overlayOf(corrections).countedBackTo) || null
}

/** Its drivers, where the car's name is not simply that of the only one. */
export function crewBeside({ name, drivers }: Row): string | null {
  const [first, second] = drivers
  return second || (first && name && name !== first && !isSameName(name, first)) ? drivers.join(' / ') : null
}

/** A shared car is named by all its drivers. A team may have a name of its own, and its members apart. */
export function crewOf(row: Row): { name: string; members: string | null } {
  const [{ name, drivers }, crew] = [row, crewBeside(row)]
  if (!crew) return { name: name ?? '', members: null }
  return name === null || drivers.some(driver => name.includes(driver))
    ? { name: crew, members: null }
    : { name, members: crew }
}

/** In the order of their best-placed cars. */
export function byClass(rows: readonly Row[]): Map<string | null, Row[]> {
  const classes = new Map<string | null, Row[]>()
  for (const row of rows) classes.set(row.class, [...(classes.get(row.class) ?? []), row])
  return classes
}

/** Over all parts of qualifying, as the session's own is. */
export function fastestAmong(session: Session, rows: readonly Row[]): Bests['lap'] {
  const ms = leastOf(rows.map(bestOf))
  const row = rows.find(each => bestOf(each) === ms)
  if (!row || ms === null) return null
  const overall = session.bests.lap
  if (overall?.ms === ms && rows.some(({ number }) => number === overall.number)) return overall
  const lap = lapsOf(session, row.key).find(each => each.ms === ms && !each.deleted)
  const number = ms === row.bestLap.ms ? row.bestLap.lap : (lap?.lap ?? null)
  return { number: row.number, name: lap?.driver ?? row.name, ms, lap: number }
}

export function classesOf(session: Session): string[] {
  const classes = new Set<string>()
  for (const row of session.rows) if (row.class !== null) classes.add(row.class)
  return [...classes].sort()
}
