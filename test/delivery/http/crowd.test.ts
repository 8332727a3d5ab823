// What changes once a node has more than a few streams.
import t from 'tap'
import { FEW_STREAMS } from '../../../lib/delivery/http/steps.js'
import { applyPatch } from '../../../lib/rehearsal/crowd/forms.js'
import { clockAt } from '../../rig/clock.js'
import { table } from '../../rig/feed.js'
import { serveHttp } from '../../rig/intake.js'
import { startNode } from '../../rig/node.js'
import { openStream } from '../../rig/stream.js'
import { until } from '../../rig/until.js'

const STEADY = '/events?view=table&as=patch&pace=steady'
const lastTold = stream => Number(stream.events('version').at(-1))

/** A lap ends just before each of twelve steps, which nobody watches. The clock then stands just after the last, a long one. */
async function underWay(t, flags = []) {
  const clock = clockAt('2025-05-03T13:00Z')
  const node = await startNode(t, ['--silence', '3600', ...flags], { env: clock.env })
  clock.pass(600_100)
  let laps = 0
  const lap = async () => {
    await node.push(table(['1', '2'], ++laps))
    return (await node.json()).version
  }
  const step = async () => {
    clock.pass(1300)
    const version = await lap()
    clock.pass(200)
    return version
  }
  const past = []
  while (past.length < 12) past.push(await step())
  const crowd = path => Promise.all(Array.from({ length: FEW_STREAMS + 1 }, () => openStream(t, node.url + path)))
  const pageAt = async path => Number((await node.get(path)).headers.get('x-version'))
  return { node, clock, lap, step, past, crowd, pageAt }
}

t.test('a page is the newest there is, and in a crowd that of the last step', async t => {
  const { node, lap, past, crowd, pageAt } = await underWay(t)
  const newest = await lap()
  t.equal(await pageAt('/'), newest)
  await crowd('/events?view=map&as=patch&pace=steady')
  t.same([await pageAt('/'), await pageAt('/?theme=light'), await pageAt('/?delay=3')], [past[11], past[11], past[9]])
  t.equal(await pageAt('/kiosk'), newest, 'a kiosk is one of the few that get every change')
  t.equal((await node.json()).version, newest)
})

t.test('a crowd that asks for every change gets steps, with its pages and its polls', async t => {
  const { clock, lap, crowd, pageAt } = await underWay(t)
  const [stream] = await crowd('/events?view=table')
  const first = await lap()
  await until('the change after a quiet step', () => lastTold(stream) === first)
  const [, last] = [await lap(), await lap()]
  t.ok((await pageAt('/kiosk')) < first && (await pageAt('/fragments/table')) < first)
  clock.pass(500)
  await until('the next step', () => lastTold(stream) === last)
  t.same(stream.events('version').slice(1), [`${first}`, `${last}`])
  t.same([await pageAt('/kiosk'), await pageAt('/fragments/table')], [last, last])
})

t.test('whatever their delays, viewers pull the same patches, and each is warmed once', async t => {
  const warmed = []
  const front = await serveHttp(t, (request, response) => response.end(`${warmed.push(request.url)}`))
  const { step, past, crowd } = await underWay(t, ['--warm', front])
  const [[live], [late]] = [await crowd(STEADY), await crowd(`${STEADY}&delay=3`)]
  for (let count = 0; count < 4; count++) {
    past.push(await step())
    await until('the step', () => lastTold(live) === past.at(-1) && lastTold(late) === past.at(-3))
  }
  const steps = warmed.map(path =>
    /since=(\d+)&v=(\d+)/
      .exec(path)
      .slice(1)
      .map(version => past.indexOf(+version)),
  )
  t.same(steps.map(String).sort(), ['10,11', '11,12', '12,13', '13,14', '14,15', '9,10'])
})

t.test("a newcomer to a crowd is not told of a version between the crowd's steps", async t => {
  const { node, clock, lap, step, past, crowd } = await underWay(t)
  const [first] = await crowd(STEADY)
  past.push(await step())
  await until('the step', () => lastTold(first) === past.at(-1))
  await lap()
  const newcomer = await openStream(t, node.url + STEADY)
  const last = await lap()
  clock.pass(1500)
  await until('the next step', () => lastTold(newcomer) === last)
  t.same(newcomer.events('version').map(Number), [past.at(-1), last])
})

t.test('a viewer who has missed steps is given their patches in a row', async t => {
  const { node, past } = await underWay(t)
  const pull = (since, v) => node.text(`/fragments/table?as=patch&v=${past[v]}${since ? `&since=${past[since]}` : ''}`)
  const steps = [await pull(1, 2), await pull(2, 4), await pull(4, 5)]
  t.equal(await pull(1, 5), `[${steps}]`)
  const [from, to] = [applyPatch('', await pull(0, 1)).text, applyPatch('', await pull(0, 5)).text]
  t.equal(applyPatch(from, await pull(1, 5)).text, to)
  t.type(JSON.parse(await pull(1, 3))[0], 'number', 'where they do not lead, a patch is made')
})

t.test("a car's viewers pull the same, whichever class they came from", async t => {
  const { node } = await underWay(t)
  const page = await node.text('/cars/1?class=GT')
  t.match(page, ' data-query="number=1" ')
  t.match(page, ' data-carry="class=GT" ')
})
