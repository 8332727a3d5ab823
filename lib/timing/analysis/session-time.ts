/** The session's own time, for a feed that gives no race times. A replay at speed is heard faster than it was driven. */
import type { Car } from '../model/car.js'
import { heardLap } from '../model/car.js'
import type { Lap, Session } from '../model/snapshot.js'
import { lapChartOf, placingOn } from './lap-chart.js'
import { beginningOf } from './start.js'
import { median } from './stops.js'

const [CARS_ASKED, LAPS_ASKED] = [12, 8]
/** Delays on the way make a live feed look a little quick or slow. */
const LEAST_SPEED_UP = 1.3

const speeds: WeakMap<readonly Car[], number> = new WeakMap()

function speedsOf({ history }: Car): number[] {
  return history.slice(-LAPS_ASKED).flatMap(({ lap, ms, at }, index, laps) => {
    const before = laps[index - 1]
    return ms && at && before?.at && before.lap === lap - 1 && at > before.at ? ms / (at - before.at) : []
  })
}

/** Milliseconds of the session to one of ours: 1, but for a replay at speed. */
export function speedOf({ cars }: Session): number {
  let speed = speeds.get(cars)
  if (speed === undefined) {
    const asked = cars.filter(car => car.history.length > 1).slice(0, CARS_ASKED)
    const usual = median(asked.flatMap(speedsOf)) ?? 1
    speed = usual < LEAST_SPEED_UP ? 1 : Number(usual.toPrecision(2))
    speeds.set(cars, speed)
  }
  return speed
}

function sinceStart(session: Session, instant: number): number {
  const { at, elapsedMs } = beginningOf(session)
  return Math.round(elapsedMs + (instant - at) * speedOf(session))
}

const firstCrossings: WeakMap<readonly Car[], readonly (number | undefined)[]> = new WeakMap()

/** By lap, when the first car ended it: its lap time on from the lap before, or else when it was heard. */
function leadersTimes(session: Session): readonly (number | undefined)[] {
  const known = firstCrossings.get(session.cars)
  if (known) return known
  const chart = lapChartOf(session)
  const times: (number | undefined)[] = [0]
  for (let lap = 1; lap < chart.orders.length; lap++) {
    const index = chart.orders[lap]?.places.indexOf(1) ?? -1
    const car = session.cars[index]
    const { ms, at } = (car && heardLap(car, lap)) ?? {}
    const [before, behindMs] = [times[lap - 1], lap === 1 ? 0 : placingOn(chart, index, lap - 1).gapMs]
    const carried = before !== undefined && behindMs !== null && ms ? before + behindMs + ms : undefined
    times.push(carried ?? (at ? sinceStart(session, at) : undefined))
  }
  firstCrossings.set(session.cars, times)
  return times
}

/** When a lap ended. Outside a race it is the time since the session began. */
export function raceTimeOf(session: Session, lap: Pick<Lap, 'lap' | 'totalMs' | 'at'> & Partial<Lap>): number | null {
  if (session.info.kind === 'race') {
    if (lap.totalMs !== null) return lap.totalMs
    const leadersMs = leadersTimes(session)[lap.lap]
    if (leadersMs !== undefined && typeof lap.gapMs === 'number') return leadersMs + lap.gapMs
  }
  return lap.at === null ? null : sinceStart(session, lap.at)
}
