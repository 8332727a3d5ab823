/** A generated race of 150 cars, as XML into a node, which is then killed and started again. */
import { once } from 'node:events'
import { classificationXml } from '../lib/rehearsal/classification-xml.js'
import { simulate } from '../lib/rehearsal/simulation.js'
import type { Figure, Scale } from './figure.js'
import { jsonAt } from './rig/json.js'
import { onServerCore, type Server, startServer } from './rig/server.js'
import { cpuMs, memoryBytes } from './rig/usage.js'

const CARS = 150

/** The CPU time an update, for each of so many equal parts of the race. */
async function ingest(server: Server, hours: number, parts: number): Promise<number[]> {
  const costs: number[] = []
  const partMs = (hours * 3_600_000) / parts
  let feed = await server.connectFeed()
  let [updates, before] = [0, cpuMs(server.program)]
  const endPart = async (): Promise<void> => {
    await once(feed.end(), 'close')
    costs.push((cpuMs(server.program) - before) / updates)
    updates = 0
    before = cpuMs(server.program)
  }
  let last: unknown[] = []
  for (const { atMs, reading } of simulate({ seed: 1, programme: 'endurance', cars: CARS, hours })) {
    if (atMs >= partMs * parts) break
    if (atMs >= partMs * (costs.length + 1)) {
      await endPart()
      feed = await server.connectFeed()
    }
    // Between crossings only the clock moves, which makes no version.
    if (reading.cars?.every((car, index) => car === last[index])) continue
    last = [...(reading.cars ?? [])]
    updates++
    if (!feed.write(classificationXml(reading))) await once(feed, 'drain')
  }
  await endPart()
  return costs
}

async function tableAt({ url }: Server): Promise<string[]> {
  return (await jsonAt<{ rows: unknown[] }>(`${url}api/v1/live`)).rows.map(row => JSON.stringify(row))
}

export async function* enduranceFigures(_: unknown, { hours }: Scale): AsyncGenerator<Figure> {
  yield* await onServerCore(async (programs): Promise<Figure[]> => {
    const flags = ['--record-limit', '0']
    const server = await startServer(programs, 'livetiming', flags)
    const costs = await ingest(server, hours, Math.max(2, Math.round(hours)))
    const table = await tableAt(server)
    const peakMb = memoryBytes(server.program, 'VmHWM') / 1e6
    await server.program.end('SIGKILL')
    const began = performance.now()
    const restored = await tableAt(await startServer(programs, 'livetiming', flags))
    const seconds = (performance.now() - began) / 1000
    return [
      {
        name: `${hours} hours of ${CARS} cars: CPU an update at the end`,
        unit: 'ms',
        ours: costs.at(-1) ?? 0,
        baseline: ['the first hour', costs[0] ?? 0],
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
