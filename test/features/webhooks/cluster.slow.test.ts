import t from 'tap'
import { accountsFile, startDesk } from '../../desk/rig.js'
import { table } from '../../rig/feed.js'
import { needs } from '../../rig/needs.js'
import { startRedis } from '../../rig/redis.js'
import { until } from '../../rig/until.js'
import { startReceiver } from './receiver.js'

t.test('one node sends, and another goes on from there when it dies', needs('redis-server'), async t => {
  const redis = await startRedis(t)
  const options = { accounts: await accountsFile(), args: ['--redis', redis.url] }
  const { url, posts } = await startReceiver(t)
  const first = await startDesk(t, options)
  await first.send('/desk/webhooks', { url, lap: 'on' })
  await until(
    'the first node to be the sender',
    async () => ((await redis.call('keys', '*:sender')) as string[]).length,
  )
  const second = await startDesk(t, options)
  const drive = async (...laps) => {
    for (const lap of laps) await second.push(table(['1', '7', '12'], lap))
  }

  await drive(4, 5)
  await until(
    'six deliveries at the desk',
    async () => (await second.desk('/desk/webhooks')).webhooks[0].deliveries.length >= 6,
  )
  await first.stop('SIGKILL')
  await drive(6, 7)
  await until('the last lap', () => posts.some(({ event }) => event.data.lap === 7 && event.data.number === '12'))
  t.same(
    posts.map(({ event }) => `${event.data.number} ${event.data.lap}`),
    [4, 5, 6, 7].flatMap(lap => ['1', '7', '12'].map(number => `${number} ${lap}`)),
  )
})
