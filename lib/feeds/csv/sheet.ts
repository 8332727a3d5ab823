/** The bytes of a CSV file as rows of cells, whatever its separator. */

import { CsvError, parse } from 'csv-parse/sync'
import { Fault } from '../../base/fault.js'
import { LIMITS } from '../limits.js'

export interface Line {
  readonly line: number
  readonly cells: readonly string[]
}

export interface Header extends Line {
  readonly separator: string
  /** Where in the text the header's line begins. */
  readonly offset: number
}

const SEPARATORS = [',', ';', '\t', '|']
/** How far down a header is looked for. */
export const TITLE_LINES = 30
export const HEAD_BYTES = 64 * 1024
const MOST_COLUMNS = 500
const QUOTE_ASTRAY = 'a quotation mark is out of place. Put the whole cell in quotes, and double those inside it.'
const CAUSES = new Map([
  ['CSV_QUOTE_NOT_CLOSED', 'a quotation mark is never closed. The file may be half written.'],
  ['CSV_MAX_RECORD_SIZE', `a row is longer than ${LIMITS.lineBytes / 2 ** 20} MB.`],
])

/** Refuses a file that did not decode, since a wrong guess at its code page would garble names without a word. */
export function checkDecoded(text: string): void {
  const at = text.search(/[\ufffd\0]/)
  if (at < 0) return
  const { length } = text.slice(0, at).split(/\r\n|\r|\n/)
  if (text[at] === '\0')
    throw new Fault(
      'there is a NUL byte. The file is damaged, or UTF-16 without its mark. Save it as "CSV UTF-8".',
      length,
    )
  throw new Fault(
    'the text is not UTF-8. Save the file as "CSV UTF-8", or name its encoding, as in --encoding windows-1252.',
    length,
  )
}

/** Each of the first lines as each separator would split it, for the caller to pick the header from. */
export function possibleHeaders(text: string, likely: (line: string) => boolean = () => true): Header[] {
  const lines = [...text.slice(0, HEAD_BYTES).matchAll(/([^\r\n]*)(?:\r\n|\r|\n|$)/g)].slice(0, TITLE_LINES)
  const stated = /^"?sep=(.)/i.exec(text)?.[1]
  const separators = stated ? [stated] : SEPARATORS
  return lines.flatMap(({ 1: written = '', index: offset }, index) =>
    (likely(written) ? separators : []).flatMap(separator => {
      if (!written.includes(separator)) return []
      try {
        const [cells = []] = parse(written, { delimiter: separator, relax_quotes: true, trim: true })
        const fit = cells.length > 1 && cells.length <= MOST_COLUMNS && !/^sep=/i.test(cells[0] ?? '')
        return fit ? [{ line: index + 1, cells, separator, offset }] : []
      } catch {
        return []
      }
    }),
  )
}

/** The lines under the header that hold anything. */
export function linesUnder(header: Header, text: string): Line[] {
  const lines: Line[] = []
  const keep = (cells: string[], { lines: line }: { lines: number }): null => {
    const at = header.line - 1 + line
    if (cells.length > MOST_COLUMNS) throw new Fault(`there are more than ${MOST_COLUMNS} columns.`, at)
    if (line > 1 && cells.some(cell => cell !== '')) lines.push({ line: at, cells })
    if (lines.length > LIMITS.cars) throw new Fault(`it holds more than ${LIMITS.cars} cars.`, at)
    return null
  }
  try {
    parse(text.slice(header.offset).replace(/\r\n?/g, '\n'), {
      delimiter: header.separator,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      trim: true,
      max_record_size: LIMITS.lineBytes,
      on_record: keep,
    })
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    throw new Fault(CAUSES.get(error.code) ?? QUOTE_ASTRAY, (lines.at(-1)?.line ?? header.line) + 1)
  }
  return lines
}
