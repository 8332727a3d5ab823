/** What a crowd costs, and what bare notices do. */
import { listeners, pageViewers, socketIoClients } from './audiences.js'
import type { Figure, Scale } from './figure.js'
import { type Cost, costOf, type Trial } from './updates.js'

/** 15,000 streams for 3,200 viewers. */
const MANY_TIMES: number = 15_000 / 3200

/** Two trials of one design differ by a tenth, which is half of what a notice may cost above the floor. */
const TURNS = 3

function middleOf(costs: readonly Cost[]): Cost {
  return costs.toSorted((a, b) => a.cpuMs - b.cpuMs)[costs.length >> 1] as Cost
}

export async function* crowdFigures(documents: readonly Buffer[], { viewers, updates }: Scale): AsyncGenerator<Figure> {
  const cost = (trial: Omit<Trial, 'viewers'>): Promise<Cost> => costOf({ ...trial, viewers }, documents, updates)
  const ours = { design: 'livetiming', gather: pageViewers } as const
  const old = await cost({ design: 'old', gather: socketIoClients })
  const againstOld = (name: string, unit: string, own: Cost, key: keyof Cost, most?: number): Figure => ({
    name,
    unit,
    ours: own[key],
    baseline: ['the old design', old[key]],
    most,
  })

  const lone = await cost(ours)
  yield againstOld('A lone node: CPU an update', 'ms', lone, 'cpuMs', 0.55)
  yield againstOld('  bytes a viewer an update', 'B', lone, 'bytesAViewer', 1 / 6)
  yield againstOld('  p99 to the rows', 'ms', lone, 'p99Ms', 0.6)

  const fronted = await cost({ ...ours, nginx: true })
  yield againstOld('Behind nginx: CPU an update in the node', 'ms', fronted, 'cpuMs', 0.125)
  yield {
    name: '  CPU an update in nginx',
    unit: 'ms',
    ours: fronted.nginxCpuMs,
    baseline: ['the old design', old.cpuMs],
  }
  yield againstOld('  bytes a viewer an update', 'B', fronted, 'bytesAViewer', 1 / 6)
  yield againstOld('  p99 to the rows', 'ms', fronted, 'p99Ms', 0.6)

  const rows = await cost({ ...ours, flags: ['--notices', 'rows'] })
  const broadcast = await cost({ design: 'broadcast', gather: socketIoClients })
  yield againstOld('With --notices rows: CPU an update', 'ms', rows, 'cpuMs', 0.125)
  yield {
    name: '  CPU an update',
    unit: 'ms',
    ours: rows.cpuMs,
    baseline: ['the broadcast', broadcast.cpuMs],
    most: 0.8,
  }
  yield againstOld('  bytes a viewer an update', 'B', rows, 'bytesAViewer', 1 / 6)
  yield againstOld('  p99 to the rows', 'ms', rows, 'p99Ms')
}

export async function* noticeFigures(documents: readonly Buffer[], scale: Scale): AsyncGenerator<Figure> {
  for (const viewers of [scale.viewers, Math.round(scale.viewers * MANY_TIMES)]) {
    const [floors, owns]: [Cost[], Cost[]] = [[], []]
    for (let turn = 0; turn < TURNS; turn++) {
      floors.push(await costOf({ design: 'sockets', gather: listeners, viewers }, documents, scale.updates))
      owns.push(await costOf({ design: 'livetiming', gather: listeners, viewers }, documents, scale.updates))
    }
    const [floor, ours] = [middleOf(floors), middleOf(owns)]
    yield {
      name: `CPU a notice to ${viewers} streams`,
      unit: 'ms',
      ours: ours.cpuMs,
      baseline: ['bare sockets', floor.cpuMs],
      most: 1.2,
    }
    if (viewers === scale.viewers) continue
    const [own, bare] = [ours.memoryAViewer / 1000, floor.memoryAViewer / 1000]
    yield { name: '  memory a stream', unit: 'kB', ours: own, most: 20 }
    yield { name: '  memory a stream', unit: 'kB', ours: own, baseline: ['bare sockets', bare] }
  }
}
