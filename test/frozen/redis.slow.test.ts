import t from 'tap'
import { clockAt } from '../rig/clock.js'
import { startNode } from '../rig/node.js'
import { startRedis } from '../rig/redis.js'
import { until } from '../rig/until.js'
import { ask, finishRace, ready, resultOn } from './client.js'
import { asReleased } from './differences.js'
import { needsRedisOfDump } from './folder.js'
import { answersAsReleased, answersOf, copyOf, frozenPath, REOPENED_AT, SEASON, unpacked } from './stores.js'

t.test("a cluster's Redis gives the released answers, and the race goes on", needsRedisOfDump(), async t => {
  const redis = await startRedis(t, { settings: [`dir ${JSON.stringify(copyOf('redis'))}`] })
  const clock = clockAt(REOPENED_AT)
  const flags = [...SEASON, '--redis', redis.url, '--accounts', frozenPath('node/accounts.json')]
  async function join() {
    const node = await startNode(t, flags, { env: clock.env })
    await ready(node)
    return node
  }
  const first = await join()
  await answersAsReleased(t, first, 'cluster')

  await finishRace(first, unpacked('rest-of-race.xml'), clock)
  const { version } = await ask(first, '/api/v1/live')
  const second = await join()
  await until('the new node to follow', async () => (await ask(second, '/api/v1/live')).version >= version)
  const { rows, laps } = answersOf('finish')
  for (const node of [first, second]) {
    const session = { id: '2024-05-04-race', status: 'provisional' }
    asReleased(t, await resultOn(node), { session, rows, laps }, 'the finish', ['at'])
  }
})
