/** When the session got under way. Its cars may be listed an hour before that. */
import type { Clock, Moment, Session } from '../model/snapshot.js'

const known: WeakMap<Moment | Clock, number | null> = new WeakMap()

function startBy({ cars }: Session, sign: Moment | Clock): number | null {
  const elapsedMs = sign.elapsedMs ?? ('flag' in sign && sign.flag === 'green' ? 0 : null)
  if (elapsedMs === null) return null
  const start = sign.at - elapsedMs
  // A flag that the feed tells late, or a clock that has stood, would put laps before the start.
  return cars.some(({ history }) => (history.find(({ at }) => at !== null)?.at ?? start) < start) ? null : start
}

/** An instant at which the session's time is known: the first flag's or, in a past session without flags, the last clock's. */
export function beginningOf(session: Session): { readonly at: number; readonly elapsedMs: number } {
  const sign = session.flags[0] ?? (session.past ? session.clock : null)
  if (sign && !known.has(sign)) known.set(sign, startBy(session, sign))
  const start = sign && known.get(sign)
  return sign && start ? { at: sign.at, elapsedMs: sign.at - start } : { at: session.info.startedAt, elapsedMs: 0 }
}

export function startOf(session: Session): number {
  const { at, elapsedMs } = beginningOf(session)
  return at - elapsedMs
}
