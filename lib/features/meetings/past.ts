/** Where a meeting's finished sessions differ from its paperwork as it is now, and the rulings that would mend that. */

import { randomUUID } from 'node:crypto'
import { applyAction } from '../../timing/corrections/apply-action.js'
import type { Ruling, Terms } from '../../timing/model/action.js'
import { plain } from '../../timing/model/patch.js'
import { same } from '../../timing/model/same.js'
import type { Row, Session } from '../../timing/model/snapshot.js'
import { sessionDate } from '../../timing/model/track-time.js'
import { hasEnded } from '../../timing/rules/ended.js'
import { entrantIn, shareOf } from '../../timing/rules/terms.js'
import { measureOf } from '../../timing/sports/sports.js'
import { bareNumber } from './entries/match.js'
import type { Paperwork } from './filing.js'
import { entrantsOf } from './filing.js'
import type { Meeting } from './meeting.js'

export const MATTERS = ['details', 'entries', 'grids'] as const
export type Matter = (typeof MATTERS)[number]

export interface Scope {
  readonly matters: readonly Matter[]
  /** Only the cars with these numbers. */
  readonly cars?: readonly string[]
}

export interface Amendment {
  readonly before: Session
  readonly after: Session
  readonly rulings: readonly Ruling[]
}

export function ruled(session: Session, rulings: readonly Ruling[]): Session {
  const signature = { author: '', session: session.info.id }
  return rulings.reduce(
    (each, ruling) => applyAction(each, { ...ruling, ...signature, id: randomUUID() }, session.updatedAt),
    session,
  )
}

/** What is no longer set falls back on what the feed said. */
export function detailRulings({ event, track, classifiedPercent }: Terms, session: Session): Ruling[] {
  const { info, feed } = session
  const filed = {
    ...((event ?? feed.event ?? null) !== info.event && { event: event ?? '' }),
    ...((track ?? feed.track ?? null) !== info.track && { track: track ?? '' }),
  }
  const hasLaps = measureOf(info) === 'distance' && (session.made?.by ?? 'parts') === 'parts'
  const sharesLaps = hasLaps && (classifiedPercent ?? feed.classifiedPercent) !== shareOf(session)
  return [
    ...(Object.keys(filed).length > 0 ? [{ type: 'file' as const, ...filed }] : []),
    ...(sharesLaps ? [{ type: 'classified-share' as const, percent: classifiedPercent ?? null }] : []),
  ]
}

function carRulings(
  paperwork: Paperwork,
  meeting: Meeting,
  session: Session,
  { matters, cars: only }: Scope,
): Ruling[] {
  const numbers = new Map(session.rows.map(row => [row.key, bareNumber(row.number)]))
  const cars = entrantsOf(paperwork, meeting, session).flatMap(({ car, entrant }) => {
    const held = entrantIn(session, car)
    const { grid: _, ...people } = (matters.includes('entries') ? entrant : held) ?? {}
    const wanted = plain({ ...people, grid: (matters.includes('grids') ? entrant : held)?.grid })
    const asked = !only || only.some(number => bareNumber(number) === numbers.get(car))
    return asked && !same(wanted, held ?? {}) ? { car, entrant: Object.keys(wanted).length > 0 ? wanted : null } : []
  })
  return cars.length > 0 ? [{ type: 'entrants', cars }] : []
}

/** Only those that would read otherwise afterwards. */
export function amendmentsOf(paperwork: Paperwork, meeting: Meeting, scope: Scope, now: number): Amendment[] {
  const { meetings } = paperwork
  return meeting.sessions.flatMap(({ id }) => {
    const before = meetings.session(id)
    if (!before || !hasEnded(before, now)) return []
    const rulings = [
      ...(scope.matters.includes('details') ? detailRulings(meetings.termsOf(meeting), before) : []),
      ...carRulings(paperwork, meeting, before, scope),
    ]
    const after = ruled(before, rulings)
    return rulings.length > 0 && changesBetween(before, after).length > 0 ? { before, after, rulings } : []
  })
}

function sessionFacts(session: Session): Record<string, unknown> {
  const { info } = session
  const share = measureOf(info) === 'distance' && shareOf(session)
  return {
    Meeting: info.meeting,
    Event: info.event,
    Circuit: info.track,
    Date: sessionDate(info),
    'Laps needed': share && `${share} %`,
  }
}

function carFacts(row: Row | undefined): Record<string, unknown> {
  const { drivers = [], name, team, make, class: inClass, grid, classified, position } = row ?? {}
  return { drivers: drivers.join(' / ') || name, team, car: make, class: inClass, grid, place: classified && position }
}

function differences(before: Record<string, unknown>, after: Record<string, unknown>): string[] {
  return Object.keys(after)
    .filter(name => (before[name] || '') !== (after[name] || ''))
    .map(name => `${name} ${before[name] || 'none'} → ${after[name] || 'none'}`)
}

/** In the operator's words, a line for each. */
export function changesBetween(before: Session, after: Session): string[] {
  const rows = new Map(before.rows.map(row => [row.key, row]))
  const cars = after.rows.flatMap(row => {
    const changed = differences(carFacts(rows.get(row.key)), carFacts(row))
    return changed.length > 0 ? `Car ${row.number}: ${changed.join(', ')}` : []
  })
  return [...differences(sessionFacts(before), sessionFacts(after)), ...cars]
}
