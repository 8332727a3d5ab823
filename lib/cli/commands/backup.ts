import { existsSync, readdirSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import { join, resolve, sep } from 'node:path'
import { Command } from 'commander'
import { isDraft } from '../../base/drafts.js'
import { backUpLog } from '../../log/backup.js'
import { LOG_FORMAT } from '../../log/log.js'
import { damagedLog } from '../../log/mend.js'
import { EVENT } from '../../stored/events/format.js'
import { isDamaged } from '../../stored/lmdb/damage.js'
import { dataFlag } from '../flags/node-settings.js'

/** The log goes before the archive: a session that ends meanwhile is then in its copy, in the archive's, or in both. */
async function backUpChannel(from: string, to: string, recordings: boolean): Promise<void> {
  const [log, events] = [join(from, 'log'), join(from, 'events')]
  if (await isDamaged(log, 'log', LOG_FORMAT)) throw damagedLog(log)
  // Before the log, which can tell again the events that the copy lacks. A damaged store is left out.
  if (existsSync(events) && !(await isDamaged(events, 'events', EVENT.version)))
    await backUpLog(events, join(to, 'events'))
  if (existsSync(log)) await backUpLog(log, join(to, 'log'))
  const apart = ['log', 'events', 'channels', ...(recordings ? [] : ['recordings'])].map(name => join(from, name))
  await cp(from, to, {
    recursive: true,
    filter: path => !apart.includes(join(path)) && !isDraft(path),
  })
}

interface BackupSettings {
  readonly data: string
  readonly to: string
  readonly recordings: boolean
}

async function backUp({ data, to, recordings }: BackupSettings): Promise<void> {
  if (!existsSync(join(data, 'archive'))) throw new Error(`${data} is not a data folder. Name one with --data.`)
  if (existsSync(to) && readdirSync(to).length > 0) throw new Error(`${to} is not empty. Give --to a new folder.`)
  if (resolve(to).startsWith(resolve(data) + sep))
    throw new Error(`${to} is inside ${data}. Give --to a folder outside it.`)
  await backUpChannel(data, to, recordings)
  const channels = existsSync(join(data, 'channels')) ? readdirSync(join(data, 'channels')) : []
  for (const name of channels) await backUpChannel(join(data, 'channels', name), join(to, 'channels', name), recordings)
  process.stdout.write(`Backed up to ${to}. To restore it, give it to serve as --data.\n`)
}

export function backupCommand(): Command {
  return new Command('backup')
    .description('copy a data folder, safely while a node is running')
    .requiredOption('--to <dir>', 'a new folder')
    .option('--no-recordings', 'leave out the raw feeds, which are most of it')
    .addOption(dataFlag())
    .addHelpText('after', '\nExample:\n  livetiming backup --to backups/sunday')
    .action(backUp)
}
