/** Takes the timekeeper's news into a session's facts. */

import { contested } from '../corrections/contest.js'
import { type Car, newCar } from '../model/car.js'
import { clockFrom } from '../model/clock.js'
import { patched } from '../model/patch.js'
import type { Fix } from '../model/reading.js'
import { kept, keptList } from '../model/same.js'
import type { Alert, Session } from '../model/snapshot.js'
import { intoPart, withElimination } from '../rules/knock-out.js'
import { alertsWith, lapLeap } from '../rules/plausibility.js'
import type { Change } from './change.js'
import { type Conditions, driven, neutralises } from './crossing.js'
import { foldGps } from './gps.js'

/** A timekeeper may show the flag in the feed a moment after the winner has taken it. */
const LATE_FLAG_MS = 10_000
const ABSENT_CARS_KEPT = 500

function underNewFlag(before: Session, session: Session, at: number): readonly Car[] {
  const { flag = null, laps = Number.POSITIVE_INFINITY } = session.feed
  const leader = before.cars.find(car => car.key === before.rows[0]?.key)
  const crossing = leader?.history.at(-1)?.at ?? 0
  // In a replay at speed, a whole lap may pass in less than that moment.
  const lateMs = Math.min(LATE_FLAG_MS, (crossing - (leader?.history.at(-2)?.at ?? 0)) / 2)
  const won = before.frame?.racing && ((leader?.feed.laps ?? 0) >= laps || at - crossing <= lateMs)
  const cars = session.cars.map(car =>
    kept(car, {
      ...car,
      neutralised: (car.neutralised && before.info.status !== 'waiting') || neutralises(flag),
      tookFlag: session.flagFell && (car.tookFlag || (won === true && (car.history.at(-1)?.at ?? 0) >= crossing)),
    }),
  )
  return keptList(session.cars, cars)
}

export function withSessionNews(before: Session, change: Change, touched: Set<string>, at: number): Session {
  if (!change.session) return before
  const feed = patched(before.feed, change.session)
  const flagFell = feed.flag === undefined ? before.flagFell && before.rows.length > 0 : feed.flag === 'chequered'
  let session = { ...before, feed, flagFell }
  if (feed.flag !== before.feed.flag) session = { ...session, cars: underNewFlag(before, session, at) }
  const from = before.feed.part ?? 1
  if (feed.part !== undefined && feed.part !== from) {
    const { part, partEntries = [] } = feed
    const rows = new Map(before.rows.map(row => [row.key, row]))
    const cars = session.cars.map(car => kept(car, intoPart(car, from, part, partEntries, rows.get(car.key))))
    session = { ...session, cars: keptList(session.cars, cars), flagFell: feed.flag === 'chequered' }
  }
  if (feed.part !== before.feed.part) for (const car of session.cars) touched.add(car.key)
  return session
}

export function withCarNews(session: Session, change: Change, touched: Set<string>, at: number): Session {
  if (!change.cars && !change.gone) return session
  const { feed, flagFell, floors } = session
  let { sectorCount, corrections } = session
  for (const [, patch] of change.cars ?? []) {
    sectorCount = Math.max(sectorCount, patch.sectors?.length ?? 0, patch.bestSectors?.length ?? 0)
  }
  const waiting = feed.phase === undefined ? session.info.status === 'waiting' : feed.phase === 'waiting'
  const now: Conditions = {
    at,
    flag: feed.flag ?? null,
    flagFell,
    waiting,
    part: feed.part ?? null,
    sectorCount,
    statesBests: feed.statesBests,
  }
  const cars = new Map<string, Car>()
  for (const car of session.cars) cars.set(car.key, car)
  const positions = new Map<string, number>()
  for (const row of session.rows) positions.set(row.key, row.position)
  const leaps: Alert[] = []
  for (const [key, patch] of change.cars ?? []) {
    const car = cars.get(key) ?? newCar(key)
    const reading = patched(car.feed, patch)
    leaps.push(...lapLeap(car, reading, floors, at))
    corrections = contested(corrections, car, reading, at)
    cars.set(key, driven(car, reading, now, positions.get(key) ?? null))
    touched.add(key)
  }
  for (const key of change.gone ?? []) {
    const car = cars.get(key)
    if (car?.history.length) cars.set(key, { ...car, listed: false })
    else cars.delete(key)
  }
  const absent = change.gone ? [...cars.values()].filter(car => !car.listed) : []
  for (const { key } of absent.slice(0, -ABSENT_CARS_KEPT)) cars.delete(key)
  if (sectorCount !== session.sectorCount) for (const key of cars.keys()) touched.add(key)
  const alerts = leaps.length > 0 ? alertsWith(session.alerts, leaps, floors) : session.alerts
  return { ...session, cars: [...cars.values()], sectorCount, corrections, alerts }
}

export function withKnockOut(session: Session, touched: Set<string>): Session {
  const { part, partEntries = [] } = session.feed
  if (part === undefined) return session
  const told = session.cars.some(car => car.feed.eliminated)
  const known = new Set(session.rows.map(row => row.key))
  const cars = session.cars.map(car => {
    const next = withElimination(car, part, partEntries, told, !known.has(car.key))
    if (next !== car) touched.add(car.key)
    return next
  })
  return { ...session, cars: keptList(session.cars, cars) }
}

export function withSurroundings(before: Session, { coming, clock, weather }: Change, at: number): Session {
  let session = before
  if (coming !== undefined) session = { ...session, coming }
  if (clock) session = { ...session, clock: clockFrom(clock, at) }
  return weather ? { ...session, weather } : session
}

export function withFixes(session: Session, fixes: readonly Fix[], at: number): Session {
  return { ...session, gps: foldGps(session.gps, fixes, session.rows, at) }
}

export function movesTable({ session, cars, gone, clock }: Change): boolean {
  return Boolean(session || cars || gone || clock)
}
