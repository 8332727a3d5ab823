/** Who led a race, lap by lap. */

import { heardLap } from '../model/car.js'
import { series } from '../model/series.js'
import type { Row, Session } from '../model/snapshot.js'
import { lapChartOf, MOST_LAPS } from './lap-chart.js'

/** From lap 1, the first of these cars to end each lap. `null` where its crossing was not heard. */
export function leadersAmong(session: Session, rows: readonly Row[]): (Row | null)[] {
  const indexes = rows.map(({ key }) => session.cars.findIndex(car => car.key === key))
  const { orders } = lapChartOf(session)
  // A race that was counted back has more laps in its chart than in its result.
  const laps = Math.max(0, ...rows.map(row => (row.laps ?? 0) + row.lapsOff))
  return series(Math.min(laps, MOST_LAPS), index => {
    const places = orders[index + 1]?.places
    let [first, least] = [-1, Number.POSITIVE_INFINITY]
    for (let at = 0; places && at < indexes.length; at++) {
      const place = places[indexes[at] as number]
      if (place && place < least) [first, least] = [at, place]
    }
    const car = session.cars[indexes[first] ?? -1]
    return car && heardLap(car, index + 1)?.position ? (rows[first] as Row) : null
  })
}

/** The most first. */
export function lapsLedBy(leaders: readonly (Row | null)[]): [Row, number][] {
  const led = new Map<Row, number>()
  for (const row of leaders) if (row) led.set(row, (led.get(row) ?? 0) + 1)
  return [...led].sort((a, b) => b[1] - a[1])
}
