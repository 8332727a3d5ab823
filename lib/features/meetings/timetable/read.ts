/** A timetable from a spreadsheet with headings, or from lines such as `9:30 Qualifying`. */

import { stringify } from 'csv-stringify/sync'
import { Fault, quoted } from '../../../base/fault.js'
import { cellsUnder, cellText, type HeadedSheet, headedSheet, oneLine } from '../headed-sheet.js'
import { dayHeadedBy, dayIn, lengthIn, TIME, type TimeOfDay, timeIn, UNTIL } from './spellings.js'
import { dayOf, type Item, startOf, type TypedItem, USUAL_MINUTES } from './timetable.js'
import { later } from './wall-clock.js'

const MOST_ITEMS = 500
const DAY_MINUTES = 24 * 60
/** No session begins before this hour, so an earlier one that follows the morning's was meant for the afternoon. */
const DAWN_MINUTES = 8 * 60
const DUSK_MINUTES = 18 * 60

const HEADINGS = {
  day: /^(date|day|datum|tag)$/,
  start: /^((start|begin)(s|time|zeit)?|time|timeofday|localtime|datetime|from|when|zeit|uhrzeit|beginn|von)$/,
  end: /^((end|finish)(s|time)?|to|until|ende|bis)$/,
  length: /^(duration|length|dauer|min(ute)?s?|minuten)(in)?(min(ute)?s?)?$/,
  name: /^((session|event|race)(name|type)?|name|title|activity|item|what|description|lauf|programm(punkt|e)?|sitzung|rennen)$/,
  group: /^((race|run)?group|class(es)?|series|category|championship|grid|gruppe|klasse|serie)$/,
}
type Column = keyof typeof HEADINGS
type Written = { readonly line: number } & Readonly<Partial<Record<Column, string>>>

const SPAN = new RegExp(`^(${TIME})(?:${UNTIL}(${TIME}))?$`, 'i')
const DATED = /^(.*\d.*)[ T](\d\d?:\d\d.*)$/
const TYPED_LINE = new RegExp(`^(${TIME}(?:${UNTIL}${TIME})?)(?![\\w/]|[.:-]\\d)[\\s,;|:–—-]*(.*)$`, 'i')
const FOLLOWS = '(?:to follow|followed by|follows|anschlie(?:ß|ss)end|anschl\\.|im anschluss|danach)'
const FOLLOWING = new RegExp(`^\\(?${FOLLOWS}\\)?(?:[\\s,;|:–—-]+|$)|[\\s,;|:–—-]\\(?${FOLLOWS}\\)?$`, 'i')

function headedLines(sheet: HeadedSheet<Column>, firstDay: string): Written[] {
  return sheet.lines.map(each => {
    const { line } = each
    const under = (column: Column): string[] =>
      cellsUnder(sheet, each, column)
        .map(cell => cellText(cell, line))
        .filter(Boolean)
    const [day, start, end, length] = (['day', 'start', 'end', 'length'] as const).map(column => under(column))
    const filled = each.cells.filter(Boolean)
    if (filled.length === 1 && !SPAN.test(start?.[0] ?? '')) return typedLine(filled.join(), line, firstDay)
    const words = { name: under('name').join(' '), group: under('group').join(' ') }
    return { line, day: day?.join(' '), start: start?.[0], end: end?.[0], length: length?.[0], ...words }
  })
}

/** Without headings, a line is perhaps a day, then a time, and then the name, with its end or length in a cell apart. */
function typedLine(text: string, line: number, firstDay: string): Written {
  const whole = cellText(text.replace(/^[\s,;]+|[\s,;]+$/g, ''), line)
  const cells = text
    .split(/[\t;|]/)
    .map(oneLine)
    .filter(Boolean)
  const isDay = (cell = ''): boolean => !SPAN.test(cell) && !!dayIn(cell, firstDay, line)
  if (isDay(whole)) return { line, name: whole }
  const [, lead, timed] = /^(.+?)[ ,;|]+(\d\d?:\d\d.*)$/.exec(whole) ?? []
  const day = isDay(cells[0]) ? cells.shift() : isDay(lead) ? lead : undefined
  if (day && day === lead && cells[0]?.startsWith(day)) cells[0] = timed?.split(/[;|]/)[0] ?? ''
  const [, start, first = ''] = TYPED_LINE.exec(cells[0] ?? '') ?? []
  if (!start) return { line, name: whole }
  const rest = [first, ...cells.slice(1)].filter(Boolean)
  const end = rest.length > 1 && /^\d+[:.]\d\d/.test(rest[0] ?? '') ? rest.shift() : undefined
  const length = rest.length > 1 && lengthIn(rest.at(-1) ?? '') ? rest.pop() : undefined
  return { line, day, start, end, length, name: rest.join(' ') }
}

function timeOf(text: string, line: number): TimeOfDay {
  const time = timeIn(text, line)
  if (time) return time
  throw new Fault(`${quoted(text)} is not a time of day. Write it as 9:30, 14:30 or 2:30 pm.`, line)
}

/** In `1:30-2:00 pm`, the start is in the afternoon too. */
function startIn(from: string, until: string | undefined, line: number): TimeOfDay {
  const start = timeOf(from, line)
  const end = until ? timeOf(until, line) : undefined
  const afternoon = start.minutes + DAY_MINUTES / 2
  return start.loose && end && /p/i.test(until ?? '') && afternoon < end.minutes
    ? { minutes: afternoon, loose: false }
    : start
}

function minutesOf({ line, length }: Written, start: number, end: string | undefined): number | undefined {
  if (!end) return lengthIn(length ?? '')
  const { minutes, loose } = timeOf(end, line)
  const round = loose ? DAY_MINUTES / 2 : DAY_MINUTES
  return (minutes - start + DAY_MINUTES) % round || undefined
}

/** An item whose time is "to follow" begins as the one before it ends. */
function itemAfter(before: TypedItem, { start, name = '', group, length }: Written): TypedItem | undefined {
  if (!FOLLOWING.test(start ?? name)) return undefined
  const own = start ? name : name.replace(FOLLOWING, '').replace(/[\s,;|:–—-]+$/, '')
  const title = own || group
  if (!title) return undefined
  const words = { name: title, group: (own && group) || undefined }
  return { start: later(before.start, before.minutes ?? USUAL_MINUTES), minutes: lengthIn(length ?? ''), ...words }
}

/** `firstDay` is for the lines that name no day. Throws a `Fault`. */
export function readTimetable(text: string, firstDay: string): TypedItem[] {
  const sheet = headedSheet(text, HEADINGS, 'start')
  const plain = text.split(/\r\n|\r|\n/).map((each, index) => ({ each, line: index + 1 }))
  const above = plain.slice(0, sheet ? sheet.headerLine - 1 : undefined).filter(({ each }) => /[^\s,;"]/.test(each))
  if (above.length + (sheet?.lines.length ?? 0) > 2 * MOST_ITEMS)
    throw new Fault(`It has more than ${MOST_ITEMS} items.`)
  const lines: Written[] = sheet
    ? [...above.map(({ each, line }) => ({ line, name: oneLine(each) })), ...headedLines(sheet, firstDay)]
    : above.map(({ each, line }) => typedLine(each, line, firstDay))
  const items: TypedItem[] = []
  let day = firstDay
  /** The start of the line before, since the last heading, and whether it was after noon by the twelve-hour clock. */
  let last: { minutes: number; pm: boolean } | undefined
  for (const written of lines) {
    const { line, name, group } = written
    const previous = last && (!written.day || dayIn(written.day, firstDay, line) === day) && items.at(-1)
    const following = previous && itemAfter(previous, written)
    if (following) {
      items.push(following)
      continue
    }
    if (!written.start) {
      const heading = written.day || /\d:\d\d/.test(name ?? '') ? undefined : dayHeadedBy(name ?? '', firstDay, line)
      const isTitle = items.length === 0 && (sheet ? line < sheet.headerLine : !/\d[:.]\d\d(?![.\d])/.test(name ?? ''))
      if (!heading && !isTitle)
        throw new Fault(`${quoted(name || group || '')} has no time. Begin it with one, such as 9:30.`, line)
      day = heading ?? day
      last = undefined
      continue
    }
    const [, dated = written.day, span = written.start] = (!SPAN.test(written.start) && DATED.exec(written.start)) || []
    const named = dated ? dayIn(dated, firstDay, line) : day
    if (!named) throw new Fault(`${quoted(dated ?? '')} is not a day. Write it as 2026-05-03 or as Sunday.`, line)
    if (named !== day) last = undefined
    day = named

    const [, from = span, until = written.end] = SPAN.exec(span) ?? []
    const time = startIn(from, until, line)
    const evening = time.minutes + DAY_MINUTES / 2
    const isEvening =
      !!last?.pm && /^([1-9]|1[01])\D[^ap]*$/i.test(from) && evening >= last.minutes && evening < DAY_MINUTES
    const { minutes, loose } = isEvening ? { minutes: evening, loose: false } : time
    const isPastMidnight = !dated && !loose && minutes < DAWN_MINUTES && (last?.minutes ?? 0) >= DUSK_MINUTES
    if (isPastMidnight) day = later(`${day}T00:00`, DAY_MINUTES).slice(0, 10)
    last = { minutes, pm: isEvening || /p\.?m/i.test(`${from} ${until ?? ''}`) }
    const start = later(`${day}T00:00`, minutes)
    const before = items.at(-1)?.start ?? ''
    if (loose && minutes < DAWN_MINUTES && before.startsWith(day) && start < before)
      throw new Fault(`${quoted(from)} follows ${before.slice(11)}. Write an afternoon as 13:30 or 1:30 pm.`, line)
    if (!name && !group) throw new Fault(`the item at ${from} has no name. Head its column "Session".`, line)
    const words = { name: (name || group) as string, group: (name && group) || undefined }
    items.push({ start, minutes: minutesOf(written, minutes, until), ...words })
  }
  if (items.length > MOST_ITEMS) throw new Fault(`It has more than ${MOST_ITEMS} items.`)
  if (items.length === 0 && lines.length > 0)
    throw new Fault(
      'No line begins with a time. Write one as "9:30 Practice", or head the columns "Time" and "Session".',
    )
  return items
}

/** For the operator to edit. It reads back as the same items. */
export function writeTimetable(items: readonly Item[]): string {
  const lines = items.map(item => [dayOf(item), startOf(item).slice(11), item.minutes, item.group, item.name])
  return items.length === 0
    ? ''
    : stringify([['Day', 'Time', 'Minutes', 'Group', 'Session'], ...lines], { delimiter: ';' })
}
