import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import t from 'tap'
import { openWithPage } from '../../lib/cli/relay-page/open.js'
import { timekeeperSign } from '../../lib/cli/relay-page/signs.js'
import { connectionCode } from '../../lib/feeds/relay/connection-code.js'
import { table } from '../rig/intake.js'
import { scratch } from '../rig/node.js'
import { freePort } from '../rig/ports.js'
import { ask, openTab, silent, startReceiver, startTimekeeper } from '../rig/relay.js'
import { until } from '../rig/until.js'

const codeFor = ({ url }, token = 'right') => connectionCode({ url: new URL(url), token })
const onLap = laps => `<classification><session name="Race"/><car number="1" laps="${laps}"/></classification>`
const shows = (tab, sign) => until(`${sign}`, async () => sign.test(await tab.signs()))

async function start(t, folder = scratch()) {
  const { address, relay } = await openWithPage({ folder, spoolBytes: 1e6, pollMs: 50, logger: silent })
  let stopped
  const stop = () => (stopped ??= relay?.stop())
  t.teardown(stop)
  return { address, relay, folder, stop, tab: await openTab(address) }
}

/** A relay that is set up, and whose node has car 1 in the lead. */
async function running(t) {
  const [node, timekeeper, page] = [
    await startReceiver(t, scratch()),
    await startTimekeeper(t, table(1)),
    await start(t),
  ]
  await page.tab.send('/code', { code: codeFor(node) })
  await page.tab.useFeed(timekeeper.address)
  await until('the first table', () => node.leaders.length === 1 && page.relay.status().nodes[0].waiting === 0)
  return { ...page, node, timekeeper }
}

t.test('a code and a tested address are all that it takes, and are remembered', async t => {
  const [node, timekeeper] = [await startReceiver(t, scratch()), await startTimekeeper(t, onLap(1))]
  const { tab, folder, address, stop } = await start(t)
  t.match(await tab.send('/code', { code: codeFor(node).slice(0, -9) }), 'cut short')
  t.match(await tab.send('/code', { code: codeFor(node, 'revoked') }), 'refuses this code')
  t.match(await tab.send('/code', { code: codeFor(node) }), 'The code is saved')
  t.match(await tab.send('/feed/test', { address: '127.0.0.1' }), 'with its port')
  t.match(await tab.send('/feed/test', { address: `127.0.0.1:${await freePort()}` }), /was refused.*Use it anyway/s)
  t.match(await tab.send('/feed/test', { address: ` ${timekeeper.address} ` }), 'Race, 1 car')
  t.same(node.leaders, [], 'a test sends nothing')
  await tab.send('/feed/use')
  await shows(tab, /Timekeeper heard, no new laps/)
  timekeeper.send(onLap(2))
  await shows(tab, /Laps are arriving.*Car 1 finished lap 2.*up to date/s)

  const second = await start(t, folder)
  t.same(
    [second.address, second.relay, timekeeper.sockets.size],
    [address, undefined, 1],
    'a second start finds the first',
  )
  await stop()
  timekeeper.greeting = table(9)
  const next = await start(t, folder)
  await until('the next start to send', () => node.leaders.at(-1) === '9')
  t.equal(next.address, address)
})

t.test('no other site can use the page, and it never shows the code', async t => {
  const { tab, address, node } = await running(t)
  const { port } = new URL(address)
  const send = (method, path, headers) => ask(new URL(path, address), { method, headers })
  for (const path of ['/', '/signs']) t.equal((await send('GET', path, { host: `evil.example:${port}` })).status, 403)
  for (const origin of ['https://evil.example', 'null', 'http://127.0.0.1:1', ''])
    t.equal((await send('POST', '/feed/test', origin ? { origin } : {})).status, 403)
  t.match((await send('GET', '/', { host: `localhost:${port}` })).headers, {
    'content-security-policy': "frame-ancestors 'none'",
    'x-frame-options': 'DENY',
    'cache-control': 'no-store',
  })
  const other = codeFor({ url: `http://127.0.0.1:${await freePort()}/ingest` })
  const pages = [
    await tab.visit(),
    await tab.send('/code', { code: other }),
    await tab.send('/feed/test', { address: codeFor(node) }),
    await tab.send('/code', { code: codeFor(node).slice(0, -2) }),
  ]
  t.match(pages, [/up to date/, /could not be checked/, /That is a connection code/, /cut short/])
  t.notMatch(pages.join(), new RegExp(`\\bright\\b|${Buffer.from('right').toString('hex')}`, 'i'))
})

t.test('laps outlast a revoked code and a changed timekeeper, and follow in order', async t => {
  const { tab, node, timekeeper } = await running(t)
  node.tokens.clear()
  timekeeper.send(table(2))
  await shows(tab, /The server refuses the code: 0:\d\d behind/)
  const another = await startTimekeeper(t, table(3))
  await tab.useFeed(another.address)
  await shows(tab, /until the server has them: 2/)
  node.tokens.add('new')
  await tab.send('/code', { code: codeFor(node, 'new') })
  await until('the backlog', () => node.leaders.at(-1) === '3')
  t.same([node.leaders, timekeeper.sockets.size, another.sockets.size], [['1', '2', '3'], 0, 1])
})

for (const [backlog, expected] of Object.entries({ take: ['2', '3'], leave: ['3'] })) {
  t.test(`another channel gets nothing that the first had, and what it lacked only if asked: ${backlog}`, async t => {
    const { tab, node, timekeeper } = await running(t)
    const other = await startReceiver(t, scratch())
    node.tokens.clear()
    timekeeper.greeting = table(3)
    timekeeper.send(table(2) + table(3))
    await shows(tab, /until the server has them: 2/)
    t.match(await tab.send('/code', { code: codeFor(other) }), 'not reached the present server: 2')
    t.same(other.leaders, [])
    await tab.send('/code/use', { backlog })
    await until('the table', () => other.leaders.at(-1) === '3')
    t.same(other.leaders, expected)
  })
}

t.test('a second tab or Back undoes nothing, and a double click counts once', async t => {
  const { tab, address, timekeeper, relay } = await running(t)
  const [old, later] = [await startTimekeeper(t, table(2)), await startTimekeeper(t, table(3))]
  const second = await openTab(address)
  await second.send('/feed/test', { address: old.address })
  const tested = second.url
  t.match(await tab.send('/feed/test', { address: timekeeper.address }), 'in use already')
  await tab.send('/feed/test', { address: later.address })
  t.match(await Promise.all([tab.send('/feed/use'), tab.send('/feed/use')]), [/is saved/, /is saved/])
  t.match(await second.send('/feed/use'), 'out of date')
  t.notMatch(await second.visit(tested), 'Use this address')
  t.equal(relay.status().feeds[0].name, `tcp://${later.address}`)
})

t.test('a port that is taken at the start is told, and tried again', async t => {
  const { tab, folder, stop } = await running(t)
  const port = await freePort()
  await stop()
  const path = join(folder, 'settings.json')
  writeFileSync(path, readFileSync(path, 'utf8').replace(/"address":"[^"]*"/, `"address":"listen://127.0.0.1:${port}"`))
  const other = createServer().listen(port, '127.0.0.1')
  await start(t, folder)
  t.match(await tab.signs(), /No connection to the timekeeper.*Cannot listen/s)
  other.close()
  await shows(tab, /Waiting for the timekeeper/)
})

t.test('damaged settings are set aside, and newer ones are refused', async t => {
  const [damaged, newer] = [scratch(), scratch()]
  writeFileSync(join(damaged, 'settings.json'), '{"version":1,"revision":2,"code":"LT1"}')
  t.match((await start(t, damaged)).tab.html, /Connection code <textarea[^>]*autofocus/)
  writeFileSync(join(newer, 'settings.json'), '{"version":2}')
  await t.rejects(start(t, newer), /relay settings format 2/)
})

t.test('the sign is green only while laps come', async t => {
  const feed = { name: 'tcp://a:1', state: 'connected', rejections: [] }
  const at = (lastHeardAt, lapAt) => timekeeperSign({ ...feed, lastHeardAt }, { car: '1', lap: 1, at: lapAt }, 600_000)
  t.match(
    [at(599_000, 500_000), at(599_000, 300_000), at(500_000, 500_000)],
    [{ mood: 'good' }, { mood: 'doubt', headline: 'no new laps' }, { mood: 'doubt', headline: 'silent' }],
  )
})
