// The real release and the current build, at work in the same race.

import { once } from 'node:events'
import { createServer } from 'node:net'
import t from 'tap'
import { scratch, startNode, TOKEN } from '../rig/node.js'
import { startRedis } from '../rig/redis.js'
import { until } from '../rig/until.js'
import { act, push, ready, resultOn } from './client.js'
import { asReleased, differences } from './differences.js'
import { mendedResult } from './mended.js'
import { buildRelease, needsRelease } from './release.js'
import { credentials, frozenPath } from './stores.js'

const ACCOUNTS = ['--accounts', frozenPath('node/accounts.json')]
const { operator } = credentials()

const joined = documents => documents.map(({ xml }) => xml).join('')

/** `node` comes to show the rows and laps that `released` does. A lap's instant is when its node heard of it. */
async function showsAs(t, node, released, what) {
  const { rows, laps } = mendedResult(released)
  // Old and new each work out a lap's places by their own rules.
  const found = async () => mendedResult(await resultOn(node))
  const same = async () => differences(await found(), { rows, laps }, ['at']).length === 0
  // What differs says more than a time-out does.
  await until(what, same, 20_000).catch(() => {})
  asReleased(t, await found(), { rows, laps }, what, ['at'])
}

t.test('a released relay feeds a current node', needsRelease(), async t => {
  const release = await buildRelease()
  const race = joined(await release.simulate({ seed: 5, laps: 5, gps: true }))
  const [node, lone] = await Promise.all([startNode(t), release.startNode(t)])
  await push(lone, race)
  const expected = await resultOn(lone)
  t.has(expected, { session: { status: 'provisional' }, rows: [{ laps: 5 }] })

  const timekeeper = createServer(socket => socket.on('error', () => {}).write(race)).listen(0, '127.0.0.1')
  t.teardown(() => void timekeeper.close())
  await once(timekeeper, 'listening')
  const feed = `tcp://127.0.0.1:${timekeeper.address().port}`
  release.launch(t, ['relay', '--feed', feed, '--to', `${node.url}/ingest`, '--token', TOKEN, '--data', scratch()])
  await until('the flag', async () => (await node.json()).session.status === 'provisional')
  await showsAs(t, node, expected, 'the whole race')
})

t.test('a cluster is stopped and upgraded in mid-race', needsRelease('redis-server'), async t => {
  const release = await buildRelease()
  const redis = await startRedis(t)
  const flags = [...ACCOUNTS, '--redis', redis.url, '--drain', '0']
  async function join(start, data = undefined) {
    const node = await start(t, flags, { data })
    await ready(node)
    return node
  }

  // A released node on its own gets all that the cluster gets, and says what is right.
  const lone = await release.startNode(t, ACCOUNTS)
  const feed = (node, documents) => Promise.all([node, lone].map(each => push(each, joined(documents))))
  const correct = (node, fields) => Promise.all([node, lone].map(each => act(each, operator, '/corrections', fields)))

  const race = await release.simulate({ seed: 6, laps: 8, gps: true })
  const old = await Promise.all([join(release.startNode), join(release.startNode)])
  await feed(old[0], race.slice(0, 400))
  await correct(old[1], { type: 'class', car: '7', class: 'Trophy' })
  await Promise.all(old.map(node => node.stop('SIGTERM')))

  const nodes = await Promise.all(old.map(({ data }) => join(startNode, data)))
  await feed(nodes[1], race.slice(400, 600))
  await correct(nodes[0], { type: 'name', car: '9', name: 'Number Nine' })
  const expected = await resultOn(lone)
  t.ok(expected.laps.length > 50)
  for (const node of nodes) await showsAs(t, node, expected, 'no lap or correction is lost')

  const late = await release.launch(t, ['serve', '--port', '0', '--data', scratch(), '--redis', redis.url]).ended
  t.match(late, { code: 1, stderr: /has format \d+, and this release reads format 1/ }, 'it says why it cannot join')
})
