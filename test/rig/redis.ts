// Real Redis on loopback, for a test `t` or anything else that has `teardown`.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Redis } from 'ioredis'
import { freePort } from './ports.js'
import { until } from './until.js'

/** It saves nothing by itself, so `start` after `kill` brings it back empty, or as of its last SAVE. */
export async function startRedis(t, { settings = [], password = undefined } = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'livetiming-redis-'))
  const port = await freePort()
  const lines = [`port ${port}`, 'bind 127.0.0.1', 'save ""', 'repl-diskless-sync-delay 0', ...settings]
  await writeFile(join(folder, 'redis.conf'), [...lines, password ? `requirepass ${password}` : ''].join('\n'))
  let child
  const redis = {
    port,
    url: `redis://${password ? `:${password}@` : ''}127.0.0.1:${port}`,
    signal: name => child.kill(name),
    async call(...command) {
      const client = new Redis({ host: '127.0.0.1', port, password, retryStrategy: null, disconnectTimeout: 0 })
      client.on('error', () => {})
      return client.call(...command).finally(() => client.disconnect())
    },
    async start() {
      child = spawn('redis-server', ['redis.conf'], { cwd: folder, stdio: 'ignore' })
      await until('Redis to answer', () => redis.call('ping'))
    },
    async kill() {
      if (child.kill('SIGKILL')) await once(child, 'exit')
    },
  }
  t.teardown(async () => {
    await redis.kill()
    await rm(folder, { recursive: true, force: true })
  })
  await redis.start()
  return redis
}

export async function startReplica(t, primary) {
  const replica = await startRedis(t, { settings: [`replicaof 127.0.0.1 ${primary.port}`] })
  // A replica counts once it has acknowledged a write.
  await primary.call('set', 'written', 1)
  await until('the replica to follow', () => replica.call('get', 'written'))
  return replica
}
