/** The Classification file: the official order, with the time that the stewards added. */
import type { CarReading, CarState } from '../../../timing/model/reading.js'
import { LIMITS } from '../../limits.js'
import type { ResultCar } from '../result.js'
import type { Cells } from './sheets.js'

const STATES: readonly (readonly [RegExp, CarState])[] = [
  [/^(disqualified|excluded)/i, 'disqualified'],
  [/^not started/i, 'not-started'],
  [/^retired/i, 'retired'],
]

function verdictIn(row: Cells, place: number, racing: boolean): Partial<CarReading> {
  const status = row.text('STATUS') ?? 'Classified'
  const state = STATES.find(([words]) => words.test(status))?.[1]
  const [laps, totalMs] = racing ? [row.count('LAPS'), row.duration('TOTAL_TIME')] : []
  return {
    position: row.count('POSITION') ?? row.count('POS') ?? place,
    ...(state && { state }),
    ...(!state && !/^(classified|running)$/i.test(status) && { remark: status }),
    ...(state === 'retired' && { remark: 'Not classified' }),
    ...(laps !== undefined && { laps }),
    ...(totalMs && { totalMs }),
  }
}

export function classify(cars: readonly ResultCar[], rows: readonly Cells[], racing: boolean): readonly ResultCar[] {
  const byNumber = new Map(cars.map(car => [car.entry.number, car]))
  for (const [index, row] of rows.entries()) {
    const number = row.needed('NUMBER', row.text('NUMBER'))
    const verdict = verdictIn(row, index + 1, racing)
    const car = byNumber.get(number)
    if (!car && (verdict.laps ?? 0) > 0) {
      throw row.fault(
        `car ${number} has ${verdict.laps} laps, and none in the Analysis file. That is cut short, or of another session.`,
      )
    }
    const entry = { number, team: row.text('TEAM'), class: row.text('CLASS'), laps: 0 }
    byNumber.set(number, { entry, laps: [], ...car, verdict })
  }
  return [...byNumber.values()]
}

function crewIn(row: Cells): string[] {
  const crew: string[] = []
  for (let n = 1; row.has(`DRIVER${n}_SECONDNAME`); n++) {
    const name = [row.text(`DRIVER${n}_FIRSTNAME`), row.text(`DRIVER${n}_SECONDNAME`)].filter(Boolean).join(' ')
    if (name) crew.push(name)
  }
  return crew
}

/** Without an Analysis file there are no laps, and each car is from the start as it ended. */
export function classifiedAlone(rows: readonly Cells[], racing: boolean): ResultCar[] {
  const numbers = new Set<string>()
  return rows.map((row, index) => {
    const number = row.needed('NUMBER', row.text('NUMBER'))
    if (numbers.has(number))
      throw row.fault(`car ${number} is listed twice. A spreadsheet may have made one number of two, as of 04 and 4.`)
    if (numbers.add(number).size > LIMITS.cars) throw row.fault(`there are more than ${LIMITS.cars} cars.`)
    const drivers = crewIn(row)
    const entry = {
      number,
      name: drivers[0],
      drivers: drivers.length > 0 ? drivers : undefined,
      team: row.text('TEAM'),
      make: row.text('VEHICLE'),
      class: row.text('CLASS'),
      laps: row.count('LAPS'),
      bestLapMs: row.duration(racing ? 'FL_TIME' : 'TIME') || undefined,
      bestLapNumber: row.count(racing ? 'FL_LAPNUM' : 'LAP') || undefined,
      ...verdictIn(row, index + 1, racing),
    }
    return { entry, laps: [] }
  })
}
