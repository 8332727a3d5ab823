/** An event, its id, and who wants it. */

export const EVENT_TYPES = [
  'lap',
  'stop',
  'flag',
  'leader',
  'fastest-lap',
  'lap-record',
  'retirement',
  'message',
  'result',
] as const
/** Stands where a node cannot say what happened. Everyone is sent it. */
export const GAP = 'gap'

/** The version of an entry of the log, and a place among that entry's events. So it is the same on every node. */
export type Position = readonly [version: number, index: number]

export interface Happening {
  /** One of `EVENT_TYPES`, or a later word on one, such as `lap.changed`. */
  readonly type: string
  readonly at: number
  readonly session: string
  /** The keys and the classes of the cars that it is about. */
  readonly cars: readonly string[]
  readonly classes: readonly (string | null)[]
  readonly data: object
}

export interface Event extends Happening {
  readonly position: Position
}

export interface Interest {
  readonly types?: readonly string[] | undefined
  readonly cars?: readonly string[] | undefined
  readonly class?: string | undefined
  readonly session?: string | undefined
}

const LAST_INDEX = 999_999

/** After all that happened up to this version or instant. */
export function endOf(version: number): Position {
  return [version, LAST_INDEX]
}

export function isAfter(a: Position, b: Position): boolean {
  return (a[0] - b[0] || a[1] - b[1]) > 0
}

export function idOf([version, index]: Position): string {
  return `${version}-${index}`
}

/** `0` is before every event. */
export function positionOf(id: string): Position | undefined {
  const [, version, index] = /^(\d{1,15})-(\d{1,6})$/.exec(id === '0' ? '0-0' : id) ?? []
  return version === undefined ? undefined : [Number(version), Number(index)]
}

function isClass(name: string | null, { class: wanted }: Interest): boolean {
  return !wanted || name?.toLowerCase() === wanted.toLowerCase()
}

/** What is about no car, such as a flag, is for every class and car. */
export function isWanted({ type, session, cars, classes }: Happening, interest: Interest): boolean {
  if (type === GAP) return true
  if (interest.session && interest.session !== session) return false
  if (interest.types && !interest.types.includes(type.split('.')[0] as string)) return false
  return (
    cars.length === 0 ||
    cars.some((key, i) => (interest.cars?.includes(key) ?? true) && isClass(classes[i] ?? null, interest))
  )
}

const texts: WeakMap<Event, string> = new WeakMap()

function textOf({ position, type, at, session }: Event, data: object): string {
  return JSON.stringify({ id: idOf(position), type, timestamp: new Date(at).toISOString(), at, session, data })
}

/** One line of JSON. A result is cut down to the class. */
export function eventJson(event: Event, interest: Interest): string {
  if (event.type === 'result' && interest.class) {
    const { rows } = event.data as { rows: { class: string | null }[] }
    return textOf(event, { ...event.data, rows: rows.filter(row => isClass(row.class, interest)) })
  }
  const text = texts.get(event) ?? textOf(event, event.data)
  texts.set(event, text)
  return text
}
