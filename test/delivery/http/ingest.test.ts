import { once } from 'node:events'
import { request } from 'node:http'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import t from 'tap'
import { LIMITS } from '../../../lib/feeds/limits.js'
import { serveIngest, startIntake, table } from '../../rig/intake.js'
import { until } from '../../rig/until.js'

const authorization = 'Bearer right'

async function ingest(t, route = {}, channel = {}) {
  const rig = await startIntake(t, {}, channel)
  const url = await serveIngest(t, { intake: rig.intake, token: 'right', ...route })
  const post = async (body, headers = { authorization }) => {
    const response = await fetch(url, { method: 'POST', body, headers })
    return { status: response.status, type: response.headers.get('content-type'), body: await response.json() }
  }
  const open = () => request(url, { method: 'POST', headers: { authorization } }).on('error', () => {})
  return { ...rig, post, open }
}

t.test('only the right token may push, and with none set nobody may', async t => {
  const { post, readings } = await ingest(t)
  for (const headers of [{}, { authorization: 'Bearer wrong' }, { authorization: 'right' }]) {
    t.match(await post(table(1), headers), { status: 401, type: /problem\+json/ })
  }
  t.same(readings, [])
  const closed = await ingest(t, { token: undefined })
  t.match(await closed.post(table(1), { authorization: 'Bearer undefined' }), {
    status: 401,
    body: { detail: /--token/ },
  })
})

t.test('a document is answered once it is in the log, and not as a success if it cannot get there', async t => {
  let [written, logged] = [0, 0]
  const slow = {
    write: () => written++,
    async flushed() {
      await sleep(50)
      logged = written
    },
  }
  t.match(await (await ingest(t, {}, slow)).post(table(1)), { status: 200, body: { readings: 1, rejected: 0 } })
  t.equal(logged, 1)
  const failing = await ingest(t, {}, { flushed: () => Promise.reject(new Error('full')) })
  t.match(await failing.post(table(1)), { status: 503 })
})

t.test('a body with only bad documents is refused with place and cause, and one with a good one is not', async t => {
  const { post, orders } = await ingest(t)
  const bad = '<classification><car></classification>'
  t.match(await post(bad), { status: 400, type: /problem\+json/, body: { detail: /^document 1.*: \w/ } })
  t.match(await post(''), { status: 400, body: { detail: /no document/ } })
  t.match(await post(bad + table(1)), { status: 200, body: { readings: 1, rejected: 1 } })
  t.same(orders(), ['1'])
})

t.test('a body may be gzipped', async t => {
  const { post, orders } = await ingest(t)
  t.match(await post(gzipSync(table(1)), { authorization, 'content-encoding': 'gzip' }), { status: 200 })
  t.match(await post(table(2), { authorization, 'content-encoding': 'gzip' }), { status: 400 })
  t.match(await post(table(3), { authorization, 'content-encoding': 'zip' }), { status: 415 })
  t.same(orders(), ['1'])
})

t.test('a body that lasts is published as it comes, and its sender may vanish', async t => {
  const { open, orders, intake } = await ingest(t)
  const body = open()
  for (const n of [1, 2]) {
    body.write(table(n))
    await until('the document', () => orders().length === n)
  }
  body.destroy()
  await until('the end', () => intake.health()[0].state === 'waiting')
  t.same(orders(), ['1', '2'])
})

t.test('a body that falls silent is ended', async t => {
  const body = (await ingest(t, { silentMs: 50 })).open()
  body.write(table(1))
  t.match(await text((await once(body, 'response'))[0]), /nothing came/)
})

t.test('one push more than the limit is told to come back', async t => {
  const { open, post, readings } = await ingest(t)
  for (let n = 0; n < LIMITS.connections; n++) open().write(table(n))
  await until('all to be open', () => readings.length === LIMITS.connections)
  t.match(await post(table(1)), { status: 429 })
})
