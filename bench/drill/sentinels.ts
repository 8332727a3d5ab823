/** Redis as docs/operator/cluster.md advises it: a primary, a replica and three sentinels. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseRedisAddress } from '../../lib/store/log/redis-address.js'
import { RedisLink } from '../../lib/store/log/redis-link.js'
import { type Program, type Programs, sparePort } from '../rig/programs.js'

interface Server {
  readonly port: number
  readonly program: Program
}

export interface WatchedRedis {
  readonly url: string
  killPrimary(): Promise<void>
}

async function ask({ port }: Server, command: string, ...values: string[]): Promise<string> {
  const link = await RedisLink.open(parseRedisAddress(`redis://127.0.0.1:${port}`))
  return String(await link.call(redis => redis.call(command, values)).finally(() => link.close()))
}

export async function startWatchedRedis(programs: Programs): Promise<WatchedRedis> {
  const start = async (command: string, settings: readonly string[]): Promise<Server> => {
    const port = await sparePort()
    const folder = programs.folder(`redis-${port}`)
    const file = join(folder, 'redis.conf')
    writeFileSync(file, [`port ${port}`, 'bind 127.0.0.1', `dir ${JSON.stringify(folder)}`, ...settings].join('\n'))
    return { port, program: programs.start(command, [file]) }
  }
  const primary = await start('redis-server', ['save ""', 'repl-diskless-sync-delay 0'])
  await primary.program.until('Redis', () => ask(primary, 'ping'))
  const replica = await start('redis-server', ['save ""', `replicaof 127.0.0.1 ${primary.port}`])
  await replica.program.until('the replica', async () => /state=online/.test(await ask(primary, 'info', 'replication')))

  const watch = [
    `sentinel monitor timing 127.0.0.1 ${primary.port} 2`,
    'sentinel down-after-milliseconds timing 2000',
    'sentinel failover-timeout timing 4000',
  ]
  const sentinels = await Promise.all([1, 2, 3].map(() => start('redis-sentinel', watch)))
  const agreed = (sentinel: Server): Promise<void> =>
    sentinel.program.until('the sentinels to find each other', () => {
      const { stdout } = sentinel.program.said
      return stdout.includes('+slave ') && stdout.split('+sentinel ').length > 2
    })
  await Promise.all(sentinels.map(agreed))
  return {
    url: `redis+sentinel://${sentinels.map(({ port }) => `127.0.0.1:${port}`).join(',')}/timing`,
    async killPrimary(): Promise<void> {
      await primary.program.end('SIGKILL')
      await replica.program.until('the failover', async () => (await ask(replica, 'role')).startsWith('master'))
    },
  }
}
