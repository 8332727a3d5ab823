/** Who is fighting whom, and who is about to be lapped. Both are of races at full speed. */
import { raceTimeNow } from '../timing/analysis/race-time.js'
import { raceTimeOf } from '../timing/analysis/session-time.js'
import { neutralises } from '../timing/changes/crossing.js'
import type { Row, Session } from '../timing/model/snapshot.js'
import { LAPS_OF_ABSENCE } from '../timing/rules/classified.js'
import type { Circuit } from './circuit.js'
import { onLap } from './outline.js'
import { expectedLapMs, type Place } from './places.js'

export interface Battle {
  readonly ahead: Row
  readonly behind: Row
  readonly ms: number
}

export interface Lapping {
  readonly backmarker: Row
  readonly by: Row
}

const BATTLE_MS = 1000
const ABOUT_TO_BE_LAPPED_MS = 3000

function isRaceOn(session: Session): boolean {
  return session.info.kind === 'race' && session.info.status === 'live' && !neutralises(session.info.flag)
}

/** Few feeds say that a car has stopped. Its last interval then stands for the rest of the race. */
function isGoingRound(session: Session, row: Row, nowMs: number): boolean {
  if (row.state !== 'running') return false
  const last = session.cars.find(car => car.key === row.key)?.history.at(-1)
  const [lastMs, lapMs] = [last ? raceTimeOf(session, last) : 0, expectedLapMs(session, row)]
  return lastMs === null || lapMs === null || nowMs - lastMs <= LAPS_OF_ABSENCE * lapMs
}

/** Two cars within a second of each other, or `withinMs`, for a place in their class. */
export function battlesOf(session: Session, withinMs: number = BATTLE_MS): Battle[] {
  if (!isRaceOn(session)) return []
  const nowMs = raceTimeNow(session)
  const lastOfClass = new Map<string | null, Row>()
  return session.rows.flatMap(behind => {
    const ahead = lastOfClass.get(behind.class)
    lastOfClass.set(behind.class, behind)
    const interval = ahead?.position === behind.position - 1 ? behind.interval : behind.classInterval
    const ms = interval?.laps === 0 ? interval.ms : null
    if (!ahead || ms === null || ms > withinMs) return []
    return [ahead, behind].every(row => isGoingRound(session, row, nowMs)) ? { ahead, behind, ms } : []
  })
}

/** Places on the road lag the order a little, so two cars that have just swapped must not look a lap apart. */
function mostOfALapApart(leading: Row, trailing: Row, lapMs: number): boolean {
  const lapsBack = ({ gap, position }: Row): number | null =>
    position === 1 ? 0 : gap && (gap.laps || (gap.ms === null ? null : gap.ms / lapMs))
  const [first, second] = [lapsBack(leading), lapsBack(trailing)]
  // A gap in whole laps hides up to a lap, so the interval is better where there is one.
  const neighbours = trailing.position === leading.position + 1 && trailing.interval?.laps === 0
  if (neighbours) return (trailing.interval?.ms ?? 0) > lapMs / 2
  if (first === null || second === null) return false
  return second - first > 0.5
}

/** A car with one that is a lap or more ahead of it closing up behind. */
export function lappingsOf(session: Session, circuit: Circuit, places: readonly Place[]): Lapping[] {
  if (!isRaceOn(session)) return []
  // Estimates that wait at a loop pile up there, which says nothing of how close the cars are.
  const cars = places
    .filter(({ row, onward }) => row.state === 'running' && onward?.ms !== 0)
    .map(({ row, share }) => ({ row, time: circuit.timeTo(share), lapMs: expectedLapMs(session, row) }))
  return cars.flatMap((slower, index) => {
    const closing = cars.find(
      ({ row, time, lapMs }, order) =>
        order < index &&
        lapMs !== null &&
        onLap(slower.time - time) * lapMs <= ABOUT_TO_BE_LAPPED_MS &&
        mostOfALapApart(row, slower.row, lapMs),
    )
    return closing ? { backmarker: slower.row, by: closing.row } : []
  })
}

/** The place on the road where the car would be now, had it just lost the time of a stop. */
export function placeAfterStop(
  session: Session,
  circuit: Circuit,
  { row, share }: Place,
  lossMs: number,
): number | null {
  const lapMs = expectedLapMs(session, row)
  return lapMs ? circuit.placeAfter(circuit.timeTo(share) - lossMs / lapMs) : null
}
