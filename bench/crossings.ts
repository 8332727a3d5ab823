/** The documents that the product and the baselines are all fed: a race as `replay --as xml` sends it. */
import { existsSync, readdirSync } from 'node:fs'
import { join, relative } from 'node:path'
import { projectFile } from '../lib/base/project-files.js'
import { readRecording } from '../lib/feeds/recording.js'
import { xmlChunks } from '../lib/rehearsal/replay/chunks.js'
import { simulate } from '../lib/rehearsal/simulation.js'
import type { CarReading, Reading } from '../lib/timing/model/reading.js'

export interface Crossings {
  readonly source: string
  readonly cars: number
  /** The whole classification each time a car has crossed a loop. */
  readonly documents: readonly Buffer[]
}

type Readings = AsyncIterable<{ readonly at: number; readonly reading?: Reading }>

const RECORDINGS: string = projectFile('../shared/feeds')
/** The field of the series that the targets were set for. */
const FIELD = 22
const MOST_DOCUMENTS = 4000

function progressOf(cars: readonly CarReading[]): string {
  return cars
    .map(car => `${car.number} ${car.laps} ${car.totalMs} ${car.sectors}`)
    .sort()
    .join()
}

async function* simulated(): Readings {
  for (const { atMs, reading } of simulate({ seed: 1, laps: 60 })) yield { at: atMs, reading }
}

async function crossingsIn(source: string, readings: Readings): Promise<Crossings> {
  const documents: Buffer[] = []
  let cars: readonly CarReading[] = []
  async function* noted(): Readings {
    for await (const recorded of readings) {
      cars = recorded.reading?.cars ?? cars
      yield recorded
    }
  }
  let progress = ''
  for await (const { bytes } of xmlChunks(noted())) {
    if (progress !== progressOf(cars) && documents.push(Buffer.from(bytes)) === MOST_DOCUMENTS) break
    progress = progressOf(cars)
  }
  return { source, cars: cars.length, documents }
}

async function isRaceOfOurField(path: string): Promise<boolean> {
  for await (const recorded of readRecording(path)) {
    const { session, cars } = 'reading' in recorded ? recorded.reading : {}
    if (cars?.length) return session?.kind === 'race' && cars.length === FIELD
  }
  return false
}

/** With no recording named, it takes the first race of 22 cars beside the checkout, or else the simulated one. */
export async function crossingsFor(recording: string | undefined): Promise<Crossings> {
  if (recording) return crossingsIn(recording, readRecording(recording))
  const formats = existsSync(RECORDINGS) ? readdirSync(RECORDINGS).map(name => join(RECORDINGS, name)) : []
  for (const path of formats.flatMap(folder => readdirSync(folder).map(name => join(folder, name)))) {
    if (await isRaceOfOurField(path).catch(() => false))
      return crossingsIn(relative(RECORDINGS, path), readRecording(path))
  }
  return crossingsIn('the simulated race', simulated())
}
