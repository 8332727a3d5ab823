import { Command } from 'commander'
import { type Scene, sceneOf } from '../../delivery/render/view.js'
import { tableCsv } from '../../features/api/csv.js'
import { liveData } from '../../features/api/live-data.js'
import { tableText } from '../../features/api/text-table.js'
import { columnChoice } from '../../features/table/layout.js'
import { TABLE_TOPICS } from '../../features/table/page.js'
import { emptySnapshot } from '../../timing/changes/fold.js'
import type { Kind } from '../../timing/model/reading.js'
import { columnsFlag } from '../flags/node-settings.js'
import { choiceFlag, encodingFlag, formatFlag, kindFlag } from '../flags/values.js'
import { sessionEnds } from '../fold-recording.js'

const OUTPUTS = {
  table: tableText,
  json: (scene: Scene): string => `${JSON.stringify(liveData(scene), null, 2)}\n`,
  csv: tableCsv,
}

interface ReadSettings {
  readonly output: keyof typeof OUTPUTS
  readonly format?: string
  readonly encoding?: string
  readonly kind?: Kind
  readonly class?: string
  readonly columns: readonly string[]
}

export function readCommand(): Command {
  return new Command('read')
    .description("print the classification at a recording's end")
    .argument('<recording>', 'a file or a folder, gzipped or not')
    .addOption(choiceFlag('--output <form>', 'what to print', Object.keys(OUTPUTS)).default('table'))
    .addOption(formatFlag())
    .addOption(encodingFlag())
    .addOption(kindFlag())
    .option('--class <name>', 'only the cars of this class')
    .addOption(columnsFlag())
    .addHelpText('after', '\nExample:\n  livetiming read race.txt.gz --output csv')
    .action(async (path: string, settings: ReadSettings) => {
      let snapshot = emptySnapshot()
      for await (const end of sessionEnds(path, settings)) snapshot = end
      const site = { base: '', epoch: '', menu: [], columns: columnChoice(settings.columns) }
      const scene = sceneOf(site, { topics: TABLE_TOPICS }, snapshot, { class: settings.class })
      process.stdout.write(OUTPUTS[settings.output](scene))
    })
}
