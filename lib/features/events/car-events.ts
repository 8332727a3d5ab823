/** What an entry did to each car: its laps, its stops, and its retirement. */
import { lapsOf } from '../../timing/analysis/laps.js'
import { stopsOf } from '../../timing/analysis/stops.js'
import { overlayOf } from '../../timing/corrections/overlay.js'
import { type Car, heardLap } from '../../timing/model/car.js'
import { same } from '../../timing/model/same.js'
import type { Lap, Row, Session } from '../../timing/model/snapshot.js'
import { carItem, type Entrant, lapItem, stopItem } from '../api/index.js'

export interface News {
  readonly type: string
  readonly about: readonly Entrant[]
  readonly data: object
}

/** A car in one version of the session. */
interface Side {
  readonly session: Session
  readonly car: Car | undefined
  readonly row: Row | undefined
}

/** A stop is inferred, timed and costed within so many laps of its in-lap. */
const LAPS_TO_SETTLE = 4

/** A lap is told when it is first heard. So a count that goes back and comes again tells nothing twice. */
function* lapNews(was: Side, car: Car, who: Entrant, laps: readonly Lap[]): Generator<News> {
  let earlier: Map<number, Lap> | undefined
  for (const lap of laps) {
    if (!heardLap(car, lap.lap)) continue
    const heard = was.car && heardLap(was.car, lap.lap)
    if (heard) earlier ??= new Map(lapsOf(was.session, car.key).map(each => [each.lap, each]))
    const old = heard && (earlier?.get(lap.lap) ?? { ms: heard.ms, deleted: false })
    if (old?.ms === lap.ms && old.deleted === lap.deleted) continue
    yield { type: old ? 'lap.changed' : 'lap', about: [who], data: lapItem(who, lap) }
  }
}

function* stopNews(before: Session, after: Session, who: Entrant, laps: readonly Lap[]): Generator<News> {
  const earlier = new Map(stopsOf(before, who.key).map(stop => [stop.lap, stop]))
  for (const stop of stopsOf(after, who.key)) {
    const old = earlier.get(stop.lap)
    earlier.delete(stop.lap)
    if (!same(old, stop)) yield { type: old ? 'stop.changed' : 'stop', about: [who], data: stopItem(who, stop, laps) }
  }
  for (const stop of earlier.values()) yield { type: 'stop.withdrawn', about: [who], data: stopItem(who, stop, laps) }
}

/** By the table, since the ticker dates a retirement anew, and forgets old ones. */
function* retirementNews(was: Side, is: Side, who: Entrant): Generator<News> {
  const [old, retired] = [was, is].map(({ row, car }) => (row ?? car?.feed)?.state === 'retired')
  if (old === retired || !is.session.frame?.racing) return
  const data = { ...carItem(who), name: who.name, laps: is.row?.laps ?? null }
  yield { type: retired ? 'retirement' : 'retirement.withdrawn', about: [who], data }
}

function* newsOf(was: Side, is: Side, car: Car): Generator<News> {
  const [before, after, { key, feed }] = [was.session, is.session, car]
  const who = is.row ?? was.row ?? { key, number: feed.number, name: feed.name ?? null, class: feed.class ?? null }
  const ruled =
    before.corrections !== after.corrections && [before, after].some(each => overlayOf(each.corrections).cars.has(key))
  const changed =
    car.history === was.car?.history ? undefined : car.history.find((lap, i) => lap !== was.car?.history[i])
  const fromLap = ruled ? 0 : (changed?.lap ?? Number.POSITIVE_INFINITY)
  const driven = (feed.laps ?? 0) - (was.car?.feed.laps ?? 0)
  const upset =
    ruled ||
    (driven !== 0 && !(driven === 1 && changed)) ||
    was.row?.state !== is.row?.state ||
    was.row?.stops !== is.row?.stops ||
    before.info.status !== after.info.status
  if (!upset && !changed) return
  const laps = lapsOf(after, key)
  yield* lapNews(
    was,
    car,
    who,
    laps.filter(({ lap }) => lap >= fromLap),
  )
  if (upset || laps.some(({ lap, pitted }) => pitted && lap >= fromLap - LAPS_TO_SETTLE))
    yield* stopNews(before, after, who, laps)
  yield* retirementNews(was, is, who)
}

function sidesOf(session: Session): (key: string) => Side {
  const cars = new Map(session.cars.map(car => [car.key, car]))
  const rows = new Map(session.rows.map(row => [row.key, row]))
  return key => ({ session, car: cars.get(key), row: rows.get(key) })
}

/** The keys of the cars that may have news. Most entries bring a sector or a gap, and touch none. */
function touchedBy(before: Session, after: Session): Set<string> {
  const all = before.corrections !== after.corrections || before.info.status !== after.info.status
  const cars = after.cars.filter(({ key, history, listed, feed }, index) => {
    const old = before.cars[index]
    return all || old?.key !== key || old.history !== history || old.listed !== listed || old.feed.laps !== feed.laps
  })
  const rows = after.rows.filter(({ key, state, stops }, index) => {
    const old = before.rows[index]
    return old?.key !== key || old.state !== state || old.stops !== stops
  })
  return new Set([...cars, ...rows].map(({ key }) => key))
}

export function* carNews(before: Session, after: Session): Generator<News> {
  const touched = touchedBy(before, after)
  if (touched.size === 0) return
  const [was, is] = [sidesOf(before), sidesOf(after)]
  for (const car of after.cars) if (touched.has(car.key)) yield* newsOf(was(car.key), is(car.key), car)
}
