/** Time that was added to a car. Few timekeepers say so: it shows as whole seconds that no lap accounts for. */
import { lapChartOf, placingOn } from '../analysis/lap-chart.js'
import { overlayOf } from '../corrections/overlay.js'
import { type Car, type HeardLap, heardLap } from '../model/car.js'
import { keptList } from '../model/same.js'
import type { Session } from '../model/snapshot.js'

/** Race times are exact but for rounding. Stated gaps are taken at other loops than lap times are. */
const [TIME_SLACK_MS, GAP_SLACK_MS] = [2, 50]

function wholeSeconds(ms: number, slackMs: number): number {
  const rounded = Math.round(ms / 1000) * 1000
  return rounded > 0 && Math.abs(ms - rounded) <= slackMs ? rounded : 0
}

/** In a feed that times to the second, what is left over is only rounding. */
export function addedOnLap(car: Car, { lap, ms, totalMs }: HeardLap): number {
  const before = heardLap(car, lap - 1)?.totalMs
  if (!before || !ms || !totalMs || (ms % 1000 === 0 && totalMs - before - ms <= 1000)) return 0
  return wholeSeconds(totalMs - before - ms, TIME_SLACK_MS)
}

const summed: WeakMap<Car['history'], number> = new WeakMap()

function addedOnLaps(car: Car): number {
  const ms = summed.get(car.history) ?? car.history.reduce((sum, lap) => sum + addedOnLap(car, lap), 0)
  summed.set(car.history, ms)
  return ms
}

/** Without race times, it is by how much more than most cars' the stated gap exceeds the one on the road. */
function addedToGaps(session: Session): Map<Car, number> {
  const chart = lapChartOf(session)
  const lastLap = Math.max(...session.cars.map(car => car.feed.laps ?? 0))
  const excesses = session.cars.flatMap((car, index) => {
    const { gap, position, laps, totalMs } = car.feed
    const statedMs = position === 1 ? 0 : gap?.laps === 0 ? gap.ms : null
    const { gapMs } = placingOn(chart, index, lastLap)
    return laps !== lastLap || totalMs || statedMs === null || gapMs === null ? [] : { car, ms: statedMs - gapMs }
  })
  const usualMs = excesses.map(({ ms }) => ms).sort((a, b) => a - b)[(excesses.length - 1) >> 1] ?? 0
  return new Map(excesses.map(({ car, ms }) => [car, wholeSeconds(ms - usualMs, GAP_SLACK_MS)]))
}

/** The desk's penalties at once, and the timekeeper's once the race is over. */
export function withAddedTime(session: Session, cars: readonly Car[]): Session {
  const { frame, corrections } = session
  const overlays = overlayOf(corrections).cars
  const told = new Map<string, number>()
  if (frame?.racing && frame.over) {
    const inGaps = cars.some(({ feed }) => feed.gap && !feed.totalMs) ? addedToGaps({ ...session, cars }) : undefined
    for (const car of cars) told.set(car.key, car.feed.penaltyMs ?? (inGaps?.get(car) || addedOnLaps(car)))
  }
  const rows = session.rows.map(row => {
    // A penalty counts for nothing where cars are ranked by their best laps, and then is in no row.
    const ruledMs = row.penaltyMs === null ? 0 : (overlays.get(row.key)?.penaltyMs ?? 0)
    const addedMs = ruledMs + (told.get(row.key) ?? 0) || null
    return addedMs === row.addedMs ? row : { ...row, addedMs }
  })
  return { ...session, rows: keptList(session.rows, rows) }
}
