// What both releases got wrong of results and stops, put right from their own facts and by none of our code.

/** They gave a position to every row. In these stores, a share of the laps classifies only a car that did them all. */
function unplacedIn({ session, rows }) {
  const raced = session.kind === 'race' && session.status !== 'live' && session.status !== 'waiting'
  const fellShort = ({ state, laps }) => raced && (laps === 0 || (state === 'retired' && laps < rows[0].laps))
  return rows.filter(row => row.state === 'disqualified' || fellShort(row)).map(({ number }) => number)
}

const PLACINGS = ['position', 'classPosition', 'class_position', 'gained']

function rowsMended(rows, unplaced) {
  const blank = row =>
    Object.fromEntries(Object.entries(row).map(([key, value]) => [key, PLACINGS.includes(key) ? null : value]))
  return rows.map(row => (unplaced.includes(row.number) ? blank(row) : row))
}

function csvMended(text, unplaced) {
  const [head, ...lines] = text.split('\r\n')
  const headings = head.replace('\uFEFF', '').split(',')
  const blank = cells => cells.map((cell, index) => (PLACINGS.includes(headings[index]) ? '' : cell))
  const mend = cells => (unplaced.includes(cells[headings.indexOf('number')]) ? blank(cells) : cells)
  return [head, ...lines.map(line => mend(line.split(',')).join())].join('\r\n')
}

export function mendedPlaces(result) {
  // A best sector had no name where only the entry list gave its car one.
  const named = best => best && { ...best, name: best.name ?? result.rows.find(row => row.number === best.number).name }
  const sectors = result.bestSectors && { bestSectors: result.bestSectors.map(named) }
  return { ...result, ...sectors, rows: rowsMended(result.rows, unplacedIn(result)) }
}

/** Their list of a race's stops left out a last visit to the pits that the timekeeper's count, in the table, had. */
function stopsMended(answer, { session, rows }, laps) {
  if (session.kind !== 'race') return answer
  const stops = rows.flatMap(row => {
    const listed = answer.stops.filter(({ number }) => number === row.number)
    const last = laps.findLast(({ number }) => number === row.number)
    return listed.length < row.stops && last?.pitted ? [...listed, { number: row.number, lap: last.lap }] : listed
  })
  return { ...answer, stops }
}

/** A car's page had a stop for every visit to the pits: more than the table's count, or for good after a qualifying. */
function stintsMended({ car, session, stints }) {
  const visits = stints.filter(stint => stint.stop)
  const over = session.status !== 'live' && session.status !== 'waiting'
  const isStop = stint =>
    session.kind === 'race' ? visits.indexOf(stint) < (car.stops ?? 0) : !over || stint.toLap < car.laps
  return stints.map(stint => (stint.stop && !isStop(stint) ? { ...stint, stop: null } : stint))
}

/** The ticker dated a stop by the lap on which it was reported, and kept a fastest lap that was deleted or corrected. */
function tickerMended(answer, laps) {
  const items = answer.items.flatMap(item => {
    const own = laps.filter(({ number }) => number === item.number)
    if (item.type === 'stop') return { ...item, lap: own.findLast(lap => lap.pitted && lap.at <= item.at).lap }
    return item.type === 'fastest-lap' && !own.some(lap => lap.ms === item.ms && !lap.deleted) ? [] : item
  })
  return { ...answer, items }
}

/** The sheet of May's second race classifies car 9, which did the distance and retired. The cup left it out. */
function cupMended(answer, { rows }) {
  const mend = placeOf => standing => ({
    ...standing,
    scores: standing.scores.map(score =>
      score.round === 1 && score.number === 2 && score.place !== undefined
        ? { ...score, place: placeOf(standing) }
        : score,
    ),
  })
  const placed = rowsMended(
    rows,
    rows.filter(row => row.state === 'retired' && row.laps < rows[0].laps).map(row => row.number),
  )
  const first = test => placed.find(test)?.position ?? null
  const [drivers, teams] = [
    mend(({ name }) => first(row => row.name === name)),
    mend(({ name }) => first(row => row.team === name)),
  ]
  return { ...answer, drivers: answer.drivers.map(drivers), teams: answer.teams.map(teams) }
}

/** `answers` are a result with its laps, what a command printed, or answers by path or by an exported file's name. */
export function withResultsMended(answers) {
  if (answers.rows) return mendedPlaces(answers)
  if (answers.json?.rows)
    return { json: mendedPlaces(answers.json), csv: csvMended(answers.csv, unplacedIn(answers.json)) }
  const mend = (path, answer) => {
    if (path.endsWith('=club-cup')) return cupMended(answer, answers['/api/v1/sessions/2025-05-03-race-2'])
    const id = /\d{4}-\d\d-\d\d[\w-]+/.exec(path)?.[0] ?? answers['/api/v1/live']?.session.id
    const live = path.startsWith('/api/v1/live') ? answers['/api/v1/live'] : undefined
    const result = live ?? answers[`/api/v1/sessions/${id}`] ?? answers[`${id}/classification.json`]
    if (!result?.rows || path.startsWith('/channels/')) return answer
    const [unplaced, laps] = [
      unplacedIn(result),
      (answers[`/api/v1/sessions/${id}/laps`] ?? answers[`${id}/laps.json`])?.laps,
    ]
    if (answer === result) return mendedPlaces(answer)
    if (path.endsWith('/live/rows')) return rowsMended(answer, unplaced)
    if (path.endsWith('.csv') && !path.endsWith('laps.csv')) return csvMended(answer, unplaced)
    if (path.endsWith('/stops')) return stopsMended(answer, result, laps)
    if (path.includes('/cars/'))
      return { ...answer, car: rowsMended([answer.car], unplaced)[0], stints: stintsMended(answer) }
    return path.includes('/api/v1/ticker') && laps ? tickerMended(answer, laps) : answer
  }
  return Object.fromEntries(Object.entries(answers).map(([path, answer]) => [path, mend(path, answer)]))
}

/** The release told of a stop before the table counted it. Those that were under way when it was killed are told again. */
export function withoutLateStops(events, released) {
  return events.filter((event, index) => index < released.length || event.type !== 'stop')
}
