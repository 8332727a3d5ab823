// `npm run wine`: the zip and the relay's tests, run by Windows' own Node under Wine. The node runs on this machine.

import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createServer } from 'node:tls'
import t from 'tap'
import { accountsFile, startBare } from '../desk/rig.js'
import { resultOn } from '../frozen/client.js'
import { asReleased } from '../frozen/differences.js'
import { frozenFolder } from '../frozen/folder.js'
import { answersOf, relayFlags } from '../frozen/stores.js'
import { needs, projectPath, sharedPath } from '../rig/needs.js'
import { scratch, startNode, TOKEN } from '../rig/node.js'
import { startRedis } from '../rig/redis.js'
import { openTab, startTimekeeper } from '../rig/relay.js'
import { until } from '../rig/until.js'
import { startPc } from './pc.js'

const TESTS = [
  'feeds/spool.test',
  'feeds/relay.test',
  'feeds/connection-code.test',
  'feeds/polled-file.test',
  'windows/held-files',
  'cli/relay-page.slow.test',
]

/** A way to a port by HTTPS, which can be cut. With `trust` in its environment, Node takes its certificate. */
async function startLink(t, port) {
  const [key, cert] = ['key', 'cert'].map(name => join(scratch(), name))
  const flags = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=link -addext subjectAltName=IP:127.0.0.1'.split(' ')
  execFileSync('openssl', [...flags, '-keyout', key, '-out', cert], { stdio: 'ignore' })
  const sockets = new Set()
  const link = {
    up: true,
    trust: { NODE_EXTRA_CA_CERTS: `Z:${cert}` },
    cut() {
      link.up = false
      for (const socket of sockets) socket.destroy()
    },
  }
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, near => {
    if (!link.up) return near.destroy()
    const far = connect(port, '127.0.0.1')
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}))
    near.pipe(far).pipe(near)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.teardown(link.cut)
  t.teardown(() => void server.close())
  return Object.assign(link, { url: `https://127.0.0.1:${server.address().port}` })
}

/** In three parts. The last begins where the timekeeper sends its whole table, as it does to a new connection. */
function raceInParts() {
  const race = readFileSync(sharedPath('feeds/rmonitor/road-america-2025-race-start.txt'), 'latin1')
  const [cut, kill] = [race.indexOf('\n', race.length / 2) + 1, race.lastIndexOf('\n$I,') + 1]
  return [race.slice(0, cut), race.slice(cut, kill), race.slice(kill)]
}

async function lapsOn(node) {
  const { session, rows } = await node.json()
  const laps = await node.json(`/api/v1/sessions/${session.id}/laps`)
  return JSON.stringify({ rows, laps }, (key, value) => (['at', 'startedAt'].includes(key) ? undefined : value))
}

t.test('under Wine', needs('wine', 'unzip', 'openssl', 'redis-server', 'shared'), async t => {
  t.setTimeout(900_000)
  const pc = await startPc(t)

  await t.test('the zip carries a real race through a cut link and a kill', async t => {
    const [node, undisturbed] = [await startBare(t, ['--accounts', await accountsFile()]), await startNode(t)]
    const [link, timekeeper] = [await startLink(t, Number(new URL(node.url).port)), await startTimekeeper(t)]
    const parts = raceInParts()
    await undisturbed.push(parts.join(''))
    const expected = await lapsOn(undisturbed)
    t.match(JSON.parse(expected).rows, { length: 52, 0: { number: '2', laps: 3 } })

    const first = pc.doubleClick(link.trust)
    const [address] = await until('the browser to be opened', () => pc.opened()[0] && pc.opened())
    const tab = await openTab(address)
    const shows = sign => until(`${sign}`, async () => sign.test(await tab.signs()))
    const { made } = await (await node.send('/desk/relay', { label: 'Laptop', site: link.url })).json()
    t.match(await tab.send('/code', { code: made.code }), 'The code is saved')
    t.match(await tab.useFeed(timekeeper.address), 'address is saved')
    await until('the relay to connect', () => timekeeper.sockets.size === 1)
    timekeeper.send(parts[0])
    await shows(/Laps are arriving.*up to date/s)

    t.match(await pc.doubleClick().ended, { code: 0, output: /running already/ }, 'a second double click')
    t.same(await until('the page again', () => pc.opened()[1]), address)

    link.cut()
    timekeeper.send(parts[1])
    await shows(/The server is \d+:0[3-9] behind/)
    const waiting = async () => /has them: (\d+)/.exec(await tab.signs())[1]
    const unsent = await waiting()
    await first.kill()
    await until('the relay to be gone', () => timekeeper.sockets.size === 0)
    t.not(await lapsOn(node), expected)

    const second = pc.doubleClick(link.trust)
    await until('the relay to connect by itself', () => timekeeper.sockets.size === 1)
    t.equal(await until('the page', waiting), unsent, `${unsent} unsent readings outlast the kill`)
    timekeeper.send(parts[2])
    await sleep(1000)
    link.up = true
    await until('the whole race', async () => (await lapsOn(node)) === expected, 30_000).catch(() => {})
    t.same(JSON.parse(await lapsOn(node)), JSON.parse(expected), 'every lap is that of an undisturbed run')
    await second.kill()
  })

  await t.test("the zip's command takes over a spool of version 1, and ends in order at Ctrl+C", async t => {
    const [node, folder, released] = [await startNode(t), frozenFolder(1).copyOf('relay'), answersOf('relay')]
    const relay = pc.node([pc.program, ...relayFlags(node, TOKEN).slice(1)], { cwd: folder })
    await until('the race to end', async () => (await node.json()).session.status === released.session.status)
    await until('the spool to be empty', () => relay.output().includes('connected, up to date'))
    asReleased(t, await resultOn(node), released, 'the race')
    t.match(await relay.kill('SIGINT'), { code: 0 })
  })

  const redis = await startRedis(t)
  for (const name of TESTS) {
    const run = pc.node([`dist/test/${name}.js`], { cwd: projectPath(), env: { RELAY_TEST_REDIS: redis.url } })
    const { code, output } = await run.ended
    t.equal(
      code,
      0,
      `${name} ${/^# \{.*/m.exec(output)?.[0] ?? ''}`.replace('#', ''),
      code === 0 ? {} : { output: output.split('\n').filter(line => !/^\s*(ok |$)/.test(line)) },
    )
  }
})
