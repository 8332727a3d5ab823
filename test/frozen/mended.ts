// Figures that the release got wrong. Each is put right here, from the release's own facts and by none of our code.
// What the second release got wrong too is in mended-results.ts.
import { mendedPlaces, withResultsMended } from './mended-results.js'

const isObject = value => typeof value === 'object' && value !== null

/** In a race, a lap's places go by its race times and its gaps are to the first. A corrected name is every lap's. */
export function mendedResult({ session, rows, laps }) {
  const mended = laps.map(lap => {
    const row = rows.find(({ number }) => number === lap.number)
    const driver = row.corrected && row.drivers.length === 1 ? row.name : lap.driver
    if (session.kind !== 'race' || lap.position === null) return { ...lap, driver }
    const times = laps.filter(other => other.lap === lap.lap && other.totalMs !== null).map(({ totalMs }) => totalMs)
    const position = 1 + times.filter(ms => ms < lap.totalMs).length
    return { ...lap, driver, position, gapMs: lap.totalMs - Math.min(...times) }
  })
  return mendedPlaces({ session, rows, laps: mended })
}

function mendedCsv(text, laps) {
  const [head, ...lines] = text.split('\r\n')
  const [name, position] = ['name', 'position'].map(heading => head.split(',').indexOf(heading))
  const mend = (line, { driver, position: place }) => line.split(',').with(name, driver).with(position, place).join()
  return [head, ...lines.map((line, index) => line && mend(line, laps[index]))].join('\r\n')
}

/** The release left out a column that was empty, such as the gap in a class of one car, which shifted all after it. */
function withClassGap(text) {
  const lines = text.split('\r\n').map(line => line.split(','))
  const place = lines[0].indexOf('class_position') + 1
  if (place === 0 || lines[0].includes('class_gap')) return text
  const mend = (cells, index) => (cells.length > 1 ? cells.toSpliced(place, 0, index === 0 ? 'class_gap' : '') : cells)
  return lines.map(mend).join('\r\n')
}

/** The release counted a deleted lap in the average and not as the best, so a stint could average better than its best. */
function averageOf({ fromLap, toLap, averageMs }, laps) {
  const own = laps.filter(({ lap }) => lap >= fromLap && lap <= toLap)
  if (!own.some(({ deleted }) => deleted)) return averageMs
  const clean = own.slice(1).filter(lap => lap.ms && !lap.deleted && !lap.pitted && !lap.neutralised)
  return clean.length > 0 ? Math.round(clean.reduce((sum, { ms }) => sum + ms, 0) / clean.length) : null
}

function mendedCar(answer, laps) {
  const own = laps.filter(({ number }) => number === answer.car.number).map(({ number: _, ...lap }) => lap)
  const stints = answer.stints.map(stint => ({ ...stint, driver: own[0].driver, averageMs: averageOf(stint, own) }))
  return { ...answer, laps: own, stints }
}

/** A fastest lap is on the lap with that time, corrected or not, and a lead taken at the line on the lap that ended there. */
function lapOfNews({ type, number, ms, at, lap }, laps) {
  const own = lap === null ? [] : laps.filter(each => each.number === number)
  if (type === 'fastest-lap') return own.find(each => each.ms === ms || each.at === at)?.lap ?? lap
  return (type === 'leader' && own.findLast(each => each.at <= at && each.at >= at - 5000)?.lap) || lap
}

function mendedTicker(answer, rows, laps) {
  const items = answer.items.map(released => {
    const item = { ...released, lap: lapOfNews(released, laps) }
    const name = rows.find(({ number }) => number === item.number)?.name
    return name ? { ...item, name, text: item.text.replace(item.name, name) } : item
  })
  return { ...answer, items }
}

/** A past session is never live, and its clock stands. */
function asPast(value, liveId) {
  if (Array.isArray(value)) return value.map(item => asPast(item, liveId))
  if (!isObject(value)) return value
  const mended = Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, asPast(inner, liveId)]))
  if (!('startedAt' in value) || value.id === liveId) return mended
  if (value.status === 'live') mended.status = 'provisional'
  if (value.clock?.running) mended.clock = { running: false }
  return mended
}

/** `answers` are by path, or by the name of an exported file. */
export function mendedAnswers(answers) {
  return withResultsMended(mendedFirst(answers))
}

function mendedFirst(answers) {
  if (answers.laps) return mendedResult(answers)
  // What a command printed is of no archive.
  if (answers.json) return answers
  const mend = (path, answer) => {
    const id = /\d{4}-\d\d-\d\d[\w-]+/.exec(path)?.[0]
    const result = answers[`/api/v1/sessions/${id}`] ?? answers[`${id}/classification.json`]
    if (path.endsWith('.csv') && !path.endsWith('laps.csv')) return withClassGap(answer)
    if (!result) return answer
    const released = answers[`/api/v1/sessions/${id}/laps`] ?? answers[`${id}/laps.json`]
    const { rows, laps } = mendedResult({ ...result, laps: released.laps })
    if (path.endsWith('laps.csv')) return mendedCsv(answer, laps)
    if (path.includes('/cars/')) return mendedCar(answer, laps)
    if (path.includes('/ticker')) return mendedTicker(answer, rows, laps)
    return answer === released ? { ...answer, laps } : answer
  }
  const mended = Object.entries(answers).map(([path, answer]) => [path, mend(path, answer)])
  return asPast(Object.fromEntries(mended), answers['/api/v1/live']?.session.id)
}
