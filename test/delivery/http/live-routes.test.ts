import { get } from 'node:http'
import { text } from 'node:stream/consumers'
import { decode } from '@msgpack/msgpack'
import { parse } from 'csv-parse/sync'
import t from 'tap'
import { table } from '../../rig/feed.js'
import { startNode } from '../../rig/node.js'
import { until } from '../../rig/until.js'

const node = await startNode(t, ['--silence', '3600'])
const push = async xml => {
  await node.push(xml)
  return (await node.json()).version
}
const rowIds = html => [...html.matchAll(/<tr id="(\w+)"/g)].map(match => match[1])

/** The stream's text so far. */
function listen(t, path) {
  const heard = { text: '' }
  const request = get(node.url + path, response =>
    response
      .on('error', () => {})
      .on('data', chunk => {
        heard.text += chunk
      }),
  )
  t.teardown(() => request.destroy())
  return heard
}

t.test('before the timekeeper has spoken, every form answers and says so', async t => {
  t.match(await node.text('/'), 'Waiting for the timekeeper.')
  t.match(await node.json(), { session: { status: 'waiting' }, fastestLap: null, feed: { silentSince: null } })
  t.same(await node.json('/api/v1/live/rows'), [])
  t.same([(await node.get('/healthz')).status, (await node.get('/readyz')).status], [200, 200])
})

t.test('the live document has the fields of the contract', async t => {
  const second = { number: '07', shortName: 'SEV', sectors: [20_118, 45_002, null], bestLapMs: 89_800, stops: 1 }
  await push(table([{ number: '7', bestLapMs: 89_512 }, second]))
  const { session, fastestLap, rows } = await node.json()
  t.match(session, { id: /^\d{4}-\d\d-\d\d-race$/, name: 'Race', kind: 'race', flag: 'green', status: 'live' })
  t.same(fastestLap, { number: '7', ms: 89_512 })
  t.hasStrict(rows[1], {
    position: 2,
    number: '07',
    name: 'Driver 07',
    shortName: 'SEV',
    class: null,
    state: 'running',
    laps: 3,
    totalMs: 271_000,
    gap: { ms: 1000, laps: 0 },
    interval: { ms: 1000, laps: 0 },
    sectors: [{ ms: 20_118 }, { ms: 45_002 }, { ms: null, mark: null }],
    lastLap: { ms: 90_001, mark: null },
    bestLap: { ms: 89_800 },
    stops: 1,
  })
})

t.test('every view has an ETag, answers 304 to it, and is compressed', async t => {
  await push(table(['1', '2', '3', '4', '5'], 4))
  const paths = [
    '/',
    '/kiosk',
    '/overlay',
    '/embed',
    '/fragments/table',
    '/api/v1/live',
    '/api/v1/live/rows',
    '/api/v1/live/rows.csv',
    '/api/v1/live/rows.txt',
  ]
  for (const path of paths) {
    const { headers } = await node.get(path)
    const again = await node.get(path, { 'If-None-Match': headers.get('etag') })
    t.same([headers.get('content-encoding'), again.status], ['gzip', 304], path)
  }
  const etag = (await node.get('/')).headers.get('etag')
  await push(table(['2', '1', '3', '4', '5'], 4))
  t.equal((await node.get('/', { 'If-None-Match': etag })).status, 200)
})

t.test('a fragment is the rows that changed, and its URL keeps its meaning', async t => {
  const since = await push(table(['1', '2', '3', '4', '5'], 5))
  const v = await push(table(['1', '2', '4', '3', '5'], 5))
  const url = `/fragments/table?since=${since}&v=${v}`
  const first = await node.get(url)
  const html = await first.text()
  t.same([rowIds(html), first.headers.get('x-version')], [['r3', 'r4'], String(v)])
  t.match(first.headers.get('cache-control'), 'max-age')
  const newest = await push(table(['5', '2', '4', '3', '1'], 5))
  t.equal(await node.text(url), html)
  t.equal((await node.get(`/fragments/table?since=${newest}`)).status, 204)
  t.equal(rowIds(await node.text(`/fragments/table?since=17&v=${v}`)).length, 5, 'an unknown since gets it all')
  for (const asked of [`since=${v}`, `since=${v}&v=18`, `v=${v}&epoch=other`]) {
    const { headers } = await node.get(`/fragments/table?${asked}`)
    t.same([headers.get('x-version'), headers.get('cache-control')], [String(newest), 'no-cache'], asked)
  }
  t.equal((await node.get(`${url}&_=1`)).headers.get('cache-control'), 'no-cache', 'unknown parameters are not held')
})

t.test('the stream gives the version at once, then each change, and a resend is no change', async t => {
  const first = await push(table(['1', '2'], 6))
  const heard = listen(t, '/events?view=table')
  await until('the first version', () => heard.text.includes(`event: version\ndata: ${first}\n\n`))
  t.equal(await push(table(['1', '2'], 6)), first)
  t.equal(await push(table(['1', '2'], 6, {}, { fixes: [{ number: '1', x: 5, y: 9 }] })), first, 'nor is a GPS fix')
  const second = await push(table(['2', '1'], 6))
  await until('the second version', () => heard.text.includes(`data: ${second}\n`))
  t.same(heard.text.match(/(?<=^data: )\d+$/gm).map(Number), [first, second])
})

t.test('delay holds back the reads and the notices', async t => {
  const before = await push(table(['1', '2'], 7))
  await until('a delay of 3 s to pass', async () => (await node.json('/api/v1/live?delay=3')).version === before)
  const heard = listen(t, '/events?view=table&delay=3')
  await until('the stream', () => heard.text.includes(`data: ${before}\n`))
  const after = await push(table(['2', '1'], 7))
  await until('the delayed notice', () => heard.text.includes(`data: ${after}\n`))
  t.ok(Date.now() >= after + 3000, 'the notice came no earlier than the delay')
  t.ok((await node.json('/api/v1/live?delay=600')).version < before)
  t.match(await node.text('/?delay=600'), 'Waiting for the timekeeper.')
})

t.test('curl can follow the race as JSON lines', async t => {
  await push(table(['1', '2'], 8))
  const heard = listen(t, '/api/v1/live/stream?fields=number')
  await until('the first line', () => heard.text.includes('\n'))
  await push(table(['2', '1'], 8))
  await until('the second line', () => heard.text.split('\n').length === 3)
  const orders = heard.text
    .trim()
    .split('\n')
    .map(line =>
      JSON.parse(line)
        .rows.map(row => row.number)
        .join(),
    )
  t.same(orders, ['1,2', '2,1'])
})

t.test('class= keeps one class, with places and gaps in that class', async t => {
  await push(
    table(
      ['GT', 'LMP', 'GT'].map((name, index) => ({ number: `${index + 1}`, class: name })),
      9,
    ),
  )
  t.match(await node.json('/api/v1/live/rows?class=gt'), [{ number: '1' }, { number: '3', classPosition: 2 }])
  t.equal(
    await node.text('/api/v1/live/rows.txt?class=GT&columns=position,number,interval').then(all => all.split('\n')[4]),
    '  2   3    +2.000',
  )
})

t.test('fields= trims an answer, and MessagePack carries the same data', async t => {
  t.same(await node.json('/api/v1/live/rows?fields=number,gap&top=2'), [
    { number: '1', gap: '' },
    { number: '2', gap: '+1.000' },
  ])
  t.same(await node.json('/api/v1/live?fields=session.name,gap.ms&top=1'), {
    session: { name: 'Race' },
    rows: [{ gap: null }],
  })
  const packed = await node.get('/api/v1/live', { Accept: 'application/msgpack' })
  t.equal(packed.headers.get('access-control-allow-origin'), '*')
  t.strictSame(decode(await packed.arrayBuffer()), await node.json())
})

t.test('errors are problem+json that names the cause, or a page for a browser', async t => {
  const cases = [
    ['/api/v1/live?delay=601', 400, 'from 0 to 600'],
    ['/api/v1/live?fields=speed', 400, 'no field "speed"'],
    ['/?columns=position,wings', 400, '"wings" is none of'],
    ['/events?view=pitlane', 404, 'no view "pitlane"'],
    ['/nowhere', 404, 'nothing at /nowhere'],
  ]
  for (const [path, status, detail] of cases) {
    const response = await node.get(path)
    t.match(
      [response.headers.get('content-type'), await response.json()],
      ['application/problem+json', { status, detail }],
      path,
    )
  }
  t.match(await (await node.get('/nowhere', { Accept: 'text/html' })).text(), '<h1>Not found</h1>')
  t.equal((await fetch(`${node.url}/api/v1/live`, { method: 'DELETE' })).status, 405)
})

t.test("the feed's text stays text in a page, a spreadsheet and a terminal", async t => {
  const names = ['<img src=x onerror=alert(1)>', '=HYPERLINK("x")', '@SUM(1)', '-2+3', 'Red\u009b31m']
  await push(
    table(
      names.map((name, index) => ({ number: ['007', '"><b', '3', '4', '5'][index], name })),
      10,
    ),
  )
  for (const path of ['/', '/kiosk?cars=007', '/?follow=</style><b>'])
    t.notMatch(await node.text(path), /<img|"><b"|<\/style><b>/, path)
  const csv = await node.text('/api/v1/live/rows.csv')
  t.match(csv, '\r\n1,"007",')
  t.same(
    parse(csv)
      .flat()
      .filter(cell => /^[=+\-@]/.test(cell)),
    [],
  )
  t.match(await node.text('/api/v1/live/rows.csv?lang=de&columns=number,gap'), '\r\n3;2,000\r\n')
  t.notMatch(await node.text('/api/v1/live/rows.txt'), '\u009b')
})

t.test('curl on / gets a table, and a browser its own language', async t => {
  const asCurl = await new Promise(resolve =>
    get(node.url, { headers: { 'User-Agent': 'curl/8.5.0', Accept: '*/*' } }, resolve),
  )
  t.match(await text(asCurl), /^Race · Green flag.*\n\nPos +No +Name/)
  const german = { 'Accept-Language': 'de-AT,de;q=0.9,en;q=0.5' }
  t.match(await (await node.get('/', german)).text(), 'Grüne Flagge')
  t.match(await (await node.get('/?lang=en', german)).text(), 'Green flag')
})

t.test('pages have a strict policy, and only the embed and the overlay may be framed', async t => {
  const policy = async path => (await node.get(path)).headers.get('content-security-policy')
  t.match(await policy('/'), /^default-src 'none';.*frame-ancestors 'self'/)
  t.notMatch(await policy('/'), 'unsafe')
  t.notMatch((await policy('/embed')) + (await policy('/overlay')), 'frame-ancestors')
})
