/** The events of one entry. They follow from it and the snapshots on either side alone, so every node finds the same. */

import { isOver } from '../../delivery/render/printing.js'
import { endsSession } from '../../live/archivist.js'
import { withLapsDriven } from '../../timing/analysis/ticker.js'
import { blankSession } from '../../timing/changes/session.js'
import type { Entry } from '../../timing/model/entry.js'
import { same } from '../../timing/model/same.js'
import type { Session, Snapshot } from '../../timing/model/snapshot.js'
import { classPlaceOf, placeOf } from '../../timing/rules/classified.js'
import { asPast } from '../../timing/rules/classify.js'
import { carItem } from '../api/index.js'
import { carNews, type News } from './car-events.js'
import type { Happening } from './event.js'

const POSTINGS: readonly string[] = ['post', 'edit', 'pin', 'withdraw']
const RESULT_CHANGED: News = { type: 'result.changed', about: [], data: {} }

function* flagNews(before: Session, { flags }: Session): Generator<News> {
  const last = flags.at(-1)
  if (last && last.flag !== before.flags.at(-1)?.flag) {
    yield { type: 'flag', about: [], data: { flag: last.flag, lap: last.lap } }
  }
}

/** As they are reported. One that the ticker later replaces has been told, and stays told. */
function* reportNews(before: Session, after: Session): Generator<News> {
  const { reports, rows } = after
  if (reports === before.reports) return
  const known = new Set(before.reports.map(({ id }) => id))
  for (const report of withLapsDriven(after, reports)) {
    if (known.has(report.id) || (report.type !== 'leader' && report.type !== 'fastest-lap')) continue
    const row = rows.find(({ number }) => number === report.number)
    const time = report.type === 'fastest-lap' && { ms: report.ms }
    if (row)
      yield { type: report.type, about: [row], data: { ...carItem(row), name: row.name, lap: report.lap, ...time } }
  }
}

function* recordNews(before: Session, { ticker, rows }: Session): Generator<News> {
  if (ticker === before.ticker) return
  for (const item of ticker) {
    if (item.type !== 'lap-record' || before.ticker.some(({ id }) => id === item.id)) continue
    const row = rows.find(({ number, record }) => record && number === item.number)
    if (row)
      yield { type: item.type, about: [row], data: { ...carItem(row), name: item.name, lap: item.lap, ms: item.ms } }
  }
}

function* messageNews(before: Session, { messages, rows }: Session): Generator<News> {
  if (messages === before.messages) return
  const texts = new Map(before.messages.map(({ id, text }) => [id, text]))
  for (const message of messages) {
    if (texts.get(message.id) === message.text) continue
    const about = rows.filter(row => message.cars.includes(row.number))
    yield { type: texts.has(message.id) ? 'message.changed' : 'message', about, data: message }
  }
}

function resultOf({ info, rows }: Session): object {
  return {
    status: info.status,
    rows: rows.map(row => {
      const [position, classPosition] = [placeOf(row), classPlaceOf(row)]
      const { name, state, laps, totalMs, bestLap } = row
      return { position, classPosition, ...carItem(row), name, state, laps, totalMs, bestLapMs: bestLap.ms }
    }),
  }
}

function* resultNews(before: Session, after: Session): Generator<News> {
  if (!isOver(after.info) || after.rows.length === 0) return
  if (after.info.status !== before.info.status) yield { type: 'result', about: [], data: resultOf(after) }
  else if (after.rows !== before.rows && !same(resultOf(before), resultOf(after))) yield RESULT_CHANGED
}

export function happeningsOf(before: Snapshot, entry: Entry, after: Snapshot): Happening[] {
  const happenings: Happening[] = []
  const tell = (session: string, all: Iterable<News>): void => {
    for (const { type, about, data } of all) {
      const [cars, classes] = [about.map(car => car.key), about.map(car => car.class)]
      happenings.push({ type, at: entry.at, session, cars, classes, data })
    }
  }
  const [old, { session }] = [before.session, after]
  if (endsSession(before, after) && !isOver(old.info)) {
    tell(old.info.id, [{ type: 'result', about: [], data: resultOf(asPast(old)) }])
  }
  const opened = after.earlierIds !== before.earlierIds
  for (const news of [flagNews, carNews, reportNews, recordNews, messageNews, resultNews]) {
    tell(session.info.id, news(opened ? blankSession() : old, session))
  }
  // A past session is not in the snapshot, so all that can be said is that it is worth fetching again.
  if (entry.type === 'action' && entry.action.session !== old.info.id && !POSTINGS.includes(entry.action.type)) {
    tell(entry.action.session, [RESULT_CHANGED])
  }
  return happenings
}
