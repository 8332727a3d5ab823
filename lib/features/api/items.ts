/** A lap and a stop, the same in the tables and in the events. Other programs read these names: add, never change. */
import type { Stop } from '../../timing/analysis/stops.js'
import type { Lap, Row } from '../../timing/model/snapshot.js'

export type Entrant = Pick<Row, 'key' | 'number' | 'name' | 'class'>
export type CarItem = Pick<Row, 'key' | 'number' | 'class'>
export type LapItem = CarItem & Lap
export type StopItem = CarItem & Stop & Pick<Lap, 'driver' | 'totalMs' | 'at' | 'neutralised'>

export function carItem({ key, number, class: name }: Entrant): CarItem {
  return { number, key, class: name }
}

export function lapItem(car: Entrant, lap: Lap): LapItem {
  return { number: car.number, ...lap, driver: lap.driver ?? car.name, key: car.key, class: car.class }
}

export function stopItem(car: Entrant, stop: Stop, laps: readonly Lap[]): StopItem {
  const {
    driver = null,
    totalMs = null,
    at = null,
    neutralised = false,
  } = laps.find(({ lap }) => lap === stop.lap) ?? {}
  return { ...carItem(car), ...stop, driver: driver ?? car.name, totalMs, at, neutralised }
}
