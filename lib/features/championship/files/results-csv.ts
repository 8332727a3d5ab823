/** Earlier results as CSV: a row for each car in each race. */
import { Fault, quoted } from '../../../base/fault.js'
import { nameKey, type Spellings } from '../../../base/names.js'
import { type Header, type Line, linesUnder, possibleHeaders } from '../../../feeds/csv/sheet.js'
import { LIMITS } from '../../../feeds/limits.js'
import { plain } from '../../../feeds/mapping/path.js'
import { choice, count, decimal, lapTime, ordinal, text, type Value } from '../../../feeds/mapping/values.js'
import { textOf } from '../../../feeds/text.js'
import { crewIn } from '../../../timing/analysis/crew.js'
import { type Finish, RACE_KINDS, type Slot, slotAt } from '../scoring/season.js'
import { fraction, mark, raceNumber, roundNumber } from './values.js'

export interface ResultRow extends Slot {
  /** `results.csv, line 14` */
  readonly place: string
  readonly finish: Finish
  /** What the file says that the car earned: a check on the rules, never an input. */
  readonly statedPoints: number | null
  /** Its position is written `=2`. */
  readonly deadHeat?: boolean
  /** It is of another class than the season's, and only tells that its race had several. */
  readonly foreign?: boolean
}

export type Names = Readonly<Record<'driver' | 'team' | 'make', Spellings>>

export interface ListOptions {
  /** Of the season file. A column that came with a later one is anybody's, and passed over. */
  readonly version?: number
  readonly class: string | null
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
  class: ['class', 'cls', 'cl', 'klasse'],
  number: ['number', 'no', 'nr', 'num', 'carno'],
  best_lap: ['bestlap'],
  laps_led: ['lapsled'],
  record: ['record'],
} as const
type Column = keyof typeof HEADINGS
const SINCE: Readonly<Partial<Record<Column, number>>> = { race: 2, number: 3, best_lap: 3, laps_led: 3, record: 3 }
const NEEDED: readonly Column[] = ['round', 'position', 'driver']

export const UNCLASSIFIED = /^(?:dnf|dns|dsq|dq|nc|ex|exc|dnq|dnpq|wd|ret|retired|disqualified|excluded|notclassified)$/
const CLASSIFIED = /^(?:classified|finished|running|ok)$/

/** Why a car has no position, by the word that a result has for it. */
export function statusIn(word: string): NonNullable<Finish['status']> {
  if (/^(?:dsq|dq|exc?|disqualified|excluded)$/.test(plain(word))) return 'disqualified'
  return /^(?:dns|dnq|dnpq|wd|notstarted)$/.test(plain(word)) ? 'not-started' : 'retired'
}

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

export function crewOf(cell: string, names: Names): string[] {
  return crewIn(cell).map(name => names.driver.add(name))
}

/** Tells the lines of the class, where there is a column for it. */
export function classFilter(header: Header, lines: readonly Line[], wanted: string | null): (line: Line) => boolean {
  const [at] = indexesOf(header, 'class')
  if (wanted === null || at === undefined) return () => true
  const isOurs = ({ cells }: Line): boolean => nameKey(cells[at] ?? '') === nameKey(wanted)
  if (lines.length === 0 || lines.some(isOurs)) return isOurs
  const found = [...new Set(lines.map(({ cells }) => quoted(cells[at] ?? '')))].slice(0, 8).join(', ')
  throw new Fault(`no row is of the class ${quoted(wanted)}. There are: ${found}.`, header.line)
}

function rowReader(
  header: Header,
  file: string,
  names: Names,
  { version = Infinity, slot }: ListOptions,
): (line: Line) => ResultRow {
  const columns = (Object.keys(HEADINGS) as Column[]).filter(column => version >= (SINCE[column] ?? 1))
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
    const crew = crewOf(read('driver', text) ?? '', names)
    if (crew.length === 0) refuse('the driver is empty.')
    const status = plain(cell('status'))
    const position = UNCLASSIFIED.test(plain(cell('position'))) ? null : read('position', ordinal)
    if (position === null && CLASSIFIED.test(status)) refuse('the car is classified but has no position. Give it one.')
    if (position !== null && UNCLASSIFIED.test(status)) {
      refuse(`position ${position} goes with ${quoted(cell('status'))}. Empty the position, or write "classified".`)
    }
    const told = {
      status: position === null ? statusIn(UNCLASSIFIED.test(status) ? status : cell('position')) : null,
      number: read('number', text),
      class: read('class', text),
      bestLapMs: read('best_lap', lapTime),
      lapsLed: read('laps_led', count),
      record: read('record', mark),
    }
    const finish = {
      ...Object.fromEntries(Object.entries(told).filter(([, value]) => value)),
      position,
      drivers: crew,
      team: named('team'),
      make: named('make'),
      pole: read('pole', mark) ?? false,
      fastestLap: read('fastest_lap', mark) ?? false,
      bonus: read('bonus', fraction) ?? 0,
    }
    const kind = read('kind', kinds, 'is not race, sprint or qualifying') ?? given?.kind ?? 'race'
    const race = slotAt(round, kind, read('race', raceNumber) ?? given?.number)
    const statedPoints = decimal.read(cell('points')) ?? null
    return {
      place: file ? `${file}, line ${line}` : `Line ${line}`,
      ...race,
      finish,
      statedPoints,
      deadHeat: cell('position').includes('='),
    }
  }
}

/** Throws a Fault. */
export function readRows(
  header: Header,
  lines: readonly Line[],
  file: string,
  names: Names,
  options: ListOptions,
): ResultRow[] {
  const [read, isOurs] = [rowReader(header, file, names, options), classFilter(header, lines, options.class)]
  return lines.map(line => ({ ...read(line), foreign: !isOurs(line) }))
}

/** Names come out in the spelling that `names` already has for them. */
export function parseResults(bytes: Uint8Array, file: string, names: Names, options: ListOptions): ResultRow[] {
  try {
    const csv = textOf(bytes)
    const garbled = csv.split('\n').findIndex(line => /[\ufffd\0]/.test(line))
    if (garbled >= 0) throw new Fault('the text is not UTF-8. Save the file as "CSV UTF-8".', garbled + 1)
    const header = headerOf(csv)
    const repeatsHeader = ({ cells }: Line): boolean => cells.join() === header.cells.join()
    const lines = linesUnder(header, csv).filter(line => !repeatsHeader(line))
    return readRows(header, lines, file, names, options)
  } catch (error) {
    throw error instanceof Fault ? new Error(`${file}, line ${error.line}: ${error.message}`) : error
  }
}
