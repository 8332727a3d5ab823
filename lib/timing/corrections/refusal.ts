import type { Action } from '../model/action.js'
import type { Correction, Post, Row, Session } from '../model/snapshot.js'
import { whyNoCountback } from '../rules/countback.js'
import { firstHeardAt } from '../rules/terms.js'
import { measureOf } from '../sports/sports.js'
import { overlayOf } from './overlay.js'

const MOST_CORRECTIONS = 5000
const MOST_TICKER_ITEMS = 5000

export function postIn(session: Session, id: string): Post | undefined {
  return session.reports.find((item): item is Post => item.type === 'post' && item.id === id)
}

/** Whether a `start` ends this session and opens another. */
export function opensSession(session: Session, action: Action): boolean {
  return action.type === 'start' && session.info.status !== 'waiting' && session.rows.length > 0
}

/** Neither can be undone: the table that stood before is no longer the session's to go back to. */
export function whyFinal({ info }: Session, { action, at }: Correction): string | null {
  if (action.type === 'take-feed') return 'That cannot be undone. Correct the values that are wrong.'
  const opened = action.type === 'start' && at === firstHeardAt(info)
  return opened ? 'That opened this session, and the one before it is in the archive. It cannot be undone.' : null
}

function refusalForDeadHeat({ rows }: Session, row: Row, key: string): string | null {
  const other = rows.find(each => each.key === key)
  if (!other) return `There is no car ${key} in this session.`
  if (other === row) return 'Name the other car of the dead heat.'
  const both = `Cars ${row.number} and ${other.number}`
  if (!row.classified || !other.classified) return `${both} must both be classified to share a place.`
  if (row.position === other.position) return `${both} already share a place.`
  const isBeside = (a: Row, b: Row): boolean => rows[rows.indexOf(a) - 1]?.position === b.position
  return isBeside(row, other) || isBeside(other, row)
    ? null
    : `${both} are not next to each other. Correct their positions first.`
}

function refusalForCar(session: Session, action: Extract<Action, { car: string }>): string | null {
  const row = session.rows.find(({ key }) => key === action.car)
  if (!row) return `There is no car ${action.car} in this session.`
  const overlay = overlayOf(session.corrections).cars.get(row.key)
  if (action.type === 'dead-heat') return refusalForDeadHeat(session, row, action.with)
  if ('lap' in action) {
    const laps = Math.max(0, (row.laps ?? 0) + row.lapsOff)
    if (action.lap < 1 || action.lap > laps) return `Car ${row.number} has no lap ${action.lap}: it has done ${laps}.`
    const deleted = overlay?.deleted.has(action.lap) ?? false
    const lap = `Lap ${action.lap} of car ${row.number}`
    if (action.type === 'delete-lap' && deleted) return `${lap} is already deleted.`
    if (action.type === 'reinstate-lap' && !deleted) return `${lap} has not been deleted here.`
  }
  if (action.type === 'position' && (action.position < 1 || action.position > session.rows.length)) {
    return `There is no position ${action.position}. Give one from 1 to ${session.rows.length}.`
  }
  if (action.type === 'penalty' && measureOf(session.info) === 'best-lap') {
    return 'A time penalty applies only to a race. Delete a lap or correct the position instead.'
  }
  if (action.type === 'laps-off' && measureOf(session.info) !== 'distance') return 'Laps are taken off only in a race.'
  if (action.type === 'laps-off' && (action.laps < 1 || action.laps > (row.laps ?? 0))) {
    return `Car ${row.number} has ${row.laps ?? 0} laps, so ${action.laps} cannot be taken off.`
  }
  if (action.type === 'places-dropped' && action.places < 1) return 'Drop it by one place at least.'
  if (action.type === overlay?.outcome) return `That has already been ruled for car ${row.number}.`
  if (action.type === 'disqualify' && overlay?.disqualified) return `Car ${row.number} is already disqualified.`
  return null
}

function refusalForPost(session: Session, action: Extract<Action, { post: string }>): string | null {
  const post = postIn(session, action.post)
  if (!post) return 'There is no such post in this session. It may have been withdrawn.'
  if (action.type === 'edit' && action.revision !== post.revision) {
    return `Someone has edited this post since revision ${action.revision}. Read revision ${post.revision}, then save again.`
  }
  return null
}

/** Why an action cannot be taken, in words for its author, or `null` where it can. One already taken is no fault. */
export function refusalOf(session: Session, action: Action): string | null {
  const { id, status, hidden, unfinished } = session.info
  if (session.applied.includes(action.id)) return null
  if (action.session !== id) return `This was meant for session ${action.session}, and the session now is ${id}.`
  if (action.type === 'entries') return null
  if (action.type === 'make')
    return session.made || (session.past && session.cars.length === 0) ? null : 'A feed gave this session.'
  if ('post' in action) return refusalForPost(session, action)
  if (action.type === 'post') return session.reports.length < MOST_TICKER_ITEMS ? null : 'The ticker is full.'
  if (action.type === 'undo') {
    const correction = session.corrections.find(({ action: { id } }) => id === action.correction)
    if (!correction) return 'There is no such correction in this session.'
    return (
      whyFinal(session, correction) ?? (correction.undone && `${correction.undone.author} has already undone this.`)
    )
  }
  if (session.corrections.length >= MOST_CORRECTIONS) return `A session takes at most ${MOST_CORRECTIONS} corrections.`
  if ('car' in action) return refusalForCar(session, action)
  if (action.type === 'count-back') return whyNoCountback(session, action.lap)
  if (action.type === 'hide' && hidden) return 'The session is already hidden.'
  if (action.type === 'end' && !unfinished && (status === 'provisional' || status === 'official'))
    return 'The session is already over.'
  if (action.type === 'take-feed' && !session.sent) return 'The timekeeper has sent nothing new for this session.'
  if (
    action.type === 'classified-share' &&
    action.percent !== null &&
    !(action.percent >= 0 && action.percent <= 100)
  ) {
    return 'Give a share from 0 to 100 per cent.'
  }
  if (action.type === 'official' && status === 'official') return 'The result is already official.'
  if (action.type === 'official' && session.rows.length === 0) return 'There is no result yet.'
  return null
}
