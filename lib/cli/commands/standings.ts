import { existsSync } from 'node:fs'
import { Command, InvalidArgumentError } from 'commander'
import { wordsIn } from '../../delivery/render/words.js'
import { writeCsv } from '../../features/api/csv.js'
import { alignColumns } from '../../features/api/text-table.js'
import { readSeason } from '../../features/championship/files/season-file.js'
import { roundNumber } from '../../features/championship/files/values.js'
import { ROW_NAMES } from '../../features/championship/pages/csv.js'
import { printScope } from '../../features/championship/pages/page.js'
import { TABLE_NAMES } from '../../features/championship/rules/schema.js'
import type { Championship } from '../../features/championship/scoring/championship.js'
import { remarksOnFile } from '../../features/championship/scoring/remarks.js'
import { Scorer } from '../../features/championship/scoring/scorer.js'
import { TABLES } from '../../features/championship/scoring/season.js'
import { registerIn } from '../../features/register/register.js'
import { DEFAULT_CHANNEL } from '../../site/settings.js'
import { openRecords } from '../../store/records/records.js'
import { archiveOf, channelFlag } from '../flags/archive.js'
import { choiceFlag } from '../flags/values.js'

const CHANCES = { won: 'champion', possible: 'can win', lost: '' }

function asText(championship: Championship): string {
  const { name, provisional } = championship
  const head = [name?.replace(/\p{Cc}/gu, ' '), printScope(championship, wordsIn('en')), provisional && 'provisional']
  const tables = TABLES.filter(table => championship[table].length > 0).map(table => {
    const lines = championship[table].map(({ position, name, points, wins, dropped, title }) => {
      const notes = [title && CHANCES[title], dropped && `${dropped} dropped`].filter(Boolean).join(', ')
      return [position, name, points, wins || '', notes].map(String)
    })
    return alignColumns(
      [['Pos', TABLE_NAMES[table], 'Points', 'Wins', ''], ...lines],
      [false, true, false, false, true],
    )
  })
  return [`${head.filter(Boolean).join(' · ')}\n`, ...tables].join('\n')
}

function asCsv(championship: Championship): string {
  const lines = TABLES.flatMap(table =>
    championship[table].map(({ position, name, points }) => [ROW_NAMES[table], position, name, points]),
  )
  return writeCsv([['table', 'position', 'name', 'points'], ...lines])
}

const OUTPUTS = {
  table: asText,
  json: (championship: Championship): string => `${JSON.stringify(championship, null, 2)}\n`,
  csv: asCsv,
}

interface StandingsSettings {
  readonly output: keyof typeof OUTPUTS
  readonly after?: number
  readonly data?: string
  readonly channel?: string
}

async function printStandings(path: string, { output, after, data, channel }: StandingsSettings): Promise<void> {
  const { season, doubts } = readSeason(path)
  if (data !== undefined && !existsSync(data)) throw new Error(`There is no data folder ${data}.`)
  const archive = data === undefined ? undefined : await archiveOf({ data, channel })
  const records = data === undefined ? undefined : await openRecords(data)
  const scorer = new Scorer(season, archive, records && registerIn(records, channel ?? DEFAULT_CHANNEL).naming)
  // The last race of a weekend is still on show, and has no successor to send it to the archive.
  const last = archive?.current()
  for (const remark of [...doubts, ...remarksOnFile(scorer, last)]) process.stderr.write(`${remark}\n`)
  process.stdout.write(OUTPUTS[output](scorer.with(last, archive, after)))
}

function round(text: string): number {
  const read = roundNumber.read(text)
  if (read) return read
  throw new InvalidArgumentError(`"${text}" ${roundNumber.complaint}.`)
}

export function standingsCommand(): Command {
  return new Command('standings')
    .description('print a championship from a season file')
    .argument('<season>', 'a YAML file of rules, which names the results')
    .addOption(choiceFlag('--output <form>', 'what to print', Object.keys(OUTPUTS)).default('table'))
    .option('--after <round>', 'the standings as they were after that round', round)
    .option('--data <dir>', "a node's data folder, whose archived races then count too")
    .addOption(channelFlag())
    .addHelpText('after', '\nExample:\n  livetiming standings season.yaml --output csv')
    .action(printStandings)
}
