/** From a snapshot and an entry to the next snapshot. No I/O, no settings and no clock: an entry carries its time. */

import { applyAction, filed } from '../corrections/apply-action.js'
import { asSent } from '../corrections/closed.js'
import { opensSession, refusalOf } from '../corrections/refusal.js'
import type { Action } from '../model/action.js'
import { type Entry, nextVersion } from '../model/entry.js'
import type { Reading } from '../model/reading.js'
import type { Row, Session, Snapshot } from '../model/snapshot.js'
import { changeFrom } from './change.js'
import { blankSession, sessionId } from './session.js'
import { takeChange } from './take-change.js'

/** Ids begin with their date, so only recent ones can be wanted again. */
const IDS_KEPT = 1000

export function emptySnapshot(): Snapshot {
  const changed = { banner: 0, table: 0, order: 0, messages: 0, ticker: 0, gps: 0, archive: 0 }
  return { version: 0, silentSince: null, session: blankSession(), earlierIds: [], changed }
}

function samePlace(a: Row, b: Row | undefined): boolean {
  if (a === b) return true
  const sameCar = a.key === b?.key && a.number === b.number && a.name === b.name && a.shortName === b.shortName
  return (
    sameCar &&
    a.classified === b.classified &&
    a.tag === b.tag &&
    a.state === b.state &&
    a.class === b.class &&
    a.team === b.team &&
    a.make === b.make
  )
}

function sameOrder(a: Session, b: Session): boolean {
  if (a.bests.lap?.number !== b.bests.lap?.number || a.rows.length !== b.rows.length) return false
  return a.rows === b.rows || a.rows.every((row, i) => samePlace(row, b.rows[i]))
}

function changedBy(old: Snapshot, session: Session, silentSince: number | null, entry: Entry): Snapshot['changed'] {
  const { version } = entry
  const { changed, session: was } = old
  const since = (last: number, stays: boolean): number => (stays && session.info.id === was.info.id ? last : version)
  const banner = session.info === was.info && session.clock === was.clock && session.weather === was.weather
  return {
    banner: since(changed.banner, banner && silentSince === old.silentSince),
    table: since(changed.table, session.rows === was.rows && session.cars === was.cars && session.bests === was.bests),
    order: since(changed.order, sameOrder(session, was)),
    messages: since(changed.messages, session.messages === was.messages),
    ticker: since(changed.ticker, session.ticker === was.ticker),
    gps: since(changed.gps, session.gps === was.gps),
    archive: since(changed.archive, entry.type !== 'action' || entry.action.session === was.info.id),
  }
}

/** A session by the operator's hand. It inherits the feed's name for it, or the next reading would open another. */
function openedBy(action: Action, old: Session, at: number): Session {
  const blank = blankSession()
  return applyAction({ ...blank, feed: asSent(old).feed, info: { ...blank.info, id: action.session } }, action, at)
}

/** The session after an entry, and whether it is a new one. */
function sessionAfter(old: Session, entry: Entry): [Session, boolean] {
  if (entry.type === 'reading') {
    const opens = entry.change.opens === true
    return [takeChange(opens ? blankSession() : old, entry.change, entry.at), opens]
  }
  if (entry.type !== 'action') return [old, false]
  const { action, at } = entry
  const opens = opensSession(old, action) && !old.applied.includes(action.id) && refusalOf(old, action) === null
  return [opens ? openedBy(action, old, at) : applyAction(old, action, at), opens]
}

/** An id is for good once the session has a table, or the operator has started it. Until then it follows the name. */
function needsId(old: Session, session: Session): boolean {
  if (old.rows.length > 0 || session === old) return false
  if (old.info.id === 'none') return session.rows.length > 0 || session.info.name !== null
  return session.info.name !== old.info.name && !old.corrections.some(({ action }) => action.type === 'start')
}

export function fold(snapshot: Snapshot, entry: Entry): Snapshot {
  const { version, at } = entry
  const old = snapshot.session
  let [session, opens] = sessionAfter(old, entry)
  const earlierIds = opens ? [...snapshot.earlierIds, old.info.id].slice(-IDS_KEPT) : snapshot.earlierIds
  if (opens || needsId(old, session)) {
    session = { ...session, info: { ...session.info, id: sessionId(session, at, earlierIds), startedAt: at } }
  }
  if (entry.filing) session = filed(session, entry.filing, at)
  const silentSince = entry.type === 'silence' ? at : entry.type === 'action' ? snapshot.silentSince : null
  return { version, silentSince, session, earlierIds, changed: changedBy(snapshot, session, silentSince, entry) }
}

/** Change and fold in one, where there is no log between them. */
export function advance(snapshot: Snapshot, reading: Reading, at: number): Snapshot {
  const change = changeFrom(snapshot, reading, at)
  if (!change) return snapshot
  const previous = snapshot.version
  return fold(snapshot, { type: 'reading', change, version: nextVersion(previous, at), previous, at })
}
