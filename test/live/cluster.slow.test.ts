import { inspect } from 'node:util'
import t from 'tap'
import { CHECKPOINTS_KEPT, LOG_FORMAT } from '../../lib/store/log/log.js'
import { openRedisLog } from '../../lib/store/log/redis.js'
import { parseRedisAddress } from '../../lib/store/log/redis-address.js'
import { needs } from '../rig/needs.js'
import { race, row } from '../rig/race.js'
import { startRedis, startReplica } from '../rig/redis.js'
import { until } from '../rig/until.js'
import { actionOn, feed, openChannel, simulated, text, undisturbed } from './rig.js'

const logIn = redis => openRedisLog(parseRedisAddress(redis.url), 'default')
const node = (t, redis, options = {}) => openChannel(t, logIn(redis), options)
const pair = (t, redis, options = {}) => Promise.all([node(t, redis, options), node(t, redis, options)])
const agree = (...nodes) => until('the nodes to agree', () => new Set(nodes.map(each => text(each.newest))).size === 1)
const post = (channel, id) => channel.act(actionOn(channel, id, { type: 'post', text: id, pinned: false }))
const posts = ({ newest }) => newest.session.ticker.filter(({ type }) => type === 'post').map(({ id }) => id)
const { readings } = race().laps('1', 6, '1:30').laps('7', 6, '1:31').wait('0:01')
const rule = (name, check) => t.test(name, needs('redis-server'), async t => check(t, await startRedis(t)))

function versionsOf(channel) {
  const seen = []
  channel.subscribe(({ version }) => seen.push(version))
  return seen
}

// Most of each test is waiting for a timer.
t.jobs = 4

rule('every node has the same snapshot for a version, one that joins a trimmed log too', async (t, redis) => {
  const [writer, follower] = await pair(t, redis)
  const seen = versionsOf(writer)
  const weekend = simulated({ programme: 'weekend', gps: true })
  for (let start = 0; start < weekend.length; start += 200) await feed(writer, weekend.slice(start, start + 200))
  const newcomer = await node(t, redis)
  t.equal(text(newcomer.newest), text(writer.newest))
  t.ok(await follower.reach(writer.newest.version, 60_000))
  t.equal(text(follower.newest), text(writer.newest))
  t.notOk(await follower.reach(writer.newest.version + 1, 10))
  t.equal(await redis.call('hlen', 'livetiming:{default}:checkpoints'), CHECKPOINTS_KEPT)
  const oldest = Math.min(...(await redis.call('hkeys', 'livetiming:{default}:checkpoints')))
  t.equal(await redis.call('xlen', 'livetiming:{default}:entries'), seen.filter(version => version > oldest).length)
})

rule('writers on two nodes lose nothing, and what both were sent lands once', async (t, redis) => {
  const nodes = await pair(t, redis)
  await feed(nodes[0], readings.slice(0, 1))
  await agree(...nodes)
  const sent = readings.flatMap(({ reading, at }, index) =>
    nodes.map(channel => {
      channel.write(reading, at, { source: 'relay', position: index + 1 })
      return post(channel, `post-${index}`)
    }),
  )
  await Promise.all(sent)
  await agree(...nodes)
  t.same(
    posts(nodes[1]),
    [...readings.keys()].map(index => `post-${index}`),
  )
  t.equal(text(nodes[1].newest.session.cars), text(undisturbed(readings).cars))
})

rule('of two edits of one revision, made on two nodes at once, one is refused', async (t, redis) => {
  const nodes = await pair(t, redis)
  await feed(nodes[0], readings)
  const [{ revision }] = (await post(nodes[0], 'news')).session.ticker.slice(-1)
  await agree(...nodes)
  const edit = (channel, n) =>
    channel.act(actionOn(channel, `e${n}`, { type: 'edit', post: 'news', revision, text: `${n}` }))
  const results = await Promise.allSettled(nodes.map(edit))
  t.same(results.map(({ status }) => status).sort(), ['fulfilled', 'rejected'])
})

rule('a holder that was paused past its lease cannot write under it', async (t, redis) => {
  const paused = await logIn(redis)
  t.teardown(() => paused.close())
  await until('the first lease', async () => (await paused.heartbeat(0, true)).lease === 'mine')
  const successor = await node(t, redis)
  await new Promise(held => successor.contend(held))
  t.equal(await paused.append(0, [{ version: 1, bytes: Buffer.of(0) }], true), 'fenced')
  t.equal((await paused.heartbeat(0, true)).lease, 'taken')

  const other = await node(t, redis)
  other.writeLeased(readings[0].reading, readings[0].at)
  await t.rejects(other.flushed(), /Another node has taken over/)
  t.equal(other.newest.version, 0)
})

rule('a feed that one node hears is not silent on another, and its silence is entered once', async (t, redis) => {
  const [judge, hearer] = await pair(t, redis, { silenceMs: 1500 })
  await new Promise(held => judge.contend(held))
  const types = []
  hearer.subscribe((_, entry) => entry.type !== 'reading' && types.push(entry.type))
  await feed(hearer, readings)
  const end = Date.now() + 2500
  await until('the last heartbeat', () => hearer.heard() ?? Date.now() > end)
  await until('silence', () => judge.newest.silentSince >= end && hearer.newest.silentSince >= end)
  t.same(types, ['silence'])
})

rule('while Redis is away a node serves on and queues; when it is back empty, the race goes on', async (t, redis) => {
  const [holder, other] = await pair(t, redis)
  const leases = []
  holder.contend(held => leases.push(['holder', held]))
  await until('the lease', () => leases.length)
  other.contend(held => leases.push(['other', held]))
  await feed(holder, readings.slice(0, 5))
  await agree(holder, other)
  const seen = versionsOf(other)
  await redis.kill()
  await until('trouble', () => holder.trouble?.stale && other.trouble?.stale)
  for (const { reading, at } of readings.slice(5)) holder.writeLeased(reading, at)
  await t.rejects(post(other, 'refused'), /The log is away/)
  const late = await node(t, redis)
  t.same([row(holder.newest, '1').laps, late.ready], [2, false])

  await redis.start()
  await holder.flushed()
  await agree(holder, other, late)
  await until('the all-clear', () => late.ready && !holder.trouble && !other.trouble)
  t.equal(text(late.newest.session), text(undisturbed(readings)))
  t.same([seen, leases], [seen.toSorted(), [['holder', true]]])
})

rule('an end that Redis has lost is put back by a node that had it', async (t, redis) => {
  const channel = await node(t, redis)
  await feed(channel, readings.slice(0, 3))
  await redis.call('save')
  await feed(channel, readings.slice(3, 8))
  await post(channel, 'acknowledged')
  await redis.kill()
  await redis.start()
  await feed(channel, readings.slice(8))
  const newcomer = await node(t, redis)
  t.same(posts(newcomer), ['acknowledged'])
  t.equal(text(newcomer.newest.session.cars), text(undisturbed(readings).cars))
})

rule('a node whose end was lost and written over folds again, and never goes backwards', async (t, redis) => {
  const log = await logIn(redis)
  const cutOff = await openChannel(t, log)
  await feed(cutOff, readings.slice(0, 3))
  await redis.call('save')
  const lost = (await post(cutOff, 'lost')).version
  const seen = versionsOf(cutOff)
  let mend
  const mended = new Promise(resolve => {
    mend = resolve
  })
  log.seed = () => mended
  await redis.kill()
  await redis.start()
  const other = await node(t, redis)
  await feed(other, readings.slice(3))
  mend()
  await agree(cutOff, other)
  t.same([posts(cutOff), seen[0] > lost, cutOff.from(lost).version], [[], true, seen[0]])
})

rule('readings whose answer was lost on the way back are not written twice', async (t, redis) => {
  const log = await logIn(redis)
  const channel = await openChannel(t, log)
  log.append = async (...values) => {
    delete log.append
    await log.append(...values)
    throw new Error('connection reset')
  }
  const seen = versionsOf(channel)
  await feed(channel, readings)
  t.equal(seen.length, readings.length)
})

rule('an action is acknowledged only once the replica has it', async (t, redis) => {
  const replica = await startReplica(t, redis)
  const channel = await node(t, redis)
  await feed(channel, readings)
  replica.signal('SIGSTOP')
  await t.rejects(post(channel, 'news'), /has not confirmed/)
  replica.signal('SIGCONT')
  const { version } = await until('the second try', () => post(channel, 'news'))
  t.equal(await replica.call('hget', 'livetiming:{default}:state', 'head'), `${version}`)
  t.same(posts(channel), ['news'])
})

t.test('a wrong password and a newer format are refused, and no password is told', needs('redis-server'), async t => {
  const redis = await startRedis(t, { password: 'right-secret' })
  const failure = await node(t, { url: redis.url.replace('right', 'wrong') }).catch(error => error)
  t.match(failure.message, /^Redis at 127.0.0.1:\d+ refuses the user or the password/)
  const channel = await node(t, redis)
  await redis.call('hset', 'livetiming:{default}:state', 'format', LOG_FORMAT + 1)
  await t.rejects(node(t, redis), new RegExp(`has format ${LOG_FORMAT + 1}`))
  await redis.kill()
  await until('trouble', () => channel.trouble)
  t.notMatch(inspect([failure, channel.lines, channel.trouble]), /secret/)
})

t.test('an address names one Redis, or its sentinels', async t => {
  t.match(parseRedisAddress('rediss://user:p%40ss@[::1]/2').options, {
    host: '::1',
    port: 6379,
    db: 2,
    username: 'user',
    password: 'p@ss',
    tls: {},
  })
  t.match(parseRedisAddress('redis+sentinel://:a/b@one,two:5000/timing?sentinelPassword=c'), {
    label: 'Redis at one,two:5000 (timing)',
    options: { name: 'timing', password: 'a/b', sentinelPassword: 'c', sentinels: [{ port: 26379 }, { port: 5000 }] },
  })
  for (const wrong of ['one:6379', 'redis://:secret@', 'redis://one,two', 'redis+sentinel://one', 'redis://a:secret']) {
    t.throws(() => parseRedisAddress(wrong), /^--redis takes (?!.*secret)/)
  }
})
