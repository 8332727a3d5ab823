/** Where each car is on the lap: by GPS where its fix can be believed, else by dead reckoning from its last loop. */

import { speedOf } from '../timing/analysis/session-time.js'
import type { Sighting } from '../timing/changes/gps.js'
import type { Row, Session } from '../timing/model/snapshot.js'
import type { Circuit } from './circuit.js'
import { onLap } from './outline.js'

export interface Place {
  readonly row: Row
  /** The share of the lap's length, from the line. */
  readonly share: number
  /** Only of an estimate: how much further it may go before the next loop must confirm it, and how long that takes. */
  readonly onward: { readonly share: number; readonly ms: number } | null
  /** The estimate as it stood a little earlier. That changes seldom, and a page's script carries it on. */
  readonly earlier?: Place & { readonly at: number }
}

/** So often, an estimate is put right for the bends and straights that its car has passed. */
const ESTIMATE_EVERY_MS = 10_000
const OLD_FIX_MS = 10_000
/** An estimate waits this far short of a loop, as a share of the lap, so that nobody crosses the line unheard. */
const SHORT_OF_LOOP = 0.004
/** A car that is this many laps overdue is not where we would put it. */
const OVERDUE_LAPS = 2
const SLOWEST_AT_RACING_SPEED = 1.05
const QUICKEST_WHEN_NEUTRALISED = 1.35

export function isNeutralised({ info: { flag } }: Session): boolean {
  return flag === 'safety-car' || flag === 'virtual-safety-car' || flag === 'full-course-yellow' || flag === 'red'
}

/** How long the car should take for the lap that it is on. */
export function expectedLapMs(session: Session, row: Row): number | null {
  const best = row.bestLap.ms ?? session.bests.lap?.ms ?? row.lastLap.ms
  if (best === null) return null
  const last = row.lastLap.ms ?? best
  if (isNeutralised(session)) return Math.min(Math.max(last, best * QUICKEST_WHEN_NEUTRALISED), best * 2)
  return Math.max(best, Math.min(last, best * SLOWEST_AT_RACING_SPEED))
}

/** The share of a lap's time that has gone at each loop, from 0 to 1. */
function loopTimes({ bests, rows }: Session): number[] {
  const count = Math.max(1, rows[0]?.sectors.length ?? 0)
  const known = bests.sectors.length === count && bests.sectors.every(Boolean)
  const sectors = Array.from({ length: count }, (_, index) => (known && bests.sectors[index]?.ms) || 1)
  const upTo = (end: number): number => sectors.slice(0, end).reduce((sum, ms) => sum + ms, 0)
  return Array.from({ length: count + 1 }, (_, loop) => upTo(loop) / upTo(count))
}

function estimator(session: Session, circuit: Circuit, now: number): (row: Row) => Place | undefined {
  const passings = new Map(session.cars.map(car => [car.key, car.passing]))
  const [loops, speed] = [loopTimes(session), speedOf(session)]
  return row => {
    const passing = passings.get(row.key)
    if (!passing || row.state !== 'running') return undefined
    const [from = 0, to = 1] = loops.slice(passing.sector)
    const lapMs = (expectedLapMs(session, row) ?? 0) / speed
    if (!lapMs) return { row, share: circuit.placeAfter(from), onward: { share: 0, ms: 0 } }
    const drivenMs = Math.max(0, now - passing.at)
    if (drivenMs / lapMs > OVERDUE_LAPS) return undefined
    const limit = Math.max(from, to - SHORT_OF_LOOP)
    const after = (ms: number): Place => {
      const time = Math.min(from + ms / lapMs, limit)
      const share = circuit.placeAfter(time)
      return { row, share, onward: { share: onLap(circuit.placeAfter(limit) - share), ms: (limit - time) * lapMs } }
    }
    const earlierMs = drivenMs - (drivenMs % ESTIMATE_EVERY_MS)
    return Object.assign(after(drivenMs), { earlier: Object.assign(after(earlierMs), { at: passing.at + earlierMs }) })
  }
}

function byGps(row: Row, sighting: Sighting | undefined, circuit: Circuit, now: number): Place | undefined {
  // A car that has stopped on the track is rightly where it was a while ago.
  if (!sighting || (row.state !== 'stopped' && now - sighting.at > OLD_FIX_MS)) return undefined
  const share = circuit.placeOfFix?.([sighting.x, sighting.y])
  return share === undefined ? undefined : { row, share, onward: null }
}

/** The cars that are out on the track, in the order of the classification. */
export function placesOf(session: Session, circuit: Circuit, now: number): Place[] {
  const sightings = new Map(session.gps.sightings.map(sighting => [sighting.number, sighting]))
  const estimate = estimator(session, circuit, now)
  const over = session.info.status === 'provisional' || session.info.status === 'official'
  return session.rows
    .filter(({ state }) => state === 'running' || state === 'stopped' || state === 'finished')
    .flatMap(row => byGps(row, sightings.get(row.number), circuit, now) ?? (over ? undefined : estimate(row)) ?? [])
}
