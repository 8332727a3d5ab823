/** The tables that go car by car, in the order of the classification. */

import { printSector, printTime } from '../../../delivery/render/printing.js'
import { raceOf } from '../../../timing/analysis/car-race.js'
import { type DriverTime, driversOf } from '../../../timing/analysis/drivers.js'
import { lapsOf } from '../../../timing/analysis/laps.js'
import { raceTimeOf } from '../../../timing/analysis/session-time.js'
import { startOf } from '../../../timing/analysis/start.js'
import type { Stint } from '../../../timing/analysis/stints.js'
import { stopsOf } from '../../../timing/analysis/stops.js'
import { series } from '../../../timing/model/series.js'
import type { Lap, Session } from '../../../timing/model/snapshot.js'
import { type CarItem, carItem, type LapItem, lapItem, type StopItem, stopItem } from '../items.js'
import { carOf, endOfLap, type Filter } from './filter.js'
import { cellOf, fields, type Table } from './table.js'

type StintItem = CarItem & Stint & { stint: number; laps: number; fromMs: number | null; toMs: number | null }

const LAPS_A_BATCH = 100

/** A lap, and the stop that it ends in, lie where the car crossed the line. */
function endsInRange(session: Session, filter: Filter, lap: Pick<Lap, 'lap' | 'totalMs' | 'at'>): boolean {
  if (!filter.ranged) return true
  const ms = raceTimeOf(session, lap)
  return filter.overlaps({ lap: [lap.lap, lap.lap], ms: [ms, ms], at: [lap.at, lap.at] })
}

/** A lap that was not heard shows as one in the table of laps. In the others it would pass unseen. */
function warnOfUnheard(session: Session, filter: Filter): void {
  if (filter.rows.some(row => (carOf(session, row)?.history.length ?? 0) < (row.laps ?? 0)))
    filter.warnings.add('Some laps were not heard, as when a feed is joined late. Their stops and times are missing.')
}

export const laps: Table<LapItem> = {
  name: 'laps',
  *batches({ session }, filter): Generator<LapItem[]> {
    for (const row of filter.rows) {
      const all = lapsOf(session, row.key)
      for (let first = 0; first < all.length; first += LAPS_A_BATCH) {
        yield all
          .slice(first, first + LAPS_A_BATCH)
          .filter(lap => filter.hasDriver(lap.driver ?? row.name) && endsInRange(session, filter, lap))
          .map(lap => lapItem(row, lap))
      }
    }
  },
  columns: ({ sectorCount }) => ({
    number: lap => lap.number,
    name: lap => lap.driver,
    lap: lap => lap.lap,
    time: lap => printTime(lap.ms),
    ms: lap => lap.ms,
    ...Object.fromEntries(series(sectorCount, i => [`sector_${i + 1}`, (lap: LapItem) => printSector(lap.sectors[i])])),
    total_time: lap => printTime(lap.totalMs),
    ...fields<LapItem>('position', 'pitted', 'deleted', 'corrected', 'class', 'totalMs', 'gapMs', 'at', 'compound'),
    ...fields<LapItem>('part', 'pitMs', 'inferred', 'neutralised', 'implausible', 'key'),
  }),
}

export const stops: Table<StopItem> = {
  name: 'stops',
  *batches({ session }, filter): Generator<StopItem[]> {
    warnOfUnheard(session, filter)
    for (const row of filter.rows) {
      const driven = lapsOf(session, row.key)
      yield stopsOf(session, row.key)
        .map(stop => stopItem(row, stop, driven))
        .filter(stop => filter.hasDriver(stop.driver) && endsInRange(session, filter, stop))
    }
  },
  columns: () =>
    fields('number', 'class', 'driver', 'lap', 'pitMs', 'lossMs', 'inferred', 'neutralised', 'totalMs', 'at', 'key'),
}

export const stints: Table<StintItem> = {
  name: 'stints',
  *batches({ session }, filter): Generator<StintItem[]> {
    warnOfUnheard(session, filter)
    for (const row of filter.rows) {
      const car = carOf(session, row)
      if (!car) continue
      const all = raceOf(session, car).stints.map(({ span, ...stint }, index) => ({
        ...carItem(row),
        stint: index + 1,
        ...stint,
        laps: stint.toLap - stint.fromLap + 1,
        fromMs: span?.fromMs ?? null,
        toMs: span?.toMs ?? null,
      }))
      yield all.filter(({ driver, fromLap, toLap, fromMs, toMs }) => {
        const at = [endOfLap(car, fromLap - 1) ?? startOf(session), endOfLap(car, toLap)] as const
        return filter.hasDriver(driver) && filter.overlaps({ lap: [fromLap, toLap], ms: [fromMs, toMs], at })
      })
    }
  },
  columns: () => ({
    ...fields<StintItem>(
      'number',
      'class',
      'stint',
      'driver',
      'compound',
      'fromLap',
      'toLap',
      'laps',
      'fromMs',
      'toMs',
    ),
    ...fields<StintItem>('bestMs', 'averageMs', 'cleanLaps', 'trendMs'),
    pit_ms: ({ stop }) => cellOf(stop?.pitMs),
    loss_ms: ({ stop }) => cellOf(stop?.lossMs),
    inferred: ({ stop }) => cellOf(stop?.inferred),
    key: ({ key }) => key,
  }),
}

/** With a range, the figures are of the laps in it. */
export const drivers: Table<CarItem & DriverTime> = {
  name: 'drivers',
  *batches({ session }, filter): Generator<(CarItem & DriverTime)[]> {
    warnOfUnheard(session, filter)
    for (const row of filter.rows) {
      const driven = lapsOf(session, row.key).filter(lap => endsInRange(session, filter, lap))
      // A first lap without a time would be taken to have lasted since the start.
      const first = driven.findIndex(lap => lap.ms !== null || lap.totalMs === null || lap.lap === 1)
      yield driversOf(first < 0 ? [] : driven.slice(first))
        .filter(({ name }) => filter.hasDriver(name))
        .map(driver => ({ ...carItem(row), ...driver }))
    }
  },
  columns: () => ({
    ...fields<CarItem & DriverTime>('number', 'class', 'name', 'laps', 'stints', 'drivingMs', 'longestMs', 'currentMs'),
    ...fields<CarItem & DriverTime>('bestMs', 'averageMs', 'cleanLaps', 'trendMs', 'key'),
  }),
}
