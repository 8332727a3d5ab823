/** When a session is over, whether or not the timekeeper ever says so. */
import type { Session } from '../model/snapshot.js'
import { isOver } from '../model/snapshot.js'

const MINUTE_MS = 60_000

/** When a car last passed a timing point, or for a feed that has none, when the table last changed. */
export function lastRacedAt({ cars, updatedAt }: Session): number {
  return cars.reduce((latest, car) => Math.max(latest, car.passing?.at ?? 0, car.best?.at ?? 0), 0) || updatedAt
}

/** A red flag can last for hours. A session that has not begun waits for as long as it takes. */
export function hasEnded(session: Session, now: number): boolean {
  const { info, past, flagFell } = session
  if (past || isOver(info) || info.status === 'waiting') return past || isOver(info)
  const minutes = flagFell && info.part === null ? 10 : info.flag === 'red' ? 6 * 60 : 60
  return now - lastRacedAt(session) > minutes * MINUTE_MS
}
