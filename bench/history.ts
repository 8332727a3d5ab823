/** The record across seasons: importing a season, and asking of 3,000 sessions against 50. */

import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { parse } from 'csv-parse/sync'
import { linesOf, SummaryFiles } from '../lib/features/history/index.js'
import { openArchive } from '../lib/store/archive/archive.js'
import { coverOf, packRecord } from '../lib/store/archive/record.js'
import type { Session } from '../lib/timing/model/snapshot.js'
import type { Figure, Scale } from './figure.js'
import { jsonAt } from './rig/json.js'
import type { Programs } from './rig/programs.js'
import { onServerCore, startServer } from './rig/server.js'
import { memoryBytes } from './rig/usage.js'

const [FEW, MANY] = [50, 3000]
const REQUESTS = 200
const ROUND_MS = 60 * 86_400_000

async function timed(work: () => unknown): Promise<number> {
  const began = performance.now()
  await work()
  return performance.now() - began
}

function parseAll(season: string): void {
  for (const name of readdirSync(season, { recursive: true, encoding: 'utf8' })) {
    if (!/\.csv(\.gz)?$/i.test(name)) continue
    const bytes = readFileSync(join(season, name))
    parse(name.endsWith('.gz') ? gunzipSync(bytes) : bytes, { columns: true, bom: true, relax_column_count: true })
  }
}

/**
 * The season over and over, each time two months earlier, with each event as a circuit. The copies' files leave out the laps, which
 * none of these questions opens. Their summaries are whole.
 */
async function copied(sessions: readonly Session[], count: number, data: string): Promise<string> {
  const summaries = new SummaryFiles(data, await openArchive(join(data, 'archive')))
  const lines = sessions.map(linesOf)
  for (let index = 0; index < count; index++) {
    const [at, round] = [index % sessions.length, Math.floor(index / sessions.length)]
    const { info, cars, ...rest } = sessions[at] as Session
    const [id, meeting, startedAt] = [
      `${info.id}-${round}`,
      `${info.meeting}-${round}`,
      info.startedAt - round * ROUND_MS,
    ]
    const copy = {
      ...rest,
      info: { ...info, id, meeting, startedAt, track: info.event },
      cars: cars.map(car => ({ ...car, history: [] })),
    }
    writeFileSync(join(data, 'archive', `${id}.session`), packRecord(copy, 0))
    await summaries.keep(coverOf(copy, 0), lines[at] ?? [])
  }
  return data
}

async function costsOf(programs: Programs, data: string): Promise<Record<string, number>> {
  const began = performance.now()
  const { url, program } = await startServer(programs, 'livetiming', ['--data', data])
  const start = performance.now() - began
  const get = async (path: string): Promise<unknown> => (await fetch(new URL(path, url))).arrayBuffer()
  await get('api/v1/live')

  let [longest, asking] = [0, true]
  const watching = (async (): Promise<void> => {
    while (asking) longest = Math.max(longest, await timed(() => get('api/v1/live')))
  })()
  const { drivers } = await jsonAt<{ drivers: { id: string; starts: number }[] }>(`${url}api/v1/drivers`)
  const { circuits } = await jsonAt<{ circuits: { id: string }[] }>(`${url}api/v1/circuits`)
  const { results } = await jsonAt<{ results: { meeting: string }[] }>(`${url}api/v1/results?kind=race&fields=meeting`)
  const driver = drivers.sort((a, b) => b.starts - a.starts)[0]?.id
  const paths = {
    driver: `drivers/${driver}?follow=`,
    circuit: `circuits/${circuits[0]?.id}?follow=`,
    list: `api/v1/results?driver=${driver}&meeting=${results.at(-1)?.meeting}&n`,
  }
  for (const path of Object.values(paths)) await get(path)
  asking = false
  await watching

  const costs: Record<string, number> = { start, longest }
  for (const [name, path] of Object.entries(paths)) {
    // Each address is new, so that no cache of answers has it.
    const all = await timed(async () => {
      for (let count = 0; count < REQUESTS; count++) await get(path + count)
    })
    costs[name] = all / REQUESTS
  }
  return { ...costs, memory: memoryBytes(program) / 2 ** 20 }
}

export async function* historyFigures(_: unknown, { season }: Scale): AsyncGenerator<Figure> {
  if (!season) return
  yield* await onServerCore(async (programs): Promise<Figure[]> => {
    const data = programs.folder('season')
    const parsing = await timed(() => parseAll(season))
    const importing = await timed(() => programs.livetiming(['import', season, '--data', data]).ended)
    const archive = await openArchive(join(data, 'archive'))
    const sessions = archive.list().flatMap(({ id }) => archive.session(id) ?? [])
    const few = await costsOf(programs, await copied(sessions, FEW, programs.folder('few')))
    const many = await costsOf(programs, await copied(sessions, MANY, programs.folder('many')))
    const figure = (key: string, name: string, unit: string, most?: number): Figure => ({
      ...{ name: `${name}, ${MANY} sessions`, unit, ours: many[key] ?? 0, most },
      baseline: [`${FEW} sessions`, few[key] ?? 0],
    })
    return [
      { name: 'importing the season', unit: 'ms', ours: importing, baseline: ['csv-parse', parsing], most: 10 },
      figure('driver', "a driver's page", 'ms', 3),
      figure('circuit', "a circuit's records", 'ms', 3),
      figure('list', 'a filtered list', 'ms', 3),
      figure('start', 'start-up', 'ms', 2),
      figure('memory', 'memory', 'MB', 2),
      figure('longest', "the live table's longest wait meanwhile", 'ms'),
    ]
  })
}
