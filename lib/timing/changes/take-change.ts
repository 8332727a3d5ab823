import { asSent, isClosed } from '../corrections/closed.js'
import type { Session } from '../model/snapshot.js'
import { workedOut } from '../steps.js'
import type { Change } from './change.js'

/** News of a session that the operator has closed goes to the table that is kept beside the result. */
export function takeChange(before: Session, change: Change, at: number): Session {
  const { session, cars, gone, ...rest } = change
  if (!isClosed(before) || !(session || cars || gone)) return workedOut(before, change, new Set(), at)
  const sent = workedOut(asSent(before), { session, cars, gone }, new Set(), at)
  return workedOut({ ...before, sent, corrections: sent.corrections }, rest, new Set(), at)
}
