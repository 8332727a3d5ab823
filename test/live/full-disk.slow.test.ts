import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import { pino } from 'pino'
import t from 'tap'
import { Recorder } from '../../lib/feeds/recordings/recorder.js'
import { startRelay } from '../../lib/feeds/relay/relay.js'
import { table } from '../rig/feed.js'
import { needs } from '../rig/needs.js'
import { scratch, startNode, TOKEN } from '../rig/node.js'
import { freePort } from '../rig/ports.js'
import { until } from '../rig/until.js'

const logger = pino({ level: 'silent' })
const QUIET = ['--silence', '600']
const limit = (node, bytes) => execFileSync('prlimit', [`--pid=${node.child.pid}`, `--fsize=${bytes}:`])
const reaches = (node, laps) => until(`lap ${laps}`, async () => (await node.json()).rows[0]?.laps === laps)

async function eventsOf(node) {
  const lines = (await node.text('/api/v1/events.jsonl?follow=off&types=lap')).split('\n').filter(line => line.trim())
  return lines.map(line => JSON.parse(line)).map(({ type, data }) => data.lap ?? type)
}

t.test('a push that is not stored shows, is answered with 503, and leaves no gap', needs('prlimit'), async t => {
  const node = await startNode(t, QUIET)
  for (const laps of [1, 2]) await node.push(table(['7'], laps))
  // The limit must not come in the middle of a write: lmdb does not recover from failing at its own header.
  await until('the first events', async () => (await eventsOf(node)).at(-1) === 2)
  limit(node, 1)
  for (const laps of [3, 4, 5]) t.equal((await node.push(table(['7'], laps))).status, 503)
  await reaches(node, 5)
  limit(node, 'unlimited')
  await until('the disk to take it', async () => (await node.push(table(['7'], 6))).status === 200)
  await until('the events', async () => (await eventsOf(node)).at(-1) === 6)
  t.same(await eventsOf(node), [1, 2, 3, 4, 5, 6])
})

t.test('a relay keeps the table going, and has it all for the node that restarts', needs('prlimit'), async t => {
  const node = await startNode(t, QUIET)
  const port = await freePort()
  const relay = await startRelay({
    ...{ feeds: [`listen://127.0.0.1:${port}`], allow: [], pollMs: 100, logger },
    ...{ folder: scratch(), spoolBytes: 1e6, nodes: [{ address: node.url, token: TOKEN }] },
  })
  t.teardown(() => relay.stop())
  const send = async laps => {
    await once(
      connect(port, '127.0.0.1')
        .end(table(['7'], laps))
        .resume(),
      'close',
    )
    await reaches(node, laps)
  }
  for (const laps of [1, 2]) await send(laps)
  await until('the receipt', () => relay.status().nodes[0].waiting === 0)
  limit(node, 1)
  for (const laps of [3, 4, 5]) await send(laps)
  t.match(relay.status().nodes[0], { waiting: 3, trouble: /503/ })
  await node.stop()
  const again = await startNode(t, [...QUIET, '--port', `${node.port}`], { data: node.data })
  await until('the events', async () => (await eventsOf(again)).at(-1) === 5)
  t.same(await eventsOf(again), [1, 2, 3, 4, 5])
})

t.test('on a disk that is nearly full the oldest recordings give way, and it is said', async t => {
  const folder = scratch()
  for (const name of ['a.tape.gz', 'b.tape.gz', 'c.tape.gz', 'notes.txt'])
    writeFileSync(join(folder, name), 'x'.repeat(100))
  let room = 250
  const recorder = new Recorder(folder, logger, 1e6, async () => readdirSync(folder).length * 100 - room)
  t.teardown(() => recorder.close())
  recorder.watchDisk()
  t.match(await until('a word of it', () => recorder.trouble), /recordings were deleted: 2\.$/)
  t.same(readdirSync(folder), ['c.tape.gz', 'notes.txt'])
  room = 0
  await until('the recording to stop', () => /not being recorded.*nearly full/.test(recorder.trouble))
  t.same(readdirSync(folder), ['notes.txt'])
})
