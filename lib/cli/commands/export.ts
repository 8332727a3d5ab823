import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { Command } from 'commander'
import { LANGUAGES } from '../../delivery/render/words.js'
import { Championships } from '../../features/championship/championships.js'
import { effectsOf } from '../../features/championship/effects.js'
import type { SeasonFile } from '../../features/championship/files/season-file.js'
import { publishStandings } from '../../features/championship/pages/published.js'
import { Scorer } from '../../features/championship/scoring/scorer.js'
import { seriesOf } from '../../features/championship/scoring/series.js'
import { earlierHistoryFiles } from '../../features/export/history.js'
import { exportSite, hasOwnSite } from '../../features/export/site.js'
import { History } from '../../features/history/index.js'
import { migrateMeetings, withdrawnFiles } from '../../features/meetings/index.js'
import { openPaperwork } from '../../features/meetings/paperwork.js'
import { paperFileNames } from '../../features/papers/pages/export.js'
import type { Papers } from '../../features/papers/papers.js'
import { registerIn } from '../../features/register/register.js'
import { exportOne } from '../../features/results/export.js'
import { EXPORTED_LINKS } from '../../features/results/links.js'
import { columnChoice } from '../../features/table/layout.js'
import { deskSettingsOf } from '../../site/desk-settings.js'
import { channelFolder } from '../../site/plan.js'
import { DEFAULT_CHANNEL } from '../../site/settings.js'
import { openRecords } from '../../store/records/records.js'
import type { Session } from '../../timing/model/snapshot.js'
import { type ArchiveSettings, archiveOf, channelFlag } from '../flags/archive.js'
import { columnsFlag, dataFlag } from '../flags/node-settings.js'
import { seasonFlag } from '../flags/season.js'
import { choiceFlag, timezoneFlag } from '../flags/values.js'

interface ExportSettings extends ArchiveSettings {
  readonly to: string
  readonly lang?: string
  readonly season?: SeasonFile
  readonly event?: string
  readonly timezone?: string
  readonly columns: readonly string[]
}

/** Whether an earlier export had left any. Nothing else in the folder is touched: it may be the club's whole site. */
async function removeHidden(to: string, hidden: readonly string[], papers: Papers): Promise<boolean> {
  const idIn = (folder: string): Promise<unknown> =>
    readFile(join(folder, EXPORTED_LINKS.resultJson), 'utf8')
      .then(text => JSON.parse(text).session?.id)
      .catch(() => undefined)
  const left: string[] = []
  for (const id of hidden) if ((await idIn(join(to, id))) === id) left.push(id)
  const alone = await idIn(to)
  if (hidden.some(id => id === alone))
    left.push(
      ...paperFileNames(papers, String(alone)),
      ...Object.values(EXPORTED_LINKS).filter(
        (link): link is string => typeof link === 'string' && !link.includes('/'),
      ),
    )
  for (const path of left) await rm(join(to, path), { recursive: true, force: true })
  return left.length > 0
}

async function exportSessions(id: string | undefined, settings: ExportSettings, command: Command): Promise<void> {
  const archive = await archiveOf(settings)
  const current = archive.current()
  const infos = [...archive.list(), ...(current ? [current.info] : [])]
  const ids = infos.filter(info => !info.hidden).map(info => info.id)
  const hidden = infos.filter(info => info.hidden).map(info => info.id)
  const records = await openRecords(settings.data)
  const name = settings.channel ?? DEFAULT_CHANNEL
  const paperwork = openPaperwork(records, name, archive, () => current, settings)
  const { meetings, papers } = paperwork
  await migrateMeetings(meetings)
  const removed = await removeHidden(settings.to, hidden, papers)
  const set = deskSettingsOf(records, name)
  const base = name === DEFAULT_CHANNEL ? '' : `/channels/${name}`
  // A further channel does not take the season that a variable or the config file gives the default one.
  const season =
    name === DEFAULT_CHANNEL || command.getOptionValueSource('season') === 'cli' ? settings.season : undefined
  const fixed = season ? [seriesOf(new Scorer(season.season, archive, registerIn(records, name).naming))] : []
  const championships = [...fixed, ...new Championships(records, name, archive).all()]
  const standings = championships.map(series => publishStandings(series, current ?? undefined))
  const source = { ...paperwork, standings, base }
  for (const path of withdrawnFiles(meetings)) await rm(join(settings.to, path), { force: true })
  if (ids.length === 0 && !removed && !hasOwnSite(source))
    throw new Error(`There is no finished session in ${settings.data}. Name the data folder with --data.`)
  if (id !== undefined && !ids.includes(id))
    throw new Error(`There is no session "${id}". The latest are: ${ids.slice(-10).join(', ')}.`)

  const sessionOf = (each: string): Session => (archive.session(each) ?? current) as Session
  function* oneByOne(): Generator<Session> {
    for (const each of ids) yield sessionOf(each)
  }
  const columns = settings.columns.length > 0 ? settings.columns : set.columns
  const site = { base: '', epoch: '', menu: [], columns: columnChoice(columns ?? []) }
  const query = { lang: settings.lang === LANGUAGES[0] ? undefined : settings.lang }
  const history = new History(channelFolder(settings.data, name), archive)
  const shown = current?.info.hidden || current?.info.status === 'waiting' ? undefined : current
  if (!id) for (const path of await earlierHistoryFiles(settings.to)) await rm(join(settings.to, path), { force: true })
  for await (const [path, content] of id
    ? exportOne(site, query, sessionOf(id), papers)
    : exportSite(site, query, oneByOne(), {
        ...source,
        past: await history.past(shown),
        effectsOn: session => effectsOf(championships, session, archive),
      })) {
    await mkdir(dirname(join(settings.to, path)), { recursive: true })
    await writeFile(join(settings.to, path), content)
  }
  process.stdout.write(`${join(settings.to, 'index.html')}\n`)
}

export function exportCommand(): Command {
  return new Command('export')
    .description('write a session, or the whole site, as files for any static host')
    .argument('[session]', "a session's id; without it, all of them")
    .requiredOption('--to <dir>', 'the folder to write')
    .addOption(dataFlag())
    .addOption(channelFlag())
    .addOption(choiceFlag('--lang <language>', "the pages' language", LANGUAGES))
    .addOption(columnsFlag())
    .option('--event <name>', "the latest meeting's name, where it has none")
    .addOption(timezoneFlag())
    .addOption(seasonFlag())
    .addHelpText('after', '\nExample:\n  livetiming export 2026-05-03-race --to site')
    .action(exportSessions)
}
