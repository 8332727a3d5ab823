/** A Natsoft session as its documents have built it up. Each step gives a new board, so a bad document changes nothing. */
import { Fault, quoted } from '../../base/fault.js'
import type { CarReading, ClockReading, Flag, Kind, SessionReading } from '../../timing/model/reading.js'
import { LIMITS } from '../limits.js'
import type { Element } from '../xml/element.js'
import { carOf, type Entry, entryOf, numberOf, type Standing, textOf, updated, withoutUnknowns } from './entry.js'

interface Place {
  readonly standing: Standing
  readonly car: CarReading
}

export interface Board {
  readonly session: SessionReading
  /** Both by the entry key, which is not the car's number. */
  readonly entries: ReadonlyMap<string, Entry>
  /** Absent until a full leaderboard has come. */
  readonly places?: ReadonlyMap<string, Place>
  /** The keys of entries whose number is empty or shared. */
  readonly unclear: ReadonlySet<string>
  readonly start?: number
  readonly clock?: Omit<ClockReading, 'running'>
}

const KINDS: readonly (readonly [RegExp, Kind])[] = [
  [/^race/i, 'race'],
  [/qual|shoot/i, 'qualifying'],
  [/warm/i, 'warmup'],
  [/prac|test/i, 'practice'],
]

const STATUSES = new Map<string, { flag?: Flag; phase: SessionReading['phase'] }>([
  ['waitstart', { phase: 'waiting' }],
  ['green', { flag: 'green', phase: 'live' }],
  ['yellow', { flag: 'yellow', phase: 'live' }],
  ['red', { flag: 'red', phase: 'live' }],
  ['checkered', { flag: 'chequered', phase: 'live' }],
  ['ended', { flag: 'chequered', phase: 'finished' }],
])

function child(element: Element, name: string): Element | undefined {
  return element.children.find(each => each.name === name)
}

function placeOf(board: Board, key: string, entry: Entry, standing: Standing): Place {
  return { standing, car: carOf(entry, standing, board.start, board.unclear.has(key) ? key : undefined) }
}

function withCarsRebuilt(board: Board): Board {
  if (!board.places) return board
  const places = [...board.places].flatMap(([key, { standing }]): [string, Place][] => {
    const entry = board.entries.get(key)
    return entry ? [[key, placeOf(board, key, entry, standing)]] : []
  })
  return { ...board, places: new Map(places) }
}

/** `New` is sent again in mid-session, and then keeps the leaderboard. */
export function afterSetUp(before: Board | undefined, setUp: Element): Board {
  const event = child(setUp, 'E')
  const type = textOf(event, 'Y') ?? ''
  const session: SessionReading = withoutUnknowns({
    key: textOf(event, 'C'),
    name: textOf(event, 'D'),
    event: textOf(child(setUp, 'M'), 'D'),
    track: textOf(child(setUp, 'T'), 'N'),
    kind: KINDS.find(([pattern]) => pattern.test(type))?.[1],
    laps: (event && numberOf(event, 'L', 'count', 'the session')) || undefined,
    speedTraps: ['Trap'],
  })
  const list = child(setUp, 'RL')?.children ?? []
  if (list.length > LIMITS.cars) throw new Fault(`it holds more than ${LIMITS.cars} cars.`, setUp.line)
  const categories = new Map(child(setUp, 'OL')?.children.map(each => [textOf(each, 'ID'), textOf(each, 'C')]))
  const entries = new Map(list.map(entry => [textOf(entry, 'ID') ?? '', entryOf(entry, categories)]))
  const uses = new Map([['', 1]])
  for (const { number } of entries.values()) uses.set(number, (uses.get(number) ?? 0) + 1)
  const unclear = new Set([...entries].filter(([, { number }]) => uses.get(number) !== 1).map(([key]) => key))
  const same = before && before.session.key === session.key && before.session.event === session.event
  if (!same || (session.key === undefined && before.session.name !== session.name)) return { session, entries, unclear }
  return withCarsRebuilt({ ...before, session: { ...before.session, ...session }, entries, unclear })
}

export function afterLeaderboard(board: Board, leaderboard: Element): Board {
  const partial = leaderboard.attributes.Y === 'p'
  if (partial && !board.places) return board
  const places = new Map(partial ? board.places : [])
  for (const place of leaderboard.children.filter(each => each.name === 'P')) {
    const key = textOf(place, 'C') ?? ''
    const entry = board.entries.get(key)
    if (!entry) {
      throw new Fault(`entry ${quoted(key)} is not in the entry list. Connect again to get a fresh <New>.`, place.line)
    }
    const standing = updated(places.get(key)?.standing ?? {}, place, entry)
    const known = board.places?.get(key)
    const unchanged = known && JSON.stringify(known.standing) === JSON.stringify(standing)
    places.set(key, unchanged ? known : placeOf(board, key, entry, standing))
  }
  return { ...board, places }
}

export function afterStatus(board: Board, status: Element): Board {
  const code = textOf(status, 'E')
  const meaning = STATUSES.get(textOf(status, 'S')?.toLowerCase() ?? '')
  if (!meaning || (code !== undefined && code !== (board.session.key ?? code))) return board
  const session = withoutUnknowns({ ...board.session, flag: meaning.flag, phase: meaning.phase })
  // A green flag carries the time at which the race began, also when it is shown again after a yellow.
  const started = meaning.flag === 'green' && session.kind === 'race'
  const start =
    meaning.phase === 'waiting'
      ? undefined
      : (board.start ?? ((started && numberOf(status, 'I', 'time', 'the flag')) || undefined))
  return start === board.start ? { ...board, session } : withCarsRebuilt({ ...board, session, start })
}

export function afterClock(board: Board, clock: Element): Board {
  const inLaps = clock.attributes.Y === 'L'
  const left = numberOf(clock, 'C', inLaps ? 'count' : 'time', 'the clock')
  const toGo = left === undefined ? undefined : Math.max(0, left)
  if (inLaps) return { ...board, session: withoutUnknowns({ ...board.session, lapsToGo: toGo }), clock: undefined }
  const elapsedMs = numberOf(clock, 'E', 'time', 'the clock')
  return { ...board, clock: withoutUnknowns({ remainingMs: toGo, elapsedMs: elapsedMs && Math.max(0, elapsedMs) }) }
}
