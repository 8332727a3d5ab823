import { Command } from 'commander'
import type { NodeSettings } from '../../site/plan.js'
import { addNodeFlags } from '../flags/node-settings.js'
import { startNode } from '../node.js'

export function serveCommand(): Command {
  return addNodeFlags(new Command('serve'))
    .description('run a node')
    .addHelpText('after', '\nExample:\n  livetiming serve --feed tcp://timing-pc:50000 --timezone Europe/London')
    .action(async (settings: NodeSettings) => {
      await startNode(settings)
    })
}
