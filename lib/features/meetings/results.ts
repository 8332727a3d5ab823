/** Each session in brief, which is all that a meeting's pages need of the archive. */

import { setImmediate } from 'node:timers/promises'
import { printResult, printState } from '../../delivery/render/printing.js'
import { crewNames } from '../../timing/analysis/crew.js'
import type { Row, Session, SessionInfo } from '../../timing/model/snapshot.js'
import { measureOf } from '../../timing/sports/sports.js'
import type { ListedCar } from './entries/entry-list.js'
import type { HeardCar } from './entries/match.js'
import { groupOfCars } from './entries/match.js'
import type { Run } from './timetable/ties.js'

export interface Finisher extends Pick<Row, 'number' | 'name' | 'class' | 'classPosition' | 'laps' | 'gap'> {
  /** `null` without a time, or where it is not classified. */
  readonly position: number | null
  readonly state: string
  readonly time: string
}

export interface Result {
  readonly info: SessionInfo
  readonly finishers: readonly Finisher[]
  readonly cars: readonly HeardCar[]
  /** When its cars set off, where that was heard. */
  readonly setOffAt: number | undefined
}

/** An archived session's info is another object whenever the session has changed. */
const archived: WeakMap<SessionInfo, Result> = new WeakMap()
const shown: WeakMap<Session, Result> = new WeakMap()

function finishersOf(session: Session): Finisher[] {
  const { info, rows } = session
  const byLap = measureOf(info) === 'best-lap'
  return rows.map(row => {
    const { number, laps, gap } = row
    const name = crewNames(row).join(' / ') || row.name
    const placed = row.classified && !!(session.made || (byLap ? row.bestLap.ms : row.laps || row.totalMs))
    return {
      ...{ number, name, laps, gap, class: row.class },
      position: placed ? ((info.rankedByClass ? row.classPosition : null) ?? row.position) : null,
      classPosition: placed ? row.classPosition : null,
      state: printState(row, { ...info, status: 'provisional' }),
      time: printResult(byLap ? row.bestLap.ms : row.totalMs, info.sport),
    }
  })
}

function setOffAt({ cars, info }: Session): number | undefined {
  const firsts = cars.flatMap(({ history: [first] }) =>
    first?.lap === 1 && first.at ? first.at - (first.ms ?? 0) : [],
  )
  return firsts.length > 0 ? Math.max(info.startedAt, Math.min(...firsts) + info.movedMs) : undefined
}

export function resultOf(session: Session): Result {
  const cars = (): HeardCar[] =>
    session.cars.filter(car => car.listed).map(({ key, feed, crew }) => ({ key, feed, crew }))
  const result = shown.get(session) ?? {
    info: session.info,
    finishers: finishersOf(session),
    cars: cars(),
    setOffAt: setOffAt(session),
  }
  shown.set(session, result)
  return result
}

/** A past session is read from the disk once. */
export function resultAt(info: SessionInfo, open: (id: string) => Session | undefined): Result | undefined {
  const known = archived.get(info)
  const session = known ? undefined : open(info.id)
  const result = session && { ...resultOf(session), info }
  if (result && session.past) archived.set(info, result)
  return known ?? result
}

/** Other requests are served between one session and the next. */
export async function resultsOf(
  infos: readonly SessionInfo[],
  open: (id: string) => Session | undefined,
): Promise<Result[]> {
  const results: Result[] = []
  for (const info of infos) {
    if (!archived.has(info)) await setImmediate()
    results.push(...[resultAt(info, open) ?? []].flat())
  }
  return results
}

export function runOf({ info, cars, setOffAt = info.startedAt }: Result, entries: readonly ListedCar[]): Run {
  const labels = new Set([groupOfCars(entries, cars), ...cars.map(car => car.feed.class)])
  return { info, at: setOffAt, labels: [...labels].filter(label => label !== undefined) }
}
