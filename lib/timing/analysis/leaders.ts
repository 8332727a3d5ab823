/** Who led a race, lap by lap. */

import { heardLap } from '../model/car.js'
import type { Row, Session } from '../model/snapshot.js'
import { lapChartOf } from './lap-chart.js'

/** From lap 1, the first of these cars to end each lap. `null` where its crossing was not heard. */
export function leadersAmong(session: Session, rows: readonly Row[]): (Row | null)[] {
  const indexes = rows.map(({ key }) => session.cars.findIndex(car => car.key === key))
  const leaders: (Row | null)[] = []
  for (const [lap, order] of lapChartOf(session).orders.entries()) {
    let [first, least] = [-1, Number.POSITIVE_INFINITY]
    for (let at = 0; order && at < indexes.length; at++) {
      const place = order.places[indexes[at] as number]
      if (place && place < least) [first, least] = [at, place]
    }
    const car = session.cars[indexes[first] ?? -1]
    if (car) leaders.push(heardLap(car, lap)?.position ? (rows[first] as Row) : null)
  }
  return leaders
}

/** The most first. */
export function lapsLedBy(leaders: readonly (Row | null)[]): [Row, number][] {
  const led = new Map<Row, number>()
  for (const row of leaders) if (row) led.set(row, (led.get(row) ?? 0) + 1)
  return [...led].sort((a, b) => b[1] - a[1])
}
