/** The kinds of value that a rule holds. Each is read from the same text in a file and in a form. */
import { plain } from '../../../feeds/mapping/path.js'
import { count, lapTime, text, truth, type Value } from '../../../feeds/mapping/values.js'
import { printDuration } from '../../../timing/model/duration.js'
import { fraction, roundNumber } from '../files/values.js'
import { upTo } from '../scoring/season.js'

export interface Field<Held = unknown> {
  readonly label: string
  readonly help?: string
  readonly required?: boolean
  /** Each a word and its meaning, for a list to choose from. */
  readonly choices?: readonly (readonly [string, string])[]
  /** A file's list comes with semicolons between its items. Throws an Error that names the cause. */
  read(typed: string): Held
  print(held: Held): string
}

function readAs<Held>(value: Value<Held>, typed: string): Held {
  const held = value.read(typed)
  if (held === undefined || held === null) throw new Error(`"${typed}" ${value.complaint}`)
  return held
}

function itemsIn(typed: string, separator: RegExp): string[] {
  return typed.split(separator).flatMap(item => item.trim() || [])
}

export function needed<Held>(field: Field<Held>): Field<Held> {
  return { ...field, required: true }
}

export function whole(label: string, least: number, most: number, help?: string): Field<number> {
  const read = (typed: string): number => {
    const amount = count.read(typed.replace(/\s*%$/, ''))
    if (typeof amount === 'number' && amount >= least && amount <= most) return amount
    throw new Error(`"${typed}" is not a whole number from ${least} to ${most}`)
  }
  return { label, help, read, print: String }
}

export function amount(label: string, help?: string): Field<number> {
  return { label, help, read: typed => readAs(fraction, typed), print: String }
}

export function time(label: string, help: string): Field<number> {
  return { label, help, read: typed => readAs(lapTime, typed), print: printDuration }
}

export function words(label: string): Field<string> {
  return { label, read: typed => readAs(text, typed), print: String }
}

export function flag(label: string): Field<boolean> {
  return { label, choices: [['true', 'Yes']], read: typed => readAs(truth, typed), print: held => (held ? 'true' : '') }
}

function wordAmong<Word extends string>(known: readonly Word[], typed: string): Word {
  const word = known.find(each => plain(each) === plain(typed))
  if (word) return word
  throw new Error(`"${typed}" is not one of ${known.join(', ')}`)
}

export function oneOf<Word extends string>(label: string, meanings: Readonly<Record<Word, string>>): Field<Word> {
  const known = Object.keys(meanings) as Word[]
  return { label, choices: Object.entries(meanings), read: typed => wordAmong(known, typed), print: String }
}

export function someOf<Word extends string>(
  label: string,
  known: readonly Word[],
  without: string,
): Field<readonly Word[]> {
  return {
    label,
    help: `Any of: ${known.join(', ')}. ${without}`.trim(),
    read: typed => itemsIn(typed, /[,;\s]/).map(item => wordAmong(known, item)),
    print: held => held.join(', '),
  }
}

export function names(label: string): Field<readonly string[]> {
  return {
    label,
    help: 'With a semicolon between two.',
    read: typed => itemsIn(typed, /[;\n]/).map(name => readAs(text, name)),
    print: held => held.join('; '),
  }
}

/** `1–4, 7` */
export function printRounds(rounds: readonly number[]): string {
  const starts = rounds.filter(round => !rounds.includes(round - 1))
  const ends = rounds.filter(round => !rounds.includes(round + 1))
  return starts.map((start, at) => (start === ends[at] ? start : `${start}–${ends[at]}`)).join(', ')
}

export const ROUNDS: Field<readonly number[]> = {
  label: 'In the rounds',
  help: 'Such as 1-4, 7.',
  read(typed: string): number[] {
    const rounds = itemsIn(typed.replace(/\s*[-–]\s*/g, '-'), /[,;\s]/).flatMap(span => {
      const [from = 1, to = from, ...more] = span.split('-').map(round => readAs(roundNumber, round))
      if (to < from || more.length > 0) throw new Error(`"${span}" is not a span of rounds. Write it as 1-4`)
      return upTo(to).slice(from - 1)
    })
    return [...new Set(rounds)].sort((a, b) => a - b)
  },
  print: printRounds,
}

export const SCALE: Field<readonly number[]> = {
  label: 'Points, from the winner down',
  read(typed: string): number[] {
    const onlyCommas = /^[\d.]+(?:,[\d.]+){2,}$/.test(typed)
    const items = typed.replace(/[,;]$/, '').split(onlyCommas ? ',' : /\s*;\s*|\s*[-–]\s*|,\s+|\s+/)
    if (items.some(item => item.includes(',')) && (items.length === 1 || /,\s/.test(typed)))
      throw new Error(`a comma in "${typed}" may part two places or mark a half. Write the points as 25 18 12.5`)
    return falling(items)
  },
  print: held => held.join(' '),
}

/** A scale, from a word for each place. */
export function falling(items: readonly string[]): number[] {
  const points = items.map(item => readAs({ ...fraction, complaint: 'is not a number of points' }, item))
  const rising = points.findIndex((each, index) => each > (points[index - 1] ?? each))
  if (rising < 0) return points
  throw new Error(
    `place ${rising + 1} would earn more than place ${rising}. Begin with the winner, and write a half as 0.5`,
  )
}
