/** Every field that a mapping can fill, under its name there, with its name in a Reading and its kind of value. */
import {
  CAR_STATES,
  type CarReading,
  type CarState,
  type ClockReading,
  type Fix,
  FLAGS,
  KINDS,
  type MessageReading,
  type SessionReading,
  SPORTS,
  type Weather,
} from '../../timing/model/reading.js'
import type { FeedTime } from '../reader.js'
import * as values from './values.js'

export interface Field {
  readonly property: string
  readonly value: values.Value<unknown>
  /** `series` keeps each value at its place, with `null` in the holes. A list is parted by this pattern. */
  readonly many?: 'series' | RegExp
}

export type Fields = Readonly<Record<string, Field>>

/** What the fields of a car come to, before the rules that look at several of them. */
export interface CarFields extends Partial<CarReading> {
  readonly compound?: string
  readonly tyreAge?: number
  /** Points, where they rank ahead of time. */
  readonly score?: number
  /** Stays the same when the entrant changes class. */
  readonly person?: string
}

/** One runner's part in a relay. `totalMs`, `position` and `gap` are the team's at its end. */
export interface LegFields extends Pick<CarReading, 'name' | 'totalMs' | 'position' | 'gap' | 'state' | 'remark'> {
  readonly leg?: number
  /** How many legs the relay has. */
  readonly of?: number
  readonly ms?: number
}

/** One lap in a document's list of all laps. */
export interface LapFields {
  readonly car?: string
  readonly ms?: number
  readonly sectors?: readonly (number | null)[]
  readonly valid?: boolean
  /** From 0, in the car's `drivers`. */
  readonly driverIndex?: number
}

export interface HeadFields {
  readonly time?: FeedTime
}

type Element<T> = T extends readonly (infer Item)[] ? NonNullable<Item> : NonNullable<T>

function fieldsOf<Part>(): <Name extends keyof Part & string>(
  property: Name,
  value: values.Value<Element<Part[Name]>>,
  many?: Field['many'],
) => Field {
  return (property, value, many) => ({ property, value, many })
}

/** What timekeepers write in place of a position or a time. */
export const NO_RESULT: Readonly<Record<string, CarState>> = {
  dnf: 'retired',
  ret: 'retired',
  dns: 'not-started',
  dsq: 'disqualified',
  dq: 'disqualified',
  nc: 'finished',
}

const car = fieldsOf<CarFields>()
export const CAR: Fields = {
  number: car('number', values.text),
  id: car('id', values.text),
  position: car('position', values.ordinal),
  name: car('name', values.text),
  short_name: car('shortName', values.text),
  drivers: car('drivers', values.text, /\//),
  team: car('team', values.text),
  make: car('make', values.text),
  colour: car('colour', values.colour),
  class: car('class', values.text),
  state: car('state', values.choice(CAR_STATES, { ...NO_RESULT, inpit: 'pit', pits: 'pit', run: 'running' })),
  remark: car('remark', values.text),
  grid: car('grid', values.ordinal),
  laps: car('laps', values.integer),
  total_time: car('totalMs', values.timed),
  last_lap: car('lastLapMs', values.lapTime),
  best_lap: car('bestLapMs', values.lapTime),
  best_lap_number: car('bestLapNumber', values.ordinal),
  sectors: car('sectors', values.lapTime, 'series'),
  best_sectors: car('bestSectors', values.lapTime, 'series'),
  speeds: car('speeds', values.speed, 'series'),
  stops: car('stops', values.count),
  last_stop_lap: car('lastStopLap', values.ordinal),
  pit_time: car('pitMs', values.timed),
  tyre: car('compound', values.text),
  tyre_age: car('tyreAge', values.count),
  gap: car('gap', values.gap),
  interval: car('interval', values.gap),
  parts: car('partBests', values.lapTime, 'series'),
  eliminated: car('eliminated', values.truth),
  run_time: car('runMs', values.timed),
  penalty: car('penaltyMs', values.duration),
  score: car('score', values.decimal),
  person: car('person', values.text),
}

const leg = fieldsOf<LegFields>()
export const LEG: Fields = {
  leg: leg('leg', values.ordinal),
  of: leg('of', values.count),
  name: leg('name', values.text),
  time: leg('ms', values.split),
  total_time: leg('totalMs', values.split),
  position: leg('position', values.ordinal),
  gap: leg('gap', values.gap),
  state: leg('state', values.choice(CAR_STATES)),
  remark: leg('remark', values.text),
}

const lap = fieldsOf<LapFields>()
export const LAP: Fields = {
  car: lap('car', values.text),
  time: lap('ms', values.lapTime),
  sectors: lap('sectors', values.lapTime, 'series'),
  valid: lap('valid', values.truth),
  driver_index: lap('driverIndex', values.count),
}

const split = fieldsOf<{ control: string; ms: number }>()
export const SPLIT: Fields = { control: split('control', values.text), time: split('ms', values.split) }

const session = fieldsOf<SessionReading>()
export const SESSION: Fields = {
  id: session('key', values.text),
  name: session('name', values.text),
  event: session('event', values.text),
  track: session('track', values.text),
  sport: session('sport', values.choice(SPORTS)),
  kind: session('kind', values.choice(KINDS)),
  flag: session('flag', values.choice(FLAGS, { checkered: 'chequered', finish: 'chequered' })),
  phase: session('phase', values.choice(['waiting', 'live', 'finished'] as const)),
  laps: session('laps', values.ordinal),
  laps_to_go: session('lapsToGo', values.count),
  part: session('part', values.ordinal),
  part_entries: session('partEntries', values.count, /,/),
  ranked_by_class: session('rankedByClass', values.truth),
  states_bests: session('statesBests', values.truth),
  classified_percent: session('classifiedPercent', values.count),
  speed_traps: session('speedTraps', values.text, /,/),
  utc_offset: session('utcOffsetMinutes', values.utcOffset),
}

const clock = fieldsOf<ClockReading & HeadFields>()
export const CLOCK: Fields = {
  time: clock('time', values.moment),
  elapsed: clock('elapsedMs', values.duration),
  remaining: clock('remainingMs', values.countdown),
  running: clock('running', values.truth),
}

const message = fieldsOf<MessageReading>()
export const MESSAGE: Fields = {
  id: message('id', values.text),
  text: message('text', values.longText),
  time: message('time', values.timeOfDay),
  lap: message('lap', values.count),
  cars: message('cars', values.text, /,/),
}

const weather = fieldsOf<Weather>()
export const WEATHER: Fields = {
  air: weather('airC', values.decimal),
  track: weather('trackC', values.decimal),
  humidity: weather('humidityPercent', values.decimal),
  pressure: weather('pressureHpa', values.decimal),
  wind_speed: weather('windMetresPerSecond', values.decimal),
  wind_direction: weather('windDegrees', values.decimal),
  raining: weather('raining', values.truth),
}

const fix = fieldsOf<Fix>()
export const FIX: Fields = {
  number: fix('number', values.text),
  x: fix('x', values.decimal),
  y: fix('y', values.decimal),
}
