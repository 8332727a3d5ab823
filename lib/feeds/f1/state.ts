/** One session as the patches have built it, and the readings that it gives. */
import type { CarReading, Fix, MessageReading, Reading, Weather } from '../../timing/model/reading.js'
import { type CarSources, carReading } from './car.js'
import { EMPTY_LOGBOOK, logChange } from './logbook.js'
import { messageReading } from './messages.js'
import type { Complain } from './patch.js'
import { clockReading, flagOf, kindOf, NOT_BEGUN, type Progress, progressAfter, sessionReading } from './session.js'
import { given, mergeTopics, type Topics } from './topics.js'

const LONGER_THAN_A_LAP_MS = 3_600_000

interface Car {
  readonly sources: CarSources
  readonly reading: CarReading
}

function weatherOf({ WeatherData: weather }: Topics): Weather | undefined {
  return (
    weather &&
    given<Weather>({
      airC: weather.AirTemp,
      trackC: weather.TrackTemp,
      humidityPercent: weather.Humidity,
      pressureHpa: weather.Pressure,
      windMetresPerSecond: weather.WindSpeed,
      windDegrees: weather.WindDirection,
      raining: weather.Rainfall,
    })
  )
}

function messagesOf({ RaceControlMessages: control, SessionInfo: info }: Topics): MessageReading[] {
  const worded = [...(control?.Messages ?? [])].filter(([, message]) => message.Message)
  return worded.map(([id, message]) => messageReading(id, message, info?.GmtOffset))
}

function pitTimeOf({ PitLaneTimeCollection: pits }: Topics, number: string): number | undefined {
  return pits?.PitTimes?.get(number)?.Duration
}

/** A place is sent only when it changes. In a race that was joined late, the others fill the free places by their gaps. */
function placed(cars: readonly Car[]): CarReading[] {
  const readings = cars.map(car => car.reading)
  const unplaced = cars.filter(({ sources, reading }) => sources.race && !reading.position)
  if (unplaced.length === 0 || unplaced.length === cars.length) return readings
  const behind = ({ sources: { timing } }: Car): number => {
    const gap = timing.GapToLeader
    if (gap === undefined) return Number.MAX_SAFE_INTEGER
    return gap === null ? 0 : (gap.ms ?? gap.laps * LONGER_THAN_A_LAP_MS)
  }
  const taken = new Set(readings.map(car => car.position))
  const places = new Map<CarReading, number>()
  let position = 1
  for (const { reading } of unplaced.sort((a, b) => behind(a) - behind(b))) {
    while (taken.has(position)) position++
    places.set(reading, position++)
  }
  return readings.map(car => (places.has(car) ? { ...car, position: places.get(car) } : car))
}

function sameSources(one: CarSources, other: CarSources): boolean {
  return (Object.keys(one) as (keyof CarSources)[]).every(key => one[key] === other[key])
}

export class SessionState {
  #topics: Topics = {}
  #progress: Progress = NOT_BEGUN
  #cars: ReadonlyMap<string, Car> = new Map()
  #messages: readonly MessageReading[] = []

  get key(): string | undefined {
    return this.#topics.SessionInfo?.Key
  }

  /** `undefined` where the patch changes nothing that we read. */
  apply(topic: string, patch: unknown, now: number, complain: Complain): Reading | undefined {
    const before = this.#topics
    const topics = mergeTopics(before, { [topic]: patch }, '', complain) ?? before
    if (topics === before) return undefined
    this.#topics = topics
    this.#progress = progressAfter(this.#progress, before, topics, now)
    this.#cars = this.#readCars(before, now)
    if (topics.RaceControlMessages !== before.RaceControlMessages || topics.SessionInfo !== before.SessionInfo) {
      this.#messages = messagesOf(topics)
    }
    return given<Reading>({
      session: sessionReading(topics, this.#progress),
      clock: clockReading(topics, this.#progress, now),
      cars: this.#cars.size > 0 ? placed([...this.#cars.values()]) : undefined,
      messages: this.#messages.length > 0 ? this.#messages : undefined,
      weather: weatherOf(topics),
    })
  }

  /** The safety car and the medical car report their places too. */
  competing(fixes: readonly Fix[]): Fix[] {
    return fixes.filter(fix => this.#cars.has(fix.number))
  }

  #readCars(earlier: Topics, now: number): Map<string, Car> {
    const topics = this.#topics
    const race = kindOf(topics) === 'race'
    const part = topics.TimingData?.SessionPart
    const partsOver = (part ?? 0) - (topics.SessionStatus?.Status === 'Inactive' ? 0 : 1)
    const flag = flagOf(topics, this.#progress)
    const moment = { now, race, redFlag: flag === 'red', chequered: flag === 'chequered', partsOver }
    const samePart = part === earlier.TimingData?.SessionPart
    const cars = new Map<string, Car>()
    for (const [number, timing] of topics.TimingData?.Lines ?? []) {
      const known = this.#cars.get(number)
      const { timing: before = {}, logbook = EMPTY_LOGBOOK } = known?.sources ?? {}
      // The feed drops a pit time soon after the stop, and we keep it until the next.
      const [pitTime, entered] = [pitTimeOf(topics, number), timing.InPit && !before.InPit]
      const sources: CarSources = {
        timing,
        logbook: timing === before && samePart ? logbook : logChange(logbook, before, timing, moment),
        driver: topics.DriverList?.get(number),
        stats: topics.TimingStats?.Lines?.get(number),
        tyres: topics.TimingAppData?.Lines?.get(number),
        race,
        part,
        chequeredAt: this.#progress.chequeredAt,
        pitMs: pitTime !== pitTimeOf(earlier, number) && pitTime ? pitTime : entered ? undefined : known?.sources.pitMs,
        finalised: this.#progress.finishedAt !== undefined,
      }
      const unchanged = known && sameSources(known.sources, sources)
      cars.set(number, unchanged ? known : { sources, reading: carReading(number, sources) })
    }
    return cars
  }
}
