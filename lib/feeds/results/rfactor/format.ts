/** `rfactor-xml`: the file that rFactor 2 and Le Mans Ultimate write at the end of a session. */

import { Fault, quoted } from '../../../base/fault.js'
import type { Kind } from '../../../timing/model/reading.js'
import { LIMITS } from '../../limits.js'
import type { Format, Reader, ReaderOptions, Sink } from '../../reader.js'
import type { Element } from '../../xml/element.js'
import { Marks } from '../../xml/marks.js'
import { recognise } from '../../xml/recognise.js'
import { XmlStream } from '../../xml/stream.js'
import type { Result, ResultCar } from '../result.js'
import { ResultReader } from '../result-reader.js'
import { wholeFile } from '../whole-file.js'
import { carOf } from './driver.js'
import { all, child, count, time, words } from './values.js'

const ROOT = 'rFactorXML'
const MARKS = new Marks({ names: [ROOT] })
const BARE_AMPERSAND = /&(?![#\w.:-]{1,64};)/g
/** A race against the clock has this many laps. */
const ENDLESS = 2 ** 31 - 1
const KINDS: readonly (readonly [RegExp, Kind])[] = [
  [/^Race/, 'race'],
  [/^Qualify/, 'qualifying'],
  [/^Warmup/, 'warmup'],
]

/** Players choose their numbers, so two may have the same. */
function toldApart(cars: readonly ResultCar[]): ResultCar[] {
  const seen = new Map<string, number>()
  return cars.map(car => {
    const { number } = car.entry
    const turn = (seen.get(number) ?? 0) + 1
    seen.set(number, turn)
    return turn === 1 && number !== '' ? car : { ...car, entry: { ...car.entry, id: `${number}~${turn}` } }
  })
}

/** The file names no flags, but a car that finished took the chequered one. */
function withFlag(cars: readonly ResultCar[]): ResultCar[] {
  return cars.map(car => {
    const last = car.laps.at(-1)
    return last && car.fate === 'finished' ? { ...car, laps: car.laps.with(-1, { ...last, flag: 'chequered' }) } : car
  })
}

function penaltiesIn(session: Element, cars: readonly ResultCar[], startMs: number): Result['messages'] {
  return all(child(session, 'Stream'), 'Penalty').map((element, index) => {
    const text = words(element) ?? ''
    const named = cars.filter(({ entry }) => (entry.drivers ?? [entry.name]).some(name => text.startsWith(`${name} `)))
    const message = { id: `penalty-${index + 1}`, text, cars: named.map(car => car.entry.number) }
    return { atMs: (time(element, 'et') ?? 0) - startMs, message }
  })
}

/** `TimeString` is `DateTime` on the server's wall. */
function offsetOf(session: Element, utcMs: number): number | undefined {
  const wall = Date.parse(`${words(child(session, 'TimeString'))?.replaceAll('/', '-').replace(' ', 'T')}Z`)
  return Math.abs(wall - utcMs) <= 14 * 3_600_000 ? Math.round((wall - utcMs) / 900_000) * 15 : undefined
}

function resultIn(root: Element, told: Kind | undefined): Result {
  if (root.name !== ROOT) throw new Fault(`its root is ${quoted(root.name)}, where "${ROOT}" is expected.`, root.line)
  const results = child(root, 'RaceResults')
  const session = results?.children.find(element => child(element, 'Driver'))
  if (!session) throw new Fault('RaceResults holds no session with a Driver in it.', (results ?? root).line)
  const drivers = all(session, 'Driver')
  if (drivers.length > LIMITS.cars) throw new Fault(`there are more than ${LIMITS.cars} cars.`, session.line)
  const kind = told ?? KINDS.find(([name]) => name.test(session.name))?.[1] ?? 'practice'
  const racing = kind === 'race'
  const starts = racing ? drivers.flatMap(driver => time(child(driver, 'Lap'), 'et') ?? []) : []
  const startMs = starts.length > 0 ? Math.min(...starts) : 0
  const cars = withFlag(toldApart(drivers.map(driver => carOf(driver, startMs, racing))))
  const utcMs = (count(child(session, 'DateTime')) ?? count(child(results, 'DateTime')) ?? 0) * 1000
  const laps = count(child(session, 'Laps'))
  return {
    session: {
      key: `${session.name}@${utcMs}`,
      name: session.name,
      event: words(child(results, 'TrackEvent')),
      track: words(child(results, 'TrackVenue')),
      kind,
      laps: racing && laps && laps < ENDLESS ? laps : undefined,
      utcOffsetMinutes: offsetOf(session, utcMs),
    },
    racing,
    over: true,
    start: utcMs > 0 ? { utcMs: utcMs + startMs } : undefined,
    lengthMs: (count(child(session, 'Minutes')) ?? 0) * 60_000 || undefined,
    cars,
    messages: penaltiesIn(session, cars, startMs),
  }
}

/** The game declares UTF-8 whatever it writes, and leaves `&` as it is in the names of its files. */
function fileReader(sink: Sink, { kind, encoding }: ReaderOptions, found: (result: Result) => void): Reader {
  const xml = new XmlStream(MARKS, sink, ({ root }) => found(resultIn(root, kind)))
  return wholeFile(sink, LIMITS.documentBytes, encoding, text => {
    if (text.includes('\ufffd')) {
      sink.noted?.(
        'some letters could not be read, and show as \ufffd. Name the encoding, as in --encoding windows-1252.',
      )
    }
    xml.push(Buffer.from(`\ufeff${text.replace(BARE_AMPERSAND, '&amp;')}`))
    xml.end()
  })
}

export const rfactor: Format = {
  name: 'rfactor-xml',
  wholeSession: true,
  recognises: head => recognise(MARKS, head),
  open: (sink, options) => new ResultReader(sink, found => fileReader(sink, options ?? {}, found)),
}
