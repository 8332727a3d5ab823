/** A CSV file as a document: finds its header, and refuses rows that do not fit under it. */
import { Fault, quoted } from '../../base/fault.js'
import type { Mapping } from '../mapping/mapping.js'
import { endsIn, type Path, plain } from '../mapping/path.js'
import type { Document, Element } from '../xml/element.js'
import { checkDecoded, type Header, type Line, linesUnder, possibleHeaders } from './sheet.js'
import { checkUnits, holdsUnits } from './units.js'

function pathsOf({ cars }: Mapping, key?: string): Path[] {
  return cars.bindings
    .filter(binding => binding.key === (key ?? binding.key))
    .flatMap(({ sources }) => sources.flatMap(({ from, join = [] }) => (from ? [from] : join)))
}

function isAt(heading: string, paths: readonly Path[]): boolean {
  const name = plain(heading)
  return paths.some(path => endsIn(path, name))
}

/** The line with the cars' numbers and the most other headings of the mapping. A title may stand above it. */
export function headerOf(text: string, mapping: Mapping): Header | undefined {
  const all = pathsOf(mapping)
  const numbers = pathsOf(mapping, 'number')
  const known = (header: Header): number => header.cells.filter(cell => isAt(cell, all)).length
  const mentionsNumber = (line: string): boolean => {
    const words = plain(line)
    return numbers.some(({ attribute = '' }) => words.includes(attribute))
  }
  return possibleHeaders(text, mentionsNumber)
    .filter(header => header.cells.some(cell => isAt(cell, numbers)) && known(header) >= Math.min(2, all.length))
    .sort((a, b) => known(b) - known(a))[0]
}

function checkHeadings({ cells, line }: Header, mapping: Mapping): void {
  const paths = pathsOf(mapping)
  const twice = cells.find(
    (cell, at) => isAt(cell, paths) && cells.findIndex(other => plain(other) === plain(cell)) < at,
  )
  if (twice) throw new Fault(`two columns are headed ${quoted(twice)}. Rename one of them.`, line)
}

function decimalsOf(cell: string | undefined): number {
  return /\d[.,](\d+)$/.exec(cell ?? '')?.[1]?.length ?? 0
}

/** A last row without a line end is whole only if it has every cell, and its last one is as exact as those above. */
function checkLastRow(header: Header, lines: readonly Line[]): void {
  const last = lines.at(-1) ?? header
  const column = header.cells.length - 1
  const above = lines.slice(0, -1).flatMap(({ cells }) => (cells[column] ? [decimalsOf(cells[column])] : []))
  const cell = last.cells[column]
  const alike = above.length > 1 && above.every(decimals => decimals === above[0])
  const shortened = alike && /^\+?[\d:.,]+$/.test(cell ?? '') && decimalsOf(cell) < (above[0] as number)
  if (last === header || cell === undefined || shortened) {
    throw new Fault(
      'the last row is cut off, so the file may be half written. If it is whole, end it with a line break.',
      last.line,
    )
  }
}

function checkWidth({ cells, line }: Line, header: Header, first: Line): void {
  const { length } = header.cells
  const spilt = cells.slice(length).some(Boolean) || (cells.length > length && cells.length !== first.cells.length)
  if (!spilt) return
  throw new Fault(
    `this row has ${cells.length} cells under ${length} headings. Put a value that holds ${quoted(header.separator)} in quotes.`,
    line,
  )
}

/** Undoes what is done to keep a spreadsheet's hands off a cell: `="007"` and `'+1.204`. */
function unguarded(cell: string): string {
  return /^="(.*)"$/.exec(cell)?.[1] ?? cell.replace(/^'(?=[=+\-@])/, '')
}

export function documentOf(text: string, mapping: Mapping): Document {
  checkDecoded(text)
  const header = headerOf(text, mapping)
  const numbers = pathsOf(mapping, 'number')
  if (!header) {
    const heading = numbers[0]?.written
    throw new Fault(
      `no header with a "${heading}" column is found. Name the columns so, or describe them in a mapping file.`,
      1,
    )
  }
  checkHeadings(header, mapping)
  const under = linesUnder(header, text)
  const units = under.filter((line, at) => at < 2 && holdsUnits(line))
  const lines = under.filter(line => !units.includes(line))
  for (const line of units) checkUnits(header, line, lines, mapping)
  if (/[^\r\n]$/.test(text.slice(-1))) checkLastRow(header, lines)
  const number = header.cells.findIndex(cell => isAt(cell, numbers))
  const headings = header.cells.join('\0')
  const rows = lines.filter(({ cells }) => {
    const note = cells.filter(Boolean).length === 1 && !/^\w{0,3}\d\w{0,3}$/.test(cells[number] ?? '')
    return !note && cells.join('\0') !== headings
  })
  const attributesOf = (row: Line | undefined): Element['attributes'] => {
    const attributes: Record<string, string> = Object.create(null)
    for (const [at, heading] of header.cells.entries()) attributes[heading] = unguarded(row?.cells[at] ?? '')
    return attributes
  }
  // What belongs to the session is in columns too, and is taken from the first row.
  const root: Element = {
    name: 'file',
    attributes: attributesOf(rows[0]),
    children: [],
    parent: undefined,
    line: rows[0]?.line ?? header.line,
    text: '',
  }
  for (const row of rows) {
    checkWidth(row, header, rows[0] as Line)
    root.children.push({
      name: 'row',
      attributes: attributesOf(row),
      children: [],
      parent: root,
      line: row.line,
      text: '',
    })
  }
  return { root, sourceOf: row => Object.entries(row.attributes).join('\0') }
}
