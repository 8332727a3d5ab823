/** The ticker: what was reported as it happened, held against the table as it stands now. */

import { grouped } from '../../base/grouped.js'
import { LAPS_OF_A_STOP } from '../changes/crossing.js'
import { renamingOf } from '../corrections/names.js'
import { overlayOf } from '../corrections/overlay.js'
import type { Car, HeardLap } from '../model/car.js'
import { kept } from '../model/same.js'
import type { RaceEvent, Row, Session, TickerItem } from '../model/snapshot.js'
import { fastestAmong } from './result.js'

/** Some feeds call a car retired only at the flag. So many laps on, it is dated by when the car was last seen. */
const LATE_LAPS = 3
/** The new order may follow a crossing by so much. */
const AT_THE_LINE_MS = 5000

function isAbsence(item: TickerItem): item is RaceEvent {
  return item.type === 'retirement' || item.type === 'stopped'
}

/** The lap that the race's leader was driving. */
function lapAt({ cars }: Session, instant: number): number {
  const done = (car: Car): number => car.history.findLast(({ at }) => (at ?? 0) <= instant)?.lap ?? 0
  return 1 + cars.reduce((most, car) => Math.max(most, done(car)), 0)
}

const datings: WeakMap<RaceEvent, { readonly seenAt: number; readonly lap: number }> = new WeakMap()

function retirementFrom(session: Session, car: Car, first: RaceEvent, report: RaceEvent): RaceEvent {
  if (first !== report) return { ...report, at: first.at, lap: first.lap }
  const seenAt = car.passing?.at
  if (seenAt === undefined || report.lap === null) return report
  let dating = datings.get(report)
  if (dating?.seenAt !== seenAt) dating = { seenAt, lap: lapAt(session, seenAt) }
  datings.set(report, dating)
  return report.lap - dating.lap > LATE_LAPS ? { ...report, at: seenAt, lap: dating.lap } : report
}

/** A car retires at most once, and only if the table says so. One that ends a lap after all has rejoined. */
function absencesOf(session: Session, row: Row, car: Car, reports: readonly RaceEvent[]): RaceEvent[] {
  const over = session.info.status === 'provisional' || session.info.status === 'official'
  // Until the end, a car that has passed no loop may turn out never to have started.
  if (row.state === 'not-started' || (!car.passing && !over)) return []
  const items: RaceEvent[] = []
  let rest = reports
  for (let first = rest[0]; first; first = rest[0]) {
    const since = first.at
    const before = car.history.findLastIndex(({ at }) => (at ?? 0) <= since)
    const back = car.history[before + 1]
    const spell = rest.filter(({ at }) => !back?.at || at < back.at)
    rest = rest.slice(spell.length)
    const retirement = spell.findLast(({ type }) => type === 'retirement')
    if (rest.length === 0 && retirement && row.state === 'retired') {
      return [...items, retirementFrom(session, car, first, retirement)]
    }
    if (first.type === 'stopped') items.push(first)
    if (back?.at)
      items.push({ ...first, type: 'rejoin', id: `rejoin-${first.id}`, at: back.at, lap: lapAt(session, back.at) })
  }
  return items
}

function withAbsencesSettled(session: Session, items: readonly TickerItem[]): readonly TickerItem[] {
  const reports = items.filter(isAbsence)
  if (reports.length === 0) return items
  const settled = [...new Set(reports.map(({ number }) => number))].flatMap(number => {
    const rows = session.rows.filter(each => each.number === number)
    const row = rows.find(({ state }) => state === 'retired') ?? rows[0]
    const car = row && session.cars.find(({ key }) => key === row.key)
    const own = reports.filter(report => report.number === number)
    return row && car ? absencesOf(session, row, car, own) : []
  })
  const others: TickerItem[] = items.filter(item => !isAbsence(item))
  for (const item of settled) others.splice(others.findLastIndex(({ at }) => at <= item.at) + 1, 0, item)
  return others
}

/** How many of the laps had been heard by the instant. */
function heardBy(history: readonly HeardLap[], instant: number): number {
  let low = 0
  for (let high = history.length; low < high; ) {
    const middle = (low + high) >> 1
    if ((history[middle]?.at ?? 0) <= instant) low = middle + 1
    else high = middle
  }
  return low
}

function lapDriven({ history }: Car, report: RaceEvent): HeardLap | undefined {
  const count = heardBy(history, report.at)
  // A feed may name a best lap just before it counts the lap, or a lap late.
  if (report.type === 'fastest-lap')
    return history.slice(Math.max(0, count - 2), count + 1).find(({ ms }) => ms === report.ms)
  if (report.type === 'stop')
    return history.slice(Math.max(0, count - LAPS_OF_A_STOP), count).findLast(lap => lap.pitted)
  const last = history[count - 1]
  return report.at - (last?.at ?? 0) <= AT_THE_LINE_MS ? last : undefined
}

/**
 * What shows as a car crosses the line is reported when the next lap has begun, but belongs to the one just driven.
 * A stop is reported once its cost is known, and belongs to its in-lap.
 */
export function withLapsDriven({ cars }: Session, items: readonly TickerItem[]): readonly TickerItem[] {
  let byNumber: Map<string, Car[]> | undefined
  return items.map(item => {
    if ((item.type !== 'leader' && item.type !== 'fastest-lap' && item.type !== 'stop') || item.lap === null)
      return item
    // In a simulator's race, players may share a number.
    byNumber ??= grouped(cars, ({ feed }) => feed.number)
    const alike = byNumber.get(item.number) ?? []
    const car = alike.find(({ feed }) => feed.name === item.name) ?? alike[0]
    const lap = (car && lapDriven(car, item)?.lap) ?? item.lap
    return lap === item.lap ? item : { ...item, lap }
  })
}

function withCorrectedNames(session: Session, items: readonly TickerItem[]): readonly TickerItem[] {
  const overlays = overlayOf(session.corrections).cars
  if (overlays.size === 0) return items
  const corrected = new Map(session.cars.filter(({ key }) => overlays.has(key)).map(car => [car.feed.number, car]))
  return items.map(item => {
    const car = item.type !== 'post' && corrected.get(item.number)
    const overlay = car && overlays.get(car.key)
    if (item.type === 'post' || !car || !overlay) return item
    const name = renamingOf(car, overlay)(item.name)
    return name === item.name ? item : { ...item, name }
  })
}

/** A fastest lap that has since been deleted or corrected, or whose car is disqualified, was none. */
function withoutStruckLaps(session: Session, items: readonly TickerItem[]): readonly TickerItem[] {
  const overlays = overlayOf(session.corrections).cars
  return items.filter(item => {
    if (item.type !== 'fastest-lap') return true
    // Of two cars with one number, it was the quicker.
    const [row] = session.rows
      .filter(({ number }) => number === item.number)
      .sort((a, b) => (a.bestLap.ms ?? Number.MAX_SAFE_INTEGER) - (b.bestLap.ms ?? Number.MAX_SAFE_INTEGER))
    if (!row) return true
    const overlay = overlays.get(row.key)
    const struck = overlay && session.cars.find(car => car.key === row.key)?.history.find(({ ms }) => ms === item.ms)
    if (struck && (overlay.deleted.has(struck.lap) || (overlay.lapTimes.get(struck.lap) ?? item.ms) !== item.ms))
      return false
    const bests = [row.bestLap.ms, ...row.partBests]
    return row.state !== 'disqualified' && bests.some(ms => ms !== null && ms <= item.ms)
  })
}

function withLapRecordsTold(session: Session, items: readonly TickerItem[]): readonly TickerItem[] {
  let told = items
  for (const row of session.rows) {
    const best = row.record && fastestAmong(session, [row])
    if (!best) continue
    const at = session.cars.find(({ key }) => key === row.key)?.best?.at ?? session.info.startedAt
    const item = { ...best, type: 'lap-record' as const, id: `lap-record-${best.ms}-${row.number}`, at }
    told = told.toSpliced(told.findLastIndex(other => other.at <= at) + 1, 0, item)
  }
  return told
}

export function withTicker(session: Session): Session {
  const items = withLapsDriven(session, withAbsencesSettled(session, withoutStruckLaps(session, session.reports)))
  const ticker = kept(session.ticker, withLapRecordsTold(session, withCorrectedNames(session, items)))
  return ticker === session.ticker ? session : { ...session, ticker }
}
