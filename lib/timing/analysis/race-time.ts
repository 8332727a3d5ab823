/** The race's own time, which a replay at speed keeps and the clock on the wall does not. */
import type { HeardLap } from '../model/car.js'
import type { Flag } from '../model/reading.js'
import type { Session } from '../model/snapshot.js'
import type { Span } from './car-race.js'
import type { Finish } from './outlook.js'
import { raceTimeOf, speedOf } from './session-time.js'

/** At the latest crossing of the line. */
export function raceTimeNow(session: Session): number {
  return session.cars.reduce((latest, { history }) => {
    const last = history.at(-1)
    return Math.max(latest, (last && raceTimeOf(session, last)) ?? 0)
  }, 0)
}

/** The race time at which the clock runs out. */
export function scheduledEnd(session: Session): number | null {
  const { clock } = session
  if (!clock?.remainingMs) return null
  if (clock.elapsedMs !== null) return clock.elapsedMs + clock.remainingMs
  const lastAt = Math.max(...session.cars.map(car => car.history.at(-1)?.at ?? 0))
  return lastAt > 0 ? raceTimeNow(session) + clock.remainingMs - (lastAt - clock.at) : null
}

export function finishOf(session: Session): Finish {
  const { info, rows } = session
  const [atMs, leader] = [scheduledEnd(session), rows[0]]
  const lapsToGo = info.laps === null ? null : Math.max(0, info.laps - (leader?.laps ?? 0))
  if (atMs === null)
    return lapsToGo === null ? (session.clock?.remainingMs === 0 ? { lapsToGo: 1 } : null) : { lapsToGo }
  const byDistanceMs = (leader?.totalMs ?? 0) + (lapsToGo ?? 0) * (leader?.bestLap.ms ?? 0)
  return lapsToGo !== null && byDistanceMs < atMs ? { lapsToGo } : { atMs }
}

/** 0 once the session is over, and `null` where the feed does not say how long it is. */
export function timeToGo(session: Session): number | null {
  if (session.flagFell || session.info.status === 'provisional' || session.info.status === 'official') return 0
  const finish = finishOf(session)
  if (!finish) return null
  const ms =
    'atMs' in finish ? finish.atMs - raceTimeNow(session) : finish.lapsToGo * (session.rows[0]?.bestLap.ms ?? 0)
  return ms > 0 ? ms : null
}

/** A lap, and where the session holds it. */
interface Crossing {
  readonly lap: HeardLap
  readonly at: number
  readonly car: number
  readonly index: number
}

/** The last crossing up to an instant and the first after it, whichever cars made them. */
interface Around {
  before?: Crossing
  after?: Crossing
}

function crossingsAround({ cars }: Session, instant: number): Around {
  const around: Around = {}
  for (const [car, { history }] of cars.entries()) {
    const last = Math.max(
      0,
      history.findLastIndex(({ at }) => at !== null && at <= instant),
    )
    for (const index of [last, last + 1]) {
      const lap = history[index]
      if (!lap || lap.at === null) continue
      const crossing = { lap, at: lap.at, car, index }
      if (lap.at <= instant && (!around.before || lap.at > around.before.at)) around.before = crossing
      if (lap.at > instant && (!around.after || lap.at < around.after.at)) around.after = crossing
    }
  }
  return around
}

/** A feed that is joined late begins with crossings that nobody heard, which are the earliest that an instant can be. */
function joinedAt({ cars }: Session): number {
  return cars.reduce((ms, { history: [first] }) => (first?.at === null ? Math.max(ms, first.totalMs ?? 0) : ms), 0)
}

function timeBetween(session: Session, { before, after }: Around, instant: number): number {
  const msOf = ({ lap }: Crossing): number => raceTimeOf(session, lap) ?? 0
  const speed = speedOf(session)
  if (!before) return after ? msOf(after) - Math.round((after.at - instant) * speed) : 0
  return Math.min(msOf(before) + Math.round((instant - before.at) * speed), msOf(after ?? before))
}

/** An instant, placed between the crossings before and after it. */
export function raceTimeAt(session: Session, instant: number): number {
  return Math.max(joinedAt(session), timeBetween(session, crossingsAround(session, instant), instant))
}

const found: WeakMap<Session['flags'][number], Around> = new WeakMap()

/** What was found in one version holds in another only if that has the same laps: a delayed viewer's may not, yet. */
function crossingsAroundFlag(session: Session, change: Session['flags'][number]): Around {
  const known = found.get(change)
  const isHeld = ({ lap, car, index }: Crossing): boolean => session.cars[car]?.history[index] === lap
  if (known && Object.values(known).every(isHeld)) return known
  const around = crossingsAround(session, change.at)
  if (around.after) found.set(change, around)
  return around
}

/** Each spell under a flag other than green. One that lasts runs up to the latest crossing. */
export function flagPeriods(session: Session): (Span & { readonly flag: Flag })[] {
  const [joinedMs, nowMs] = [joinedAt(session), raceTimeNow(session)]
  const starts = session.flags.map(change =>
    Math.max(joinedMs, timeBetween(session, crossingsAroundFlag(session, change), change.at)),
  )
  return session.flags.flatMap(({ flag }, index) =>
    flag === 'green' || flag === 'chequered'
      ? []
      : { flag, fromMs: starts[index] ?? 0, toMs: starts[index + 1] ?? nowMs },
  )
}
