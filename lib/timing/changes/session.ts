/** Where one session ends and the next begins, and what each is called. */

import type { Reading, SessionReading } from '../model/reading.js'
import type { Session } from '../model/snapshot.js'
import { trackDate } from '../model/track-time.js'
import { DEFAULT_SPORT } from '../sports/sports.js'
import { emptyGps } from './gps.js'

export function blankSession(): Session {
  return {
    info: {
      id: 'none',
      name: null,
      meeting: null,
      event: null,
      track: null,
      sport: DEFAULT_SPORT,
      kind: 'race',
      flag: null,
      status: 'waiting',
      unfinished: false,
      hidden: false,
      startedAt: 0,
      movedMs: 0,
      utcOffsetMinutes: null,
      lap: null,
      laps: null,
      part: null,
      partEntries: [],
      cutOff: null,
      rankedByClass: false,
      speedTraps: [],
      madeFrom: [],
    },
    clock: null,
    weather: null,
    rows: [],
    cars: [],
    bests: { lap: null, sectors: [], speeds: [] },
    messages: [],
    ticker: [],
    gps: emptyGps,
    flags: [],
    weatherLog: [],
    terms: null,
    entrants: {},
    made: null,
    corrections: [],
    alerts: [],
    reports: [],
    sent: null,
    past: false,
    updatedAt: 0,
    feed: {},
    coming: null,
    applied: [],
    floors: [],
    sectorCount: 0,
    flagFell: false,
    frame: null,
    uncorrected: null,
  }
}

function differs(old: string | undefined, fresh: string | undefined): boolean {
  return old !== undefined && fresh !== undefined && old !== fresh
}

/** The feed's key names a session, and only without one does its name. One that only arrives late is no change. */
export function isAnotherSession(old: SessionReading, fresh: SessionReading): boolean {
  return old.key !== undefined && fresh.key !== undefined ? old.key !== fresh.key : differs(old.name, fresh.name)
}

function isOver({ info: { status, part }, flagFell }: Session): boolean {
  return status === 'provisional' || status === 'official' || (flagFell && part === null)
}

/** After the flag, rows of cars that took no part are the next session's, ahead of its name. */
export function isAnotherField(session: Session, { cars = [], session: named }: Reading): boolean {
  if (named?.key !== undefined || named?.name !== undefined || !isOver(session) || session.info.rankedByClass)
    return false
  if (session.feed.key === undefined && session.feed.name === undefined) return false
  const known = new Set(session.cars.map(car => car.key))
  return cars.filter(car => !known.has(car.id ?? car.number)).length > cars.length / 2
}

/** From no laps, after the flag or under a new name: a second heat. Otherwise it is only a feed resetting. */
export function startsAgain(session: Session, { cars = [], session: named }: Reading): boolean {
  const { part } = session.info
  if (part !== null && (named?.part ?? 0) > part) return false
  return (
    (isOver(session) || differs(session.feed.name, named?.name)) &&
    cars.length > 0 &&
    cars.every(car => (car.laps ?? 0) <= 0 && car.bestLapMs === undefined && !car.partBests?.some(Boolean)) &&
    session.rows.some(row => (row.laps ?? 0) > 0)
  )
}

function slug(name: string): string {
  const bare = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ß', 'ss')
  return (bare.match(/[a-z0-9]+/g) ?? []).join('-').slice(0, 60).replace(/-$/, '') || 'session'
}

/** `2026-05-03-race`, then `2026-05-03-race-2`. */
export function sessionId(session: Session, at: number, taken: readonly string[]): string {
  const stem = `${trackDate(at, session.info.utcOffsetMinutes)}-${slug(session.info.name ?? '')}`
  let id = stem
  for (let suffix = 2; taken.includes(id); suffix++) id = `${stem}-${suffix}`
  return id
}
