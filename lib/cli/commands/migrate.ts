import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { Command } from 'commander'
import { pino } from 'pino'
import { moveLog } from '../../live/move.js'
import { channelFolder } from '../../site/plan.js'
import { openArchive } from '../../store/archive/archive.js'
import { isDamaged } from '../../store/lmdb/damage.js'
import { openEmbeddedLog } from '../../store/log/embedded.js'
import { LOG_FORMAT } from '../../store/log/log.js'
import { damagedLog } from '../../store/log/mend.js'
import { openRedisLog } from '../../store/log/redis.js'
import { parseRedisAddress, type RedisAddress } from '../../store/log/redis-address.js'
import { redisFlag } from '../flags/cluster.js'
import { dataFlag } from '../flags/node-settings.js'

async function moveChannel(name: string, folder: string, redis: RedisAddress): Promise<void> {
  if (await isDamaged(join(folder, 'log'), 'log', LOG_FORMAT)) throw damagedLog(join(folder, 'log'))
  const from = await openEmbeddedLog(join(folder, 'log'))
  const to = await openRedisLog(redis, name)
  try {
    const { session } = await moveLog(from, to, await openArchive(join(folder, 'archive')), pino({ level: 'silent' }))
    const moved = session.rows.length > 0 ? `moved the session ${session.info.id}` : 'no session to move'
    process.stdout.write(`Channel ${name}: ${moved}.\n`)
  } finally {
    await Promise.all([from.close(), to.close()])
  }
}

async function migrate({ data, redis }: { readonly data: string; readonly redis?: string }): Promise<void> {
  if (!redis) throw new Error('--redis <url> is required. See livetiming migrate --help.')
  const address = parseRedisAddress(redis)
  if (!existsSync(join(data, 'log')))
    throw new Error(`There is no log in ${data}. Give --data the single node's folder.`)
  const further = existsSync(join(data, 'channels')) ? readdirSync(join(data, 'channels')) : []
  const logged = further.filter(name => existsSync(join(data, 'channels', name, 'log')))
  for (const name of ['default', ...logged]) await moveChannel(name, channelFolder(data, name), address)
  process.stdout.write('Now start the node on this folder with --redis. The others fetch its archive when they join.\n')
}

export function migrateCommand(): Command {
  return new Command('migrate')
    .description("move a stopped node's log into an empty Redis, to begin a cluster")
    .addOption(dataFlag())
    .addOption(redisFlag())
    .addHelpText('after', '\nExample:\n  livetiming migrate --data data --redis redis://127.0.0.1:6379')
    .action(migrate)
}
