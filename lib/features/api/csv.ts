import { stringify } from 'csv-stringify/sync'
import type { Scene } from '../../delivery/render/view.js'
import { signsOf } from '../../delivery/render/words.js'
import { type ColumnName, columnNamesOf, columnsNamed, isChosen, rowsOf } from '../table/index.js'

export const CSV_TYPE = 'text/csv; charset=utf-8'
/** Without it, a spreadsheet reads the file in the computer's own code page. */
export const BYTE_ORDER_MARK = '\uFEFF'

export type Cell = string | number | null

const DECIMAL = /^-?[\d:]+\.\d+$/
/** Any separator is quoted but a decimal comma, since a spreadsheet may take a quoted cell for text. */
const QUOTED = /^0\d+$|^(?!-?[\d:]+,\d+$).*[,;\t\r\n]/s

/**
 * No cell can become a formula, and a number with a leading zero is quoted, which is all that CSV can do for it.
 * The separator and the decimal sign are those that a spreadsheet expects in the language.
 */
export function writeCsv(lines: readonly (readonly Cell[])[], language?: string): string {
  const { decimal, separator } = signsOf(language)
  const local = (text: string): string => (DECIMAL.test(text) ? text.replace('.', decimal) : text)
  return stringify(lines as Cell[][], {
    delimiter: separator,
    record_delimiter: 'windows',
    // A number stays one until it is cast, or its minus sign would be guarded like a formula's.
    cast: { number: number => local(String(number)), string: text => local(text.trim()) },
    escape_formulas: true,
    quoted_match: QUOTED,
  })
}

/** An empty column stays, since a spreadsheet or a script finds its columns by their places. */
export function tableCsv(scene: Scene): string {
  const names = columnNamesOf(scene).filter(name => isChosen(scene) || name !== 'added_time')
  const { session, query, t } = scene
  const setting = { session, t, inClass: !!query.class || session.info.rankedByClass }
  const extras: ColumnName[] = session.rows.some(row => row.class) ? ['splits', 'class'] : ['splits']
  // `pit_time` follows the extras, so that it moves no other column.
  const cut = names.at(-1) === 'pit_time' ? -1 : names.length
  const all = isChosen(scene) ? names : [...new Set([...names.slice(0, cut), ...extras, ...names.slice(cut)])]
  const columns = all.flatMap(name => columnsNamed(name, setting))
  // The pages' `~` would make the count a text. The mark and added time come last, so that they move no other column.
  const marks = all.includes('stops') && session.rows.some(row => row.stopsInferred)
  const penalised = !isChosen(scene) && session.rows.some(row => row.addedMs)
  const added = penalised ? columnsNamed('added_time', setting) : []
  const lines = rowsOf(scene).map(row => [
    ...columns.map(column => (column.value ? column.value(row) : column.text(row))),
    ...(marks ? [Number(row.stopsInferred)] : []),
    ...added.map(column => column.value?.(row) ?? null),
  ])
  const headings = [
    ...columns.map(column => column.key),
    ...(marks ? ['stops_inferred'] : []),
    ...added.map(column => column.key),
  ]
  return writeCsv([headings, ...lines], scene.query.lang)
}
