/** What questions across sessions need of one: a line for each car, with what each of its drivers is known to have done. */

import { nameKey } from '../../base/names.js'
import { crewNames } from '../../timing/analysis/crew.js'
import { lapsOf } from '../../timing/analysis/laps.js'
import { cleanLaps } from '../../timing/analysis/pace.js'
import { counts, lapsByStint, leastOf } from '../../timing/analysis/stints.js'
import { median } from '../../timing/analysis/stops.js'
import type { Lap, Row, Session, SessionInfo } from '../../timing/model/snapshot.js'
import { classPlaceOf, placeOf } from '../../timing/rules/classified.js'
import { bestOf } from '../../timing/rules/lap-records.js'

/** Raise it when a line gets another shape or meaning: the files of summaries are then made anew. */
export const SUMMARY_EDITION = 2
const LAPS_FOR_SPREAD = 5

/** One driver's part in a car's session. */
export interface Drive {
  readonly name: string
  readonly bestMs: number | null
  /** How far a clean lap usually lies from their usual one. */
  readonly spreadMs: number | null
}

export interface Line extends Pick<Row, 'key' | 'number' | 'class' | 'team' | 'make' | 'state' | 'laps' | 'grid'> {
  /** Both are `null` for a car that is not classified. */
  readonly position: number | null
  readonly classPosition: number | null
  readonly bestMs: number | null
  readonly crew: readonly Drive[]
}

export interface Summary {
  readonly info: SessionInfo
  readonly lines: readonly Line[]
}

/** A feed that gives a crew's car one name throughout says nothing of who drove. */
export function lapsDrivenBy(session: Session, row: Row, name: string): readonly Lap[] {
  const laps = lapsOf(session, row.key)
  if (crewNames(row).length === 1) return laps
  const car = session.cars.find(({ key }) => key === row.key)
  if (!car || Math.max(car.crew.length, car.feed.drivers?.length ?? 0) < 2) return []
  const spellings = new Set(laps.map(lap => lap.driver))
  for (const each of spellings) if (each === null || nameKey(each) !== nameKey(name)) spellings.delete(each)
  return laps.filter(lap => spellings.has(lap.driver))
}

function spreadOf(laps: readonly Lap[]): number | null {
  const times = lapsByStint(laps).flatMap(stint => cleanLaps(stint).map(lap => lap.ms))
  const usual = median(times) ?? 0
  return times.length < LAPS_FOR_SPREAD ? null : Math.round(median(times.map(ms => Math.abs(ms - usual))) ?? 0)
}

export function lineOf(session: Session, row: Row): Line {
  const { key, number, team, make, state, laps, grid } = row
  const bestMs = bestOf(row)
  const names = crewNames(row)
  const crew = names.map(name => {
    const driven = lapsDrivenBy(session, row, name)
    // A lap quicker than the car's best is one that the timekeeper did not count.
    const valid = driven.filter(lap => counts(lap) && bestMs !== null && (lap.ms ?? 0) >= bestMs)
    return { name, bestMs: names.length === 1 ? bestMs : leastOf(valid.map(lap => lap.ms)), spreadMs: spreadOf(driven) }
  })
  const [position, classPosition] = [placeOf(row), classPlaceOf(row)]
  return { key, number, class: row.class, team, make, state, laps, grid, position, classPosition, bestMs, crew }
}

export function linesOf(session: Session): Line[] {
  return session.rows.map(row => lineOf(session, row))
}

/** A field without classes is one class. */
export function placeInClass({ classPosition, position }: Line): number | null {
  return classPosition ?? position
}

/** Who set the car's best lap, where that is known. */
export function quickestOf({ crew, bestMs }: Line): Drive | undefined {
  return crew.find(drive => bestMs !== null && drive.bestMs === bestMs)
}
