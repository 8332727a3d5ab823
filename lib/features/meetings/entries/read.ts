/** An entry list from a spreadsheet. Columns that it does not know, such as addresses, are never kept. */

import { stringify } from 'csv-stringify/sync'
import { Fault, quoted } from '../../../base/fault.js'
import type { Line } from '../../../feeds/csv/sheet.js'
import { series } from '../../../timing/model/series.js'
import {
  cellsUnder,
  cellText,
  type HeadedSheet,
  headedSheet,
  headingLabel,
  likelyHeader,
  oneLine,
} from '../headed-sheet.js'
import type { EntryList, ListedCar } from './entry-list.js'
import { type Column, type EntryColumn, HEADINGS } from './headings.js'
import { licencesOf, withoutSharedLicences } from './licences.js'

const MOST_DRIVERS = 12
const NUMBER = /^[\p{L}\d][\p{L}\d-]{0,7}$/u

/** A comma parts two drivers only where each has two names, since `Smith, John` is one. */
function crewIn(cell: string): string[] {
  return cell
    .split(/[/;&+|\n]| and | und /)
    .flatMap(part => (part.split(',').every(name => /\S\s+\S/.test(name)) ? part.split(',') : part))
}

/** A column that was taken for half a name may hold all of it. */
function wholeName(first: string, last: string): string {
  if (/\s/.test(first) && ` ${first} `.includes(` ${last} `)) return first
  if (/\s/.test(last) && ` ${last} `.includes(` ${first} `)) return last
  return /^\p{sc=Han}/u.test(last) ? `${last} ${first}` : `${first} ${last}`
}

/** Beside a column of first names alone, or of last names, one headed "Name" or "Driver" holds the other half. */
function namesOn(sheet: HeadedSheet<Column>, line: Line): string[] {
  const under = (column: Column): string[] => cellsUnder(sheet, line, column)
  const [first, last, whole] = [under('first'), under('last'), [...under('name'), ...under('driver')]]
  const inParts = series(Math.max(first.length, last.length), index =>
    wholeName(first[index] ?? whole.shift() ?? '', last[index] ?? whole.shift() ?? ''),
  )
  return [...inParts, ...[...whole, ...under('codriver')].flatMap(crewIn)]
}

function carOn(sheet: HeadedSheet<Column>, line: Line, section: string | undefined): ListedCar {
  const under = (column: Column): string[] => cellsUnder(sheet, line, column).map(cell => cellText(cell, line.line))
  const joined = (column: Column): string | undefined => [...new Set(under(column))].join(' ').trim() || undefined
  const [written = ''] = under('number')
  const number = written.replace(/^[#'] ?/, '').replace(/^(\d+)[.,]0+$/, '$1')
  if (!NUMBER.test(number))
    throw new Fault(written ? `${quoted(written)} is not a car's number.` : 'the car has no number.', line.line)
  const names = namesOn(sheet, line).map(name => cellText(name, line.line))
  const drivers = [...new Set(names)].filter(name => /\p{L}/u.test(name) && !/^(tb[acd]|n\.? ?n\.?)$/i.test(name))
  if (drivers.length > MOST_DRIVERS) throw new Fault(`a car takes at most ${MOST_DRIVERS} drivers.`, line.line)
  const details = { team: joined('team'), make: joined('make'), class: joined('class') }
  const licences = licencesOf(under('licence'), names, drivers)
  return { number, group: joined('group') ?? section, drivers, ...details, licences }
}

/** A line with one cell, the first, that is no number heads the group below it. */
function sectionOn({ cells: [first = '', ...rest], line }: Line): string | undefined {
  return rest.some(Boolean) || /^#?\d+\p{L}?$/u.test(first) ? undefined : cellText(first, line)
}

/** Where groups head their cars, the first one's name stands above the headings, and is no mere title. */
function firstSection(text: string, { lines, headerLine }: HeadedSheet<Column>): string | undefined {
  if (lines.findIndex(line => sectionOn(line) !== undefined) < 1) return undefined
  const above = text.split(/\r\n|\r|\n/, headerLine - 1).map(line => oneLine(line.replace(/[\t,;|"]+/g, ' ')))
  return cellText(above.findLast(Boolean) ?? '', headerLine - 1) || undefined
}

/** What the operator says that a column holds, by its heading as `unread` or `UnknownColumns` gave it. `null` leaves it out. */
export type ChosenColumns = ReadonlyMap<string, EntryColumn | null>

/** The headings do not say which column is which. The operator can, and the list is then read again. */
export class UnknownColumns extends Fault {
  /** Every heading, left to right, with what it was taken for. */
  readonly columns: readonly { readonly heading: string; readonly column: EntryColumn | null }[]

  constructor(cause: string, { headings, columns, headerLine }: Omit<HeadedSheet<Column>, 'lines'>) {
    super(cause, headerLine)
    this.columns = headings.flatMap((heading, index) => {
      const column = columns[index] ?? null
      return heading ? { heading: headingLabel(heading), column: column === 'name' ? 'driver' : column } : []
    })
  }
}

function sheetOf(text: string, chosen: ChosenColumns): HeadedSheet<Column> {
  const sheet =
    headedSheet(text, HEADINGS, 'number', chosen) ??
    headedSheet(text, { ...HEADINGS, number: /^(car|kart)$/ }, 'number', chosen)
  if (!sheet) {
    const cause =
      'No line of headings was found. Head the columns "Number" and any of "Driver", "Team", "Car", "Class" and "Group".'
    const likely = likelyHeader(text, HEADINGS, chosen)
    throw likely ? new UnknownColumns(cause, likely) : new Fault(cause)
  }
  const numbered = sheet.headings.filter((_, index) => sheet.columns[index] === 'number')
  if (numbered.length > 1)
    throw new UnknownColumns(`${numbered.map(quoted).join(' and ')} may each be the car's number. Rename one.`, sheet)
  return sheet
}

/** Every heading with what it is taken for, so that the operator can say otherwise. */
export function columnsOfList(text: string, chosen: ChosenColumns): UnknownColumns['columns'] {
  return new UnknownColumns('', sheetOf(text, chosen)).columns
}

/** Throws a `Fault`, which is an `UnknownColumns` where a choice of columns would help. */
export function readEntryList(text: string, chosen: ChosenColumns = new Map()): Pick<EntryList, 'entries' | 'unread'> {
  if (text.trim() === '') return { entries: [], unread: [] }
  const sheet = sheetOf(text, chosen)
  const entries: ListedCar[] = []
  const lineOf = new Map<string, number>()
  // A rule of dashes heads no group.
  const lines = sheet.lines.filter(({ cells }) => /[\p{L}\p{N}]/u.test(cells.join('')))
  let section = firstSection(text, { ...sheet, lines })
  for (const line of lines) {
    const heading = sectionOn(line)
    section = heading ?? section
    if (heading !== undefined) continue
    const car = carOn(sheet, line, section)
    const key = JSON.stringify([car.number, car.group, car.class]).toLowerCase()
    if (lineOf.has(key))
      throw new Fault(
        `car ${car.number} is on line ${lineOf.get(key)} too. Put a crew on one line, and tell two cars apart by a column "Group".`,
        line.line,
      )
    lineOf.set(key, line.line)
    entries.push(car)
  }
  if (entries.length === 0) throw new Fault('There is no car under the headings.')
  const unread = sheet.headings.filter((heading, index) => heading && !sheet.columns[index])
  return { entries: withoutSharedLicences(entries), unread: unread.map(headingLabel) }
}

/** For the operator to edit. It reads back as the same cars. */
export function writeEntryList(entries: readonly ListedCar[]): string {
  const licensed = entries.some(car => car.licences)
  const lines = entries.map(car => [
    ...[car.number, car.group, car.drivers.join(' / '), car.team, car.make, car.class],
    ...(licensed ? [car.licences?.join(' / ')] : []),
  ])
  const headings = ['Number', 'Group', 'Drivers', 'Team', 'Car', 'Class', ...(licensed ? ['Licence'] : [])]
  return entries.length === 0 ? '' : stringify([headings, ...lines], { delimiter: ';' })
}
