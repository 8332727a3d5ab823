/** A session's figures where the timekeeper has said nothing new. Live and archived sessions take the same steps. */
import { clockAt } from '../model/clock.js'
import type { Session } from '../model/snapshot.js'
import { workedOut } from '../steps.js'

/** Raise it with a rule that can change a past session's result or status: the archive's list and the summaries are then made anew. */
export const RULES_EDITION = 2

/** `touched` holds the keys of the cars that have changed since the rows were made. */
export function classified(session: Session, touched: Set<string>, at: number): Session {
  return workedOut(session, null, touched, at)
}

/** Every figure anew, for a session of which only the facts are sure. Nothing is news, so nobody is alerted. */
export function withFigures(facts: Session): Session {
  const all = new Set(facts.cars.map(car => car.key))
  return { ...classified(facts, all, facts.updatedAt), alerts: facts.alerts }
}

/** A session that is past is never live, and its clock stands. */
export function asPast(session: Session): Session {
  if (session.past) return session
  const { clock, cars } = session
  const lastSeen = cars.reduce((latest, car) => Math.max(latest, car.passing?.at ?? 0), clock?.at ?? 0)
  const stopped = clock?.running ? { ...clockAt(clock, lastSeen), running: false } : clock
  return classified({ ...session, clock: stopped, past: true }, new Set(), session.updatedAt)
}
