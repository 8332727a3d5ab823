/** One car of a Natsoft leaderboard, from its entry and the latest value of each of its attributes. */
import { Fault, quoted } from '../../base/fault.js'
import { parseDuration } from '../../timing/model/duration.js'
import type { CarReading, Gap } from '../../timing/model/reading.js'
import { LIMITS } from '../limits.js'
import { detached, type Element } from '../xml/element.js'

export interface Entry {
  readonly number: string
  readonly make: string | undefined
  readonly class: string | undefined
  /** By the slot that a leaderboard names. */
  readonly drivers: ReadonlyMap<string, string>
}

/** What a leaderboard has said of a car. Times are milliseconds, and a value that is not known is absent. */
export type Standing = Readonly<Partial<Record<(typeof COUNTS | typeof TIMES)[number] | 'position', number>>> & {
  readonly slot?: string
  readonly inPit?: boolean
}

const COUNTS = ['L', 'FL', 'GL', 'GNL', 'PS', 'SP'] as const
const TIMES = ['I', 'T', 'FI', 'S1', 'S2', 'S3', 'S4', 'FS1', 'FS2', 'FS3', 'FS4', 'GI', 'GNI'] as const

/** An attribute as text that is safe to keep. */
export function textOf(
  element: Element | undefined,
  name: string,
  longest: number = LIMITS.fieldLength,
): string | undefined {
  const text = element?.attributes[name]?.trim()
  if (element && text && text.length > longest) {
    throw new Fault(`${name} ${quoted(text)} of <${element.name}> is longer than ${longest} characters.`, element.line)
  }
  return text ? detached(text) : undefined
}

/** An attribute as a number. `?` is Natsoft's word for unknown. */
export function numberOf(element: Element, name: string, kind: 'count' | 'time', subject: string): number | undefined {
  const text = element.attributes[name]?.trim()
  if (!text || text === '?') return undefined
  const size =
    kind === 'time' ? parseDuration(text.replace(/^-/, '')) : Number(/^-?(\d{1,9}(?:\.\d+)?)$/.exec(text)?.[1])
  if (size !== undefined && size < 1e14) return text.startsWith('-') ? 0 - size : size
  const expected = kind === 'time' ? 'a time. Natsoft writes seconds, such as 94.1000' : 'a number, such as 12'
  throw new Fault(`${subject}: ${name} ${quoted(text)} is not ${expected}.`, element.line)
}

export function entryOf(entry: Element, categories: ReadonlyMap<string | undefined, string | undefined>): Entry {
  const drivers = entry.children.flatMap((driver): [string, string][] => {
    const name = textOf(driver, 'N')
    return name ? [[textOf(driver, 'ID') ?? '1', name.replaceAll('_', ' ')]] : []
  })
  return {
    number: textOf(entry, 'N') ?? '',
    make: textOf(entry, 'V'),
    class: textOf(entry, 'S') ?? (categories.size > 1 ? categories.get(entry.attributes.CC) : undefined),
    drivers: new Map(drivers),
  }
}

/** Lays a `P` element over what was known: an attribute that it leaves out has not changed. */
export function updated(before: Standing, place: Element, { number }: Entry): Standing {
  const standing: { -readonly [Key in keyof Standing]: Standing[Key] } = { ...before }
  const subject = `car ${number}`
  standing.position = numberOf(place, 'L', 'count', subject) ?? before.position
  standing.slot = textOf(place, 'D') ?? before.slot
  for (const data of place.children.filter(child => child.name === 'D')) {
    for (const name of COUNTS) if (name in data.attributes) standing[name] = numberOf(data, name, 'count', subject)
    for (const name of TIMES) if (name in data.attributes) standing[name] = numberOf(data, name, 'time', subject)
    if ('P' in data.attributes) standing.inPit = data.attributes.P === 'Y'
  }
  return standing
}

/** Natsoft writes 0 for a time or a speed that there is not. */
function given(value: number | undefined): number | undefined {
  return value !== undefined && value > 0 ? value : undefined
}

function series(values: readonly (number | undefined)[]): (number | null)[] | undefined {
  const sent = values.slice(0, values.findLastIndex(value => value !== undefined) + 1)
  return sent.some(given) ? sent.map(value => given(value) ?? null) : undefined
}

function gapOf(laps: number | undefined, ms: number | undefined): Gap | undefined {
  if (laps !== undefined && laps > 0) return { ms: null, laps }
  return ms !== undefined && ms > 0 ? { ms, laps: 0 } : undefined
}

/** `start` is when the race began, on the feed's clock. `id` is given where the number does not tell the car. */
export function carOf(entry: Entry, standing: Standing, start: number | undefined, id: string | undefined): CarReading {
  const { L: laps = 0, T: crossed } = standing
  const drivers = [...entry.drivers.values()]
  const car: CarReading = {
    number: entry.number,
    id,
    position: given(standing.position),
    name: entry.drivers.get(standing.slot ?? '1') ?? drivers[0],
    drivers: drivers.length > 1 ? drivers : undefined,
    make: entry.make,
    class: entry.class,
    state: standing.inPit ? 'pit' : 'running',
    laps,
    totalMs: laps > 0 && start !== undefined && crossed !== undefined ? given(crossed - start) : undefined,
    lastLapMs: given(standing.I),
    bestLapMs: given(standing.FI),
    bestLapNumber: given(standing.FL),
    sectors: series([standing.S1, standing.S2, standing.S3, standing.S4]),
    bestSectors: series([standing.FS1, standing.FS2, standing.FS3, standing.FS4]),
    speeds: series([standing.SP]),
    stops: standing.PS,
    gap: gapOf(standing.GL, standing.GI),
    interval: gapOf(standing.GNL, standing.GNI),
  }
  return withoutUnknowns(car)
}

export function withoutUnknowns<Part extends object>(part: Part): Part {
  return Object.fromEntries(Object.entries(part).filter(([, value]) => value !== undefined)) as Part
}
