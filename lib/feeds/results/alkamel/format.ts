/** `alkamel-csv`: an Analysis file, a Classification file or both, and the weather where there is a file of it. */

import { Fault } from '../../../base/fault.js'
import type { Kind } from '../../../timing/model/reading.js'
import { LAPS_OF_ABSENCE } from '../../../timing/rules/classified.js'
import { checkDecoded, HEAD_BYTES, TITLE_LINES } from '../../csv/sheet.js'
import type { Format, Reader, ReaderOptions, Sink } from '../../reader.js'
import { textOf } from '../../text.js'
import type { Result, ResultCar } from '../result.js'
import { ResultReader } from '../result-reader.js'
import { wholeFile } from '../whole-file.js'
import { carsIn, startOf } from './analysis.js'
import { classifiedAlone, classify } from './classification.js'
import { type Cells, headingIn, isSession, type Report, reportsIn } from './sheets.js'
import { weatherIn } from './weather.js'

/** Daytona's 24 hours come to 8 MB. */
export const ANALYSIS_BYTES = 32 * 1024 * 1024
const [MINUTE_MS, DAY_MS] = [60_000, 86_400_000]
/** No report names its session, so a line of ours may, anywhere among them. */
const NAME_LINE = /^#session (.{1,200})$/m
/** What lay beside the file and was left out. */
const NOTE_LINES = /^#note (.{1,400})$/gm
const NO_RACE = /practi[cs]e|qualif(?!\w* (race|heat))|pole|warm.?up|\btest|\bfp ?\d/i
/** A long race is published hour by hour. */
const HOURLY = /\bhour ?\d/i

/** A Classification's headings tell a race from any other session. `undefined` leaves it to the name. */
function kindOf(name: string, [row]: readonly Cells[]): Kind | undefined {
  if (row ? row.has('TOTAL_TIME') : !NO_RACE.test(name)) return 'race'
  return NO_RACE.test(name) ? undefined : 'practice'
}

/** Where a race was stopped for good, those that were still going round have finished it. */
function withFates(cars: readonly ResultCar[], flagFell: boolean): ResultCar[] {
  const endMs = Math.max(...cars.map(car => car.laps.at(-1)?.endMs ?? 0))
  const lapMs = Math.max(...cars.map(({ laps }) => (laps.at(-1)?.endMs === endMs && laps.at(-1)?.ms) || 0))
  return cars.map(car => {
    const finished = flagFell ? tookFlag(car) : endMs - (car.laps.at(-1)?.endMs ?? 0) <= LAPS_OF_ABSENCE * lapMs
    return { ...car, fate: finished ? 'finished' : 'retired' }
  })
}

function tookFlag(car: ResultCar): boolean {
  return car.laps.some(lap => lap.flag === 'chequered')
}

/** A race against the clock ends on the winner's first crossing after a round number of minutes. */
function lengthOf(cars: readonly ResultCar[]): number | undefined {
  const flagged = cars.flatMap(car => car.laps.find(lap => lap.flag === 'chequered') ?? [])
  const [last] = flagged.sort((a, b) => a.endMs - b.endMs)
  if (!last) return undefined
  const lengthMs = last.endMs - (last.endMs % (5 * MINUTE_MS))
  return lengthMs > last.endMs - (last.ms ?? 0) ? lengthMs : undefined
}

/** The weather is recorded from about the start, and in UTC, which gives the session its date and its zone. */
function dated(timeOfDayMs: number, nearUtcMs: number): { utcMs: number; offsetMinutes: number } {
  const ahead = ((((timeOfDayMs - nearUtcMs + DAY_MS / 2) % DAY_MS) + DAY_MS) % DAY_MS) - DAY_MS / 2
  const offsetMinutes = Math.round(ahead / (30 * MINUTE_MS)) * 30
  return { utcMs: nearUtcMs + ahead - offsetMinutes * MINUTE_MS, offsetMinutes }
}

/** Only the weather says when it was. */
function resultWithoutLaps(reports: Record<Report, Cells[]>, name: string | undefined, kind: Kind | undefined): Result {
  const racing = kind === 'race'
  const cars = classifiedAlone(reports.Classification, racing)
  const [first] = weatherIn(reports.weather)
  return {
    session: {
      key: `best ${Math.min(...cars.map(({ entry }) => entry.bestLapMs ?? DAY_MS))}`,
      name: name ?? (racing ? 'Race' : undefined),
      kind,
      classifiedPercent: racing ? 0 : undefined,
    },
    racing,
    over: !HOURLY.test(name ?? ''),
    start: first && { utcMs: first.utcMs },
    cars,
    weather: first && [{ atMs: 0, weather: first.weather }],
  }
}

function resultIn(text: string, told: Kind | undefined): Result {
  checkDecoded(text)
  const name = NAME_LINE.exec(text)?.[1]?.trim()
  const reports = reportsIn(text.replace(NAME_LINE, ''))
  if (reports.Analysis.length + reports.Classification.length === 0) {
    throw new Fault(
      'it holds no laps. An Analysis file has a row a lap, under NUMBER, LAP_NUMBER, LAP_TIME and ELAPSED.',
    )
  }
  const kind = told ?? kindOf(name ?? '', reports.Classification)
  const racing = kind === 'race'
  if (reports.Analysis.length === 0) return resultWithoutLaps(reports, name, kind)
  const driven = carsIn(reports.Analysis)
  const flagFell = driven.some(tookFlag)
  const settled = reports.Classification.length > 0 && name !== undefined && !HOURLY.test(name)
  const fated = racing && (flagFell || settled) ? withFates(driven, flagFell) : driven
  const timeOfDayMs = startOf(reports.Analysis) ?? 0
  const weather = weatherIn(reports.weather)
  const date = weather[0] && dated(timeOfDayMs, weather[0].utcMs)
  const firstCrossing = Math.min(...driven.map(car => car.laps[0]?.endMs ?? 0))
  return {
    session: {
      key: `${timeOfDayMs}+${firstCrossing}`,
      name: name ?? (racing ? 'Race' : undefined),
      kind,
      // Every car that the Classification does not mark keeps its place, whether it took the flag or not.
      classifiedPercent: racing ? 0 : undefined,
      speedTraps: driven.some(car => car.laps.some(lap => lap.kmh)) ? ['Top'] : undefined,
      utcOffsetMinutes: date?.offsetMinutes,
    },
    racing,
    over: flagFell || settled || !racing || !driven.some(car => car.laps.some(lap => lap.flag)),
    start: date ? { utcMs: date.utcMs } : { timeOfDayMs },
    lengthMs: racing ? lengthOf(driven) : undefined,
    cars: classify(fated, reports.Classification, racing),
    weather: weather.map(({ utcMs, weather }) => ({ atMs: utcMs - (date?.utcMs ?? 0), weather })),
  }
}

function fileReader(sink: Sink, { kind, encoding }: ReaderOptions, found: (result: Result) => void): Reader {
  return wholeFile(sink, ANALYSIS_BYTES, encoding, text => {
    for (const [, note = ''] of text.matchAll(NOTE_LINES)) sink.noted?.(note)
    found(resultIn(text.replace(NOTE_LINES, ''), kind))
  })
}

export const alkamel: Format = {
  name: 'alkamel-csv',
  wholeSession: true,
  recognises(head: Uint8Array): boolean | undefined {
    const text = textOf(head.subarray(0, HEAD_BYTES))
    if (/^\s*[<{[$]/.test(text)) return false
    const heading = headingIn(text)
    if (heading) return isSession(heading)
    return head.length >= HEAD_BYTES || text.split('\n', TITLE_LINES + 1).length > TITLE_LINES ? false : undefined
  },
  open: (sink, options) => new ResultReader(sink, found => fileReader(sink, options ?? {}, found)),
}
