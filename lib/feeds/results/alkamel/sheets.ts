/** Al Kamel's three reports, alone or one after another, each told by its headings. */

import { CsvError, parse } from 'csv-parse/sync'
import { Fault, quoted } from '../../../base/fault.js'
import { parseDuration } from '../../../timing/model/duration.js'
import { possibleHeaders } from '../../csv/sheet.js'
import { LIMITS } from '../../limits.js'
import { detached } from '../../xml/element.js'

export type Report = 'Analysis' | 'Classification' | 'weather'

const HEADINGS: readonly (readonly [Report, readonly string[]])[] = [
  ['Analysis', ['NUMBER', 'LAP_NUMBER', 'DRIVER_NUMBER']],
  ['Analysis', ['NUMBER', 'LAP_NUMBER', 'ELAPSED']],
  ['Classification', ['POSITION', 'NUMBER', 'LAPS']],
  ['Classification', ['POS', 'NUMBER']],
  ['weather', ['TIME_UTC_SECONDS']],
]
const LIKELY_HEADER = /number|time.utc/i

function heading(cell: string): string {
  return cell
    .trim()
    .toUpperCase()
    .replace(/[\s-]+/g, '_')
}

export interface Heading {
  readonly report: Report
  readonly separator: string
  readonly columns: ReadonlyMap<string, number>
}

/** The first header among the text's first lines. */
export function headingIn(text: string): Heading | undefined {
  for (const { cells, separator } of possibleHeaders(text, line => LIKELY_HEADER.test(line))) {
    const columns = new Map(cells.map((cell, index) => [heading(cell), index]))
    const [report] = HEADINGS.find(([, needed]) => needed.every(name => columns.has(name))) ?? []
    if (report) return { report, separator, columns }
  }
  return undefined
}

/** Any timekeeper's table has a position and a number, so a Classification alone is told by more. */
export function isSession({ report, columns }: Heading): boolean {
  return (
    report === 'Analysis' ||
    (report === 'Classification' && columns.has('GAP_FIRST') && columns.has('DRIVER1_SECONDNAME'))
  )
}

/** One row, whose cells are asked for by heading. An empty cell is `undefined`, and one that makes no sense a Fault. */
export class Cells {
  readonly #heading: Heading
  readonly #cells: readonly string[]
  readonly #line: number

  constructor(heading: Heading, cells: readonly string[], line: number) {
    this.#heading = heading
    this.#cells = cells
    this.#line = line
  }

  fault(cause: string): Fault {
    const { report } = this.#heading
    return new Fault(report === 'Analysis' ? cause : `in the ${report} file, ${cause}`, this.#line)
  }

  has(name: string): boolean {
    return this.#heading.columns.has(name)
  }

  text(name: string): string | undefined {
    const text = this.#cells[this.#heading.columns.get(name) ?? -1]?.trim()
    if (text && text.length > LIMITS.fieldLength)
      throw this.fault(`${name} is longer than ${LIMITS.fieldLength} characters.`)
    return text ? detached(text) : undefined
  }

  duration(name: string): number | undefined {
    // Some series write 2:00'59.447.
    return this.#read(
      name,
      text => parseDuration(text) ?? parseDuration(text.replace("'", ':')),
      'a time. Write it as 1:34.100 or 94.100',
    )
  }

  measure(name: string): number | undefined {
    const read = (text: string): number | undefined =>
      /^-?\d+([.,]\d+)?$/.test(text) ? Number(text.replace(',', '.')) : undefined
    return this.#read(name, read, 'a number')
  }

  count(name: string): number | undefined {
    const read = (text: string): number | undefined =>
      /^\d{1,10}([.,]0)?$/.test(text) ? Number.parseInt(text, 10) : undefined
    return this.#read(name, read, 'a whole number')
  }

  needed<Value>(name: string, value: Value | undefined): Value {
    if (value !== undefined) return value
    throw this.fault(this.has(name) ? `${name} is empty.` : `there is no column ${name}.`)
  }

  #read(name: string, read: (text: string) => number | undefined, expected: string): number | undefined {
    const text = this.text(name)
    if (text === undefined || text === '-') return undefined
    const value = read(text)
    if (value === undefined) throw this.fault(`${quoted(text)} under ${name} is not ${expected}.`)
    return value
  }
}

function cellsOf(written: string, separator: string, line: number): string[] {
  if (!written.includes('"')) return written.split(separator)
  try {
    return parse(written, { delimiter: separator, relax_quotes: true, trim: true })[0] ?? []
  } catch (error) {
    if (error instanceof CsvError) throw new Fault('a quotation mark is out of place, or never closed.', line)
    throw error
  }
}

export function reportsIn(text: string): Record<Report, Cells[]> {
  const reports: Record<Report, Cells[]> = { Analysis: [], Classification: [], weather: [] }
  const lines = text.split(/\r\n?|\n/)
  let current: Heading | undefined
  let top = 0
  for (const [index, written] of lines.entries()) {
    const header = LIKELY_HEADER.test(written) ? headingIn(written.replace('\ufeff', '')) : undefined
    if (header && current && header.report !== current.report) top = index
    current = header ?? current
    if (header || !current || !/[\p{L}\p{N}]/u.test(written)) continue
    const cells = cellsOf(written, current.separator, index + 1 - top)
    const row = new Cells(current, cells, index + 1 - top)
    // A Classification leaves out the drivers that a car does not have.
    if (current.report === 'Analysis' && cells.length < current.columns.size - Number(current.columns.has('')))
      throw row.fault('the row has fewer cells than there are headings. The file may be cut short.')
    reports[current.report].push(row)
  }
  return reports
}
