/** Earlier results as CSV: a row for each car in each race. */
import { Fault, quoted } from '../../../base/fault.js'
import type { Spellings } from '../../../base/names.js'
import { type Header, type Line, linesUnder, possibleHeaders } from '../../../feeds/csv/sheet.js'
import { LIMITS } from '../../../feeds/limits.js'
import { plain } from '../../../feeds/mapping/path.js'
import { choice, decimal, ordinal, text, type Value } from '../../../feeds/mapping/values.js'
import { textOf } from '../../../feeds/text.js'
import { type Finish, RACE_KINDS, type Slot, slotAt } from '../scoring/season.js'
import { fraction, mark, raceNumber, roundNumber } from './values.js'

export interface ResultRow extends Slot {
  /** `results.csv, line 14` */
  readonly place: string
  readonly finish: Finish
  /** What the file says that the car earned: a check on the rules, never an input. */
  readonly statedPoints: number | null
}

export type Names = Readonly<Record<'driver' | 'team' | 'make', Spellings>>

export interface ListOptions {
  /** Whether a "race" column numbers the races of a round. In a season of version 1 it is anybody's, and passed over. */
  readonly races?: boolean
  /** The race of a list that has no column for it. */
  readonly slot?: Slot | undefined
}

const HEADINGS = {
  round: ['round', 'rnd', 'lauf'],
  race: ['race', 'heat', 'rennen'],
  kind: ['kind', 'type', 'session'],
  position: ['position', 'pos', 'place', 'platz'],
  driver: ['driver', 'drivers', 'name', 'fahrer', 'drivername', 'competitor', 'rider'],
  team: ['team', 'entrant', 'constructor'],
  make: ['make', 'manufacturer', 'marke'],
  status: ['status'],
  fastest_lap: ['fastestlap', 'fl'],
  pole: ['pole', 'poleposition'],
  bonus: ['bonus', 'bonuspoints'],
  points: ['points', 'pts', 'punkte'],
} as const
type Column = keyof typeof HEADINGS
const NEEDED: readonly Column[] = ['round', 'position', 'driver']

export const UNCLASSIFIED = /^(?:dnf|dns|dsq|dq|nc|ex|exc|dnq|dnpq|wd|ret|retired|disqualified|excluded|notclassified)$/
const CLASSIFIED = /^(?:classified|finished|running|ok)$/

export function indexesOf({ cells }: Line, column: Column): number[] {
  const found = HEADINGS[column].map(heading => cells.flatMap((cell, index) => (plain(cell) === heading ? index : [])))
  return found.find(indexes => indexes.length > 0) ?? []
}

function headerOf(csv: string): Header {
  const header = possibleHeaders(csv).find(line => NEEDED.every(column => indexesOf(line, column).length > 0))
  if (!header)
    throw new Fault(`there is no header with the columns ${NEEDED.join(', ')}. Add one above the results.`, 1)
  return header
}

/** A crew is written `A / B`. */
export function crewIn(cell: string, names: Names): string[] {
  return cell.split(/(?<!<)\//).flatMap(name => (name.trim() ? names.driver.add(name.trim()) : []))
}

export function rowReader(
  header: Header,
  file: string,
  names: Names,
  { races, slot }: ListOptions,
): (line: Line) => ResultRow {
  const columns = (Object.keys(HEADINGS) as Column[]).filter(column => races || column !== 'race')
  const twice = columns.find(column => indexesOf(header, column).length > 1)
  if (twice) throw new Fault(`there are two "${twice}" columns. Take one out.`, header.line)
  const given = indexesOf(header, 'round').length > 0 ? undefined : slot
  const indexes = new Map(columns.map(column => [column, indexesOf(header, column)[0] ?? -1]))
  const kinds = choice(RACE_KINDS, { sprintrace: 'sprint', feature: 'race', featurerace: 'race' })
  return ({ line, cells }) => {
    const refuse = (cause: string): never => {
      throw new Fault(cause, line)
    }
    const cell = (column: Column): string => cells[indexes.get(column) ?? -1]?.trim() ?? ''
    const read = <T>(column: Column, value: Value<T>, complaint = value.complaint): T | null => {
      if (cell(column).length > LIMITS.fieldLength)
        refuse(`the ${column} is over ${LIMITS.fieldLength} characters long.`)
      const result = cell(column) === '' ? null : value.read(cell(column))
      return result === undefined ? refuse(`the ${column} ${quoted(cell(column))} ${complaint}.`) : result
    }
    const named = (side: 'team' | 'make'): string | null => {
      const name = read(side, text)
      return name && names[side].add(name)
    }
    if (cells.slice(header.cells.length).some(Boolean)) {
      refuse(`it has more cells than the header. Put quotes round a value that holds "${header.separator}".`)
    }
    const round = given?.round ?? read('round', roundNumber) ?? refuse('the round is empty. Give it in every row.')
    const crew = crewIn(read('driver', text) ?? '', names)
    if (crew.length === 0) refuse('the driver is empty.')
    const status = plain(cell('status'))
    const position = UNCLASSIFIED.test(plain(cell('position'))) ? null : read('position', ordinal)
    if (position === null && CLASSIFIED.test(status)) refuse('the car is classified but has no position. Give it one.')
    if (position !== null && UNCLASSIFIED.test(status)) {
      refuse(`position ${position} goes with ${quoted(cell('status'))}. Empty the position, or write "classified".`)
    }
    const finish = {
      position,
      drivers: crew,
      team: named('team'),
      make: named('make'),
      pole: read('pole', mark) ?? false,
      fastestLap: read('fastest_lap', mark) ?? false,
      bonus: read('bonus', fraction) ?? 0,
    }
    const kind = read('kind', kinds, 'is neither race nor sprint') ?? given?.kind ?? 'race'
    const race = slotAt(round, kind, read('race', raceNumber) ?? given?.number)
    return { place: `${file}, line ${line}`, ...race, finish, statedPoints: decimal.read(cell('points')) ?? null }
  }
}

/** Names come out in the spelling that `names` already has for them. */
export function parseResults(bytes: Uint8Array, file: string, names: Names, options: ListOptions = {}): ResultRow[] {
  try {
    const csv = textOf(bytes)
    const garbled = csv.split('\n').findIndex(line => /[\ufffd\0]/.test(line))
    if (garbled >= 0) throw new Fault('the text is not UTF-8. Save the file as "CSV UTF-8".', garbled + 1)
    const header = headerOf(csv)
    const repeatsHeader = ({ cells }: Line): boolean => cells.join() === header.cells.join()
    return linesUnder(header, csv)
      .filter(line => !repeatsHeader(line))
      .map(rowReader(header, file, names, options))
  } catch (error) {
    throw error instanceof Fault ? new Error(`${file}, line ${error.line}: ${error.message}`) : error
  }
}
