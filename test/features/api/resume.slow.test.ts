import { setTimeout as sleep } from 'node:timers/promises'
import t from 'tap'
import { accountsFile, TOKENS } from '../../desk/rig.js'
import { simulated, table } from '../../rig/feed.js'
import { needs } from '../../rig/needs.js'
import { startNode } from '../../rig/node.js'
import { startRedis } from '../../rig/redis.js'
import { openStream } from '../../rig/stream.js'
import { until } from '../../rig/until.js'

function chance(seed) {
  let state = seed
  return below => {
    state = (state * 48271) % 2147483647
    return state % below
  }
}

/** The whole events in a stream's text, however it was cut. */
const eventsIn = text => [...text.matchAll(/^(?:data:)? *(\{.*\})\n/gm)].map(([, json]) => JSON.parse(json))
const allOf = async node => eventsIn(await node.text('/api/v1/events.jsonl?follow=off'))

/** Three sessions with rulings between, while a reader is cut off at any byte and nodes are killed at any moment. */
async function cutAndResume(t, seed, count, args) {
  const below = chance(seed)
  const flags = ['--accounts', await accountsFile(), '--silence', '600', ...args]
  const nodes = await Promise.all(Array.from({ length: count }, () => startNode(t, flags)))
  const any = () => nodes[below(nodes.length)]
  const heat = name => Array.from({ length: 12 }, (_, lap) => table(['1', '2', '3'], lap + 1, { name }))
  const documents = [...heat('Heat 1'), ...simulated(700, { laps: 8 }), ...heat('Heat 2')]
  const had = []
  const resume = async () => {
    const after = had.at(-1)?.id ?? '0'
    const { url } = any()
    return below(2)
      ? openStream(t, `${url}/api/v1/events`, { 'Last-Event-ID': after })
      : openStream(t, `${url}/api/v1/events.jsonl?after=${after}`)
  }

  let kills = 0
  for (let next = 0, round = 1; next < documents.length; round++) {
    const stream = await resume()
    const some = documents.slice(next, next + 1 + below(40))
    next += some.length
    await any().push(some.join('\n'))
    if (round % 5 === 0) {
      const node = any()
      const body = new URLSearchParams({ type: 'delete-lap', car: (await node.json()).rows[0].key, lap: '1' })
      await fetch(`${node.url}/desk/corrections`, {
        method: 'POST',
        body,
        headers: { Authorization: `Bearer ${TOKENS.operator}` },
      })
    }
    if (round % 11 === 0) {
      const index = below(nodes.length)
      await nodes[index].stop('SIGKILL')
      // In a cluster, every other time it comes back with an empty disk.
      nodes[index] = await startNode(t, flags, count > 1 && kills % 2 ? {} : { data: nodes[index].data })
      kills++
    } else await sleep(below(30))
    stream.close()
    had.push(...eventsIn(stream.text.slice(0, below(3) ? undefined : below(stream.text.length + 1))))
  }

  const last = await resume()
  const whole = await until('the last lap', async () => {
    const events = await allOf(nodes[0])
    return (
      events.some(({ session, data }) => session.endsWith('heat-2') && data.lap === 12 && data.number === '3') && events
    )
  })
  await until('the reader to catch up', () => [...had, ...eventsIn(last.text)].at(-1).id === whole.at(-1).id)
  t.same([...had, ...eventsIn(last.text)], whole, `none lost or doubled over ${kills} restarts`)
  t.ok(kills >= 2 && whole.some(({ type }) => type === 'lap.changed'))
  t.notOk(whole.some(({ type }) => type === 'gap'))
  for (const { id } of (await nodes[0].json('/api/v1/sessions')).sessions) {
    const { laps } = await nodes[0].json(`/api/v1/sessions/${id}/laps`)
    const told = whole.filter(({ type, session }) => type === 'lap' && session === id).map(({ data }) => data)
    const named = all => all.map(({ key, lap, ms }) => `${key} ${lap} ${ms}`).sort()
    t.same(named(told), named(laps), `the laps of ${id} are its table's`)
  }
}

t.test('a lone node', t => cutAndResume(t, 7, 1, []))
t.test('a cluster', needs('redis-server'), async t => cutAndResume(t, 11, 2, ['--redis', (await startRedis(t)).url]))
