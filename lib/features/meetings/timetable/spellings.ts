/** Times, lengths and days as people write them. Each gives `undefined` for what is none, and refuses what is unclear. */

import { Fault, quoted } from '../../../base/fault.js'
import { wordsOf } from '../../../base/names.js'

export const TIME = String.raw`\d{1,2}(?:[:.,h]\d\d?(?::\d\d)?|\d\d|h)?(?: ?[ap]\.?m\b\.?)?(?: ?(?:uhr|hrs)\b)?`
export const UNTIL = ' ?(?:[-–—]|to|bis) ?'

const DAY_MS = 86_400_000
/** Of the two readings of 03/05/2026, only one can be this near to the meeting. */
const NEAR_DAYS = 10

export interface TimeOfDay {
  /** Since midnight. */
  readonly minutes: number
  /** Such as `1:30`, which may be meant for the afternoon. */
  readonly loose: boolean
}

export function timeIn(text: string, line: number): TimeOfDay | undefined {
  if (!new RegExp(`^${TIME}$`, 'i').test(text)) return undefined
  const [, hours = '', minutes = '00'] = /^(\d{1,2}?)(?:[:.,h]?(\d\d)|[:.,](\d))?(?![\d.,]?\d)/i.exec(text) ?? []
  if (/^\d+[.,:h]\d(?!\d)/i.test(text))
    throw new Fault(`${quoted(text)} may have lost a zero. Write the minutes with two digits, as in 9:30.`, line)
  const half = /([ap])\.?m/i.exec(text)?.[1]?.toLowerCase()
  if (Number(minutes) > 59 || Number(hours) > (half ? 12 : 23)) return undefined
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours)
  return { minutes: hour * 60 + Number(minutes), loose: !half && /^[1-9]$/.test(hours) }
}

/** In minutes. A distance, such as `12 laps`, has none. `20:00` is twenty minutes, and `1:30` an hour and a half. */
export function lengthIn(text: string): number | undefined {
  const clock = /^(\d{1,2}):(\d\d)(:\d\d)?$/.exec(text)
  if (clock) return !clock[3] && Number(clock[1]) >= 10 ? Number(clock[1]) : Number(clock[1]) * 60 + Number(clock[2])
  const [, hours = '0', minutes = '0'] =
    /^(?:(\d{1,2}(?:[.,]\d+)?) ?(?:h|hrs?|hours?|std)\.? ?)?(?:(\d{1,4})(?:[.,]0+)? ?(?:['′]|m|mins?|minute[sn]?)?\.?)?(?: ?\+.*)?$/i.exec(
      text,
    ) ?? []
  return Math.round(Number(hours.replace(',', '.')) * 60) + Number(minutes) || undefined
}

function namesOf(part: 'month' | 'weekday', dates: readonly number[]): Map<string, number> {
  const names = ['en', 'de'].flatMap(language => {
    const format = new Intl.DateTimeFormat(language, { [part]: 'long', timeZone: 'UTC' })
    return dates.flatMap((date, index) => {
      const name = wordsOf(format.format(date)).join('')
      const lengths = part === 'weekday' && language === 'de' ? [2, name.length] : [3, 4, 5, name.length]
      return lengths.map((length): [string, number] => [name.slice(0, length), index])
    })
  })
  return new Map(names)
}

const MONTHS = namesOf(
  'month',
  Array.from({ length: 12 }, (_, month) => Date.UTC(2023, month)),
)
/** 2023 began on a Sunday. */
const WEEKDAYS = namesOf(
  'weekday',
  Array.from({ length: 7 }, (_, day) => Date.UTC(2023, 0, day + 1)),
)

function dateOf(year: number | undefined, month = 0, day = 0, near: number): number[] {
  const nearYear = new Date(near).getUTCFullYear()
  const years = year === undefined ? [nearYear - 1, nearYear, nearYear + 1] : [year < 100 ? year + 2000 : year]
  return years
    .filter(each => each >= 1970 && each < 9999)
    .map(each => Date.UTC(each, month - 1, day))
    .filter(date => new Date(date).getUTCMonth() === month - 1 && new Date(date).getUTCDate() === day)
    .sort((a, b) => Math.abs(a - near) - Math.abs(b - near))
    .slice(0, 1)
}

function readingsOf(text: string, near: number): number[] {
  const words = wordsOf(text).map(word => word.replace(/(?<=\d)(st|nd|rd|th)$/, ''))
  const weekday = words.map(word => WEEKDAYS.get(word)).find(index => index !== undefined)
  const month = words.map(word => MONTHS.get(word)).find(index => index !== undefined)
  const rest = words.filter(word => !WEEKDAYS.has(word) && !MONTHS.has(word) && word !== 'of')
  if (rest.length > 3 || rest.some(word => !/^\d+$/.test(word))) return []
  const [first, second, third] = rest.map(Number)
  if (month !== undefined) return dateOf(second, month + 1, first, near)
  if (first === undefined)
    return weekday === undefined ? [] : [near + ((weekday - new Date(near).getUTCDay() + 7) % 7) * DAY_MS]
  if (first > 31) return dateOf(first, second, third, near)
  const dayFirst = dateOf(third, second, first, near)
  if (/\d\.\s?\d/.test(text)) return dayFirst
  const both = [...new Set([...dayFirst, ...dateOf(third, first, second, near)])]
  const named = both.filter(date => new Date(date).getUTCDay() === weekday)
  return named.length === 1 ? named : both
}

/** A heading may say more than the day, as `Saturday - Qualifying day` does. The day is then the part with the weekday. */
export function dayHeadedBy(text: string, firstDay: string, line: number): string | undefined {
  const hasWeekday = (part: string): boolean => wordsOf(part).some(word => word.length > 2 && WEEKDAYS.has(word))
  const parts = text.split(/\s[-–—]\s|[:;,|()]/).filter(hasWeekday)
  // The longest beginning that is a day, so that `Sunday 3 May finals` keeps its date.
  const beginnings = [text, ...parts].filter(hasWeekday).flatMap(part => {
    const words = part.trim().split(/\s+/)
    return words.map((_, cut) => words.slice(0, words.length - cut).join(' ')).filter(hasWeekday)
  })
  for (const each of [text, ...beginnings]) {
    const day = dayIn(each, firstDay, line)
    if (day) return day
  }
  return undefined
}

/** As `2026-05-03`. A bare weekday is the first such from `firstDay` on. */
export function dayIn(text: string, firstDay: string, line: number): string | undefined {
  const near = Date.parse(firstDay)
  const dated = text.replace(/[ T]0?0:00(:00)?$/, '')
  // No date is written with a colon between its figures.
  const all = /\d:\d/.test(dated) ? [] : readingsOf(dated, near)
  const likely = all.length > 1 ? all.filter(date => Math.abs(date - near) <= NEAR_DAYS * DAY_MS) : all
  const written = (date: number): string => new Date(date).toISOString().slice(0, 10)
  if (all.length > 1 && likely.length !== 1)
    throw new Fault(`${quoted(text)} may be ${all.map(written).join(' or ')}. Write it as one of those.`, line)
  return likely.map(written)[0]
}
