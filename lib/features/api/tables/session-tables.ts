/** The tables that go by time, oldest first. A flag and the weather are the same for every car. */

import { raceTimeAt } from '../../../timing/analysis/race-time.js'
import { leastOf } from '../../../timing/analysis/stints.js'
import type { Flag, Weather } from '../../../timing/model/reading.js'
import type { Message, Session } from '../../../timing/model/snapshot.js'
import { trackDate } from '../../../timing/model/track-time.js'
import { chosenMessages } from '../../table/index.js'
import { type Extent, endOfLap, type Range } from './filter.js'
import { fields, type Table } from './table.js'

type Ends = 'fromLap' | 'toLap' | 'fromMs' | 'toMs' | 'fromAt' | 'toAt'
type FlagItem = { readonly flag: Flag } & Readonly<Record<Ends, number | null>>
type WeatherItem = Readonly<Record<'lap' | 'totalMs' | 'at' | keyof Weather, number | boolean | null>>

const DAY_MS = 24 * 3_600_000
/** Race control also speaks before the first car is listed and after the last has finished. */
const AROUND_MS = 30 * 60_000
const MEASURES = [
  'airC',
  'trackC',
  'humidityPercent',
  'pressureHpa',
  'windMetresPerSecond',
  'windDegrees',
  'raining',
] as const

export const flags: Table<FlagItem> = {
  name: 'flags',
  *batches({ session }, filter): Generator<FlagItem[]> {
    if (session.flags.length === 0 && session.info.flag !== null)
      filter.warnings.add('The flags of this session were not kept. Each of its laps says whether it was neutralised.')
    const open = Number.POSITIVE_INFINITY
    for (const [index, { flag, lap, at }] of session.flags.entries()) {
      const next = session.flags[index + 1]
      const [fromMs, toMs] = [raceTimeAt(session, at), next ? raceTimeAt(session, next.at) : null]
      const item = { flag, fromLap: lap, toLap: next?.lap ?? null, fromMs, toMs, fromAt: at, toAt: next?.at ?? null }
      const extent: Extent = {
        lap: [lap ?? 0, next ? next.lap : open],
        ms: [fromMs, toMs ?? open],
        at: [at, item.toAt ?? open],
      }
      yield filter.overlaps(extent) ? [item] : []
    }
  },
  columns: () => fields('flag', 'fromLap', 'toLap', 'fromMs', 'toMs', 'fromAt', 'toAt'),
}

export const weather: Table<WeatherItem> = {
  name: 'weather',
  *batches({ session }, filter): Generator<WeatherItem[]> {
    const { weatherLog, weather: last } = session
    const undated = weatherLog.length === 0 && last && [{ lap: null, at: null, weather: last }]
    if (undated) filter.warnings.add('Only the last weather of this session was kept.')
    for (const { lap, at, weather: values } of undated || weatherLog) {
      const totalMs = at === null ? null : raceTimeAt(session, at)
      const item = { lap, totalMs, at, ...Object.fromEntries(MEASURES.map(name => [name, values[name] ?? null])) }
      yield filter.overlaps({ lap: [lap, lap], ms: [totalMs, totalMs], at: [at, at] }) ? [item as WeatherItem] : []
    }
  },
  columns: () => fields('lap', 'totalMs', 'at', ...MEASURES),
}

/** A message has only a time of day, which may be another clock's. So it counts only where it fits the message's lap. */
function instantsOf({ info, cars, updatedAt }: Session, { time, lap }: Message): Range {
  const ended = (number: number): number | null => leastOf(cars.map(car => endOfLap(car, number)))
  const begun = lap === null || lap <= 1 ? null : ended(lap - 1)
  const [from, to] = [begun ?? info.startedAt - AROUND_MS, (lap === null ? null : ended(lap)) ?? updatedAt + AROUND_MS]
  const offset = info.utcOffsetMinutes
  const sameDay = Date.parse(`${trackDate(from, offset)}T${time}Z`) - (offset ?? 0) * 60_000
  const at = sameDay < from ? sameDay + DAY_MS : sameDay
  return at <= to ? [at, at] : lap === null ? [null, null] : [from, Math.min(to, updatedAt)]
}

export const messages: Table<Message> = {
  name: 'messages',
  *batches(scene, filter): Generator<Message[]> {
    const { session, query } = scene
    const driven = filter.rows.filter(row => !query.driver || filter.crewOf(row).some(name => filter.hasDriver(name)))
    const numbers = (query.car || query.driver) && new Set(driven.map(row => row.number))
    const msAt = (instant: number | null): number | null => (instant === null ? null : raceTimeAt(session, instant))
    const inRange = (message: Message): boolean => {
      const at = query.from || query.to ? instantsOf(session, message) : ([null, null] as const)
      return filter.overlaps({ lap: [message.lap, message.lap], ms: [msAt(at[0]), msAt(at[1])], at })
    }
    for (const message of chosenMessages(scene)) {
      const named = !numbers || message.cars.some(number => numbers.has(number))
      yield named && inRange(message) ? [message] : []
    }
  },
  columns: () => fields('id', 'time', 'lap', 'cars', 'text'),
}
