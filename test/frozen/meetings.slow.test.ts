import t from 'tap'
import { isSigned, startReceiver } from '../features/webhooks/receiver.js'
import { clockAt } from '../rig/clock.js'
import { run, scratch, startNode } from '../rig/node.js'
import { startRedis } from '../rig/redis.js'
import { until } from '../rig/until.js'
import { ask, finishRace, push, ready, resultOn } from './client.js'
import { asReleased } from './differences.js'
import { needsRedisOfDump } from './folder.js'
import {
  answersAsReleased,
  answersOf,
  copyOf,
  credentials,
  frozenPath,
  REOPENED_AT,
  unpacked,
  WEBHOOK_PORT,
} from './stores-2.js'

const receiver = await startReceiver(t, undefined, WEBHOOK_PORT)

async function open(t, data, clock = clockAt(REOPENED_AT), flags = []) {
  const node = await startNode(t, flags, { data, env: clock.env })
  await ready(node)
  return node
}

const redisOfDump = t => startRedis(t, { settings: [`dir ${JSON.stringify(copyOf('redis'))}`] })

async function finishesAsReleased(t, node, name, clock) {
  receiver.posts.length = 0
  await finishRace(node, unpacked('rest-of-race.xml'), clock)
  asReleased(t, await resultOn(node), answersOf('finish'), 'the race goes on as the same session', ['at'])
  const post = await until('the webhook', () => receiver.posts[0])
  t.has(post.event, { type: 'result', session: '2025-06-07-race-2' }, 'the webhook goes on from where it was')
  t.ok(isSigned(post, credentials()[name].webhookSecret))
}

t.test('a folder with two meetings gives the released answers, at every start', async t => {
  const [data, clock] = [copyOf('node'), clockAt(REOPENED_AT)]
  const first = await open(t, data, clock)
  await answersAsReleased(t, first, 'node')
  await first.stop('SIGKILL')

  const second = await open(t, data, clock)
  await t.test('at the second start too', t => answersAsReleased(t, second, 'node'))
  await finishesAsReleased(t, second, 'node', clock)
})

t.test('a year later, the finished sessions and their papers are as they were', async t => {
  const node = await open(t, copyOf('node'), clockAt('2026-06-07T12:00Z'))
  await answersAsReleased(t, node, 'node', path => /2025-0[35]-|2025-06-07-(race-1|qualifying)/.test(path))
})

t.test("its passwords, sign-ins and tokens work, and so does a channel's mapping", async t => {
  const { password, cookie, journalist, kartsToken } = credentials().node
  const node = await open(t, copyOf('node'))
  const statusWith = async headers =>
    (await node.get('/desk/health', { Accept: 'application/json', ...headers })).status
  t.equal(await statusWith({ Cookie: cookie }), 200)
  t.equal(await statusWith({ Authorization: `Bearer ${journalist}` }), 403)
  const body = new URLSearchParams({ name: 'control', password })
  const { headers } = await fetch(`${node.url}/desk/sign-in`, { method: 'POST', body, redirect: 'manual' })
  t.equal(await statusWith({ Cookie: headers.getSetCookie()[0].split(';')[0] }), 200)

  const karts = { url: `${node.url}/channels/karts` }
  await push(karts, '<heat title="Final B"><field><kart no="44" rank="1"/></field></heat>', kartsToken)
  t.has(await ask(karts, '/api/v1/live'), { session: { name: 'Final B' }, rows: [{ number: '44' }] })
})

t.test("a cluster's Redis and a node's folder give the released answers", needsRedisOfDump(), async t => {
  const [redis, clock] = [await redisOfDump(t), clockAt(REOPENED_AT)]
  const node = await open(t, copyOf('cluster'), clock, ['--redis', redis.url])
  await answersAsReleased(t, node, 'cluster')

  const newcomer = await open(t, scratch(), clock, ['--redis', redis.url])
  const { sessions } = await ask(node, '/api/v1/sessions')
  await until('the archive', async () => (await ask(newcomer, '/api/v1/sessions')).sessions.length === sessions.length)
  await until(
    'the outline',
    async () =>
      (await ask(newcomer, '/api/v1/map')).outline?.source === (await ask(node, '/api/v1/map')).outline?.source,
  )
  // A new node has only the events that the log still reaches back to.
  const isShared = path => !path.includes('/events')
  await t.test('and so does a node that joins', t => answersAsReleased(t, newcomer, 'cluster', isShared))
  await finishesAsReleased(t, newcomer, 'cluster', clock)
})

t.test('Redis alone gives the accounts, documents and files to an empty node', needsRedisOfDump(), async t => {
  const node = await open(t, scratch(), undefined, ['--redis', (await redisOfDump(t)).url])
  const isInRedis = path => /\/desk\/(event|entries|notices|club|channels|accounts)|^\/(notices|club)\//.test(path)
  await answersAsReleased(t, node, 'cluster', isInRedis)
})

t.test('a season that the desk gave out has the same standings', async t => {
  const { stdout } = await run(['standings', frozenPath('season.yaml'), '--output', 'json'])
  asReleased(t, JSON.parse(stdout), answersOf('season'), 'the standings')
})
