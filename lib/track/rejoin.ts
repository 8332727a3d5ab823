/** What a stop costs, and where it would put a car. */
import { lapsOf } from '../timing/laps.js'
import type { Lap, Row, Session } from '../timing/snapshot.js'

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

/** Enough for a steady median, and a bound on the work in a long race with a large field. */
export const CARS_LEARNT_FROM = 24
const LAPS_FOR_PACE = 5

function median(values: readonly number[]): number | null {
  return [...values].sort((a, b) => a - b)[(values.length - 1) >> 1] ?? null
}

export function atRacingSpeed(lap: Lap | undefined): lap is Lap & { readonly ms: number } {
  return lap !== undefined && lap.ms !== null && lap.lap > 1 && !lap.neutralised && !lap.implausible
}

/** What each stop at racing speed cost, by its in-lap. The pit lane straddles the line, so a stop shows in two laps. */
export function lossesIn(laps: readonly Lap[]): Map<number, number> {
  const losses = new Map<number, number>()
  const clean: number[] = []
  laps.forEach((lap, index) => {
    const outLap = laps[index + 1]
    if (!atRacingSpeed(lap) || laps[index - 1]?.pitted) return
    if (!lap.pitted) clean.push(lap.ms)
    else if (atRacingSpeed(outLap) && !outLap.pitted) {
      const pace = median(clean.slice(-LAPS_FOR_PACE))
      if (pace !== null && lap.ms + outLap.ms > 2 * pace) losses.set(lap.lap, lap.ms + outLap.ms - 2 * pace)
    }
  })
  return losses
}

/** The median of the leading cars' stops under a green flag. `null` before the first, and outside a race. */
export function learntPitLoss(session: Session): number | null {
  if (session.info.kind !== 'race') return null
  return median(
    session.rows.slice(0, CARS_LEARNT_FROM).flatMap(row => [...lossesIn(lapsOf(session, row.key)).values()]),
  )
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
  const index = field.findIndex(row => row.key === key)
  const [car, leading] = [field[index], field[index - 1]]
  if (session.info.kind !== 'race' || car?.state !== 'running') return null
  const lead = leading ? timeBetween(session, leading, car) : null
  const neighbour = (row: Row | undefined, ms: number | null): Neighbour | null =>
    row && ms !== null && Number.isFinite(ms) ? { number: row.number, ms } : null
  let ahead = neighbour(leading, lead === null ? null : lead + lossMs)
  let [last, backMs] = [car, 0]
  for (const row of field.slice(index + 1)) {
    const step = timeBetween(session, last, row)
    if (step === null) return null
    backMs += step
    if (backMs >= lossMs) return { position: last.position, ahead, behind: neighbour(row, backMs - lossMs) }
    ahead = neighbour(row, lossMs - backMs)
    last = row
  }
  return { position: last.position, ahead, behind: null }
}
