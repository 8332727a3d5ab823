import { withTicker } from '../analysis/ticker.js'
import { withMessages } from '../changes/messages.js'
import type { Action, Filing, Posting, Signature } from '../model/action.js'
import type { Correction, Report, Session } from '../model/snapshot.js'
import { classified, withFigures } from '../rules/classify.js'
import { asSent, isClosed } from './closed.js'
import { withMadeFacts } from './made.js'
import { opensSession, refusalOf } from './refusal.js'

const IDS_KEPT = 1000

function reportsAfter({ reports, info }: Session, action: Signature & Posting, at: number): readonly Report[] {
  if (action.type === 'post') {
    const { id, text, author, pinned } = action
    return [...reports, { type: 'post', id, at, lap: info.lap, text, author, pinned, editedAt: null, revision: 1 }]
  }
  return reports.flatMap(item => {
    if (item.type !== 'post' || item.id !== action.post) return item
    if (action.type === 'edit') return { ...item, text: action.text, editedAt: at, revision: item.revision + 1 }
    return action.type === 'pin' ? { ...item, pinned: action.pinned } : []
  })
}

/** Classifies a session that the desk has changed, and beside it what the timekeeper has sent since it was closed. */
function reclassified(session: Session, cars: readonly string[], at: number): Session {
  const anew = (facts: Session): Session => classified(facts, new Set(cars), facts.past ? facts.updatedAt : at)
  return session.sent ? { ...anew(session), sent: anew(asSent(session)) } : anew(session)
}

function keysTouchedBy(action: Correction['action'], { cars }: Session): string[] {
  if (action.type === 'entrants') return action.cars.map(({ car }) => car)
  // A dead heat, and whatever ends one, bears on another car too.
  return 'car' in action || action.type === 'count-back' ? cars.map(({ key }) => key) : []
}

function corrected(
  before: Session,
  corrections: readonly Correction[],
  action: Correction['action'],
  at: number,
): Session {
  const session = reclassified({ ...before, corrections }, keysTouchedBy(action, before), at)
  return action.type === 'take-feed' || !isClosed(session) ? (session.sent ?? session) : session
}

export function filed(session: Session, { cars, terms }: Filing, at: number): Session {
  const entrants = new Map(Object.entries(session.entrants))
  for (const { car, entrant } of cars) {
    if (entrant) entrants.set(car, entrant)
    else entrants.delete(car)
  }
  const keys = cars.map(({ car }) => car)
  return reclassified({ ...session, terms: terms ?? session.terms, entrants: Object.fromEntries(entrants) }, keys, at)
}

function undo(session: Session, id: string, author: string, at: number): Session {
  const target = session.corrections.find(({ action }) => action.id === id) as Correction
  const corrections = session.corrections.map(other =>
    other === target ? { ...other, undone: { author, at } } : other,
  )
  if (target.action.type !== 'message') return corrected(session, corrections, target.action, at)
  return { ...session, corrections, messages: session.messages.filter(message => message.id !== id) }
}

/** The session after an action, live or archived. One that is refused, or was taken before, changes nothing. */
export function applyAction(before: Session, action: Action, at: number): Session {
  const taken = before.applied.includes(action.id) || before.corrections.some(({ action: { id } }) => id === action.id)
  if (taken || opensSession(before, action) || refusalOf(before, action) !== null) return before
  const session = { ...before, applied: [...before.applied, action.id].slice(-IDS_KEPT) }
  if (action.type === 'post' || 'post' in action)
    return withTicker({ ...session, reports: reportsAfter(session, action, at) })
  if (action.type === 'entries') return filed(session, action, at)
  if (action.type === 'make') return filed(withFigures(withMadeFacts(session, action)), action.filing, at)
  if (action.type === 'undo') return undo(session, action.correction, action.author, at)
  const corrections = [...session.corrections, { action, at, undone: null, contestedAt: null }]
  if (action.type !== 'message') return corrected(session, corrections, action, at)
  return withMessages({ ...session, corrections }, [{ id: action.id, text: action.text }], at)
}
