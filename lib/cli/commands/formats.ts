import { Command } from 'commander'
import { StoredFormat } from '../../base/stored-format.js'
// Every format makes itself known as it is loaded, and a node loads all that it stores.
import '../node.js'

/** A relay writes the first two, and users the others. A node only reads them. */
const NOT_A_NODES: readonly string[] = ['spool', 'batch', 'mapping', 'season']

export function formatsCommand(): Command {
  return new Command('formats')
    .description('print, as JSON, the version of each format in which this release stores its data')
    .addHelpText('after', '\nExample:\n  livetiming formats')
    .action(() => {
      const versions = [...StoredFormat.versions].filter(([name]) => !NOT_A_NODES.includes(name)).sort()
      process.stdout.write(`${JSON.stringify(Object.fromEntries(versions), null, 2)}\n`)
    })
}
