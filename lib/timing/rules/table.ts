/** From the cars in their order to the session's table. */
import { isSprint } from '../analysis/stop-laps.js'
import { kept, keptList } from '../model/same.js'
import type { Frame, Session } from '../model/snapshot.js'
import { sportOf } from '../sports/sports.js'
import type { Records } from './bests.js'
import type { Footing } from './footing.js'
import { rowsOf } from './rows.js'
import type { Standing } from './standing.js'
import { entrantIn } from './terms.js'

function frameOf(session: Session, { measure, over }: Footing, bestTimes: Frame['bestTimes']): Frame {
  const countsStops = session.cars.some(car => car.stops > 0 || car.feed.stops !== undefined)
  return kept(session.frame ?? undefined, {
    racing: measure === 'distance',
    over,
    part: session.feed.part ?? null,
    sectorCount: session.sectorCount,
    bestTimes,
    gridIsPublished: session.cars.some(car => entrantIn(session, car.key)?.grid),
    countsStops,
    infersStops: measure === 'distance' && !countsStops && !isSprint(session),
  })
}

/** Where the corrections have changed it, the timekeeper's own order is kept beside the table. */
export function withOrderKept(session: Session, told: readonly Standing[], order: readonly Standing[]): Session {
  const uncorrected =
    order === told
      ? null
      : kept(
          session.uncorrected,
          told.map(({ car }) => car.key),
        )
  return { ...session, uncorrected }
}

/** Only the touched cars' rows are made anew, unless something has changed that every row depends on. */
export function withRows(
  session: Session,
  order: readonly Standing[],
  { bests, bestTimes }: Records,
  footing: Footing,
  touched: ReadonlySet<string>,
): Session {
  const { measure, over, byClass } = footing
  const frame = frameOf(session, footing, bestTimes)
  const stale = frame === session.frame ? touched : null
  const { sharesPlaces } = sportOf(session.feed)
  const rows = rowsOf(order, { frame, measure, over, byClass, sharesPlaces, touched: stale, session })
  return { ...session, rows: keptList(session.rows, rows), bests, frame }
}
