/** The club's lap records from before Livetiming, as a spreadsheet. */

import { stringify } from 'csv-stringify/sync'
import { Fault, quoted } from '../../base/fault.js'
import { parseDuration, printDuration } from '../../timing/model/duration.js'
import { isDay } from '../../timing/model/track-time.js'
import { cellsUnder, cellText, headedSheet } from '../meetings/index.js'
import type { EarlierRecord } from './records.js'

const HEADINGS = {
  time: /^((best|record)?(lap)?(time|record)|(best|fastest)?lap|zeit|temps|tiempo|tempo)$/,
  class: /^(class|category|cat|formula|championship|series|klasse|classe|clase)$/,
  driver: /^(driver|rider|name|holder|recordholder|fahrer|pilot[eo]?)$/,
  make: /^(car|make|vehicle|machine|model|chassis|fahrzeug|voiture)$/,
  date: /^(date|dateset|year|when|datum|jahr|fecha|data)$/,
  kind: /^(kind|session|type|setin)$/,
}
const MOST_RECORDS = 2000
const [SHORTEST_MS, LONGEST_MS] = [5000, 3_600_000]
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']

function dateIn(text: string, line: number): string | null {
  if (text === '' || /^(19|20)\d\d$/.test(text)) return text || null
  const year = /\b(19|20)\d\d\b/.exec(text)?.[0]
  const rest = text.replace(year ?? '', ' ')
  const named = MONTHS.findIndex(month => rest.toLowerCase().includes(month)) + 1
  const [first = 0, second = 0, ...more] = rest.match(/\d+/g)?.map(Number) ?? []
  const monthFirst = text.startsWith(year ?? '') || second > 12
  if (year && !named && !monthFirst && text.includes('/') && first <= 12 && second > 0 && first !== second)
    throw new Fault(
      `${quoted(text)} may have the day or the month first. Write year, month and day, as 1998-05-23.`,
      line,
    )
  const [month, day] = named ? [named, first] : monthFirst ? [first, second] : [second, first]
  const date = `${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`
  if (more.length === 0 && isDay(date)) return date
  throw new Fault(`${quoted(text)} is not a date. Write it as 1998-05-23, or the year alone.`, line)
}

function kindIn(text: string, line: number): EarlierRecord['kind'] {
  if (/^(r(ace)?)?$/i.test(text)) return 'race'
  if (/^q(ual\w*)?$/i.test(text)) return 'qualifying'
  throw new Fault(`${quoted(text)} is neither Race nor Qualifying.`, line)
}

/** Throws a `Fault`. */
export function readRecords(text: string): EarlierRecord[] {
  if (text.trim() === '') return []
  const sheet = headedSheet(text, HEADINGS, 'time')
  if (!sheet)
    throw new Fault(
      'No line of headings was found. Head the columns "Time" and any of "Class", "Driver", "Car", "Date" and "Kind".',
    )
  const timed = sheet.headings.filter((_, index) => sheet.columns[index] === 'time')
  if (timed.length > 1) throw new Fault(`${timed.map(quoted).join(' and ')} may each be the time. Rename one.`)
  if (sheet.lines.length > MOST_RECORDS) throw new Fault(`A circuit takes at most ${MOST_RECORDS} records.`)
  return sheet.lines.map(each => {
    const { line } = each
    const cell = (column: keyof typeof HEADINGS): string => cellText(cellsUnder(sheet, each, column)[0] ?? '', line)
    const ms = parseDuration(cell('time')) ?? 0
    if (ms < SHORTEST_MS || ms >= LONGEST_MS)
      throw new Fault(`${quoted(cell('time'))} is not a lap time. Write it as 1:34.100 or 94.100.`, line)
    const [inClass, driver, make] = [cell('class') || null, cell('driver') || null, cell('make') || null]
    return { class: inClass, kind: kindIn(cell('kind'), line), ms, driver, make, date: dateIn(cell('date'), line) }
  })
}

/** For the operator to edit. It reads back as the same records. */
export function writeRecords(records: readonly EarlierRecord[]): string {
  const lines = records.map(each => [each.class, each.kind, printDuration(each.ms), each.driver, each.make, each.date])
  const headings = ['Class', 'Kind', 'Time', 'Driver', 'Car', 'Date']
  return records.length === 0 ? '' : stringify([headings, ...lines], { delimiter: ';' })
}
