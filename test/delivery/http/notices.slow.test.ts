import { once } from 'node:events'
import { connect } from 'node:net'
import t from 'tap'
import { table } from '../../rig/feed.js'
import { serveHttp } from '../../rig/intake.js'
import { startNode } from '../../rig/node.js'
import { metric, openStream } from '../../rig/stream.js'
import { until } from '../../rig/until.js'

const QUIET = ['--silence', '3600']
const STREAMS = 'livetiming_streams{channel="default"}'

async function pushed(node, ...standing) {
  await node.push(table(...standing))
  return (await node.json()).version
}
const hears = (stream, version) => until('the notice', () => stream.events('version').includes(`${version}`))

t.test('with --notices rows, the fragment rides ahead of its version, plain or compressed', async t => {
  const node = await startNode(t, [...QUIET, '--notices', 'rows'])
  const since = await pushed(node, ['1', '2'])
  const url = `${node.url}/events?view=table`
  const streams = [await openStream(t, url), await openStream(t, url, { 'Accept-Encoding': 'gzip' })]
  const version = await pushed(node, ['2', '1'])
  const fragment = await node.text(`/fragments/table?since=${since}&v=${version}`)
  for (const stream of streams) {
    await hears(stream, version)
    t.same(stream.events('rows'), [`${since} ${version}\n${fragment}`])
  }
  t.same([streams[0].gzipped, streams[1].gzipped], [false, true])
})

t.test('without it, a notice is a bare version', async t => {
  const node = await startNode(t, QUIET)
  const stream = await openStream(t, `${node.url}/events`, { 'Accept-Encoding': 'gzip' })
  await hears(stream, await pushed(node, ['1', '2']))
  t.same(stream.events('rows'), [])
})

t.test('past --max-streams a page is told to poll and curl is refused, until there is room', async t => {
  const node = await startNode(t, [...QUIET, '--max-streams', '1'])
  const version = await pushed(node, ['1'])
  const seated = await openStream(t, `${node.url}/events`)
  const late = await openStream(t, `${node.url}/events`)
  await until('the stream to end', () => late.ended)
  t.same([late.status, late.events('version'), late.events('poll')], [200, [`${version}`], ['60']])
  t.match(await node.json('/api/v1/live/stream'), { status: 429, detail: /Poll/ })
  t.equal(await metric(node, 'livetiming_streams_turned_away_total'), 2)

  seated.close()
  await until('room', async () => (await metric(node, STREAMS)) === 0)
  const next = await openStream(t, `${node.url}/events`)
  await hears(next, await pushed(node, ['1'], 4))
  t.same(next.events('poll'), [])
})

t.test('a viewer who reads nothing is queued nothing, and gets the newest on reading again', async t => {
  const node = await startNode(t, QUIET)
  const field = Array.from({ length: 1500 }, (_, index) => `${index}`)
  await pushed(node, field)
  const stalled = connect(node.port, '127.0.0.1')
  t.teardown(() => stalled.destroy())
  stalled.write('GET /api/v1/live/stream HTTP/1.0\r\n\r\n')
  await once(stalled, 'readable')
  const laps = 20
  let version
  for (let lap = 1; lap <= laps; lap++) version = await pushed(node, field, 3 + lap)
  const heard = []
  stalled.setEncoding('latin1').on('data', text => heard.push(...(text.match(/"version":\d+/g) ?? [])))
  await until('the newest', () => heard.includes(`"version":${version}`))
  t.ok(heard.length < laps, `${heard.length} of ${laps} versions were sent`)
})

t.test('following a car ends when the car is gone, and the others go on', async t => {
  const node = await startNode(t, QUIET)
  await pushed(node, ['7', '8'])
  const car = await openStream(t, `${node.url}/api/v1/cars/7`, { Accept: 'application/x-ndjson' })
  const page = await openStream(t, `${node.url}/events`)
  await hears(page, await pushed(node, ['8'], 0, { name: 'Next race' }))
  t.ok(await until('the end', () => car.ended))
})

t.test(
  'the fragment is pulled through the front before its notice, as pages would ask for it, if two will',
  async t => {
    const order = []
    const front = await serveHttp(t, (request, response) => response.end(`${order.push(request.url)}`))
    const node = await startNode(t, [...QUIET, '--warm', front])
    const since = await pushed(node, ['1', '2'])
    await openStream(t, `${node.url}/events?view=table&lang=de`)
    await openStream(t, `${node.url}/events?view=charts`)
    const stream = await openStream(t, `${node.url}/events?view=table&lang=de&theme=light`)
    const version = await pushed(node, ['2', '1'])
    await hears(stream, version)
    await until('the warming', () => order.length > 0)
    const { epoch } = JSON.parse(stream.events('beat')[0])
    t.same(order, [`/fragments/table?since=${since}&v=${version}&epoch=${epoch}&lang=de`])
  },
)

t.test('a front that does not answer is logged, and notices go out all the same', async t => {
  const node = await startNode(t, [...QUIET, '--warm', await serveHttp(t, () => {})])
  const [stream] = await Promise.all(['one', 'another'].map(() => openStream(t, `${node.url}/events`)))
  await hears(stream, await pushed(node, ['1']))
  await until('the warning', () => /Cannot warm .*does not answer/.test(node.output.stderr))
  t.ok(await hears(stream, await pushed(node, ['1'], 4)))
})

t.test('a node behind a proxy that it does not warm says so, once', async t => {
  const node = await startNode(t, QUIET)
  for (const _ of ['one', 'another']) await openStream(t, `${node.url}/events`, { 'X-Forwarded-For': '192.0.2.1' })
  t.equal((await node.stop('SIGINT')).stderr.match(/--warm/g).length, 1)
})

t.test('on SIGTERM a node turns unready, spreads the return of its viewers, and answers until it exits', async t => {
  const node = await startNode(t, [...QUIET, '--drain', '4'])
  const streams = await Promise.all(Array.from({ length: 10 }, () => openStream(t, `${node.url}/events`)))
  const ended = node.stop('SIGTERM')
  await until('the streams to end', () => streams.every(stream => stream.ended))
  const statuses = await Promise.all(['/readyz', '/healthz', '/'].map(async path => (await node.get(path)).status))
  t.same(statuses, [503, 200, 200])
  t.ok(streams.every(stream => stream.events('poll').length === 1))
  t.ok(new Set(streams.map(({ text }) => /retry: (\d+)/.exec(text)[1])).size > 5)
  t.match(await ended, { code: 0 })
})
