import { LRUCache } from 'lru-cache'
import { renamingOf } from '../corrections/names.js'
import { overlayOf } from '../corrections/overlay.js'
import { type Car, type HeardLap, heardLap } from '../model/car.js'
import { series } from '../model/series.js'
import { isOver, type Lap, type Row, type Session } from '../model/snapshot.js'
import { addedOnLap } from '../rules/added-time.js'
import { lapChartOf, MOST_LAPS, placingOn } from './lap-chart.js'
import { countedVisits, stopMarker, stopSources } from './stop-laps.js'

function unheard(lap: number): HeardLap {
  return {
    lap,
    ms: null,
    totalMs: null,
    sectors: [],
    position: null,
    gapMs: null,
    at: null,
    driver: null,
    compound: null,
    part: null,
    pitted: false,
    pitMs: null,
    neutralised: false,
  }
}

/** The laps of a 24-hour race. Many pages ask for the same cars' at each version, and few of those have changed. */
const MOST_LAPS_HELD = 60_000

const held: LRUCache<Car['history'], { sources: readonly unknown[]; laps: readonly Lap[] }> = new LRUCache({
  maxSize: MOST_LAPS_HELD,
  sizeCalculation: ({ laps }) => laps.length + 1,
})

/** Every lap of a car from the first to its lap count, with corrections laid over them. */
export function lapsOf(session: Session, key: string): readonly Lap[] {
  const index = session.cars.findIndex(candidate => candidate.key === key)
  const car = session.cars[index]
  if (!car) return []
  const sources = [...sessionSources(session), ...carSources(session, index), car.feed.name, car.crew.length]
  const known = held.get(car.history)
  if (known?.sources.every((source, place) => source === sources[place])) return known.laps
  const laps = workOut(session, car, index)
  held.set(car.history, { sources, laps })
  return laps
}

/** A lap that is quicker than the timekeeper's best for the car was struck out. */
function struckBy({ feed, frame, info }: Session, car: Car): (lap: HeardLap) => boolean {
  const { bestLapMs, laps } = car.feed
  const stated =
    feed.statesBests || (!frame?.racing && car.statesBest && (bestLapMs === undefined || bestLapMs !== car.carried[0]))
  if (feed.part || !stated) return () => false
  if (feed.statesBests) return ({ ms }) => ms !== null && ms < (bestLapMs ?? 0)
  // Other feeds may name a best a moment after its lap, and drop all bests while they start afresh.
  const over = isOver(info)
  const leastMs = bestLapMs ?? (over ? Number.POSITIVE_INFINITY : 0)
  return ({ ms, lap }) => ms !== null && ms < leastMs && (over || lap !== laps)
}

/** Laps after a countback's are listed as deleted, and have no place: nobody has led them. */
function lastLapCounted({ corrections, rows, frame }: Session, key: string): number {
  const row = frame?.racing && overlayOf(corrections).countedBackTo && rows.find(each => each.key === key)
  return row ? (row.laps ?? 0) + row.lapsOff : Number.POSITIVE_INFINITY
}

function workOut(session: Session, car: Car, index: number): Lap[] {
  const { key } = car
  const chart = session.frame?.racing ? lapChartOf(session) : undefined
  const overlay = overlayOf(session.corrections).cars.get(key)
  const renamed = renamingOf(car, overlay)
  const stopOn = stopMarker(session, car, overlay)
  const isStruck = struckBy(session, car)
  const { sectorCount } = session
  const count = Math.max(0, car.feed.laps ?? 0)
  const heard =
    count > MOST_LAPS
      ? car.history.filter(({ lap }) => lap <= count)
      : series(count, i => heardLap(car, i + 1) ?? unheard(i + 1))
  const lastCounted = lastLapCounted(session, key)
  const visits = heard.flatMap(lap => (stopOn(lap).pitted ? lap.lap : []))
  const stops = countedVisits(session, car, overlay, visits)
  return heard.map(lap => {
    const corrected = overlay?.lapTimes.get(lap.lap)
    const placing = chart && lap.position !== null ? placingOn(chart, index, lap.lap) : undefined
    const { pitted, inferred } = stopOn(lap)
    // Field by field, since adding to a spread is slow enough to stall a chart of a 24-hour race.
    return {
      lap: lap.lap,
      ms: corrected ?? lap.ms,
      totalMs: lap.totalMs,
      addedMs: (chart && addedOnLap(car, lap)) || null,
      sectors: lap.sectors.length === sectorCount ? lap.sectors : series(sectorCount, i => lap.sectors[i] ?? null),
      position: lap.lap > lastCounted ? null : placing ? placing.place : lap.position,
      gapMs: placing ? placing.gapMs : lap.gapMs,
      at: lap.at,
      driver: lap.driver && renamed(lap.driver),
      compound: lap.compound,
      part: lap.part,
      pitted,
      stop: stops.has(lap.lap),
      inferred,
      pitMs: pitted ? lap.pitMs : null,
      neutralised: lap.neutralised,
      deleted: lap.lap > lastCounted || overlay?.deleted.has(lap.lap) || (corrected === undefined && isStruck(lap)),
      corrected: corrected !== undefined,
      implausible: corrected === undefined && lap.ms !== null && lap.ms < (session.floors[0] ?? 0),
    }
  })
}

function sessionSources({ corrections, floors, sectorCount, frame, feed, info }: Session): unknown[] {
  const bests = [feed.statesBests, feed.part, isOver(info)]
  return [corrections, floors[0], sectorCount, frame?.racing, ...bests]
}

function carSources(session: Session, index: number): unknown[] {
  const car = session.cars[index]
  const stamp = session.frame?.racing && lapChartOf(session).stamps[index]
  return [car?.key, car?.history, car?.feed.laps, car?.feed.bestLapMs, stamp, ...stopSources(session, car)]
}

/** All that `lapsOf` reads for these cars, for a cache to compare by identity. */
export function lapSources(session: Session, rows: readonly Row[]): unknown[] {
  const sources = sessionSources(session)
  for (const { key } of rows)
    sources.push(
      ...carSources(
        session,
        session.cars.findIndex(car => car.key === key),
      ),
    )
  return sources
}
