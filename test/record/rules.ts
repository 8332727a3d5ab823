// "One record", of docs/viewer/timing.md, as a list of what a session's figures get wrong.
import { fieldAt, lapCount } from '../../lib/timing/analysis/field.js'
import { lapsOf } from '../../lib/timing/analysis/laps.js'
import { stintsOf } from '../../lib/timing/analysis/stints.js'

const range = (from, to) => Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index)

/** The first few laps and the last few, and some between. */
export const someLaps = last =>
  range(1, last).filter(lap => lap < 4 || lap > last - 3 || lap % Math.ceil(last / 9) === 0)

function* lapFaults(session, cars) {
  for (const lap of range(1, lapCount(session))) {
    const ended = cars.filter(({ laps }) => laps[lap - 1]).map(({ row, laps }) => ({ key: row.key, ...laps[lap - 1] }))
    const placed = ended.filter(({ position }) => position !== null).sort((a, b) => a.position - b.position)
    if (new Set(placed.map(({ position }) => position)).size < placed.length) yield `lap ${lap}: a place is shared`
    if (placed.at(-1)?.position > ended.length) yield `lap ${lap}: the places have holes`
    const [first] = placed
    if (first?.position === 1 && first.gapMs) yield `lap ${lap}: the first has a gap`
    for (const field of ['totalMs', 'gapMs']) {
      const times = placed.map(each => each[field]).filter(ms => ms !== null)
      if (times.some((ms, index) => ms < (times[index - 1] ?? 0))) yield `lap ${lap}: ${field} runs against the places`
    }
    const leaders = new Set(placed.filter(each => each.totalMs && each.gapMs !== null).map(e => e.totalMs - e.gapMs))
    if (leaders.size > 1) yield `lap ${lap}: gaps are to ${leaders.size} cars`
    if (lap === lapCount(session) || !someLaps(lapCount(session)).includes(lap)) continue
    const field = fieldAt(session, lap)
    for (const { key, position, gapMs, ms } of placed) {
      const row = field[position - 1]
      const agrees = row.key === key && row.lastLap.ms === ms && (position === 1 || (row.gap?.ms ?? null) === gapMs)
      if (!agrees) yield `lap ${lap}: the replay has car ${key} otherwise`
    }
  }
}

function* carFaults({ row, laps }, racing) {
  const covered = stintsOf(laps).flatMap(({ fromLap, toLap }) => range(fromLap, toLap))
  const firstHeard = laps.findIndex(({ ms, totalMs, at }) => (ms ?? totalMs ?? at) !== null)
  const heard = laps.slice(Math.max(0, firstHeard)).map(({ lap }) => lap)
  if (covered.join() !== heard.join()) yield `car ${row.key}: stints do not cover each heard lap once`
  const [stops, ends] = [laps.filter(lap => lap.stop).length, stintsOf(laps).filter(stint => stint.stop).length]
  if (stops !== ends || (racing && stops > (row.stops ?? 0)))
    yield `car ${row.key}: ${row.stops} stops, ${stops} in its laps`
  if (laps.at(-1)?.ms && laps.at(-1).ms !== row.lastLap.ms) yield `car ${row.key}: the table has another last lap`
  const { ms, lap } = row.bestLap
  const named = laps[lap - 1]
  // A timekeeper who starts a car's count below zero has taken its first laps away.
  const docked = laps[0]?.totalMs > 2 * laps[0]?.ms
  const allHeard = laps.length > 0 && !docked && laps.every(each => each.ms !== null)
  const listed = laps.some(each => each.ms === ms && !each.deleted)
  if (ms !== null && ((named?.ms && named.ms !== ms) || (allHeard && !listed))) {
    yield `car ${row.key}: its best, ${ms} on lap ${lap}, is ${named?.ms} in its laps`
  }
}

function* nameFaults(session, cars) {
  const renamed = session.corrections.filter(({ action, undone }) => action.type === 'name' && !undone)
  for (const { row, laps } of cars.filter(({ row }) => renamed.some(({ action }) => action.car === row.key))) {
    const said = session.ticker.filter(item => item.number === row.number).map(item => item.name)
    const replayed = fieldAt(session, 1).find(({ key }) => key === row.key).name
    const names = new Set([...laps.map(lap => lap.driver ?? row.name), ...said, replayed])
    if (row.drivers.length < 2 && [...names].some(name => name !== row.name)) yield `car ${row.key}: an old name stays`
  }
}

function* tickerFaults({ ticker, rows, cars, bests }) {
  for (const { number, lap, ms } of ticker.filter(item => item.type === 'fastest-lap' && item.lap !== null)) {
    const { history = [] } = cars.find(({ feed }) => feed.number === number) ?? {}
    const driven = history.filter(each => each.ms === ms).map(each => each.lap)
    if (driven.length > 0 && !driven.includes(lap)) yield `car ${number} set ${ms} on lap ${driven}, not ${lap}`
  }
  for (const { number, lap } of ticker.filter(item => item.type === 'stop')) {
    const own = cars.filter(({ feed }) => feed.number === number).flatMap(({ history }) => history)
    if (!own.some(each => each.lap === lap && each.pitted)) yield `car ${number} did not stop on lap ${lap}`
  }
  const quickest = Math.min(...ticker.filter(item => item.type === 'fastest-lap').map(item => item.ms))
  if (quickest < (bests.lap?.ms ?? 0)) yield `the ticker has a fastest lap of ${quickest}`
  const retired = ticker.filter(({ type }) => type === 'retirement').map(({ number }) => number)
  if (new Set(retired).size < retired.length) yield 'a car retires twice'
  for (const number of retired) {
    if (!rows.some(row => row.number === number && row.state === 'retired')) yield `car ${number} has not retired`
  }
}

export function faultsOf(session) {
  const cars = session.rows.map(row => ({ row, laps: lapsOf(session, row.key) }))
  const result = fieldAt(session, lapCount(session))
  return [
    ...(session.frame?.racing ? lapFaults(session, cars) : []),
    ...cars.flatMap(car => [...carFaults(car, session.frame?.racing)]),
    ...nameFaults(session, cars),
    ...tickerFaults(session),
    ...(result.every((row, index) => row === session.rows[index]) ? [] : ['the replay does not end on the result']),
  ]
}
