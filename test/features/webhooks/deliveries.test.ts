import { pino } from 'pino'
import t from 'tap'
import { deliver } from '../../../lib/features/webhooks/deliveries.js'
import { Webhooks } from '../../../lib/features/webhooks/documents.js'
import { newSecret, post } from '../../../lib/features/webhooks/post.js'
import { openRecords } from '../../../lib/store/records/records.js'
import { startDesk, TOKENS } from '../../desk/rig.js'
import { table } from '../../rig/feed.js'
import { serveHttp } from '../../rig/intake.js'
import { scratch } from '../../rig/node.js'
import { until } from '../../rig/until.js'
import { isSigned, startReceiver } from './receiver.js'

const hookTo = url => ({
  id: 'hook_1',
  url,
  secret: newSecret(),
  types: ['lap'],
  class: null,
  delaySeconds: 0,
  after: '0',
})

t.test('retries go on and keep their id, old and refused events are given up, and 410 ends it', async t => {
  const { url, posts } = await startReceiver(t, count => [500, 302, 500, 503, 200, 422, 422, 410][count - 1])
  const webhooks = new Webhooks(await openRecords(scratch()), 'main')
  const hook = hookTo(url)
  await webhooks.change(() => [hook])
  const now = Date.now()
  const events = [now - 3_600_001, now, now + 1, now + 2, now + 3].map(version => ({
    position: [version, 0] as const,
    ...{ type: 'lap', at: version, session: 's', cars: [], classes: [], data: {} },
  }))
  const journal = { read: after => events.filter(({ position }) => position[0] > after[0]) }
  const patience = { retriesMs: [1, 1], oldestMs: 3_600_000 }
  await deliver(
    hook,
    { webhooks, journal, logger: pino({ level: 'silent' }), patience, isHidden: () => false },
    () => true,
  )

  t.same(
    posts.map(({ headers }) => headers['webhook-id']),
    [0, 0, 0, 0, 0, 1, 1, 2].map(i => `hook_1_${now + i}-0`),
  )
  t.ok(
    posts.every(each => each.path === '/private-path' && isSigned(each, hook.secret)),
    'no redirect is followed',
  )
  t.match(webhooks.progressOf(hook), {
    givenUp: 3,
    gone: true,
    deliveries: [{ outcome: 'Answered 410' }, { delivered: false, attempt: 2 }, {}, { delivered: true, attempt: 5 }],
  })
})

t.test('Retry-After is read as seconds or as a date', async t => {
  const headers = ['120', new Date(Date.now() + 7_200_000).toUTCString(), new Date(0).toUTCString(), 'soon']
  const url = await serveHttp(t, (_, response) => response.writeHead(429, { 'Retry-After': headers.shift() }).end())
  for (const minutes of [2, 120, 0, 0])
    t.equal(Math.round((await post(hookTo(url), '1-0', '{}')).retryAfterMs / 60_000), minutes)
})

t.test('a receiver that never answers is given up on', async t => {
  const { url } = await startReceiver(t, () => undefined)
  t.match(await post(hookTo(url), '1-0', '{}', 50), { delivered: false, outcome: 'No answer in 0.05 s' })
})

t.test('the operator alone sets webhooks, and a dead receiver holds up no other', async t => {
  const node = await startDesk(t, { args: ['--log-level', 'debug'] })
  const [dead, alive] = [await startReceiver(t, () => undefined), await startReceiver(t)]
  t.equal(
    (await node.send('/desk/webhooks', { url: alive.url }, { Authorization: `Bearer ${TOKENS.journalist}` })).status,
    403,
  )
  t.equal((await node.send('/desk/webhooks', { url: alive.url }, {})).status, 401)
  for (const wrong of [
    { url: 'receiver' },
    { url: alive.url.replace('//', '//a:b@') },
    { url: alive.url, delay: '601' },
  ])
    t.equal((await node.send('/desk/webhooks', wrong)).status, 422)

  await node.send('/desk/webhooks', { url: dead.url })
  const { added } = await (await node.send('/desk/webhooks', { url: alive.url, lap: 'on', class: 'gt' })).json()
  for (const laps of [4, 5, 6]) await node.push(table(['1', { number: '7', class: 'GT' }, '12'], laps))
  await until('three laps', () => alive.posts.length === 3 && dead.posts.length === 1)
  t.equal((await node.send(`/desk/webhooks/${added.id}/test`)).status, 200)
  t.same(
    alive.posts.map(({ event }) => [event.type, event.data.lap]),
    [
      ['lap', 4],
      ['lap', 5],
      ['lap', 6],
      ['test', undefined],
    ],
  )
  t.ok(alive.posts.every(each => isSigned(each, added.secret)))

  const facts = await node.desk('/desk/webhooks')
  t.match(facts.webhooks[1].deliveries, { length: 4, 0: { delivered: true } })
  t.notOk(`${JSON.stringify(facts)}${node.output.stderr}`.includes(added.secret.slice(6)), 'the secret is shown once')
  t.notMatch(node.output.stderr, 'private-path')
  await node.send(`/desk/webhooks/${added.id}/remove`)
  t.equal((await node.desk('/desk/webhooks')).webhooks.length, 1)
})
