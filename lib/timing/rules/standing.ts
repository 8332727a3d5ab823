/** A car as the classification sees it, corrections included. It lasts for one fold. */

import { renamingOf, withholding } from '../corrections/names.js'
import { type CarOverlay, overlayOf } from '../corrections/overlay.js'
import type { Entrant } from '../model/action.js'
import { type Car, heardLap } from '../model/car.js'
import type { CarState } from '../model/reading.js'
import type { Row, Session } from '../model/snapshot.js'
import type { Measure } from '../sports/sport.js'
import { partBestsOf } from './knock-out.js'
import { entrantIn } from './terms.js'

export interface Standing {
  readonly car: Car
  /** Its row before this fold. */
  readonly row: Row | undefined
  readonly overlay: CarOverlay | undefined
  readonly entrant: Entrant | undefined
  readonly class: string | null
  readonly state: CarState
  /** Less those taken off. */
  readonly laps: number
  readonly lapsOff: number
  readonly penaltyMs: number
  readonly totalMs: number | null
  readonly partBests: readonly (number | null)[]
  /** What it is ranked by outside a race. */
  readonly timeMs: number | null
  /** A correction has changed what it is ranked by, so the timekeeper's place and gaps no longer hold. */
  readonly disturbed: boolean
  /** As in its row. */
  classified: boolean
  missedFlag: boolean
  /** Its place from 0 in the timekeeper's order. */
  rank: number
  /** From the stated gaps: cars of one train are a known time behind its first. */
  train: number
  behindMs: number
}

const NONE: readonly never[] = []

function ruledState(overlay: CarOverlay | undefined): CarState | undefined {
  if (overlay?.disqualified) return 'disqualified'
  if (overlay?.outcome === 'did-not-start') return 'not-started'
  return overlay?.outcome === 'did-not-finish' ? 'retired' : undefined
}

export function standingOf(
  car: Car,
  row: Row | undefined,
  overlay: CarOverlay | undefined,
  session: Session,
  measure: Measure,
  summed: boolean,
): Standing {
  const { feed } = car
  const [{ part }, { floors }] = [session.feed, session]
  const driven = feed.laps ?? 0
  const lapsOff = measure === 'distance' ? (overlay?.lapsOff ?? 0) : 0
  const penaltyMs = measure === 'best-lap' ? 0 : (overlay?.penaltyMs ?? 0)
  const total = feed.totalMs ?? (summed ? (heardLap(car, driven)?.totalMs ?? null) : null)
  const totalMs = total === null ? null : total + penaltyMs
  const partBests = part === undefined ? NONE : partBestsOf(car, part, floors[0] ?? 0, overlay)
  const bestMs = part === undefined ? car.best?.ms : partBests[(car.out?.part ?? part) - 1]
  const lapsStruck = overlay !== undefined && overlay.deleted.size + overlay.lapTimes.size > 0
  const entrant = entrantIn(session, car.key)
  return {
    car,
    row,
    overlay,
    entrant,
    class: overlay?.class ?? feed.class ?? entrant?.class ?? null,
    state: ruledState(overlay) ?? feed.state ?? 'running',
    laps: driven - lapsOff,
    lapsOff,
    penaltyMs,
    totalMs,
    partBests,
    timeMs: measure === 'result' ? totalMs : (bestMs ?? null),
    disturbed: measure === 'best-lap' ? lapsStruck : penaltyMs !== 0 || lapsOff > 0,
    classified: true,
    missedFlag: false,
    rank: 0,
    train: -1,
    behindMs: 0,
  }
}

/** That of a lap's driver, or else of whoever drives now. Where the feed names nobody, the entry list does. */
export function nameOf({ car, overlay, entrant }: Standing, driver?: string | null): string | null {
  const timed = renamingOf(car, overlay)(driver || (car.feed.name ?? null))
  return timed ?? (entrant?.drivers?.map(withholding(overlay)).join(' / ') || null)
}

/** Whether its times make gaps and bests. In a sport without laps, a time with a remark such as DNF does not. */
export function timesCount({ state, car }: Standing, measure: Measure): boolean {
  if (state === 'disqualified' || state === 'not-started') return false
  return measure !== 'result' || (state !== 'retired' && car.feed.remark === undefined)
}

/** The listed cars with the corrections over them. Where the feed has no race times, the laps are summed. */
export function standingsOf(
  session: Session,
  cars: readonly Car[],
  measure: Measure,
  touched: Set<string>,
): Standing[] {
  const overlays = overlayOf(session.corrections).cars
  const rows = new Map<string, Row>()
  for (const row of session.rows) rows.set(row.key, row)
  const summed = measure === 'distance' && !cars.some(car => car.feed.totalMs !== undefined || car.feed.gap)
  const standings = cars
    .filter(car => car.listed)
    .map(car => standingOf(car, rows.get(car.key), overlays.get(car.key), session, measure, summed))
  for (const { car, row, totalMs } of standings) if (row?.totalMs !== totalMs) touched.add(car.key)
  return standings
}
