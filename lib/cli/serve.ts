import { Command } from 'commander'
import { startNode } from './node.js'
import { addNodeFlags, type NodeSettings } from './node-settings.js'

export function serveCommand(): Command {
  return addNodeFlags(new Command('serve'))
    .description('run a node')
    .addHelpText('after', '\nExample:\n  livetiming serve --feed tcp://timing-pc:50000 --timezone Europe/London')
    .action(async (settings: NodeSettings) => {
      await startNode(settings)
    })
}
