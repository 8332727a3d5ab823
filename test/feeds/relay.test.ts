import { once } from 'node:events'
import { connect } from 'node:net'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import t from 'tap'
import { RelayDisplay } from '../../lib/cli/terminal/relay-display.js'
import { BATCH_TYPE } from '../../lib/feeds/relay/batch.js'
import { READING } from '../../lib/feeds/relay/reading-schema.js'
import { startRelay } from '../../lib/feeds/relay/relay.js'
import { simulate } from '../../lib/rehearsal/simulation.js'
import { serveHttp, table } from '../rig/intake.js'
import { scratch } from '../rig/node.js'
import { freePort } from '../rig/ports.js'
import { ask, silent, startReceiver } from '../rig/relay.js'
import { until } from '../rig/until.js'

const jsonFrom = async (url, headers, body) => JSON.parse((await ask(url, { method: 'POST', headers, body })).text)

/** Stands between relay and node. `to` is where it leads, if anywhere, and `answer` may spoil what comes back. */
async function startLink(t, to) {
  const link = { to, answer: receipt => receipt }
  link.url = await serveHttp(t, async (request, response) => {
    const body = await buffer(request)
    if (!link.to) return response.writeHead(502).end()
    const { authorization, 'content-type': type, 'content-encoding': encoding } = request.headers
    const headers = { authorization, 'content-type': type, 'content-encoding': encoding }
    const receipt = link.answer(await jsonFrom(link.to, headers, body))
    return receipt ? response.end(JSON.stringify(receipt)) : response.destroy()
  })
  return link
}

async function relayRig(t, folder, addresses, token = 'right') {
  const port = await freePort()
  const nodes = addresses.map(address => ({ address, token }))
  const settings = {
    feeds: [`listen://127.0.0.1:${port}`],
    allow: [],
    pollMs: 100,
    logger: silent,
    folder,
    spoolBytes: 1e6,
    nodes,
  }
  let relay = await startRelay(settings)
  t.teardown(() => relay.stop())
  const status = (node = 0) => relay.status().nodes[node]
  return {
    status,
    send: (...leaders) =>
      once(
        connect(port, '127.0.0.1')
          .end(leaders.map(n => table(n)).join(''))
          .resume(),
        'close',
      ),
    caughtUp: node => until('the relay to catch up', () => status(node).connected && status(node).waiting === 0),
    async restart() {
      await relay.stop()
      relay = await startRelay(settings)
    },
  }
}

t.test('a node that is cut off holds no other back, and later gets all, with its times, across a restart', async t => {
  const folder = scratch()
  const [near, far] = [await startReceiver(t, join(folder, 'near')), await startReceiver(t, join(folder, 'far'))]
  const link = await startLink(t, far.url)
  const relay = await relayRig(t, folder, [near.url, link.url])
  await relay.send(1)
  await relay.caughtUp(1)
  link.to = undefined
  await relay.send(2, 3)
  await relay.caughtUp(0)
  await until('the cut to show', () => !relay.status(1).connected)
  t.match(relay.status(1), { waiting: 2, trouble: /502/, behindMs: Number })
  t.same([near.leaders, far.leaders], [['1', '2', '3'], ['1']])
  await relay.restart()
  await relay.send(4)
  link.to = far.url
  await Promise.all([relay.caughtUp(0), relay.caughtUp(1)])
  t.same([near.leaders, far.leaders], Array(2).fill(['1', '2', '3', '4']))
  t.same(far.times, near.times)
})

t.test('a batch whose answer is lost counts once', async t => {
  const folder = scratch()
  const node = await startReceiver(t, join(folder, 'node'))
  const link = await startLink(t, node.url)
  const relay = await relayRig(t, folder, [link.url])
  await relay.caughtUp()
  let lost = 0
  link.answer = receipt => (node.leaders.length === 3 && lost++ === 0 ? undefined : receipt)
  await relay.send(1, 2, 3)
  await relay.caughtUp()
  t.ok(lost > 1)
  t.same(node.leaders, ['1', '2', '3'])
})

t.test('a log that has lost what it acknowledged is sent it again', async t => {
  const folder = scratch()
  const [primary, replica] = [await startReceiver(t, join(folder, 'a')), await startReceiver(t, join(folder, 'b'))]
  const link = await startLink(t, primary.url)
  const relay = await relayRig(t, folder, [link.url])
  await relay.send(1, 2)
  await relay.caughtUp()
  link.to = replica.url
  await relay.send(3)
  await relay.caughtUp()
  t.same(replica.leaders, ['1', '2', '3'])
})

t.test("times are moved to the node's clock where the relay's is wrong", async t => {
  const folder = scratch()
  const node = await startReceiver(t, join(folder, 'node'))
  const link = await startLink(t, node.url)
  link.answer = receipt => ({ ...receipt, now: receipt.now - 3_600_000 })
  const relay = await relayRig(t, folder, [link.url])
  await relay.send(1)
  await relay.caughtUp()
  t.equal(Math.round((Date.now() - node.times[0]) / 600_000), 6)
})

t.test('a wrong token shows as the reason why it is not connected', async t => {
  const folder = scratch()
  const relay = await relayRig(t, folder, [(await startReceiver(t, join(folder, 'node'))).url], 'wrong')
  await relay.send(1)
  await until('the refusal', () => relay.status().trouble)
  let screen = ''
  new RelayDisplay({ write: text => (screen += text) }).show({ feeds: [], nodes: [relay.status()] })
  t.match(screen, /ingest: NOT CONNECTED, 0:\d\d behind \(1 waiting\)\. Trying again, as it answered 401.*token/)
})

t.test('a node skips a relayed reading that breaks a limit, and refuses a newer relay by name', async t => {
  const { url, leaders, intake } = await startReceiver(t, scratch())
  const post = async (version, ...numbers) => {
    const readings = numbers.map((number, n) => ({ sequence: n + 1, at: Date.now(), reading: { cars: [{ number }] } }))
    const body = JSON.stringify({ version, relay: 'a', expects: 0, alive: true, readings })
    const headers = { authorization: 'Bearer right', 'content-type': BATCH_TYPE }
    return jsonFrom(url, headers, body)
  }
  t.match(await post(2, '1'), { status: 400, detail: /relay speaks version 2/ })
  t.match(await post(1, 7, 'x'.repeat(501), '3'), { taken: true, position: 3 })
  t.same(leaders, ['3'])
  t.match(intake.health()[0].rejections, [{ place: 'relayed reading 1', cause: /cars.0.number/ }, { cause: /500/ }])
})

t.test('a reading passes the check unchanged', async t => {
  const readings = [...simulate({ seed: 1, programme: 'weekend', gps: true })].filter((_, n) => n % 200 === 0)
  const sent = JSON.parse(JSON.stringify(readings.map(({ reading }) => reading)))
  t.same(
    sent.map(reading => READING.parse(reading)),
    sent,
  )
})
