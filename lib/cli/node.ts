/** A node with every feature. */

import { STOP_SIGNALS } from '../base/windows.js'
import { INVITATION_MINUTES } from '../desk/auth/invitation.js'
import { FEATURES } from '../features/index.js'
import type { RunningNode } from '../site/node.js'
import { openChannels } from '../site/node.js'
import type { NodeSettings } from '../site/plan.js'
import { channelPlans } from './flags/node-settings.js'
import { boundHeap } from './heap.js'

/** Leaves the process alone: its signals, its heap and its standard output are the caller's. */
export function openNode(settings: NodeSettings): Promise<RunningNode> {
  return openChannels(channelPlans(settings), FEATURES)
}

/** A node that is the whole process: it says where it is, and runs until the process is told to end. */
export async function startNode(settings: NodeSettings): Promise<RunningNode> {
  boundHeap()
  const node = await openNode(settings)
  const exit = async (drainSeconds: number): Promise<void> => {
    await node.stop(drainSeconds)
    process.exit(0)
  }
  for (const signal of STOP_SIGNALS) process.once(signal, () => exit(signal === 'SIGTERM' ? settings.drain : 0))
  for (const { plan } of node.sites) process.stdout.write(`Livetiming is at ${node.url}${plan.base}/\n`)
  await node.invite(link =>
    process.stdout.write(`To make the first operator, open this within ${INVITATION_MINUTES} minutes:\n  ${link}\n`),
  )
  return node
}
