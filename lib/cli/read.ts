import { Command } from 'commander'
import { readRecording } from '../feeds/recording.js'
import { advance, emptySnapshot } from '../timing/fold.js'
import type { Kind } from '../timing/reading.js'
import type { Snapshot } from '../timing/snapshot.js'
import { tableCsv } from '../views/csv.js'
import { liveData } from '../views/live-data.js'
import { livePage } from '../views/live-page.js'
import { tableText } from '../views/text-table.js'
import { type Scene, sceneOf } from '../views/view.js'
import { choiceFlag, formatFlag, kindFlag } from './flags.js'
import { columnChoice, columnsFlag } from './node-settings.js'

const OUTPUTS = {
  table: tableText,
  json: (scene: Scene): string => `${JSON.stringify(liveData(scene), null, 2)}\n`,
  csv: tableCsv,
}
const REJECTIONS_SHOWN = 10

interface ReadSettings {
  readonly output: keyof typeof OUTPUTS
  readonly format?: string
  readonly kind?: Kind
  readonly class?: string
  readonly columns: readonly string[]
}

async function snapshotAtEnd(path: string, { format, kind }: ReadSettings): Promise<Snapshot> {
  let snapshot = emptySnapshot()
  const skipped: string[] = []
  let more = 0
  for await (const recorded of readRecording(path, { format, kind })) {
    if ('reading' in recorded) {
      const { reading, at } = recorded
      snapshot = advance(
        snapshot,
        kind && reading.session ? { ...reading, session: { ...reading.session, kind } } : reading,
        at,
      )
    } else if (skipped.length < REJECTIONS_SHOWN)
      skipped.push(`${path}, ${recorded.rejection.place}: ${recorded.rejection.cause}`)
    else more++
  }
  if (more > 0) skipped.push(`${path}: ${more} more were skipped.`)
  for (const line of skipped) process.stderr.write(`${line}\n`)
  return snapshot
}

export function readCommand(): Command {
  return new Command('read')
    .description("print the classification at a recording's end")
    .argument('<recording>', 'a file or a folder, gzipped or not')
    .addOption(choiceFlag('--output <form>', 'what to print', Object.keys(OUTPUTS)).default('table'))
    .addOption(formatFlag())
    .addOption(kindFlag())
    .option('--class <name>', 'only the cars of this class')
    .addOption(columnsFlag())
    .addHelpText('after', '\nExample:\n  livetiming read race.txt.gz --output csv')
    .action(async (path: string, settings: ReadSettings) => {
      const site = { base: '', epoch: '', columns: columnChoice(settings.columns) }
      const scene = sceneOf(site, livePage, await snapshotAtEnd(path, settings), { class: settings.class })
      process.stdout.write(OUTPUTS[settings.output](scene))
    })
}
