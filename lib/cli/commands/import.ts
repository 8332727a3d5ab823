import { Command, InvalidArgumentError } from 'commander'
import { importedInto, labelOf, migrateMeetings, namedMeeting } from '../../features/meetings/index.js'
import { openPaperwork } from '../../features/meetings/paperwork.js'
import type { Overrides } from '../../live/stamp.js'
import { DEFAULT_CHANNEL } from '../../site/settings.js'
import { openRecords } from '../../store/records/records.js'
import { isDay, sessionDate } from '../../timing/model/track-time.js'
import type { ArchiveSettings } from '../flags/archive.js'
import { archiveOf, channelFlag } from '../flags/archive.js'
import { dataFlag } from '../flags/node-settings.js'
import { encodingFlag, formatFlag, kindFlag, timezoneFlag } from '../flags/values.js'
import { sessionEnds } from '../fold-recording.js'

interface ImportSettings extends ArchiveSettings, Overrides {
  readonly format?: string
  readonly encoding?: string
  readonly meeting?: string
  readonly event?: string
  readonly track?: string
  readonly date?: string
}

const OUTCOMES = {
  added: 'imported',
  replaced: 'replaced, with its rulings kept',
  held: "is closed: take the timekeeper's changes on its Control page at the desk",
  known: 'already in the archive',
}

function day(text: string): string {
  if (isDay(text)) return text
  throw new InvalidArgumentError(`"${text}" is not a day. Write it as 2026-05-03.`)
}

async function importRecording(path: string, settings: ImportSettings): Promise<void> {
  const archive = await archiveOf(settings)
  const records = await openRecords(settings.data)
  const paperwork = openPaperwork(records, settings.channel ?? DEFAULT_CHANNEL, archive, () => archive.current(), {})
  const { meetings } = paperwork
  await migrateMeetings(meetings)

  const asked = settings.meeting && settings.meeting !== 'new' ? namedMeeting(meetings, settings.meeting) : undefined
  const date = settings.date ?? asked?.days?.from
  const timezone = settings.timezone ?? meetings.zoneOf(asked)
  let { meeting } = settings
  let fileDated = true
  const undated = (): void => {
    fileDated = false
  }

  const names: (string | null)[] = []
  for await (const { session: read } of sessionEnds(path, { ...settings, timezone, date, undated })) {
    if (read.rows.length === 0) continue
    const { name } = read.info
    const filed = importedInto(paperwork, read, { ...settings, meeting, dated: fileDated || !!date })
    const { id, outcome } = await archive.add(filed.session, names.filter(earlier => earlier === name).length)
    names.push(name)
    process.stdout.write(`${id}  ${OUTCOMES[outcome]}\n`)
    if (outcome !== 'added') continue

    // The sessions of one file stay together, where no day says otherwise.
    if (meeting === 'new' || !(fileDated || date)) meeting = filed.meeting.id
    const source = fileDated
      ? 'as the file says'
      : date
        ? 'as you said'
        : 'only since the file was saved then: it names no date'
    const where = filed.meeting.days ? `joins the meeting ${labelOf(filed.meeting)}` : 'is in a new meeting'
    process.stderr.write(`${id} is dated ${sessionDate(read.info)}, ${source}. It ${where} (${filed.meeting.id}).\n`)
  }
  if (names.length === 0) throw new Error(`${path} holds no classification, so nothing was imported.`)
}

export function importCommand(): Command {
  return new Command('import')
    .description("put a recording's sessions into the archive; a node may be running")
    .argument('<recording>', 'a file or a folder, gzipped or not')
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
