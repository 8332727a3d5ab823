import { setTimeout as sleep } from 'node:timers/promises'
import type { DrillNode } from './node.js'
import type { WatchedRedis } from './sentinels.js'

export interface Cluster {
  /** The last only serves viewers. */
  readonly nodes: readonly [DrillNode, DrillNode, DrillNode]
  readonly redis: WatchedRedis
  /** Waits until the table of each of these nodes has moved on. */
  moving(nodes: readonly DrillNode[]): Promise<void>
}

interface Fault {
  readonly name: string
  /** Resolves with the node that it struck, if it was one alone, once that is back. */
  strike(cluster: Cluster): Promise<DrillNode | undefined>
}

/** Twice as long as a takeover takes. */
const PAUSE_MS = 4000

/** A relay has no node of its own: each takes its batches in turn. */
function feedNode({ nodes }: Cluster): DrillNode {
  return nodes.find(node => node.holdsLease) ?? nodes[0]
}

function othersMoving(cluster: Cluster, struck: DrillNode): Promise<void> {
  return cluster.moving(cluster.nodes.filter(node => node !== struck))
}

async function kill(cluster: Cluster, node: DrillNode): Promise<DrillNode> {
  await node.program.end('SIGKILL')
  await othersMoving(cluster, node)
  await node.startAgain()
  return node
}

async function pause(cluster: Cluster): Promise<DrillNode> {
  const node = feedNode(cluster)
  node.program.signal('SIGSTOP')
  await sleep(PAUSE_MS)
  node.program.signal('SIGCONT')
  return node
}

async function restartInTurn({ nodes }: Cluster): Promise<undefined> {
  for (const node of nodes) {
    const code = await node.program.end('SIGTERM')
    if (code !== 0) throw new Error(`Node ${node.name} did not stop cleanly: ${node.program.said.stderr}`)
    await node.startAgain()
    // nginx leaves a node alone for two seconds after it has failed.
    await sleep(1000)
  }
}

export const FAULTS: readonly Fault[] = [
  { name: "kill the feed's node", strike: cluster => kill(cluster, feedNode(cluster)) },
  { name: "pause the feed's node", strike: pause },
  { name: "kill a viewers' node", strike: cluster => kill(cluster, cluster.nodes[2]) },
  { name: 'kill the Redis primary', strike: ({ redis }) => redis.killPrimary().then(() => undefined) },
  { name: 'restart each node in turn', strike: restartInTurn },
]
