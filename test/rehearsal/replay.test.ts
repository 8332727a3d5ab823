import { join } from 'node:path'
import t from 'tap'
import { readRecording } from '../../lib/feeds/recording.js'
import { recordedChunks, xmlChunks } from '../../lib/rehearsal/replay/chunks.js'
import { withProgress } from '../../lib/rehearsal/replay/progress.js'
import { sendChunks, waitBetween } from '../../lib/rehearsal/replay/send.js'
import { orderIn, serveIngest, startIntake, table } from '../rig/intake.js'
import { freePort } from '../rig/ports.js'
import { until } from '../rig/until.js'

const timed = (second, number) => table(number).replace('<session', `<session time="2026-05-03T12:00:0${second}Z"`)
const numbers = Array.from({ length: 500 }, (_, n) => String(n))

async function all(items) {
  const found = []
  for await (const item of items) found.push(item)
  return found
}

t.test('a recording is cut at its documents and timed by them, and what is no feed is left out', async t => {
  const folder = t.testdir({ 'race.xml': timed(1, 1) + timed(4, 2), 'notes.txt': 'wet' })
  const chunks = await all(recordedChunks(folder, {}))
  t.same(
    chunks.map(({ atMs, bytes, last }) => [atMs, bytes.toString(), last]),
    [
      [0, timed(1, 1), false],
      [3000, timed(4, 2), false],
      [3000, '', true],
    ],
  )
})

t.test('waits follow the speed or the interval, and dead ones are cut short', async t => {
  const waits = [{}, { speed: 4 }, { intervalMs: 0 }].map(pace => waitBetween(1000, 3000, pace))
  t.same([...waits, waitBetween(0, 3_600_000, {})], [2000, 500, 0, 10_000])
})

t.test('when a replay ends, the node has all of it', async t => {
  const recording = join(t.testdir({ race: numbers.map(n => table(n)).join('\n') }), 'race')
  for (const way of ['tcp', 'listen', 'http']) {
    const address = `127.0.0.1:${await freePort()}`
    const feeds = { tcp: [`listen://${address}`], listen: [`tcp://${address}`], http: [] }[way]
    const { intake, orders } = await startIntake(t, { feeds })
    const to = way === 'http' ? await serveIngest(t, { intake, token: 'right' }) : `${way}://${address}`
    await sendChunks(recordedChunks(recording, {}), { to, token: 'right', intervalMs: 0 })
    t.same(orders(), numbers, way)
  }
})

t.test('a replay that cannot be delivered says why', async t => {
  const chunks = numbers.map(n => ({ atMs: 0, bytes: table(n) }))
  const { intake } = await startIntake(t)
  const to = await serveIngest(t, { intake, token: 'right' })
  await t.rejects(sendChunks(chunks, { to, token: 'wrong', intervalMs: 50 }), /answered 401.*token is wrong/)
  await t.rejects(sendChunks(chunks, { to: `tcp://127.0.0.1:${await freePort()}` }), /the connection was refused\.$/)
  await t.rejects(sendChunks(chunks, { to: 'somewhere' }), /Give tcp:/)
})

t.test('sending ends quietly on its signal', async t => {
  const { intake, orders } = await startIntake(t)
  const to = await serveIngest(t, { intake, token: 'right' })
  const stopping = new AbortController()
  const chunks = numbers.map(n => ({ atMs: 0, bytes: table(n) }))
  const sending = sendChunks(chunks, { to, token: 'right', intervalMs: 600_000, signal: stopping.signal })
  await until('the first', () => orders().length > 0)
  stopping.abort()
  await sending
  t.same(orders(), ['0'])
})

t.test(
  'as XML, each document has the latest session, cars and messages, and a new session none of the old',
  async t => {
    const readings = [
      { session: { name: 'Practice' }, messages: [{ id: '1', text: 'Wet track' }] },
      { cars: [{ number: '7' }] },
      { messages: [{ id: '2', text: 'Red flag' }] },
      { session: { name: 'Race' }, cars: [{ number: '8' }] },
    ]
    await t.rejects(all(xmlChunks([{ at: 0, reading: readings[0] }])), /holds no cars/)
    const chunks = await all(xmlChunks(readings.map((reading, at) => ({ at, reading }))))
    const read = await all(readRecording(join(t.testdir({ race: chunks.map(chunk => chunk.bytes).join('') }), 'race')))
    t.same(
      read.map(({ reading }) => [reading.session.name, orderIn(reading), reading.messages?.length ?? 0]),
      [
        ['Practice', '7', 1],
        ['Practice', '7', 2],
        ['Race', '8', 0],
      ],
    )
  },
)

t.test('the bar runs from the start to the end, with the time to go', async t => {
  let screen = ''
  const chunks = () => [0, 4000, 8000].map(atMs => ({ atMs, bytes: '' }))
  await all(withProgress(chunks, { speed: 2 }, { write: text => (screen += text) }))
  t.match(screen, /^\r\[-{30}\] 0% {2}0:04 to go.*\r\[#{30}\] 100% {2}0:00 to go +\n$/s)
})
