// A Redis that is set up wrongly, or half broken: the operator is told what to mend.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:tls'
import t from 'tap'
import { openRedisLog } from '../../lib/store/log/redis.js'
import { parseRedisAddress } from '../../lib/store/log/redis-address.js'
import { RedisLink } from '../../lib/store/log/redis-link.js'
import { needs, projectPath } from '../rig/needs.js'
import { startNode } from '../rig/node.js'
import { race } from '../rig/race.js'
import { startRedis, startReplica } from '../rig/redis.js'
import { until } from '../rig/until.js'
import { actionOn, feed, openChannel } from './rig.js'

const logAt = url => openRedisLog(parseRedisAddress(url), 'default')
const post = (channel, id) => channel.act(actionOn(channel, id, { type: 'post', text: id, pinned: false }))
const { readings } = race().laps('1', 2, '1:30').wait('0:01')
const rule = (name, check) => t.test(name, needs('redis-server'), async t => check(t, await startRedis(t)))
const RIGHTS = /ACL SETUSER livetiming on >PASSWORD (.*)/.exec(readFileSync(projectPath('docs/operator/cluster.md')))[1]

async function userOf(redis, less) {
  await redis.call('acl', 'setuser', 'timing', 'on', '>secret', ...RIGHTS.split(' '), ...less)
  return redis.url.replace('//', '//timing:secret@')
}

t.jobs = 3

rule("the manual's rights are enough, and one that is missing is named until it is given", async (t, redis) => {
  const channel = await openChannel(t, logAt(await userOf(redis, ['-role'])))
  await feed(channel, readings)
  t.match(await until('trouble', () => channel.trouble), { cause: /denies its user.*'role'/, stale: false })
  await t.rejects(post(channel, 'a'), /not confirmed.*denies its user/)
  await userOf(redis, [])
  await until('the end of it', () => !channel.trouble)
  await t.resolves(post(channel, 'a'))
  t.match(channel.lines, [RIGHTS, /in order again/])
})

rule('a user who may not follow the log is told so', async (t, redis) => {
  const channel = await openChannel(t, logAt(await userOf(redis, ['-xread'])))
  t.match(await until('trouble', () => channel.trouble), { cause: /denies its user.*'xread'/ })
  await userOf(redis, [])
  await until('the end of it', () => !channel.trouble)
})

rule('a user without channels is told that the archive is not shared', async (t, redis) => {
  const node = await startNode(t, ['--redis', await userOf(redis, ['resetchannels'])])
  await until('the error', () => /Past sessions do not pass between nodes.*denies its user/.test(node.output.stderr))
  await until('the metric', async () => /^livetiming_log_trouble.* 1$/m.test(await node.text('/metrics')))
  t.notMatch(node.output.stderr, /secret/)
})

rule('a database that is refused does not become database 0', async (t, redis) => {
  await t.rejects(openChannel(t, logAt(`${redis.url}/99`)), /refuses database 99 .*out of range/)
  const link = await RedisLink.open(parseRedisAddress(`${await userOf(redis, ['-select'])}/3`))
  t.teardown(() => link.close())
  const write = () => link.call(client => client.set('livetiming:x', 1))
  await t.rejects(write(), /refuses database 3.*Give its user.*\+@all/)
  await userOf(redis, [])
  await until('the database', write)
  t.match(await redis.call('info', 'keyspace'), /^# Keyspace\s+db3:\S+\s*$/)
})

rule('the desk goes on without a hung replica long before Redis drops it', async (t, redis) => {
  await redis.call('config', 'set', 'repl-timeout', 3600)
  const replica = await startReplica(t, redis)
  const channel = await openChannel(t, logAt(redis.url))
  await feed(channel, readings)
  replica.signal('SIGSTOP')
  await until('the post', () => post(channel, 'a'))
  t.match(channel.trouble, { cause: /^No replica of Redis at .* answers/, stale: false })
  replica.signal('SIGCONT')
  await until('the end of it', () => !channel.trouble)
  const { version } = await until('the next post', () => post(channel, 'b'))
  t.equal(await replica.call('hget', 'livetiming:{default}:state', 'head'), `${version}`)
})

rule("a dead node's lease ends though Redis's clock has stepped back", async (t, redis) => {
  await redis.call('hset', 'livetiming:{default}:state', 'holder', 'dead', 'expires', Date.now() + 3_600_000)
  const channel = await openChannel(t, logAt(redis.url))
  let held = false
  channel.contend(now => {
    held = now
  })
  t.ok(await until('the lease', () => held))
})

t.test('rediss names the host that it asks for', async t => {
  const names = []
  const server = createServer({ SNICallback: (name, done) => done(new Error(`${names.push(name)}`)) })
  await once(server.listen(0, 'localhost'), 'listening')
  t.teardown(() => server.close())
  const link = await RedisLink.open(parseRedisAddress(`rediss://localhost:${server.address().port}`))
  link.close()
  t.equal(names[0], 'localhost')
  t.same(parseRedisAddress('rediss://127.0.0.1').options.tls, {})
})
