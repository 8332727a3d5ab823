/** What teams on /strategy and journalists' downloads add to the live table's delay, late in a long race. */
import { once } from 'node:events'
import { get } from 'node:http'
import { createHistogram } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { readingLines } from '../lib/feeds/results/readings.js'
import { pageViewers } from './audiences.js'
import type { Figure, Scale } from './figure.js'
import { crossingsOf, generatedRace, type Race, readingsToCome, recordedRace, startOnCopy } from './race-day/races.js'
import { waitFor } from './rig/programs.js'
import { onServerCore, sendAll } from './rig/server.js'
import { cpuMs } from './rig/usage.js'

const VIEWERS = 100
const DOWNLOADS = 5
const INTERVAL_MS = 1000
/** Sent at once, to bring the kept race up to the present. */
const LEAD_IN = 100
const FIRST_LOAD_KB = 220

async function crossingLines(race: Race): Promise<Buffer[]> {
  const lineOf = readingLines()
  const lines: Buffer[] = []
  for await (const { atMs, reading } of crossingsOf(readingsToCome(race)))
    lines.push(Buffer.from(lineOf(reading, atMs)))
  return lines
}

/** It is not unpacked, which would hold up the viewers in this process. */
async function download(url: URL, encoding = 'gzip'): Promise<number> {
  const [response] = await once(get(url, { headers: { 'Accept-Encoding': encoding } }), 'response')
  if (response.statusCode !== 200) throw new Error(`${url.pathname} answered ${response.statusCode}.`)
  let bytes = 0
  for await (const chunk of response) bytes += chunk.length
  return bytes
}

async function figuresOf(race: Race, updates: number): Promise<Figure[]> {
  const lines = await crossingLines(race)
  return onServerCore(async programs => {
    const server = await startOnCopy(programs, race)
    const strategy = new URL('/strategy', server.url)
    await sendAll(server, lines.splice(0, LEAD_IN))
    const [plainBytes, packedBytes] = [await download(strategy, 'identity'), await download(strategy)]
    const delays = createHistogram()
    let [sentAt, served] = [performance.now(), 0]
    const table = await pageViewers(server.url, VIEWERS, () => {
      served++
      delays.record(Math.ceil(performance.now() - sentAt))
    })
    const feed = await server.connectFeed()
    const play = async (count: number, meanwhile = (_update: number): void => {}): Promise<[number, number]> => {
      delays.reset()
      const began = cpuMs(server.program)
      for (const [update, line] of lines.splice(0, count).entries()) {
        meanwhile(update)
        served = 0
        feed.write(line)
        sentAt = performance.now()
        await sleep(INTERVAL_MS)
        await waitFor('every viewer of the table to get an update', () => served >= VIEWERS)
      }
      return [delays.percentile(99), (cpuMs(server.program) - began) / count]
    }
    await play(5)
    const [aloneMs, aloneCpuMs] = await play(updates)
    const teams = await pageViewers(strategy, VIEWERS, () => {})
    await play(5)
    const downloads: Promise<number>[] = []
    const [sharedMs, sharedCpuMs] = await play(updates, update => {
      while (downloads.length < ((update + 1) * DOWNLOADS) / updates) {
        downloads.push(download(new URL('/api/v1/sessions/latest/laps', server.url)))
      }
    })
    await Promise.all([...downloads, teams.leave(), table.leave()])
    return [
      {
        name: "/strategy's first load",
        unit: 'kB',
        ours: plainBytes / 1000,
        beside: ['with gzip', packedBytes / 1000],
        most: FIRST_LOAD_KB,
      },
      { name: "The table's p99, alone", unit: 'ms', ours: aloneMs },
      { name: 'Added by /strategy and downloads of all laps', unit: 'ms', ours: sharedMs - aloneMs, most: 100 },
      {
        name: 'CPU an update, with them',
        unit: 'ms',
        ours: sharedCpuMs,
        baseline: ['the table alone', aloneCpuMs],
      },
    ]
  })
}

export async function* pitWallFigures(_: unknown, scale: Scale): AsyncGenerator<Figure> {
  const { keep, hours, races = [], updates } = scale
  const [long] = races
  for (const race of [await generatedRace(keep, hours), ...(long ? [await recordedRace(keep, long)] : [])]) {
    process.stdout.write(`${race.name}:\n`)
    yield* await figuresOf(race, updates)
  }
}
