/** Earlier rounds as a club's table: a row for each driver, and a column of points for each race. */
import { Fault, quoted } from '../../../base/fault.js'
import { spellingKey } from '../../../base/names.js'
import type { Header, Line } from '../../../feeds/csv/sheet.js'
import { plain } from '../../../feeds/mapping/path.js'
import { decimal, text } from '../../../feeds/mapping/values.js'
import { rulesOf } from '../rules/rule.js'
import { sumOf } from '../scoring/points.js'
import type { Finish, Season } from '../scoring/season.js'
import { Ranking } from '../scoring/tally.js'
import { progressOf } from '../scoring/title.js'
import { hasNumberedRounds, type RaceColumn, raceColumns, TOTAL } from './grid-header.js'
import { crewOf, indexesOf, type Names, type ResultRow, statusIn, UNCLASSIFIED } from './results-csv.js'

export interface Grid {
  readonly columns: readonly RaceColumn[]
  readonly rows: readonly ResultRow[]
  readonly doubts: readonly string[]
}

interface Entry {
  readonly points: number
  readonly bracketed: boolean
  readonly status?: Finish['status']
}

interface Driver extends Line {
  readonly name: string
  readonly entries: readonly (Entry | null)[]
}

/** `null` where the driver was absent, and `undefined` where it is no score. */
function entryOf(cell: string = ''): Entry | null | undefined {
  const inner = /^[([]\s*(.*?)\s*[)\]]$/.exec(cell)?.[1]
  const written = inner ?? cell
  if (/^(?:[-–—/x]*|n\/?a|dna|dne)$/i.test(written)) return null
  const terms = UNCLASSIFIED.test(plain(written)) ? [0] : written.split(/\s*\+\s*/).map(term => decimal.read(term))
  if (!terms.every(term => typeof term === 'number')) return undefined
  return {
    points: sumOf(terms),
    bracketed: inner !== undefined,
    ...(statusIn(written) === 'disqualified' && { status: 'disqualified' }),
  }
}

function entriesOf({ line, cells }: Line, header: Header, columns: readonly RaceColumn[]): (Entry | null)[] {
  return columns.map(({ index }) => {
    const entry = entryOf(cells[index])
    const cell = `${quoted(cells[index] ?? '')} under ${quoted(header.cells[index] ?? '')}`
    if (entry === undefined) throw new Fault(`${cell} is not a score. Write 12, (12) if it is dropped, or DNF.`, line)
    if (entry && entry.points < 0)
      throw new Fault(
        `${cell} may be a deduction, or a dropped score that the spreadsheet made negative. Put a dropped score in brackets, and enter a deduction under "Extra points".`,
        line,
      )
    return entry
  })
}

/** All of a driver's points, those outside brackets, and those that the rules keep. */
function sumsOf({ name, entries }: Driver, columns: readonly RaceColumn[], season: Season): [number, number, number] {
  const scores = columns.map(({ slot }, at) => {
    const { points = 0, status } = entries[at] ?? {}
    return { ...slot, points, deducted: 0, places: [], cars: 1, disqualified: !!status, terms: [] }
  })
  const progress = progressOf(
    season,
    columns.map(({ slot }) => ({ ...slot, finishes: [] })),
  )
  const unbracketed = entries.map(entry => (entry && !entry.bracketed ? entry.points : 0))
  return [
    sumOf(scores.map(({ points }) => points)),
    sumOf(unbracketed),
    new Ranking(season, 'drivers', progress).tally(name, scores).points,
  ]
}

/** Each column runs 1, 2, 3 without a gap, which points do only on a scale that ends in them. */
function looksLikePlaces(drivers: readonly Driver[], columns: readonly RaceColumn[], season: Season): boolean {
  const races = columns.map((_, at) => drivers.flatMap(({ entries }) => entries[at]?.points || []))
  const [winner] = rulesOf(season, 'places')[0]?.points ?? []
  return (
    races.every(
      points =>
        points.includes(1) && points.includes(2) && !points.some(each => each >= (winner ?? 0) && each > points.length),
    ) && races.some(points => Math.max(...points) !== winner)
  )
}

/** The grid's own totals are the check that each column was taken for what it is. */
function checkTotals(
  header: Header,
  drivers: readonly Driver[],
  columns: readonly RaceColumn[],
  season: Season,
): string[] {
  const totals = header.cells.flatMap((cell, index) => (TOTAL.test(plain(cell)) ? index : []))
  const stated = (driver: Driver): number[] => totals.flatMap(index => entryOf(driver.cells[index])?.points ?? [])
  const checked = drivers.filter(driver => stated(driver).length > 0)
  if (checked.length === 0 && !hasNumberedRounds(header))
    throw new Fault('nothing tells which columns are rounds. Head them R1, R2, R3, or add a Total column.', header.line)
  if (checked.length === 0 && looksLikePlaces(drivers, columns, season))
    throw new Fault(
      'these look like finishing positions. A grid holds points; if these are, add a Total column.',
      header.line,
    )
  const off = checked.filter(driver => !sumsOf(driver, columns, season).some(sum => stated(driver).includes(sum)))
  const remark = (driver: Driver): string =>
    `the scores of ${driver.name} add up to ${sumsOf(driver, columns, season)[0]}, and the total says ${stated(driver)[0]}.`
  if (off[0] && off.length * 2 >= checked.length)
    throw new Fault(
      `${remark(off[0])} The columns must hold points, not positions, with dropped scores in brackets. Take out any other column of numbers.`,
      off[0].line,
    )
  return off.map(driver => `Line ${driver.line}: ${remark(driver)} The scores count.`)
}

function checkBrackets(drivers: readonly Driver[], columns: readonly RaceColumn[], season: Season): string[] {
  const other = drivers.find(driver => {
    const [all, unbracketed, kept] = sumsOf(driver, columns, season)
    return all !== unbracketed && unbracketed !== kept
  })
  if (!other) return []
  const [, unbracketed, kept] = sumsOf(other, columns, season)
  return [
    `Line ${other.line}: the brackets leave ${other.name} ${unbracketed} points, and the rules ${kept}, which is what counts. Check the dropped results under Rules.`,
  ]
}

export function readGrid(header: Header, lines: readonly Line[], season: Season, names: Names): Grid {
  const [driverAt = -1, teamAt = -1, makeAt = -1] = (['driver', 'team', 'make'] as const).map(
    column => indexesOf(header, column)[0],
  )
  const nameIn = ({ cells }: Line): string => text.read(cells[driverAt] ?? '') ?? ''
  const body = lines.filter(line => !/^(?:totals?|summe|gesamt)$/.test(plain(nameIn(line))))
  const holdsScores = (index: number): boolean =>
    index > driverAt && body.filter(({ cells }) => entryOf(cells[index]) === undefined).length * 2 < body.length
  const headed = raceColumns(header, season, holdsScores)
  const columns = headed.filter(({ index }) => body.some(({ cells }) => entryOf(cells[index]) !== null))
  if (columns.length === 0)
    throw new Fault(
      'no column holds the points of a round. Head them R1, R2, R3; or, for the result of one race, choose its round.',
      header.line,
    )

  const seen = new Map<string, number>()
  const drivers = body.flatMap((line): Driver[] => {
    const name = nameIn(line)
    const scored = columns.some(({ index }) => entryOf(line.cells[index]))
    if (!name && scored) throw new Fault('there are points, but no driver.', line.line)
    if (!name) return []
    const first = seen.get(spellingKey(name))
    if (first) throw new Fault(`${quoted(name)} is in line ${first} too. Give each driver one row.`, line.line)
    seen.set(spellingKey(name), line.line)
    return [{ ...line, name, entries: entriesOf(line, header, columns) }]
  })
  const doubts = [...checkTotals(header, drivers, columns, season), ...checkBrackets(drivers, columns, season)]
  const rows = drivers.flatMap(({ line, cells, name, entries }) => {
    const [team, make] = [text.read(cells[teamAt] ?? ''), text.read(cells[makeAt] ?? '')]
    const sides = { team: team ? names.team.add(team) : null, make: make ? names.make.add(make) : null }
    const car = { position: null, drivers: crewOf(name, names), ...sides, pole: false, fastestLap: false }
    return columns.flatMap(({ slot }, at) => {
      const entry = entries[at]
      return entry
        ? {
            ...slot,
            place: `Line ${line}`,
            finish: { ...car, ...(entry.status && { status: entry.status }), bonus: entry.points },
            statedPoints: null,
          }
        : []
    })
  })
  return { columns, rows, doubts }
}
