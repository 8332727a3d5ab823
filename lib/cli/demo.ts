import { randomUUID } from 'node:crypto'
import { Command } from 'commander'
import { classificationXml } from '../rehearsal/classification-xml.js'
import { sendChunks } from '../rehearsal/replay/send.js'
import { simulate } from '../rehearsal/simulation.js'
import { numberBetween, wholeBetween } from './flags.js'
import { startNode } from './node.js'
import { addNodeFlags, type NodeSettings } from './node-settings.js'

interface DemoSettings extends NodeSettings {
  readonly speed: number
  readonly seed: number
}

function* documents(seed: number): Iterable<{ atMs: number; bytes: string }> {
  for (const { atMs, reading } of simulate({ seed, gps: true, key: String(Date.now()) }))
    yield { atMs, bytes: classificationXml(reading) }
}

export function demoCommand(): Command {
  return addNodeFlags(new Command('demo'))
    .description('run a node with a simulated race pushed into it')
    .option('--speed <x>', 'how much faster than life', numberBetween(0.01, 10_000), 1)
    .option('--seed <n>', 'which race', wholeBetween(0, 2 ** 32), 1)
    .addHelpText('after', '\nExample:\n  livetiming demo --speed 5')
    .action(async (settings: DemoSettings) => {
      const token = settings.token ?? randomUUID()
      const { url } = await startNode({ ...settings, token })
      await sendChunks(documents(settings.seed), { to: `${url}/ingest`, token, speed: settings.speed })
    })
}
