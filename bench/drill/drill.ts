/** One race through a whole cluster, with every fault in turn, beside a lone node that nothing happens to. */
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { jsonAt } from '../rig/json.js'
import { startNginx } from '../rig/nginx.js'
import { Programs, sparePort, waitFor } from '../rig/programs.js'
import { type Cluster, FAULTS } from './faults.js'
import { DrillNode } from './node.js'
import { startWatchedRedis } from './sentinels.js'
import { Timekeeper } from './timekeeper.js'
import { crowdFailures, judge } from './verdict.js'
import { Journalist, Watcher } from './witnesses.js'

export interface Plan {
  readonly recording: string
  /** The nodes connect to the timekeeper themselves, or a relay does and sends it on through nginx. */
  readonly feed: 'bare' | 'relay'
  readonly viewers: number
  /** Undisturbed racing before each fault. */
  readonly calmSeconds: number
}

/** The longest that each table stood still, in milliseconds. */
export interface Standstill {
  readonly fault: string
  readonly struck: number | null
  readonly others: number
  readonly nginx: number
  readonly undisturbed: number
}

export interface Report {
  readonly standstills: readonly Standstill[]
  readonly posts: number
  readonly laps: number
  readonly unknownLaps: number
  readonly failures: readonly string[]
}

interface Stage {
  readonly timekeeper: Timekeeper
  readonly lone: DrillNode
  readonly nodes: Cluster['nodes']
  readonly redis: Cluster['redis']
  readonly nginx: string
  readonly deskToken: string
}

const FAULT_SECONDS = 32

export async function drill(plan: Plan): Promise<Report> {
  const timekeeper = await Timekeeper.open(plan.recording)
  const programs = new Programs()
  const over = new AbortController()
  try {
    return await race(plan, await setStage(plan, programs, timekeeper), programs, over.signal)
  } finally {
    over.abort()
    timekeeper.close()
    await programs.close()
  }
}

async function deskTokenIn(programs: Programs, accounts: readonly string[]): Promise<string> {
  await programs.livetiming(['user', 'add', 'press', '--role', 'journalist', ...accounts], randomUUID()).ended
  const creation = programs.livetiming(['user', 'token', 'create', 'press', ...accounts])
  if ((await creation.ended) !== 0) throw new Error(creation.said.stderr)
  return creation.said.stdout.trim()
}

async function setStage({ feed }: Plan, programs: Programs, timekeeper: Timekeeper): Promise<Stage> {
  const accounts = ['--accounts', join(programs.folder('desk'), 'accounts.json')]
  const token = ['--token', randomUUID()]
  const pull = ['--feed', timekeeper.url]
  const [redis, deskToken, lone] = await Promise.all([
    startWatchedRedis(programs),
    deskTokenIn(programs, accounts),
    DrillNode.start(programs, 'lone', pull),
  ])
  const front = await sparePort()
  const nginx = `http://127.0.0.1:${front}`
  const flags = ['--redis', redis.url, '--warm', nginx, ...accounts, ...token, ...(feed === 'bare' ? pull : [])]
  const nodes = await Promise.all([
    DrillNode.start(programs, 'A', flags),
    DrillNode.start(programs, 'B', flags),
    DrillNode.start(programs, 'C', [...flags, '--role', 'viewers']),
  ])
  await startNginx(
    programs,
    front,
    nodes.map(({ port }) => port),
  )
  if (feed === 'relay')
    programs.livetiming(['relay', ...pull, '--to', nginx, ...token, '--data', programs.folder('relay')])
  await waitFor('the feed to be taken', () => timekeeper.listeners === 2)
  return { timekeeper, lone, nodes, redis, nginx, deskToken }
}

async function race(plan: Plan, stage: Stage, programs: Programs, over: AbortSignal): Promise<Report> {
  const { timekeeper, lone, nodes, redis, nginx } = stage
  const watchers = new Map([lone, ...nodes].map(node => [node, new Watcher(node.name, node.url, over)]))
  const front = new Watcher('nginx', nginx, over)
  const watcherOf = (node: DrillNode): Watcher => watchers.get(node) as Watcher
  const moving = (some: readonly DrillNode[]): Promise<void> => {
    // Versions follow the clock.
    const now = Date.now()
    return waitFor('the tables to move', () => [front, ...some.map(watcherOf)].every(({ version }) => version > now))
  }

  const crowd = programs.livetiming([
    'load',
    nginx,
    '--clients',
    `${plan.viewers}`,
    '--seconds',
    '3600',
    '--output',
    'json',
  ])
  timekeeper.race(FAULT_SECONDS + FAULTS.length * plan.calmSeconds)
  await waitFor('a table', async () => (await jsonAt<{ rows: unknown[] }>(`${nginx}/api/v1/live`)).rows.length)
  const flag = new AbortController()
  const journalist = new Journalist(nginx, stage.deskToken, AbortSignal.any([flag.signal, over]))

  const standstills: Standstill[] = []
  for (const { name, strike } of FAULTS) {
    await sleep(plan.calmSeconds * 1000)
    for (const watcher of [front, ...watchers.values()]) watcher.stillMs()
    const struck = await strike({ nodes, redis, moving })
    await moving(nodes)
    standstills.push({
      fault: name,
      struck: struck ? watcherOf(struck).stillMs() : null,
      others: Math.max(...nodes.filter(node => node !== struck).map(node => watcherOf(node).stillMs())),
      nginx: front.stillMs(),
      undisturbed: watcherOf(lone).stillMs(),
    })
  }
  flag.abort()
  await Promise.all([journalist.done, timekeeper.finish()])
  const { failures, ...laps } = await judge(lone, nodes, journalist.acknowledged, plan.feed === 'bare')
  failures.push(
    ...front.errors.map(error => `nginx: ${error}`),
    ...[...watchers.values()].filter(({ backwards }) => backwards > 0).map(({ name }) => `${name} went backwards`),
    ...(await crowdFailures(crowd)),
  )
  return { standstills, posts: journalist.acknowledged.length, ...laps, failures }
}
