/** A spreadsheet as it is pasted or saved, with its columns found by their headings. */

import { Fault } from '../../base/fault.js'
import { wordsOf } from '../../base/names.js'
import type { Line } from '../../feeds/csv/sheet.js'
import { linesUnder, possibleHeaders } from '../../feeds/csv/sheet.js'

/** Each is tried on a heading in lower case, without accents, spaces or signs. The first that fits names the column. */
export type Headings<Column extends string> = Readonly<Record<Column, RegExp>>

export interface HeadedSheet<Column extends string> {
  readonly headerLine: number
  readonly headings: readonly string[]
  readonly columns: readonly (Column | undefined)[]
  /** Without the header's repeats. */
  readonly lines: readonly Line[]
}

const LONGEST_CELL = 200

export function oneLine(text: string): string {
  return text
    .replace(/[\s\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]+/gu, ' ')
    .normalize()
    .trim()
}

export function cellText(text: string, line: number): string {
  const tidy = oneLine(text)
  if (tidy.length <= LONGEST_CELL) return tidy
  throw new Fault(`a cell has ${tidy.length} characters. Shorten it to ${LONGEST_CELL}.`, line)
}

/** A heading as it is shown to the operator, and as a choice of columns names it. */
export function headingLabel(heading: string): string {
  return oneLine(heading).slice(0, 40).trim()
}

type Chosen<Column extends string> = ReadonlyMap<string, Column | null>

function columnsOf<Column extends string>(
  cells: readonly string[],
  known: Headings<Column>,
  chosen?: Chosen<Column>,
): (Column | undefined)[] {
  return cells.map(cell => {
    const choice = chosen?.get(headingLabel(cell))
    if (choice !== undefined) return choice ?? undefined
    const heading = wordsOf(cell.slice(0, LONGEST_CELL).replace(/[#№]/, ' no ')).join('').trim().normalize()
    return (Object.keys(known) as Column[]).find(column => known[column].test(heading))
  })
}

/** Where too few headings are known: the first of the widest lines that hold words alone. */
export function likelyHeader<Column extends string>(
  text: string,
  known: Headings<Column>,
  chosen?: Chosen<NoInfer<Column>>,
): Omit<HeadedSheet<Column>, 'lines'> | undefined {
  const width = ({ cells }: Line): number => cells.filter(Boolean).length
  const [header] = possibleHeaders(text)
    .filter(line => width(line) > 1 && !line.cells.some(cell => /^#?\d/.test(cell) && !/\p{L}{2}/u.test(cell)))
    .sort((a, b) => width(b) - width(a))
  return header && { headerLine: header.line, headings: header.cells, columns: columnsOf(header.cells, known, chosen) }
}

/** Its header is the line that names most columns, among them `needed` and one more. */
export function headedSheet<Column extends string>(
  text: string,
  known: Headings<Column>,
  needed: NoInfer<Column>,
  chosen?: Chosen<NoInfer<Column>>,
): HeadedSheet<Column> | undefined {
  const [best] = possibleHeaders(text)
    .map(header => {
      const columns = columnsOf(header.cells, known, chosen)
      return { header, columns, named: new Set(columns.filter(Boolean)).size }
    })
    .filter(({ columns, named }) => named > 1 && columns.includes(needed))
    .sort((a, b) => b.named - a.named)
  if (!best) return undefined
  const { header, columns } = best
  const lines = linesUnder(header, text).filter(({ cells }) => cells.join() !== header.cells.join())
  const long = lines.find(({ cells }) => cells.slice(columns.length).some(Boolean))
  if (long)
    throw new Fault(
      `there are more cells than headings. Put a cell that holds ${JSON.stringify(header.separator)} in quotes.`,
      long.line,
    )
  return { headerLine: header.line, headings: header.cells, columns, lines }
}

/** What a line has under each heading of one kind, left to right. */
export function cellsUnder<Column extends string>(
  sheet: HeadedSheet<Column>,
  { cells }: Line,
  column: Column,
): string[] {
  return sheet.columns.flatMap((each, index) => (each === column ? (cells[index] ?? '') : []))
}
