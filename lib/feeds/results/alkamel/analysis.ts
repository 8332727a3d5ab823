/** The Analysis file: a row for each lap of each car. */
import { quoted } from '../../../base/fault.js'
import type { Flag } from '../../../timing/model/reading.js'
import { LIMITS } from '../../limits.js'
import type { ResultCar, ResultLap } from '../result.js'
import type { Cells } from './sheets.js'

const FLAG_CODES: ReadonlyMap<string, Flag> = new Map([
  ['GF', 'green'],
  ['YF', 'yellow'],
  ['FCY', 'full-course-yellow'],
  ['C60', 'full-course-yellow'],
  ['VSC', 'virtual-safety-car'],
  ['SF', 'safety-car'],
  ['SC', 'safety-car'],
  ['RF', 'red'],
  ['FF', 'chequered'],
])
const DAY_MS = 86_400_000
const SECTORS = ['S1', 'S2', 'S3']
const IN_PIT = 'CROSSING_FINISH_LINE_IN_PIT'

function lapNumber(row: Cells): number {
  return row.needed('LAP_NUMBER', row.count('LAP_NUMBER'))
}

function flagOf(row: Cells): Flag | undefined {
  const code = row.text('FLAG_AT_FL')
  const flag = code === undefined ? undefined : FLAG_CODES.get(code.toUpperCase())
  if (code && !flag) throw row.fault(`${quoted(code)} is no flag. The flags are ${[...FLAG_CODES.keys()].join(', ')}.`)
  return flag
}

/** The time in the pit lane stands in the out-lap's row. */
function stopOn(row: Cells, next: Cells | undefined, flag: Flag | undefined): ResultLap['stop'] {
  const pitMs = next?.duration('PIT_TIME')
  if (pitMs !== undefined) return { pitMs }
  const told = next ? !row.has('PIT_TIME') : flag !== 'chequered'
  return told && row.text(IN_PIT) ? {} : undefined
}

function lapsOf(number: string, rows: readonly Cells[]): ResultLap[] {
  // A lap quicker than the one that is marked as the car's best was struck out.
  const bestMs = rows.findLast(row => (row.count('LAP_IMPROVEMENT') ?? 0) >= 2)?.duration('LAP_TIME') ?? 0
  const laps: ResultLap[] = []
  for (const [index, row] of rows.entries()) {
    const [lap, before] = [lapNumber(row), laps.at(-1)]
    const endMs = row.needed('ELAPSED', row.duration('ELAPSED'))
    if (lap === before?.lap) {
      throw row.fault(
        `car ${number} has lap ${lap} twice. A spreadsheet may have made one number of two, as of 04 and 4.`,
      )
    }
    if (before && endMs <= before.endMs) {
      throw row.fault(
        `car ${number} ends lap ${lap} no later than lap ${before.lap}. A spreadsheet may have cut the hours from ELAPSED.`,
      )
    }
    const ms = row.needed('LAP_TIME', row.has('LAP_TIME') || undefined) && (row.duration('LAP_TIME') || undefined)
    const flag = flagOf(row)
    laps.push({
      lap,
      endMs,
      ms,
      counts: (ms ?? 0) >= bestMs,
      sectors: SECTORS.filter(name => row.has(name)).map(name => row.duration(name) || null),
      driver: row.text('DRIVER_NAME'),
      kmh: row.measure('TOP_SPEED') || undefined,
      flag,
      stop: stopOn(row, rows[index + 1], flag),
    })
  }
  return laps
}

export function carsIn(analysis: readonly Cells[]): ResultCar[] {
  const byCar = new Map<string, Cells[]>()
  for (const row of analysis) {
    const number = row.needed('NUMBER', row.text('NUMBER'))
    const rows = byCar.get(number) ?? []
    if (rows.push(row) === 1) byCar.set(number, rows)
    if (byCar.size > LIMITS.cars) throw row.fault(`there are more than ${LIMITS.cars} cars.`)
  }
  const tellsOfPits = analysis.some(row => row.text('PIT_TIME') ?? row.text(IN_PIT))
  return [...byCar].map(([number, rows]) => {
    const laps = lapsOf(
      number,
      rows.sort((a, b) => lapNumber(a) - lapNumber(b)),
    )
    const [first] = rows
    const drivers = [...new Set(laps.flatMap(lap => lap.driver ?? []))]
    const entry = {
      number,
      name: drivers[0],
      drivers: drivers.length > 0 ? drivers : undefined,
      team: first?.text('TEAM'),
      make: first?.text('MANUFACTURER'),
      class: first?.text('CLASS'),
      laps: 0,
      stops: tellsOfPits ? 0 : undefined,
    }
    return { entry, laps }
  })
}

/** The time of day at which the session began. */
export function startOf([row]: readonly Cells[]): number | undefined {
  const [hour, elapsed] = [row?.duration('HOUR'), row?.duration('ELAPSED')]
  return hour === undefined || elapsed === undefined ? undefined : (((hour - elapsed) % DAY_MS) + DAY_MS) % DAY_MS
}
