// A cluster as its operator meets it: real commands, and only HTTP and TCP.
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import t from 'tap'
import { needs } from '../rig/needs.js'
import { run, scratch, startNode } from '../rig/node.js'
import { freePort } from '../rig/ports.js'
import { startRedis } from '../rig/redis.js'
import { until } from '../rig/until.js'

const table = (name, laps) =>
  `<classification><session name="${name}" kind="race" flag="green"/><car number="7" laps="${laps}" last_lap="1:3${laps}.000"/></classification>`
const showing = (node, laps, path) => until(`lap ${laps}`, async () => (await node.json(path)).rows[0].laps === laps)

t.jobs = 2

t.test(
  'a single node moves into a cluster, whose archive then outlives it and Redis',
  needs('redis-server'),
  async t => {
    const redis = await startRedis(t)
    const cluster = ['--redis', redis.url]
    const config = join(scratch(), 'livetiming.yaml')
    writeFileSync(config, 'channels:\n  Support:\n    token: other\n')
    const single = await startNode(t, ['--config', config])
    await single.push(table('Heat', 1) + table('Final', 1) + table('Final', 2))
    await single.push(table('Support', 5), { base: '/channels/Support', token: 'other' })
    const { laps } = await single.json('/api/v1/cars/7')
    const migrate = () => run(['migrate', '--data', single.data, ...cluster])
    t.match(await migrate(), { code: 1, stderr: /^Another node .* is using/ })
    await single.stop('SIGTERM')
    t.match(await migrate(), { code: 0, stdout: /default: moved the session \S+final\.\nChannel support: moved/ })

    const first = await startNode(t, [...cluster, '--config', config], { data: single.data })
    t.same((await first.json('/api/v1/cars/7')).laps, laps)
    await showing(first, 5, '/channels/Support/api/v1/live')
    const heat = `/api/v1/sessions/${(await first.json()).session.id.replace('final', 'heat')}/laps`
    const second = await startNode(t, cluster)
    await until('the archive to spread', async () => (await second.get(heat)).ok)
    await second.push(table('Final', 3))
    t.match(await migrate(), { code: 1, stderr: /already holds another log/ })

    const backUp = async () => {
      const data = join(scratch(), 'copy')
      const { stderr } = await run(['backup', '--data', first.data, '--to', data, ...cluster])
      return { stderr, node: await startNode(t, ['--config', config], { data }) }
    }
    const whole = await backUp()
    t.same((await whole.node.json('/api/v1/cars/7')).laps, (await second.json('/api/v1/cars/7')).laps)
    await showing(whole.node, 5, '/channels/Support/api/v1/live')

    const archived = await first.text(heat)
    await Promise.all([first.stop(), redis.kill()])
    const partial = await backUp()
    t.match(partial.stderr, /lacks the log of the channel default\. Redis at .* is away/)
    t.equal(await partial.node.text(heat), archived)
    await redis.start()
    const third = await startNode(t, cluster)
    await showing(third, 3)
    await until('the archive to spread again', async () => (await third.get(heat)).ok)
    t.equal(await third.text(heat), archived)
  },
)

t.test('any node takes a push, all give the same bytes, and each keeps to its role', needs('redis-server'), async t => {
  const redis = await startRedis(t)
  const port = await freePort()
  const flags = ['--redis', redis.url, '--feed', `listen://127.0.0.1:${port}`, '--silence', '600']
  const [feed, viewers] = await Promise.all(['feed', 'viewers'].map(role => startNode(t, [...flags, '--role', role])))
  const both = await startNode(t, ['--redis', redis.url, '--silence', '600'])
  await viewers.push(table('Race', 1))
  const since = (await viewers.json()).version
  await once(connect(port, '127.0.0.1').end(table('Race', 2)).resume(), 'close')
  await Promise.all([feed, viewers, both].map(node => showing(node, 2)))

  const { version } = await both.json()
  const answers = node =>
    Promise.all(
      ['/api/v1/live', '/api/v1/live/rows.csv', `/fragments/table?since=${since}&v=${version}`].map(async path => {
        const response = await node.get(path)
        return [response.status, response.headers.get('etag'), await response.text()]
      }),
    )
  t.strictSame(await answers(viewers), await answers(both))
  t.same([(await feed.get('/')).status, (await feed.get('/readyz')).status], [503, 200])

  viewers.child.kill('SIGSTOP')
  const pausedAt = Date.now()
  await both.push(table('Race', 3))
  const asked = viewers.json()
  await until('a long pause', () => Date.now() - pausedAt > 1200)
  viewers.child.kill('SIGCONT')
  t.equal((await asked).rows[0].laps, 3, 'a node that was paused catches up before it answers')

  t.match(await run(['serve', '--data', scratch(), '--role', 'feed']), { code: 1, stderr: /Give --redis too/ })
})
