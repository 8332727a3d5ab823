/** How an imported session is known again, when it is imported a second time with the same files or with more. */

import { createHash } from 'node:crypto'
import { isClosed } from '../../timing/corrections/closed.js'
import { same } from '../../timing/model/same.js'
import type { Session, TickerItem } from '../../timing/model/snapshot.js'
import { asPast, withFigures } from '../../timing/rules/classify.js'
import { firstHeardAt } from '../../timing/rules/terms.js'
import type { Cover } from './record.js'

const ENDING = /_[\da-f]{6}$/
const DAY_MS = 86_400_000

export function isImported(id: string): boolean {
  return ENDING.test(id)
}

/** An import's id ends in a digest of its result, so it meets no live id. `repeat` counts earlier sessions of its name. */
export function endingOf({ rows, feed, info }: Session, repeat: number): string {
  const result = rows.map(row => [row.key, row.name, row.laps, row.totalMs, row.bestLap.ms])
  const digest = createHash('sha256').update(JSON.stringify([feed.key, info.name, repeat, result]))
  return `_${digest.digest('hex').slice(0, 6)}`
}

/** Without opening it. A file that names no date is dated anew each time. */
export function mayBeSame({ info, cars }: Cover, session: Session): boolean {
  const sameDay = Math.abs(firstHeardAt(info) - session.info.startedAt) < DAY_MS
  return (
    isImported(info.id) &&
    info.madeFrom.length === 0 &&
    (sameDay || (info.name === session.info.name && Math.abs(cars - session.rows.length) <= 5))
  )
}

function lapTimes({ cars }: Session): Set<string> {
  return new Set(
    cars.flatMap(({ feed, history }) => {
      // A classification alone names one lap of each car.
      const laps = history.some(({ ms }) => ms) ? history : [{ lap: feed.bestLapNumber, ms: feed.bestLapMs }]
      return laps.flatMap(({ lap, ms }) => (ms ? `${feed.number} ${lap} ${ms}` : []))
    }),
  )
}

/** No two sessions share their lap times, and a timekeeper mends only a few. */
export function isSameSession(a: Session, b: Session): boolean {
  const [few = new Set(), many = new Set()] = [lapTimes(a), lapTimes(b)].sort((x, y) => x.size - y.size)
  const enough = a.info.name === b.info.name ? 5 : 20
  return few.size >= enough && [...few].filter(lap => many.has(lap)).length >= 0.9 * few.size
}

/** Fewer files must not undo what more of them told. */
export function tellsMore(fresh: Session, earlier: Session): boolean {
  const [ours, theirs] = [detailOf(fresh), detailOf(earlier)]
  return (
    ours > theirs ||
    (ours === theirs &&
      !same(
        fresh.cars.map(car => car.feed),
        earlier.cars.map(car => car.feed),
      ))
  )
}

function detailOf({ cars, weatherLog, messages }: Session): number {
  return cars.reduce(
    (sum, car) => sum + car.history.length + Object.keys(car.feed).length,
    weatherLog.length + messages.length,
  )
}

/** The new files under the earlier import's id, meeting and rulings. One that is closed takes them only by a ruling. */
export function reimported(earlier: Session, fresh: Session): Session {
  const { terms, corrections, applied, reports } = earlier
  const info = { ...fresh.info, id: earlier.info.id, startedAt: firstHeardAt(earlier.info), movedMs: 0 }
  const said = (report: TickerItem): boolean => report.type === 'post'
  const ours = earlier.messages.filter(({ id }) => corrections.some(({ action }) => action.id === id))
  const replaced = withFigures({
    ...asPast(fresh),
    ...{ info, terms, corrections, applied },
    entrants: { ...fresh.entrants, ...earlier.entrants },
    reports: [...fresh.reports, ...reports.filter(said)],
    messages: [...fresh.messages, ...ours],
  })
  return isClosed(earlier) ? { ...earlier, sent: replaced } : replaced
}
