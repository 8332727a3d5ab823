/** A reading that comes over the network is held to the same limits as one from our own readers. */
import { z } from 'zod'
import {
  CAR_STATES,
  type CarReading,
  type ClockReading,
  FLAGS,
  KINDS,
  type MessageReading,
  type Reading,
  type SessionReading,
  SPORTS,
  type Weather,
} from '../../timing/model/reading.js'
import { LIMITS } from '../limits.js'
import type * as Stored from './stored/v1.js'

/** Names every field, so that one added to a reading cannot be forgotten here and dropped on the way. */
type Fields<Part> = { readonly [Name in keyof Part]-?: z.ZodType<Part[Name]> }

const text = z.string().max(LIMITS.fieldLength)
const longText = z.string().max(LIMITS.messageLength)
const whole = z.int()
const measure = z.number()
const gap = z.object({ ms: whole.nullable(), laps: whole })
const times = list(whole.nullable())

function list<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).max(LIMITS.cars)
}

const car = {
  number: text,
  id: longText,
  position: whole,
  name: text,
  shortName: text,
  drivers: list(text),
  team: text,
  make: text,
  colour: z.string().regex(/^[\da-f]{6}$/i),
  class: text,
  state: z.enum(CAR_STATES),
  remark: text,
  grid: whole,
  laps: whole,
  totalMs: whole,
  lastLapMs: whole,
  bestLapMs: whole,
  bestLapNumber: whole,
  sectors: times,
  bestSectors: times,
  speeds: list(measure.nullable()),
  stops: whole,
  lastStopLap: whole,
  tyre: z.object({ compound: text, age: whole.optional() }),
  gap,
  interval: gap,
  partBests: times,
  eliminated: z.boolean(),
  runMs: whole,
  pitMs: whole,
  penaltyMs: whole,
  splits: list(z.object({ control: text, ms: whole.nullable() })),
} satisfies Fields<CarReading>

const session = {
  key: longText,
  name: text,
  event: text,
  track: text,
  sport: z.enum(SPORTS),
  kind: z.enum(KINDS),
  flag: z.enum(FLAGS),
  phase: z.enum(['waiting', 'live', 'finished']),
  laps: whole,
  lapsToGo: whole,
  part: whole,
  partEntries: list(whole),
  rankedByClass: z.boolean(),
  statesBests: z.boolean(),
  classifiedPercent: z.number().min(0).max(100),
  speedTraps: list(text),
  utcOffsetMinutes: whole.min(-1440).max(1440),
} satisfies Fields<SessionReading>

const clock = { elapsedMs: whole, remainingMs: whole, running: z.boolean() } satisfies Fields<ClockReading>

const message = {
  id: z.string().max(LIMITS.fieldLength + LIMITS.messageLength),
  text: longText,
  time: text,
  lap: whole,
  cars: list(text),
} satisfies Fields<MessageReading>

const weather = {
  airC: measure,
  trackC: measure,
  humidityPercent: measure,
  pressureHpa: measure,
  windMetresPerSecond: measure,
  windDegrees: measure,
  raining: z.boolean(),
} satisfies Fields<Weather>

const table = {
  session: z.object(session).partial(),
  clock: z.object(clock).partial().required({ running: true }),
  cars: list(z.object(car).partial().required({ number: true })),
}

const reading = {
  ...table,
  resumed: z.object(table).partial({ clock: true }),
  messages: z.array(z.object(message).partial().required({ id: true, text: true })),
  weather: z.object(weather).partial(),
  fixes: list(z.object({ number: text, x: measure, y: measure })),
} satisfies Fields<Stored.Reading>

export const READING: z.ZodType<Reading> = z.object(reading).partial()
