import t from 'tap'
import {
  FEW_STREAMS,
  MANY_STREAMS,
  nextStepAt,
  Pace,
  stepBy,
  stepsAtFullPace,
  stepsOf,
} from '../../../lib/delivery/http/steps.js'
import { applyPatch } from '../../../lib/rehearsal/crowd/forms.js'
import { clockAt } from '../../rig/clock.js'
import { table } from '../../rig/feed.js'
import { startNode } from '../../rig/node.js'
import { openStream } from '../../rig/stream.js'
import { until } from '../../rig/until.js'

const QUIET = ['--silence', '3600']
const STEADY = '/events?view=table&as=patch&pace=steady'

async function pushed(node, ...standing) {
  await node.push(table(...standing))
  return (await node.json()).version
}

t.test('steps fall on the same instants for everyone, and fewer of them are some of the same', async t => {
  const [steady, saving] = [stepsOf('map', false), stepsOf('map', true)]
  t.same(
    [7039, 7040, 8539].map(now => stepBy(now, steady)),
    [5500, 7000, 7000],
  )
  t.same([stepBy(12_000, saving), nextStepAt(7039, steady), nextStepAt(7040, steady)], [7000, 7040, 8540])
})

t.test('a few streams get every change, and more get steps that grow with their number', async t => {
  t.same(
    [FEW_STREAMS, FEW_STREAMS + 1, 500, 501, 4000, 4001].map(streams => stepsAtFullPace(streams)?.everyMs),
    [undefined, 500, 500, 1000, 1000, 1500],
  )
})

t.test('where many have just come, delayed viewers go in long steps through the race that few watched', async t => {
  // A race that changes at every instant.
  let now = 600_100
  const pace = new Pace({ now: () => now, asOf: instant => instant, newest: undefined })
  const steady = stepsOf('table', false)
  const come = count => Array.from({ length: Math.abs(count) }, () => pace.count(steady, Math.sign(count)))
  const shown = () => [0, 3000, 9000].map(delayMs => pace.shownTo(steady, delayMs))

  come(MANY_STREAMS)
  t.same(shown(), [600_000, 597_000, 591_000], 'fewer have their usual steps')
  come(1)
  t.same([shown(), pace.nextFor(steady, 9000)], [[600_000, 594_000, 588_000], 603_040])
  now += 4500
  t.same(shown(), [604_500, 601_500, 594_000], 'each until it reaches their arrival')
  now += 6000
  t.same(shown(), [610_500, 607_500, 601_500])
  come(-100)
  come(100)
  t.same(shown(), [610_500, 607_500, 601_500], 'a crowd that shrinks and grows has not just come')
  come(-MANY_STREAMS)
  come(MANY_STREAMS)
  t.same(shown(), [610_500, 606_000, 600_000], 'but the second crowd of the day has')
})

t.test('a busy race reaches viewers in steps, which those with a delay share, and a kiosk whole', async t => {
  const clock = clockAt('2025-05-03T13:00Z')
  const node = await startNode(t, QUIET, { env: clock.env })
  clock.pass(600_000)
  await pushed(node, ['1', '2'])
  const [steady, delayed, saving, full] = await Promise.all([
    openStream(t, node.url + STEADY),
    openStream(t, `${node.url}${STEADY}&delay=1`),
    openStream(t, node.url + STEADY, { 'Save-Data': 'on' }),
    openStream(t, `${node.url}/events?view=table&as=patch`),
  ])
  const versions = []
  for (let lap = 4; lap < 40; lap++) {
    clock.pass(100)
    versions.push(await pushed(node, ['1', '2'], lap))
  }
  clock.pass(3000)
  const told = stream =>
    stream
      .events('version')
      .map(Number)
      .filter(version => version >= versions[0])
  await until('the last version', () => [steady, delayed, full].every(each => told(each).includes(versions.at(-1))))
  const stepsOver = ms => Math.ceil(versions.at(-1) / ms) - Math.floor(versions[0] / ms)
  t.ok(told(steady).length <= stepsOver(1500) + 1, `${told(steady).length} notices in ${stepsOver(1500)} steps`)
  t.ok(told(saving).length <= stepsOver(6000) + 1)
  t.ok(told(full).length > told(steady).length)
  const lastOfAStep = version => versions.findLast(each => each <= Math.ceil(version / 1500) * 1500) === version
  t.ok(told(delayed).every(lastOfAStep))
  t.same(await node.json(`/changes?view=table&since=${versions[0]}`), versions.slice(1))
})

t.test('a patch is pulled, or rides with its notice, and a page that has not changed is spared the pull', async t => {
  for (const form of ['version', 'rows']) {
    const node = await startNode(t, [...QUIET, '--notices', form])
    const since = await pushed(node, ['1', '2'])
    const [all, none] = await Promise.all(
      ['view=table', 'view=charts&cars=99'].map(query => openStream(t, `${node.url}/events?${query}&as=patch`)),
    )
    const version = await pushed(node, ['2', '1'])
    const pull = query => node.text(`/fragments/table?${query}&as=patch`)
    const patch = await pull(`since=${since}&v=${version}`)
    const { text, fragment } = applyPatch(applyPatch('', await pull(`v=${since}`)).text, patch)
    t.equal(text, applyPatch('', await pull(`v=${version}`)).text)
    t.equal(fragment, await node.text(`/fragments/table?since=${since}&v=${version}`))
    await until('the notices', () => all.text.includes(`${version}`) && none.text.includes(`${version}`))
    t.same(all.events('patch'), form === 'rows' ? [`${since} ${version} ${patch}`] : [])
    t.match(none.events('patch'), [new RegExp(` ${version} \\[\\]$`)])
  }
})

t.test('pages keep a steady pace, but for those that somebody works from', async t => {
  const node = await startNode(t, QUIET)
  const paths = ['/', '/map', '/strategy', '/kiosk', '/overlay', '/commentary', '/?pace=full', '/strategy?screen=kiosk']
  const paces = await Promise.all(paths.map(async path => /data-pace="(\w*)"/.exec(await node.text(path))[1]))
  t.same(paces, ['steady', 'steady', 'steady', '', '', '', '', ''])
})
