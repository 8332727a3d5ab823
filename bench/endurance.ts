/** The first and the last hour of the generated race, as XML into a node, which is then killed and started again. */
import { once } from 'node:events'
import { classificationXml } from '../lib/rehearsal/classification-xml.js'
import type { Figure, Scale } from './figure.js'
import {
  CARS,
  crossingsOf,
  generatedRace,
  generatedReadings,
  HOUR_MS,
  readingsToCome,
  startOnCopy,
  type Timed,
} from './race-day/races.js'
import { jsonAt } from './rig/json.js'
import { onServerCore, type Server, startServer } from './rig/server.js'
import { cpuMs, memoryBytes } from './rig/usage.js'

const FLAGS = ['--record-limit', '0']

/** Sends the crossings between two times of the race, flat out, and gives the CPU time that each took. */
async function ingest(
  server: Server,
  readings: Iterable<Timed> | AsyncIterable<Timed>,
  fromMs: number,
  toMs: number,
): Promise<number> {
  const feed = await server.connectFeed()
  const before = cpuMs(server.program)
  let updates = 0
  for await (const { atMs, reading } of crossingsOf(readings)) {
    if (atMs >= toMs) break
    if (atMs < fromMs) continue
    updates++
    if (!feed.write(classificationXml(reading))) await once(feed, 'drain')
  }
  await once(feed.end(), 'close')
  return (cpuMs(server.program) - before) / updates
}

async function tableAt({ url }: Server): Promise<string[]> {
  return (await jsonAt<{ rows: unknown[] }>(`${url}api/v1/live`)).rows.map(row => JSON.stringify(row))
}

/** Each node is first sent another hour, so that neither is measured while its code is being compiled. */
export async function* enduranceFigures(_: unknown, { hours, keep }: Scale): AsyncGenerator<Figure> {
  const race = await generatedRace(keep, hours)
  const endMs = hours * HOUR_MS
  const spanMs = Math.min(HOUR_MS, endMs / 4)
  const firstMs = await onServerCore(async programs => {
    const server = await startServer(programs, 'livetiming', FLAGS)
    await ingest(server, generatedReadings(hours, 'warm-up'), 0, spanMs)
    return ingest(server, generatedReadings(hours), 0, spanMs)
  })
  yield* await onServerCore(async (programs): Promise<Figure[]> => {
    const server = await startOnCopy(programs, race, FLAGS)
    await ingest(server, readingsToCome(race), 0, endMs - spanMs)
    const lastMs = await ingest(server, readingsToCome(race), endMs - spanMs, endMs)
    const table = await tableAt(server)
    const peakMb = memoryBytes(server.program, 'VmHWM') / 1e6
    await server.program.end('SIGKILL')
    const began = performance.now()
    const restored = await tableAt(await startServer(programs, 'livetiming', FLAGS))
    const seconds = (performance.now() - began) / 1000
    return [
      {
        name: `${hours} hours of ${CARS} cars: CPU an update at the end`,
        unit: 'ms',
        ours: lastMs,
        baseline: ['the first hour', firstMs],
        most: 1.5,
      },
      { name: '  highest memory', unit: 'MB', ours: peakMb, most: 500 },
      { name: '  from kill -9 to the table', unit: 's', ours: seconds, most: 5 },
      {
        name: '  rows that came back the same',
        unit: '',
        ours: table.filter((row, index) => row === restored[index]).length,
        least: CARS,
      },
    ]
  })
}
