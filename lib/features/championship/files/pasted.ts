/** Earlier rounds as they are pasted at the desk: a list of results, or a grid of points. */
import { Fault, quoted } from '../../../base/fault.js'
import { Spellings } from '../../../base/names.js'
import { type Header, type Line, linesUnder, possibleHeaders } from '../../../feeds/csv/sheet.js'
import { LIMITS } from '../../../feeds/limits.js'
import { plain } from '../../../feeds/mapping/path.js'
import { type RaceResult, type Season, type Slot, slotKey, slotName } from '../scoring/season.js'
import { otherPoints } from './doubts.js'
import { hasNumberedRounds } from './grid-header.js'
import { readGrid } from './points-grid.js'
import { racesIn } from './races.js'
import { classFilter, indexesOf, type Names, readRows } from './results-csv.js'

export interface Pasted {
  readonly results: readonly RaceResult[]
  /** Of the rounds whose heading gives one. */
  readonly names: ReadonlyMap<number, string>
  readonly doubts: readonly string[]
}

function headerOf(pasted: string): Header {
  const headers = possibleHeaders(pasted)
  const halved = headers.find(({ cells }) =>
    cells.some(cell => /^(?:(?:sur|last|first|fore|vor|nach)name)$/.test(plain(cell))),
  )
  if (halved) throw new Fault('the names are in two columns. Join them into one, headed Driver.', halved.line)
  const named = headers.filter(line => indexesOf(line, 'driver').length > 0)
  // A title such as "Drivers, after round 3" names the column too, but has fewer cells.
  const [header] = named.sort((a, b) => b.cells.length - a.cells.length)
  if (header) return header
  throw new Fault(
    'there is no header with a Driver column. Copy the cells with their headings, parted by tabs or semicolons.',
    1,
  )
}

/** Without repeated headers and lines of one cell, which are titles and notes. */
function bodyOf(header: Header, pasted: string): Line[] {
  const lines = linesUnder(header, pasted).filter(({ cells }) => cells.join() !== header.cells.join())
  const isNote = ({ cells }: Line): boolean => cells.filter(Boolean).length === 1
  const [driverAt = 0] = indexesOf(header, 'driver')
  for (const [at, line] of lines.entries()) {
    const { cells } = line
    const note = isNote(line) && (cells.find(Boolean) ?? '')
    if (cells.some(cell => cell.length > LIMITS.fieldLength))
      throw new Fault(`a cell is over ${LIMITS.fieldLength} characters long.`, line.line)
    if (cells.slice(header.cells.length).some(Boolean))
      throw new Fault('it has more cells than the header. Give each column a heading.', line.line)
    if (!note || at === 0 || (cells[driverAt] && !/^(?:class|klasse|round|race)\b/i.test(note))) continue
    if (lines.slice(at + 1).some(later => !isNote(later)))
      throw new Fault(`${quoted(note)} seems to begin another table. Paste one at a time.`, line.line)
  }
  return lines.filter(line => !isNote(line) || (line.cells.length > 1 && line.cells[driverAt]))
}

function skippedPlaces(result: RaceResult, season: Season): string[] {
  const places = result.finishes.flatMap(({ position }) => position ?? []).sort((a, b) => a - b)
  const missing = places.findIndex((place, index) => place > index + 1) + 1
  return missing
    ? [`Nobody has position ${missing} in ${slotName(season, result)}. The positions count as they are.`]
    : []
}

function namesOf({ drivers, results }: Season): Names {
  const names = { driver: new Spellings(), team: new Spellings(), make: new Spellings() }
  for (const { name, also } of drivers) for (const spelling of [name, ...also]) names.driver.add(spelling, name)
  for (const finish of results.flatMap(({ finishes }) => finishes)) {
    for (const driver of finish.drivers) names.driver.add(driver)
    for (const side of ['team', 'make'] as const) if (finish[side]) names[side].add(finish[side])
  }
  return names
}

function readList(header: Header, lines: readonly Line[], season: Season, slot: Slot | undefined): Pasted {
  if (indexesOf(header, 'position').length === 0)
    throw new Fault('there is no Pos column. A list of results needs one; a grid has columns R1, R2, R3.', header.line)
  const rows = readRows(header, lines, '', namesOf(season), { slot, class: season.class })
  const results = racesIn(rows, season, 'desk')
  const paid = otherPoints(rows, { ...season, results, extras: [] })
  return { results, names: new Map(), doubts: [...results.flatMap(each => skippedPlaces(each, season)), ...paid] }
}

function readTable(pasted: string, season: Season, slot: Slot | undefined): Pasted {
  const header = headerOf(pasted)
  const all = bodyOf(header, pasted)
  if (all.length === 0) throw new Fault('there is nothing under the header.', header.line)
  if (indexesOf(header, 'round').length > 0 || (slot && !hasNumberedRounds(header)))
    return readList(header, all, season, slot)
  const lines = all.filter(classFilter(header, all, season.class))
  const { columns, rows, doubts } = readGrid(header, lines, season, namesOf(season))
  const whole = new Set(columns.filter(column => column.wholeRound).map(column => slotKey(column.slot)))
  const results = racesIn(rows, season, 'desk').map(each =>
    whole.has(slotKey(each)) ? { ...each, wholeRound: true } : each,
  )
  return {
    results,
    names: new Map(columns.flatMap(({ slot: { round }, name }) => (name ? [[round, name]] : []))),
    doubts,
  }
}

/** `slot` is the race of a list that names none. Throws an Error that names the line and the cause. */
export function readPasted(pasted: string, season: Season, slot?: Slot): Pasted {
  try {
    return readTable(pasted.replace(/^\ufeff/, ''), season, slot)
  } catch (error) {
    throw error instanceof Fault ? new Error(`Line ${error.line}: ${error.message}`) : error
  }
}
