/** A result as it is typed, or pasted from a spreadsheet. What cannot be read is refused by its line. */
import { Fault } from '../../base/fault.js'
import { type Line, linesUnder, possibleHeaders } from '../../feeds/csv/sheet.js'
import { LIMITS } from '../../feeds/limits.js'
import type { MadeCar } from '../../timing/model/action.js'
import { parseDuration } from '../../timing/model/duration.js'
import { NOT_CLASSIFIED } from '../../timing/rules/classified.js'

const HEADINGS = {
  position: /^(pos|position|place|p)$/,
  number: /^(no|nr|number|#|carno|kart|kartno)$/,
  name: /^(name|drivers?|riders?|competitor)$/,
  class: /^(class|category)$/,
  team: /^(team|entrant)$/,
  make: /^(car|make|vehicle)$/,
  laps: /^laps$/,
  time: /^(time|total|totaltime|racetime)$/,
  gap: /^(gap|behind)$/,
  best: /^(best|bestlap|besttime|fastestlap)$/,
  status: /^(status|state|remark)$/,
  /** These follow from the others. */
  derived: /^(interval|int|diff|inclass|pic|)$/,
}

type Column = keyof typeof HEADINGS
type Fate = Pick<MadeCar, 'state' | 'remark'>

const FATES: readonly (readonly [RegExp, Fate])[] = [
  [/^(dnf|ret|retired)$/i, { state: 'retired', remark: NOT_CLASSIFIED }],
  [/^(dns|not started)$/i, { state: 'not-started' }],
  [/^(dsq|dq|exc|excluded|disqualified)$/i, { state: 'disqualified' }],
  [/^(nc|not classified)$/i, { remark: NOT_CLASSIFIED }],
]
const FINISHED = /^(fin|finished|classified|running)$/i
const LAPS_DOWN = /^\+?(\d{1,4}) ?(l|laps?)$/i

function columnOf(heading: string): Column | undefined {
  const plain = heading.toLowerCase().replace(/[\s._]/g, '')
  return (Object.keys(HEADINGS) as Column[]).find(column => HEADINGS[column].test(plain))
}

/** Without headings, a line is a car's number, and perhaps a word such as DNF. */
function bareLines(text: string): Line[] {
  return text.split(/\r\n?|\n/).flatMap((written, index) => {
    const [number, ...rest] = written.trim().split(/[\s,;]+/)
    const status = rest.join(' ')
    if (!number || (columnOf(number) === 'number' && !status)) return []
    if (!/^\w{0,3}\d\w{0,3}$/.test(number) || (status && !fateIn(status)))
      throw new Fault('give one car number a line, or begin with headings, such as: No, Name, Laps, Time.', index + 1)
    return { line: index + 1, cells: [number, status] }
  })
}

function tableIn(text: string): { columns: readonly Column[]; lines: readonly Line[] } {
  const header = possibleHeaders(text).find(({ cells }) => cells.some(cell => columnOf(cell) === 'number'))
  if (!header) return { columns: ['number', 'status'], lines: bareLines(text) }
  const columns = header.cells.map((cell, index) => {
    const column = columnOf(cell)
    const known = 'Pos, No, Name, Class, Team, Car, Laps, Time, Gap, Best lap and Status'
    if (!column) throw new Fault(`"${cell.slice(0, 40)}" is no heading here. They are ${known}.`, header.line)
    if (column !== 'derived' && header.cells.findIndex(other => columnOf(other) === column) < index)
      throw new Fault(`"${cell}" heads a second column of its kind.`, header.line)
    return column
  })
  return { columns, lines: linesUnder(header, text) }
}

function fateIn(text: string): Fate | undefined {
  return FATES.find(([words]) => words.test(text))?.[1]
}

function carIn({ cells, line }: Line, columns: readonly Column[], racing: boolean, winner?: MadeCar): MadeCar {
  const fault = (cause: string): Fault => new Fault(cause, line)
  if (cells.slice(columns.length).some(Boolean))
    throw fault('there are more cells than headings. Put a value that holds a comma in quotes.')
  if (cells.some(cell => cell.length > LIMITS.fieldLength))
    throw fault(`a cell is longer than ${LIMITS.fieldLength} characters.`)
  const text = (column: Column): string =>
    (cells[columns.indexOf(column)] ?? '')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .replace(/^[-–]$/, '')
  const figure = (column: Column): string => (fateIn(text(column)) ? '' : text(column))
  const whole = (column: Column): number | undefined => {
    const digits = /^=?(\d{1,4})[.=]?$/.exec(figure(column))?.[1]
    if (figure(column) && !digits) throw fault(`"${figure(column)}" under ${column} is not a whole number.`)
    return digits ? Number(digits) : undefined
  }
  const duration = (written: string): number | undefined => {
    const ms = parseDuration(written)
    if (written && ms === undefined) throw fault(`"${written}" is not a time. Write it as 1:34.100 or 94.100.`)
    return ms
  }
  const [number, status] = [text('number'), text('status')]
  if (!number) throw fault('the car has no number.')
  if (status && !fateIn(status) && !FINISHED.test(status))
    throw fault(`"${status}" is no status. Write DNF, DNS, DSQ or NC.`)
  const fate = (['status', 'position', 'time', 'gap', 'laps'] as const)
    .map(column => fateIn(text(column)))
    .find(Boolean)
  const isBehind = figure('time').startsWith('+') || LAPS_DOWN.test(figure('time'))
  const [own, behind] = isBehind ? ['', figure('time')] : [figure('time'), figure('gap')]
  const lapsDown = Number(LAPS_DOWN.exec(behind)?.[1] ?? 0)
  const gapMs = lapsDown || own || !winner ? undefined : duration(behind)
  const firstMs = racing ? winner?.totalMs : winner?.bestLapMs
  if (gapMs !== undefined && !firstMs && racing) throw fault("a gap needs the winner's time.")
  const ms = duration(own) ?? (gapMs !== undefined && firstMs ? firstMs + gapMs : undefined)
  const laps = whole('laps') ?? (racing && winner?.laps && behind ? Math.max(0, winner.laps - lapsDown) : undefined)
  if (racing && (ms || lapsDown) && laps === undefined) throw fault('a race time needs its laps. Give them under Laps.')
  const drivers = text('name')
    .split('/')
    .map(name => name.trim())
    .filter(Boolean)
  return {
    number,
    position: fate ? undefined : whole('position'),
    name: drivers[0],
    drivers: drivers.length > 0 ? drivers : undefined,
    class: text('class') || undefined,
    team: text('team') || undefined,
    make: text('make') || undefined,
    ...(fate ?? (racing && { state: 'finished' })),
    laps,
    totalMs: (racing && ms) || undefined,
    bestLapMs: duration(figure('best')) || (!racing && ms) || undefined,
  }
}

/** The order is that of the positions where there are any, and else that of the lines. */
export function typedResult(text: string, racing: boolean): MadeCar[] {
  const { columns, lines } = tableIn(text)
  if (lines.length === 0) throw new Fault('there are no cars.', 1)
  if (lines.length > LIMITS.cars) throw new Fault(`there are more than ${LIMITS.cars} cars.`, LIMITS.cars)
  const first =
    lines.find(({ cells }) => /^=?1[.=]?$/.test(cells[columns.indexOf('position')] ?? '')) ?? (lines[0] as Line)
  const winner = carIn(first, columns, racing)
  const numbers = new Set<string>()
  const cars = lines.map(line => {
    const car = line === first ? winner : carIn(line, columns, racing, winner)
    if (numbers.has(car.number)) throw new Fault(`car ${car.number} is listed twice.`, line.line)
    if (columns.includes('position') && !car.position && !car.remark && (car.state ?? 'finished') === 'finished')
      throw new Fault(`car ${car.number} has no position. Give one, or DNF, DNS, DSQ or NC.`, line.line)
    numbers.add(car.number)
    return car
  })
  const placeOf = ({ position }: MadeCar): number => position ?? Number.MAX_SAFE_INTEGER
  const last = Math.max(0, ...cars.map(car => car.position ?? 0))
  return cars
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((car, index) => ({ ...car, position: car.position ?? last + index + 1 }))
}
