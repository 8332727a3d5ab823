import { existsSync, readdirSync } from 'node:fs'
import { cp, mkdir } from 'node:fs/promises'
import { basename, join, resolve, sep } from 'node:path'
import { Command } from 'commander'
import { isDraft } from '../../base/drafts.js'
import { ACCOUNTS, accountsIn } from '../../desk/auth/accounts.js'
import { EVENT } from '../../features/events/stored/format.js'
import type { Place } from '../../site/records.js'
import { accountsPath, recordsAt } from '../../site/records.js'
import { SCRATCH_FOLDER } from '../../site/scratch.js'
import { isDamaged } from '../../store/lmdb/damage.js'
import { backUpLog } from '../../store/log/backup.js'
import { LOG_FORMAT } from '../../store/log/log.js'
import { damagedLog } from '../../store/log/mend.js'
import { accountsFlag } from '../flags/accounts.js'
import { dataFlag } from '../flags/node-settings.js'

/** The log goes before the archive: a session that ends meanwhile is then in its copy, in the archive's, or in both. */
async function backUpChannel(from: string, to: string, recordings: boolean): Promise<void> {
  const [log, events] = [join(from, 'log'), join(from, 'events')]
  if (await isDamaged(log, 'log', LOG_FORMAT)) throw damagedLog(log)
  // Before the log, which can tell again the events that the copy lacks. A damaged store is left out.
  if (existsSync(events) && !(await isDamaged(events, 'events', EVENT.version)))
    await backUpLog(events, join(to, 'events'))
  if (existsSync(log)) await backUpLog(log, join(to, 'log'))
  const apart = ['log', 'events', 'channels', SCRATCH_FOLDER, ...(recordings ? [] : ['recordings'])].map(name =>
    join(from, name),
  )
  // Entry by entry, since the desk makes its copy in the folder's own scratch. A link is followed: it holds data too.
  await mkdir(to, { recursive: true })
  for (const path of readdirSync(from)
    .map(name => join(from, name))
    .filter(each => !apart.includes(each)))
    await cp(path, join(to, basename(path)), { recursive: true, dereference: true, filter: each => !isDraft(each) })
}

/** Wherever they lie, the copy has them in its own folder, where a node looks by default. */
async function backUpAccounts(place: Place, to: string): Promise<void> {
  const accounts = accountsIn(await recordsAt(place))
  if (accounts.length === 0)
    process.stdout.write(
      `There are no accounts in ${accountsPath(place)}. If the node has --accounts, give it here too.\n`,
    )
  else await (await recordsAt({ data: to })).change(ACCOUNTS, () => accounts)
}

interface BackupSettings extends Place {
  readonly to: string
  readonly recordings: boolean
}

async function backUp(settings: BackupSettings): Promise<void> {
  const { data, to, recordings } = settings
  if (!existsSync(join(data, 'archive'))) throw new Error(`${data} is not a data folder. Name one with --data.`)
  if (existsSync(to) && readdirSync(to).length > 0) throw new Error(`${to} is not empty. Give --to a new folder.`)
  const isInside = (folder: string): boolean => resolve(to).startsWith(resolve(folder) + sep)
  if (isInside(data) && !isInside(join(data, SCRATCH_FOLDER)))
    throw new Error(`${to} is inside ${data}. Give --to a folder outside it.`)
  await backUpChannel(data, to, recordings)
  const channels = existsSync(join(data, 'channels')) ? readdirSync(join(data, 'channels')) : []
  for (const name of channels) await backUpChannel(join(data, 'channels', name), join(to, 'channels', name), recordings)
  await backUpAccounts(settings, to)
  process.stdout.write(`Backed up to ${to}. To restore it, give it to serve as --data.\n`)
}

export function backupCommand(): Command {
  return new Command('backup')
    .description('copy a data folder, safely while a node is running')
    .requiredOption('--to <dir>', 'a new folder')
    .option('--no-recordings', 'leave out the raw feeds, which are most of it')
    .addOption(dataFlag())
    .addOption(accountsFlag())
    .addHelpText('after', '\nExample:\n  livetiming backup --to backups/sunday')
    .action(backUp)
}
