/** A race that is under way: a data folder with its past, and the readings to come. Each is made once, and then copied. */
import { createHash } from 'node:crypto'
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { readRecording } from '../../lib/feeds/recording.js'
import { readingLines } from '../../lib/feeds/results/readings.js'
import { sendChunks, type TimedChunk } from '../../lib/rehearsal/replay/send.js'
import { simulate } from '../../lib/rehearsal/simulation.js'
import type { Reading } from '../../lib/timing/model/reading.js'
import type { Programs } from '../rig/programs.js'
import { lateClock, onServerCore, type Server, startServer } from '../rig/server.js'

export interface Race {
  readonly name: string
  readonly data: string
  /** The rest of the race, as it is sent and as a recording. */
  readonly coming: readonly TimedChunk[]
  readonly recording: string
}

export interface Timed {
  readonly atMs: number
  readonly reading: Reading
}

interface Halves {
  readonly past: Iterable<Timed>
  readonly coming: () => readonly Timed[]
}

export const HOUR_MS = 3_600_000
/** A long race is joined so long before its end, and a short one half-way. */
const TO_GO_MS: number = 2 * HOUR_MS
export const CARS = 150
/** Shorter than a sector or a stop of the generated race, so that the node misses none. */
const PAST_STEP_MS = 15_000
/** The past is dated before any history that a trial adds. */
const PAST_AGE_MS: number = HOUR_MS / 4

function* chunksOf(readings: Iterable<Timed>): Generator<TimedChunk> {
  const lineOf = readingLines()
  for (const { atMs, reading } of readings) yield { atMs, bytes: lineOf(reading, atMs) }
}

/** From its start. Each `key` is a session of its own. */
export function generatedReadings(hours: number, key?: string): Iterable<Timed> {
  return simulate({ seed: 1, programme: 'endurance', cars: CARS, hours, key })
}

function generated(hours: number): Halves {
  const cutMs = Math.max((hours * HOUR_MS) / 2, hours * HOUR_MS - TO_GO_MS)
  const coming: Timed[] = []
  function* past(): Generator<Timed> {
    let nextMs = 0
    for (const timed of generatedReadings(hours)) {
      if (timed.atMs >= cutMs) coming.push(timed)
      else if (timed.atMs >= nextMs) {
        nextMs = timed.atMs + PAST_STEP_MS
        yield timed
      }
    }
  }
  return { past: past(), coming: () => coming }
}

async function recorded(path: string): Promise<Halves> {
  const all: Timed[] = []
  const lapEnds: number[] = []
  let latest: Reading = {}
  for await (const each of readRecording(path)) {
    if (!('reading' in each)) continue
    // A reading may bring only a part, and the first of those to come must stand alone.
    const { session = latest.session, cars = latest.cars } = each.reading
    latest = { ...each.reading, session, cars }
    all.push({ atMs: each.at, reading: latest })
    if (cars?.some(({ laps }) => (laps ?? 0) > lapEnds.length)) lapEnds.push(each.at)
  }
  const [first, last] = [lapEnds[0], lapEnds.at(-1)]
  if (first === undefined || last === undefined) throw new Error(`No lap is completed in ${path}.`)
  const cutMs = Math.max((first + last) / 2, last - TO_GO_MS)
  return {
    past: all.filter(({ atMs }) => atMs < cutMs),
    coming: () => all.filter(({ atMs }) => atMs >= cutMs),
  }
}

async function kept(name: string, folder: string, halves: () => Halves | Promise<Halves>): Promise<Race> {
  const [data, recording] = [join(folder, 'data'), join(folder, 'coming.jsonl')]
  if (!existsSync(recording)) {
    const { past, coming } = await halves()
    await onServerCore(async programs => {
      const flags = ['--record-limit', '0', '--drain', '0']
      const server = await startServer(programs, 'livetiming', flags, lateClock(PAST_AGE_MS))
      await sendChunks(chunksOf(past), { to: server.feedUrl, intervalMs: 0 })
      await server.program.end('SIGTERM')
      rmSync(folder, { recursive: true, force: true })
      cpSync(programs.folder('data'), data, { recursive: true })
    })
    writeFileSync(recording, Array.from(chunksOf(coming()), ({ bytes }) => bytes).join(''))
  }
  const lines = readFileSync(recording, 'utf8').split(/(?<=\n)/)
  return { name, data, recording, coming: lines.map(bytes => ({ atMs: JSON.parse(bytes).at, bytes })) }
}

export function generatedRace(keep: string, hours: number): Promise<Race> {
  return kept(`${CARS} cars, late in ${hours} hours`, join(keep, `generated-${hours}`), () => generated(hours))
}

export function recordedRace(keep: string, path: string): Promise<Race> {
  return kept(
    basename(path),
    join(keep, `recorded-${createHash('sha256').update(resolve(path)).digest('hex').slice(0, 12)}`),
    () => recorded(path),
  )
}

export function startOnCopy(programs: Programs, race: Race, flags?: readonly string[]): Promise<Server> {
  cpSync(race.data, programs.folder('data'), { recursive: true })
  return startServer(programs, 'livetiming', flags)
}

export async function* readingsToCome({ recording }: Race): AsyncGenerator<Timed> {
  for await (const each of readRecording(recording))
    if ('reading' in each) yield { atMs: each.at, reading: each.reading }
}

/** Between crossings only the clock moves, which makes no version. */
export async function* crossingsOf(readings: Iterable<Timed> | AsyncIterable<Timed>): AsyncGenerator<Timed> {
  let last: Reading['cars']
  for await (const timed of readings) {
    if (timed.reading.cars?.some((car, index) => car !== last?.[index])) yield timed
    last = timed.reading.cars
  }
}
