/** What is reported for the ticker as it happens. It keeps to what a reader would miss, and to a bounded number. */

import { overlayOf } from '../corrections/overlay.js'
import type { Car } from '../model/car.js'
import type { Holder, RaceEvent, Report, Session } from '../model/snapshot.js'
import { sportOf } from '../sports/sports.js'

export const EVENTS_KEPT = 300
/** Stops further down a big field would drown everything else. */
const STOPS_DOWN_TO = 25
/** Outside a race, best laps that fall within this of each other are one piece of news. */
const FLURRY_MS = 30_000

function stamp(session: Session, type: string, who: Holder, at: number): Holder & Pick<RaceEvent, 'id' | 'at' | 'lap'> {
  const { number } = who
  // As the feed has it, so that a correction can be undone.
  const car = session.cars.find(({ feed }) => feed.number === number)
  const renamed =
    car &&
    overlayOf(session.corrections)
      .cars.get(car.key)
      ?.names.some(({ name }) => name === who.name)
  const name = renamed ? (car.feed.name ?? null) : who.name
  const id = `${type}-${at}-${number}`
  const repeats = session.reports.filter(item => item.id === id || item.id.startsWith(`${id}~`)).length
  return { id: repeats > 0 ? `${id}~${repeats}` : id, at, lap: session.info.lap, number, name }
}

/** A later leader or fastest lap takes the place of one from the same lap. */
function supersedes(event: RaceEvent, item: Report): boolean {
  if (item.type !== event.type) return false
  if (event.type !== 'leader' && event.type !== 'fastest-lap') return false
  return event.lap === null ? event.at - item.at < FLURRY_MS : item.lap === event.lap
}

function reportsWith(reports: readonly Report[], events: readonly RaceEvent[]): Report[] {
  const items = [...reports.filter(item => !events.some(event => supersedes(event, item))), ...events]
  let surplus = items.filter(item => item.type !== 'post').length - EVENTS_KEPT
  return items.filter(item => item.type === 'post' || surplus-- <= 0)
}

/** Whether there may have been earlier events than those that are kept. */
export function hasDroppedEvents({ reports }: Session): boolean {
  return reports.filter(item => item.type !== 'post').length >= EVENTS_KEPT
}

/** What a stop cost is known once the car has finished the lap after it. */
function isBackOut({ stoppedFrom, lastStopLap, feed }: Car): boolean {
  return stoppedFrom !== null && feed.state !== 'pit' && (feed.laps ?? 0) > (lastStopLap ?? 0)
}

function raceEvents(before: Session, session: Session, at: number): RaceEvent[] {
  const events: RaceEvent[] = []
  const leader = session.rows[0]
  if (leader && leader.key !== before.rows[0]?.key && (leader.laps ?? 0) > 0) {
    events.push({ type: 'leader', ...stamp(session, 'leader', leader, at) })
  }

  for (const { key, stoppedFrom: from, feed } of session.cars.filter(isBackOut)) {
    const row = session.rows.find(candidate => candidate.key === key)
    if (!row || from === null || from > STOPS_DOWN_TO || feed.stops === 0) continue
    events.push({ type: 'stop', ...stamp(session, 'stop', row, at), from, to: row.position })
  }
  const halted = session.rows.filter(
    (row, i) => row !== before.rows[i] && (row.state === 'retired' || row.state === 'stopped'),
  )
  for (const row of halted) {
    const was = before.rows.find(({ key }) => key === row.key)?.state ?? row.state
    // After its last lap, a car may park where it likes.
    if (was === row.state || (row.state === 'stopped' && session.flagFell)) continue
    const type = row.state === 'retired' ? 'retirement' : 'stopped'
    events.push({ type, ...stamp(session, type, row, at) })
  }
  return events
}

export function withEvents(before: Session, session: Session, at: number): Session {
  if (before.rows.length === 0 || session.info.status === 'waiting') return session
  const racing = session.frame?.racing === true
  const events = racing ? raceEvents(before, session, at) : []
  const best = session.bests.lap
  // On the first lap of a race, every time is a record.
  const isNews = best && sportOf(session.info).hasLaps && (!racing || (session.rows[0]?.laps ?? 0) > 1)
  if (isNews && best.ms < (before.bests.lap?.ms ?? Number.POSITIVE_INFINITY)) {
    events.push({ type: 'fastest-lap', ...stamp(session, 'fastest-lap', best, at), ms: best.ms })
  }
  const cars = session.cars.some(isBackOut)
    ? session.cars.map(car => (isBackOut(car) ? { ...car, stoppedFrom: null } : car))
    : session.cars
  if (events.length === 0 && cars === session.cars) return session
  return { ...session, cars, reports: reportsWith(session.reports, events) }
}
