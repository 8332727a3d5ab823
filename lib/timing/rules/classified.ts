/** Who is classified. Every page, file, sheet and championship takes it from here. */
import type { Car } from '../model/car.js'
import type { Row, Session } from '../model/snapshot.js'
import type { Measure } from '../sports/sport.js'
import { type Standing, timesCount } from './standing.js'

/** A car that has not come round in this many laps has stopped, though no feed may say so. */
export const LAPS_OF_ABSENCE = 2.5
/** As a car's remark, it holds under any share of laps. */
export const NOT_CLASSIFIED = 'Not classified'
const SAID_NOT_CLASSIFIED = /^(not.?classified|n\.?c\.?)$/i

/** The position that is published. A car that is not classified has none. */
export function placeOf(row: Pick<Row, 'classified' | 'position'>): number | null {
  return row.classified ? row.position : null
}

export function classPlaceOf(row: Pick<Row, 'classified' | 'classPosition'>): number | null {
  return row.classified ? row.classPosition : null
}

function lapsNeeded(winnersLaps: number, percent: number): number {
  return Math.floor((winnersLaps * percent) / 100)
}

/** As if the race ended now. A championship's own share of the laps, where it has one, stands in for taking the flag. */
export function isClassifiedBy(row: Row, percent: number | null, winnersLaps: number): boolean {
  if (percent === null) return row.classified && !row.missedFlag
  return (row.classified || row.missedFlag) && (row.laps ?? 0) >= lapsNeeded(winnersLaps, percent)
}

/** How long before another a car last crossed the line, in that one's laps. `null` where nothing tells. */
function lapsBefore(car: Car, first: Car): number | null {
  const [own, flag, lapBefore] = [car.history.at(-1)?.at, first.history.at(-1)?.at, first.history.at(-2)?.at]
  const lapMs = Math.max(first.feed.lastLapMs ?? first.best?.ms ?? 0, car.best?.ms ?? 0)
  if (car.feed.totalMs && first.feed.totalMs && lapMs) return (first.feed.totalMs - car.feed.totalMs) / lapMs
  return own && flag && lapBefore && flag > lapBefore ? (flag - own) / (flag - lapBefore) : null
}

function firstOf(cars: readonly Car[]): Car | undefined {
  const mostLaps = cars.reduce((most, car) => Math.max(most, car.feed.laps ?? 0), 0)
  return cars.filter(car => car.feed.laps === mostLaps).sort((a, b) => (a.feed.totalMs ?? 0) - (b.feed.totalMs ?? 0))[0]
}

/** Those that were still going round when a race was stopped. */
export function runnersAmong(cars: readonly Car[]): Set<Car> {
  const first = firstOf(cars)
  const isRunning = (car: Car): boolean => {
    const { state } = car.feed
    if (state === 'retired' || state === 'stopped') return false
    return state === 'finished' || !first || (lapsBefore(car, first) ?? 0) <= LAPS_OF_ABSENCE
  }
  return new Set(cars.filter(isRunning))
}

/** Few feeds say who has retired. A race that was stopped is finished by every car that was still going round. */
function finishersOf({ flagFell, flags }: Session, told: readonly Standing[]): (standing: Standing) => boolean {
  const first = firstOf(told.map(({ car }) => car))
  const mostLaps = first?.feed.laps
  const lastFlag = flags.findLast(({ flag }) => flag !== 'chequered')?.flag
  return ({ car, state }) => {
    if (state === 'retired' || state === 'finished') return state === 'finished'
    if ((first && car.feed.laps === mostLaps) || (car.tookFlag && car.history.at(-1)?.at)) return true
    const before = first ? lapsBefore(car, first) : null
    // A session of the first release has kept no flags.
    const wasStopped = !flagFell || (lastFlag ? lastFlag === 'red' : car.neutralised)
    if (before === null) return state !== 'stopped'
    return before <= (wasStopped && state !== 'stopped' ? LAPS_OF_ABSENCE : 0)
  }
}

function hasMark({ car, timeMs, partBests }: Standing, measure: Measure): boolean {
  if (measure === 'distance') return (car.feed.laps ?? 0) > 0 || car.best !== null || !!car.feed.totalMs
  return timeMs !== null || partBests.some(Boolean)
}

/** Marks each standing. `percent` is the share of the winner's laps that a race asks for; 0 classifies every starter. */
export function markClassified(
  session: Session,
  told: readonly Standing[],
  measure: Measure,
  ended: boolean,
  percent: number | undefined,
): void {
  // A car that stops on its last lap can keep a session live until the next one begins.
  const over = ended || (session.past && session.flagFell)
  const raced = over && measure === 'distance'
  const winnersLaps = told.reduce(
    (most, { laps, state }) => (state === 'disqualified' ? most : Math.max(most, laps)),
    0,
  )
  const needed = raced && percent ? lapsNeeded(winnersLaps, percent) : null
  const byFlag = measure === 'distance' && !(over && percent !== undefined)
  const isFinisher = raced && byFlag ? finishersOf(session, told) : undefined
  // Timekeepers list every entry, and few mark those that never left the paddock.
  const marksCount =
    over && !session.made && (raced ? winnersLaps > 1 : told.some(standing => hasMark(standing, measure)))
  for (const standing of told) {
    const { car, overlay, state, laps } = standing
    const ruledOut = overlay?.outcome === 'not-classified' || (overlay?.outcome === 'did-not-finish' && needed === null)
    const placed = overlay?.position !== undefined
    const fellShort =
      SAID_NOT_CLASSIFIED.test(car.feed.remark ?? '') ||
      (marksCount && !hasMark(standing, measure)) ||
      (needed !== null && laps < needed)
    const eligible = timesCount(standing, measure) && !ruledOut && (placed || !fellShort)
    const goesOn = isFinisher ? isFinisher(standing) : state !== 'retired' && state !== 'stopped'
    standing.missedFlag = eligible && byFlag && !placed && !goesOn
    standing.classified = eligible && !((over || session.past) && standing.missedFlag)
  }
}
