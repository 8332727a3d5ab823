/** Tells the operator when the timekeeper changes a value that is already corrected, lest it count twice. */
import { type Car, heardLap } from '../model/car.js'
import type { CarReading } from '../model/reading.js'
import { keptList } from '../model/same.js'
import type { Correction } from '../model/snapshot.js'

/** Less than any penalty, and more than any rounding. */
const SLACK_MS = 500

/** A timekeeper's penalty shows as total time that no lap accounts for. */
function addsTime(old: CarReading, fresh: CarReading): boolean {
  if (old.penaltyMs !== fresh.penaltyMs) return true
  if (old.totalMs === undefined || fresh.totalMs === undefined) return false
  const laps = (fresh.laps ?? 0) - (old.laps ?? 0)
  const driven = laps === 0 ? 0 : laps === 1 ? fresh.lastLapMs : undefined
  return driven !== undefined && Math.abs(fresh.totalMs - old.totalMs - driven) > SLACK_MS
}

function changesLap(car: Car, fresh: CarReading, lap: number): boolean {
  const old = car.feed
  if ((fresh.laps ?? 0) < lap) return (old.laps ?? 0) >= lap
  if (old.laps === lap && fresh.laps === lap && old.lastLapMs !== fresh.lastLapMs) return true
  const wasBest = old.bestLapMs !== undefined && (old.bestLapNumber === lap || heardLap(car, lap)?.ms === old.bestLapMs)
  return wasBest && (fresh.bestLapMs ?? Number.POSITIVE_INFINITY) > (old.bestLapMs ?? 0)
}

function touches({ action, contestedAt }: Correction, car: Car, fresh: CarReading): boolean {
  if (!('car' in action) || action.car !== car.key) return false
  if (['add-stop', 'strike-stop', 'dead-heat', 'withhold'].includes(action.type)) return false
  if ('lap' in action) return changesLap(car, fresh, action.lap)
  if (action.type === 'penalty') return addsTime(car.feed, fresh)
  if (action.type === 'disqualify') return fresh.state === 'disqualified' && car.feed.state !== 'disqualified'
  if (action.type === 'laps-off') return (fresh.laps ?? 0) < (car.feed.laps ?? 0)
  // While laps are being driven, places change by themselves.
  if (action.type === 'places-dropped') return car.tookFlag && car.feed.position !== fresh.position
  // From the first change on, the feed's name is another driver's.
  if (action.type === 'name') return contestedAt === null && car.feed.name !== fresh.name
  if (action.type === 'class' || action.type === 'position') {
    return car.feed[action.type] !== fresh[action.type]
  }
  return (fresh.laps ?? 0) > (car.feed.laps ?? 0)
}

export function contested(old: readonly Correction[], car: Car, fresh: CarReading, at: number): readonly Correction[] {
  const corrections = old.map(correction =>
    !correction.undone && touches(correction, car, fresh) ? { ...correction, contestedAt: at } : correction,
  )
  return keptList(old, corrections)
}
