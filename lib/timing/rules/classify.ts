/** From the facts to the table, a rule at a time. Live and archived sessions both come this way. */

import { isSprint } from '../analysis/stop-laps.js'
import { withTicker } from '../analysis/ticker.js'
import { overlayOf } from '../corrections/overlay.js'
import { clockAt } from '../model/clock.js'
import { kept, keptList } from '../model/same.js'
import type { Frame, Row, Session } from '../model/snapshot.js'
import type { Measure } from '../sports/sport.js'
import { sportOf } from '../sports/sports.js'
import { withAddedTime } from './added-time.js'
import { recordsOf } from './bests.js'
import { markClassified } from './classified.js'
import { withGrid } from './grid.js'
import { infoOf, kindOf, statusOf } from './info.js'
import { withOwnBests } from './judge.js'
import { withPlacesNoted } from './lap-notes.js'
import { correctedOrder, timekeepersOrder } from './order.js'
import { rowsOf } from './rows.js'
import { type Standing, standingOf } from './standing.js'
import { withTags } from './tags.js'
import { entrantIn, shareOf } from './terms.js'

/** Raise it with a rule that can change a past session's winner or status: the archive's list is then made anew. */
export const RULES_EDITION = 2

/** The listed cars with the corrections over them. Where the feed has no race times, the laps are summed. */
function standingsOf(session: Session, measure: Measure, touched: Set<string>): Standing[] {
  const { cars } = session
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

function frameOf(session: Session, measure: Measure, over: boolean, bestTimes: Frame['bestTimes']): Frame {
  const countsStops = session.cars.some(car => car.stops > 0 || car.feed.stops !== undefined)
  return kept(session.frame ?? undefined, {
    racing: measure === 'distance',
    over,
    part: session.feed.part ?? null,
    sectorCount: session.sectorCount,
    bestTimes,
    gridIsPublished: session.cars.some(car => entrantIn(session, car.key)?.grid),
    countsStops,
    infersStops: measure === 'distance' && !countsStops && !isSprint(session),
  })
}

function keysOf(order: readonly Standing[]): string[] {
  return order.map(({ car }) => car.key)
}

/** `touched` holds the keys of the cars that have changed since the rows were made. */
export function classified(before: Session, touched: Set<string>, at: number): Session {
  // Each car has its best lap and sectors, and what is implausible sets none.
  const judged = withOwnBests(before, touched, at)

  // The sport and the kind of session say what the order goes by, and the flag whether it is a result.
  const kind = kindOf(judged)
  const sport = sportOf(judged.feed)
  const measure = sport.measure(kind)
  const racing = measure === 'distance'
  const status = statusOf(judged, racing, at)
  const over = status === 'provisional' || status === 'official'
  const byClass = judged.feed.rankedByClass ?? false

  // The order before the first lap is the grid.
  const session = withGrid(judged, touched, status === 'waiting')

  // The timekeeper's order wins, and the corrections lie over it.
  const told = timekeepersOrder(standingsOf(session, measure, touched), session.uncorrected, measure, byClass)
  markClassified(session, told, measure, over, shareOf(session))
  const order = correctedOrder(told, measure, over, byClass)
  const uncorrected = order === told ? null : kept(session.uncorrected, keysOf(told))

  // The best of all belongs to a classified car.
  const { bests, bestTimes } = recordsOf(order, session.bests, measure, session.sectorCount)

  // Gaps and colours follow from the order and the bests.
  const frame = frameOf(session, measure, over, bestTimes)
  const stale = frame === session.frame ? touched : null
  const rows = keptList(
    session.rows,
    rowsOf(order, { frame, measure, over, byClass, sharesPlaces: sport.sharesPlaces, touched: stale, session }),
  )

  const cars = withPlacesNoted(session.cars, order, rows, touched, racing)
  const tabled = withTags(withAddedTime({ ...session, cars, rows, bests, frame, uncorrected, updatedAt: at }))

  // The ticker says nothing that the table does not.
  return withTicker({ ...tabled, info: infoOf(tabled, kind, status, racing) })
}

/** Every figure anew, for a session of which only the facts are sure. Nothing is news, so nobody is alerted. */
export function withFigures(facts: Session): Session {
  const all = new Set(facts.cars.map(car => car.key))
  return { ...classified(facts, all, facts.updatedAt), alerts: facts.alerts }
}

/** A session that is past is never live, and its clock stands. */
export function asPast(session: Session): Session {
  if (session.past) return session
  const { clock, cars } = session
  const lastSeen = cars.reduce((latest, car) => Math.max(latest, car.passing?.at ?? 0), clock?.at ?? 0)
  const stopped = clock?.running ? { ...clockAt(clock, lastSeen), running: false } : clock
  return classified({ ...session, clock: stopped, past: true }, new Set(), session.updatedAt)
}
