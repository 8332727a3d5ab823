/** The core, from the top: every step from a session's facts to its figures, in the order in which they are taken. */

import { withEvents } from './analysis/events.js'
import { withTicker } from './analysis/ticker.js'
import type { Change } from './changes/change.js'
import { withConditions } from './changes/conditions.js'
import { withMessages } from './changes/messages.js'
import { movesTable, withCarNews, withFixes, withKnockOut, withSessionNews, withSurroundings } from './changes/news.js'
import type { Session } from './model/snapshot.js'
import { withAddedTime } from './rules/added-time.js'
import { recordsOf } from './rules/bests.js'
import { markClassified } from './rules/classified.js'
import { countedCars } from './rules/countback.js'
import { footingOf } from './rules/footing.js'
import { withGrid } from './rules/grid.js'
import { infoOf } from './rules/info.js'
import { withOwnBests } from './rules/judge.js'
import { withPlacesNoted } from './rules/lap-notes.js'
import { withLapRecords } from './rules/lap-records.js'
import { correctedOrder, timekeepersOrder } from './rules/order.js'
import { standingsOf } from './rules/standing.js'
import { withOrderKept, withRows } from './rules/table.js'
import { withTags } from './rules/tags.js'
import { shareOf } from './rules/terms.js'

/**
 * `news` is what the timekeeper has just said. It is `null` where the desk has acted, or a stored session is opened.
 * `touched` holds the keys of the cars whose rows are out of date, and each step adds those that it changes.
 */
export function workedOut(before: Session, news: Change | null, touched: Set<string>, at: number): Session {
  let session = before

  // 1. The news becomes facts: the clock and the weather, the flag and the part, then each car's sectors, laps and stops.
  if (news) session = withSurroundings(session, news, at)
  if (news && !movesTable(news)) return withAsides(before, session, news, at)
  if (news) {
    session = withSessionNews(session, news, touched, at)
    session = withCarNews(session, news, touched, at)
    session = withKnockOut(session, touched)
  }

  // 2. Each car has its best lap and sectors. What is implausible sets none.
  session = withOwnBests(session, touched, at)

  // 3. The kind of session and its status say what the table goes by. The order before the first lap is the grid.
  const footing = footingOf(session, at)
  const { kind, measure, racing, status, over, byClass } = footing
  session = withGrid(session, touched, status === 'waiting')

  // 4. The order: the timekeeper's, then who is classified, then the corrections over both.
  //    A race that was counted back goes by its cars as they were on that lap.
  const counted = racing ? countedCars(session) : session.cars
  const told = timekeepersOrder(standingsOf(session, counted, measure, touched), session.uncorrected, measure, byClass)
  markClassified(session, told, measure, over, shareOf(session))
  const order = correctedOrder(told, measure, over, byClass)
  session = withOrderKept(session, told, order)

  // 5. The table: the bests of all, then rows with their gaps and colours, and each new lap's place in it.
  const records = recordsOf(order, session.bests, measure, session.sectorCount)
  session = withRows(session, order, records, footing, touched)
  session = { ...session, cars: withPlacesNoted(session.cars, order, session.rows, touched, racing) }
  session = withAddedTime(session, counted)
  session = withTags(session)
  session = { ...session, info: infoOf(session, kind, status, racing), updatedAt: at }

  session = withLapRecords(session)

  // 6. What has just happened is reported, and the ticker says nothing that the table does not.
  if (news) session = withEvents(before, session, at)
  session = withTicker(session)

  return news ? withAsides(before, session, news, at) : session
}

/** 7. What is dated by the table or refers to it, and never changes it: the logs of flags and weather, GPS, messages. */
function withAsides(before: Session, tabled: Session, { fixes, messages }: Change, at: number): Session {
  let session = withConditions(before, tabled, at)
  if (fixes) session = withFixes(session, fixes, at)
  return messages ? withMessages(session, messages, at) : session
}
