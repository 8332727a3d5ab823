/** How many reloads and polls nginx keeps from the node. */
import { setTimeout as sleep } from 'node:timers/promises'
import { connectionOf } from '../../lib/rehearsal/crowd/connection.js'
import { bodyAt, textOf } from '../../lib/rehearsal/crowd/fetch-body.js'
import { PATCHES } from '../../lib/rehearsal/crowd/forms.js'
import { type Plan, RaceDay } from '../../lib/rehearsal/crowd/mix.js'
import { Reader, type Reading } from '../../lib/rehearsal/crowd/reader.js'
import { Screens } from '../../lib/rehearsal/crowd/screens.js'
import { Tally } from '../../lib/rehearsal/crowd/tally.js'
import type { Site } from '../../lib/rehearsal/crowd/transport.js'
import type { Figure, Scale } from '../figure.js'
import { type Relay, startRelay } from '../rig/relay.js'
import { watchCores } from '../rig/usage.js'
import { generatedRace } from './races.js'
import { atTrack, type Track } from './track.js'

type Choices = Pick<RaceDay, 'viewer' | 'program'>

/** 1,000 a second for 3,200 viewers, each of whom asks about as often as a page polls. */
const EVERY_MS = 3200
/** In turn, so that half are reloads. */
const KINDS = ['reloads', 'polls', 'reloads', 'API reads'] as const
type Kind = (typeof KINDS)[number]

const ALIKE: Choices = { viewer: () => ({ path: '/' }), program: () => ({ path: '/api/v1/live' }) }

function kindOf(path: string): Kind {
  return path.startsWith('/fragments/') ? 'polls' : path.startsWith('/api/') ? 'API reads' : 'reloads'
}

async function startReaders(site: Site, choices: Choices, count: number, tally: Tally): Promise<Reader[]> {
  const [readers, screens]: [Reader[], Screens] = [[], new Screens()]
  const began = performance.now()
  const start = async (kind: Kind, { path, language }: Plan, place: number): Promise<void> => {
    const connection = connectionOf({ site, meter: tally, language })
    const page = kind === 'polls' && screens.open(await bodyAt(connection.line(), path))
    const reading: Reading = {
      everyMs: EVERY_MS,
      pathAfter: version => (page ? PATCHES.pullPath(page, version || undefined, 0) : path),
    }
    const turnMs = (place / count) * EVERY_MS - ((performance.now() - began) % EVERY_MS)
    readers.push(new Reader(connection, reading, tally, (turnMs + EVERY_MS) % EVERY_MS))
  }
  let next = 0
  const queue = async (): Promise<void> => {
    for (let place = next++; place < count; place = next++) {
      const kind = KINDS[place % KINDS.length] as Kind
      await start(kind, kind === 'API reads' ? choices.program() : choices.viewer(), place).catch((error: Error) =>
        tally.error(`a page failed: ${error.message}`),
      )
    }
  }
  await Promise.all(Array.from({ length: 50 }, queue))
  return readers
}

async function* measured(
  name: string,
  { site, node, nginx }: Track,
  choices: Choices,
  reached: string[],
  { viewers, seconds }: Scale,
): AsyncGenerator<Figure> {
  const tally = new Tally()
  const readers = await startReaders(site, choices, viewers, tally)
  await sleep(EVERY_MS * 1.5)
  reached.length = tally.reads = 0
  const percents = watchCores({ node, nginx, crowd: process })
  await sleep(seconds * 1000)
  const [cpu, reads, kinds] = [percents(), tally.reads, reached.map(kindOf)]
  const undelayed = reached.filter(path => !path.includes('delay=')).length
  for (const reader of readers) reader.close()
  const asked: Figure['baseline'] = ['those answered', reads / seconds]
  yield {
    name: `Reloads and polls ${name}: at the node`,
    unit: '/s',
    ours: kinds.length / seconds,
    baseline: asked,
    most: 0.03,
  }
  for (const kind of new Set(KINDS))
    yield { name: `  ${kind} among them`, unit: '/s', ours: kinds.filter(each => each === kind).length / seconds }
  // What would be left if nginx could answer every delayed viewer.
  yield { name: '  those without a delay', unit: '/s', ours: undelayed / seconds, baseline: asked }
  yield {
    name: '  answered',
    unit: '/s',
    ours: reads / seconds,
    baseline: ['those due', (viewers * 1000) / EVERY_MS],
    least: 0.95,
  }
  yield { name: '  CPU in the node', unit: '%', ours: cpu.node, beside: ['nginx', cpu.nginx] }
  yield { name: "  the crowd's own CPU, on the other core", unit: '%', ours: cpu.crowd }
  yield { name: '  errors', unit: '', ours: tally.errorCount, most: 0 }
  for (const [cause, count] of tally.errors) process.stderr.write(`${count} × ${cause}\n`)
}

export async function* reloadFigures(_: unknown, scale: Scale): AsyncGenerator<Figure> {
  const reached: string[] = []
  let relay: Relay | undefined
  // Counted on the wire, so that what nginx fetches in the background counts too.
  const via = async (nodePort: number): Promise<number> => {
    relay = await startRelay(nodePort, (bytes, from) => {
      const path = from === 'client' && /^(?:GET|HEAD) (\S+)/.exec(bytes.toString('latin1'))?.[1]
      if (path) reached.push(path)
    })
    return relay.port
  }
  const race = await generatedRace(scale.keep, scale.hours)
  yield* await atTrack({ race, front: 'nginx', via }, async track => {
    const own = connectionOf({ site: track.site, meter: { bytes: 0 } })
    const field = await bodyAt(own.line(), '/api/v1/live/rows').finally(() => own.close())
    const crowds = { 'all alike': ALIKE, 'of the mix': new RaceDay('', JSON.parse(textOf(field)), 1) }
    const figures: Figure[] = []
    for (const [name, choices] of Object.entries(crowds))
      for await (const figure of measured(name, track, choices, reached, scale)) figures.push(figure)
    return figures
  }).finally(() => relay?.close())
}
