import { basename, join } from 'node:path'
import { Command, InvalidArgumentError } from 'commander'
import { SummaryFiles } from '../../features/history/summary-files.js'
import { migrateMeetings } from '../../features/meetings/index.js'
import { openPaperwork } from '../../features/meetings/paperwork.js'
import { channelFolder } from '../../site/plan.js'
import { newScratch, removeScratch } from '../../site/scratch.js'
import { DEFAULT_CHANNEL } from '../../site/settings.js'
import { openRecords } from '../../store/records/records.js'
import { isDay } from '../../timing/model/track-time.js'
import type { ArchiveSettings } from '../flags/archive.js'
import { archiveOf, channelFlag } from '../flags/archive.js'
import { dataFlag } from '../flags/node-settings.js'
import { encodingFlag, formatFlag, kindFlag, timezoneFlag } from '../flags/values.js'
import { type ImportWishes, importTree } from '../import-tree.js'
import { unzip } from '../unzip.js'

type ImportSettings = ArchiveSettings & ImportWishes

function day(text: string): string {
  if (isDay(text)) return text
  throw new InvalidArgumentError(`"${text}" is not a day. Write it as 2026-05-03.`)
}

async function importRecording(path: string, settings: ImportSettings): Promise<void> {
  const archive = await archiveOf(settings)
  const records = await openRecords(settings.data)
  const paperwork = openPaperwork(records, settings.channel ?? DEFAULT_CHANNEL, archive, () => archive.current(), {})
  await migrateMeetings(paperwork.meetings)
  const summaries = new SummaryFiles(channelFolder(settings.data, settings.channel), archive)
  const store = { archive, paperwork, summaries }
  if (!/\.zip$/i.test(path)) return importTree(path, settings, store)
  const scratch = await newScratch(settings.data)
  try {
    const unpacked = join(scratch, basename(path))
    await unzip(path, unpacked)
    await importTree(unpacked, settings, store)
  } finally {
    await removeScratch(scratch)
  }
}

export function importCommand(): Command {
  return new Command('import')
    .description("put a recording's sessions into the archive; a node may be running")
    .argument('<recording>', 'a file, gzipped or not, or a folder or zip file in which each folder is a meeting')
    .addOption(dataFlag())
    .addOption(channelFlag())
    .addOption(formatFlag())
    .addOption(encodingFlag())
    .addOption(kindFlag())
    .addOption(timezoneFlag())
    .option('--meeting <id>', 'the meeting that they belong to, or "new"; without it, their date and event tell')
    .option('--event <name>', 'the event to list them under')
    .option('--track <name>', 'the circuit')
    .option('--date <day>', 'the day, such as 2026-05-03, for a file that names none', day)
    .addHelpText(
      'after',
      '\nExample:\n  livetiming import friday.txt.gz --timezone America/Chicago --track "Road America"',
    )
    .action(importRecording)
}
