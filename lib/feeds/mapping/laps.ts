/** A document with a list of laps, as the run of readings that drove them. */
import { Fault, quoted } from '../../base/fault.js'
import type { CarReading, Reading } from '../../timing/model/reading.js'
import type { Element } from '../xml/element.js'
import type { LapFields } from './fields.js'
import type { Part } from './mapping.js'
import { elementsOf, readPart } from './part.js'

/** Each lap is a reading of the whole table. A day's race of 150 cars comes to 18 million. */
const MOST_ROWS = 30_000_000
/** A first lap is timed from the green light or from the line, which differ by less than this. */
const START_MS = 10_000

export interface Crossing {
  /** The car's place in the document's table. */
  readonly index: number
  readonly totalMs: number
  readonly car: CarReading
  /** The car as it stood before the start. */
  readonly entry: CarReading
}

/** The car as it stood before the start. */
function entryOf({
  number,
  id,
  name,
  shortName,
  drivers,
  team,
  make,
  colour,
  class: group,
  grid,
}: CarReading): CarReading {
  return { number, id, name, shortName, drivers, team, make, colour, class: group, grid, laps: 0 }
}

/** The document names whoever drove last. */
function drivenBy(car: CarReading, lap: LapFields | undefined): CarReading {
  const name = car.drivers?.[lap?.driverIndex ?? -1] ?? car.name
  return name === car.name ? car : { ...car, name, shortName: undefined }
}

/** Some lists leave out the last sector, which is then what remains of the lap. */
function sectorsOf({ sectors, ms = 0 }: LapFields): LapFields['sectors'] {
  if (!sectors || sectors.includes(null)) return sectors
  const rest = sectors.reduce((left: number, sector) => left - (sector ?? 0), ms)
  return rest > 1000 ? [...sectors, rest] : sectors
}

/** Race times are counted back from the car's total, since a first lap may include the wait on the grid. */
function crossingsOf(car: CarReading, index: number, laps: readonly LapFields[]): Crossing[] {
  const sum = laps.reduce((total, { ms = 0 }) => total + ms, 0)
  const first = laps[0]?.ms ?? 0
  const shift = (car.totalMs ?? sum) - sum
  let totalMs = first + shift > 0 ? shift : 0
  let best: Pick<CarReading, 'bestLapMs' | 'bestLapNumber'> = {}
  const entry = entryOf(drivenBy(car, laps[0]))
  return laps.map((lap, done) => {
    totalMs += lap.ms ?? 0
    const waited = done === 0 && first > totalMs + START_MS
    const lastLapMs = waited ? totalMs : lap.ms
    const counts =
      lap.valid !== false &&
      !waited &&
      lastLapMs !== undefined &&
      lastLapMs >= (car.bestLapMs ?? Number.POSITIVE_INFINITY)
    if (counts && lastLapMs < (best.bestLapMs ?? Number.POSITIVE_INFINITY))
      best = { bestLapMs: lastLapMs, bestLapNumber: done + 1 }
    const sectors = waited ? undefined : sectorsOf(lap)
    // A crossing names the driver of the lap that it begins.
    const next = entryOf(drivenBy(car, laps[done + 1]))
    return { index, totalMs, entry, car: { ...next, laps: done + 1, totalMs, lastLapMs, sectors, ...best } }
  })
}

/** In order of time. `ids` are those by which the laps name the cars. */
export function crossingsIn(
  part: Part,
  root: Element,
  cars: readonly CarReading[],
  ids: readonly string[],
): Crossing[] {
  const elements = elementsOf(part, root)
  if (elements.length * cars.length > MOST_ROWS)
    throw new Fault(`its laps times its cars come to over ${MOST_ROWS}.`, root.line)
  const laps = new Map(ids.map((id): [string, LapFields[]] => [id, []]))
  for (const [index, element] of elements.entries()) {
    const lap = readPart<LapFields>(part, element, () => `lap ${index + 1} of the list`)
    if (lap.car === undefined)
      throw new Fault(`lap ${index + 1} of the list names no car in ${quoted(element.name)}.`, root.line)
    // A car that left before the end may have laps and no row.
    laps.get(lap.car)?.push(lap)
  }
  return cars
    .flatMap((car, index) => crossingsOf(car, index, laps.get(ids[index] as string) ?? []))
    .sort((a, b) => a.totalMs - b.totalMs)
}

/** Each reading with its race time, and last the document's own. The first `told` crossings have been handed out. */
export function* readingsOf(
  reading: Reading,
  crossings: readonly Crossing[],
  told: number,
): Generator<[Reading, number]> {
  const session = { ...reading.session, phase: 'live', flag: undefined, statesBests: true } as const
  const entries = new Map(crossings.map(({ index, entry }) => [index, entry]))
  let cars = (reading.cars ?? []).map((car, index) => entries.get(index) ?? entryOf(car))
  if (told === 0 && crossings.length > 0) yield [{ session, cars }, 0]
  for (const [count, { index, totalMs, car }] of crossings.entries()) {
    cars = cars.with(index, car)
    if (count >= told) yield [{ session, cars }, totalMs]
  }
  const result = reading.cars?.map((car, index) => ({ sectors: cars[index]?.sectors, ...car }))
  yield [
    { ...reading, session: { ...reading.session, statesBests: true }, cars: result },
    crossings.at(-1)?.totalMs ?? 0,
  ]
}
