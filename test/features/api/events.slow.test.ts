import t from 'tap'
import { classification, startDesk } from '../../desk/rig.js'
import { table } from '../../rig/feed.js'
import { startNode } from '../../rig/node.js'
import { metric, openStream } from '../../rig/stream.js'
import { until } from '../../rig/until.js'

const CARS = [
  { number: '7', class: 'GT' },
  { number: '8', class: 'LMP' },
]
const soFar = async (node, search = '') =>
  (await node.text(`/api/v1/events.jsonl?follow=off&${search}`))
    .split('\n')
    .filter(line => line.trim())
    .map(line => JSON.parse(line))
const named = events => events.map(({ type, data }) => `${type} ${data.number ?? data.flag}`)

t.test('events are filtered, delayed and resumed', async t => {
  const node = await startNode(t)
  await node.push(table(CARS, 1))
  const stream = await openStream(t, `${node.url}/api/v1/events?types=lap`)
  await node.push(table(CARS, 2))
  await until('two laps', () => stream.events('lap').length === 2)
  t.match(
    stream.events('lap').map(text => JSON.parse(text).data),
    [
      { number: '7', lap: 2 },
      { number: '8', lap: 2 },
    ],
  )
  t.match(stream.text, /^id: \d+-\d+\n\n/, 'it can be resumed before it has had an event')

  t.same(named(await soFar(node, 'class=gt&types=lap,flag')), ['flag green', 'lap 7', 'lap 7'])
  const eight = await soFar(node, 'car=8&types=lap&session=latest')
  t.same(named(eight), ['lap 8', 'lap 8'])
  t.same(await soFar(node, `car=8&types=lap&after=${eight[0].id}`), [eight[1]])
  t.same(await soFar(node, 'delay=300'), [])
  t.same(await soFar(node, 'session=another'), [])
  for (const search of ['after=yesterday', 'after=999999999999999-0', 'types=laps'])
    t.equal((await node.get(`/api/v1/events?${search}`)).status, 400, search)
  t.match((await node.get('/api/v1/events.jsonl?follow=off&typs=lap')).headers.get('X-Warning'), '"typs"')

  const late = await openStream(t, `${node.url}/api/v1/events?types=lap&delay=1`, { 'Last-Event-ID': eight[1].id })
  await node.push(table(CARS, 3))
  await until('the delayed laps', () => late.events('lap').length === 2)
  t.ok(Date.now() - JSON.parse(late.events('lap')[0]).at >= 1000)
})

t.test('a hidden session has no events', async t => {
  const node = await startDesk(t)
  await node.push(classification('Race 2'))
  const [{ session }] = await soFar(node)
  await node.send('/desk/corrections', { type: 'hide', session })
  const left = await soFar(node)
  t.ok(left.length > 0 && left.every(event => event.session !== session))
})

t.test('a channel has events and tables of its own', async t => {
  const config = `${t.testdir({ 'two.yaml': 'channels:\n  karts:\n    token: karts-token\n' })}/two.yaml`
  const node = await startNode(t, ['--config', config])
  const base = '/channels/karts'
  await node.push(table(['7']))
  await node.push(table(['44']), { base, token: 'karts-token' })
  const karts = { text: path => node.text(base + path) }
  t.same([named(await soFar(node, 'types=lap')), named(await soFar(karts, 'types=lap'))], [['lap 7'], ['lap 44']])
  t.match((await node.json(`${base}/api/v1/sessions/latest/stints`)).stints, [{ number: '44' }])
})

t.test('a stream counts against the limit', async t => {
  const node = await startNode(t, ['--max-streams', '1'])
  await openStream(t, `${node.url}/api/v1/events`)
  t.equal((await node.get('/api/v1/events.jsonl')).status, 429)
  t.match(await node.text('/api/v1/events'), /^retry: 60000\nid: /)
  t.ok((await metric(node, 'livetiming_streams_turned_away_total')) >= 2)
})
