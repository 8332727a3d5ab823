import { keptList } from '../model/same.js'
import type { Session } from '../model/snapshot.js'

/** The timekeeper's order before the first lap is the grid. */
export function withGrid(session: Session, touched: Set<string>, waiting: boolean): Session {
  // A result that the desk has made has no order but its last.
  if (session.made || session.cars.some(car => car.history.length > 0 || car.passing)) return session
  const cars = session.cars.map(car => {
    const grid = car.feed.position ?? null
    if (grid === car.grid || !(waiting || car.grid === null)) return car
    touched.add(car.key)
    return { ...car, grid }
  })
  return { ...session, cars: keptList(session.cars, cars) }
}
