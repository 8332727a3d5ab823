import { existsSync, readdirSync } from 'node:fs'
import { cp, mkdir } from 'node:fs/promises'
import { basename, join, resolve, sep } from 'node:path'
import { Command } from 'commander'
import { pino } from 'pino'
import { isDraft } from '../../base/drafts.js'
import { ACCOUNTS, accountsIn } from '../../desk/auth/accounts.js'
import { EVENT } from '../../features/events/stored/format.js'
import { moveLog } from '../../live/move.js'
import { channelFolder } from '../../site/plan.js'
import type { Place } from '../../site/records.js'
import { accountsPath, recordsAt } from '../../site/records.js'
import { SCRATCH_FOLDER } from '../../site/scratch.js'
import { openArchive } from '../../store/archive/archive.js'
import { isDamaged } from '../../store/lmdb/damage.js'
import { backUpLog } from '../../store/log/backup.js'
import { openEmbeddedLog } from '../../store/log/embedded.js'
import { LOG_FORMAT } from '../../store/log/log.js'
import { damagedLog } from '../../store/log/mend.js'
import { openRedisLog } from '../../store/log/redis.js'
import { parseRedisAddress, type RedisAddress } from '../../store/log/redis-address.js'
import { accountsFlag } from '../flags/accounts.js'
import { redisFlag } from '../flags/cluster.js'
import { dataFlag } from '../flags/node-settings.js'

/** The copy becomes a single node's folder. With Redis away, the archive is all the more worth having. */
async function backUpSharedLog(redis: RedisAddress, channel: string, to: string): Promise<void> {
  const [shared, copy] = [await openRedisLog(redis, channel), await openEmbeddedLog(join(to, 'log'))]
  try {
    await moveLog(shared, copy, await openArchive(join(to, 'archive')), pino({ level: 'silent' }))
  } catch (error) {
    process.stderr.write(`The backup lacks the log of the channel ${channel}. ${(error as Error).message}\n`)
  } finally {
    await Promise.all([shared.close(), copy.close()])
  }
}

/** The log goes before the archive: a session that ends meanwhile is then in its copy, in the archive's, or in both. */
async function backUpChannel(channel: string, settings: BackupSettings): Promise<void> {
  const { redis, recordings } = settings
  const [from, to] = [channelFolder(settings.data, channel), channelFolder(settings.to, channel)]
  const [log, events] = [join(from, 'log'), join(from, 'events')]
  if (!redis && (await isDamaged(log, 'log', LOG_FORMAT))) throw damagedLog(log)
  // Before the log, which can tell again the events that the copy lacks. A damaged store is left out.
  if (existsSync(events) && !(await isDamaged(events, 'events', EVENT.version)))
    await backUpLog(events, join(to, 'events'))
  if (redis) await backUpSharedLog(parseRedisAddress(redis), channel, to)
  else if (existsSync(log)) await backUpLog(log, join(to, 'log'))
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
  readonly redis?: string
}

async function backUp(settings: BackupSettings): Promise<void> {
  const { data, to } = settings
  if (!existsSync(join(data, 'archive'))) throw new Error(`${data} is not a data folder. Name one with --data.`)
  if (existsSync(to) && readdirSync(to).length > 0) throw new Error(`${to} is not empty. Give --to a new folder.`)
  const isInside = (folder: string): boolean => resolve(to).startsWith(resolve(folder) + sep)
  if (isInside(data) && !isInside(join(data, SCRATCH_FOLDER)))
    throw new Error(`${to} is inside ${data}. Give --to a folder outside it.`)
  const channels = existsSync(join(data, 'channels')) ? readdirSync(join(data, 'channels')) : []
  for (const name of ['default', ...channels]) await backUpChannel(name, settings)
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
    .addOption(redisFlag())
    .addHelpText('after', '\nExample:\n  livetiming backup --to backups/sunday')
    .action(backUp)
}
