/** Where a stop would put a car. */
import { lapsOf } from '../timing/analysis/laps.js'
import type { Row, Session } from '../timing/model/snapshot.js'

export interface Neighbour {
  readonly number: string
  readonly ms: number
}

export interface Rejoin {
  readonly position: number
  /** The cars that it would come out behind and in front of, where the time to them is known. */
  readonly ahead: Neighbour | null
  readonly behind: Neighbour | null
}

function isRacing({ state }: Row): boolean {
  return state === 'running' || state === 'pit'
}

function gapMs(row: Row): number | null {
  return row.position === 1 ? 0 : row.gap?.laps === 0 ? row.gap.ms : null
}

/** The time between two cars that follow one another in the order. Infinite where it is a lap or more. */
function timeBetween(session: Session, ahead: Row, behind: Row): number | null {
  const [first, second] = [gapMs(ahead), gapMs(behind)]
  const { interval } = behind
  if (behind.position === ahead.position + 1 && interval) return interval.laps ? Number.POSITIVE_INFINITY : interval.ms
  if (first !== null && second !== null) return Math.max(0, second - first)
  const laps = behind.laps ?? 0
  if ((ahead.laps ?? 0) - laps > 1) return Number.POSITIVE_INFINITY
  // A stopped car is classified between them, so the interval is to the wrong car. The line tells.
  const [passed, followed] = [ahead, behind].map(row => lapsOf(session, row.key)[laps - 1]?.totalMs)
  return passed && followed ? Math.max(0, followed - passed) : null
}

/** If the car stopped now and nobody else did. `null` unless it is running in a race, with known gaps behind it. */
export function rejoinOf(session: Session, key: string, lossMs: number): Rejoin | null {
  const field = session.rows.filter(isRacing)
  return rejoinAt(
    session,
    field,
    field.findIndex(row => row.key === key),
    lossMs,
  )
}

/** The same for every car whose stop has a known cost, by its key. */
export function rejoinsOf(session: Session, lossOf: (row: Row) => number | undefined): Map<string, Rejoin | null> {
  const field = session.rows.filter(isRacing)
  return new Map(
    field.map((row, index) => {
      const lossMs = lossOf(row)
      return [row.key, lossMs === undefined ? null : rejoinAt(session, field, index, lossMs)]
    }),
  )
}

function rejoinAt(session: Session, field: readonly Row[], index: number, lossMs: number): Rejoin | null {
  const [car, leading] = [field[index], field[index - 1]]
  if (session.info.kind !== 'race' || car?.state !== 'running') return null
  const lead = leading ? timeBetween(session, leading, car) : null
  const neighbour = (row: Row | undefined, ms: number | null): Neighbour | null =>
    row && ms !== null && Number.isFinite(ms) ? { number: row.number, ms } : null
  let ahead = neighbour(leading, lead === null ? null : lead + lossMs)
  let [last, backMs] = [car, 0]
  for (let next = index + 1; next < field.length; next++) {
    const row = field[next] as Row
    const step = timeBetween(session, last, row)
    if (step === null) return null
    backMs += step
    if (backMs >= lossMs) return { position: last.position, ahead, behind: neighbour(row, backMs - lossMs) }
    ahead = neighbour(row, lossMs - backMs)
    last = row
  }
  return { position: last.position, ahead, behind: null }
}
