// The map, the charts and a car's page: first as pure views, then in a browser.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { fragmentBetween } from '../../lib/delivery/render/parts.js'
import { sceneOf } from '../../lib/delivery/render/view.js'
import { carDocument, carPage } from '../../lib/features/car/page.js'
import { chartsPage } from '../../lib/features/charts/page.js'
import { mapDocument } from '../../lib/features/map/data.js'
import { mapPage } from '../../lib/features/map/page.js'
import { classificationXml } from '../../lib/rehearsal/classification-xml.js'
import { scrollsSideways, startBrowser, violations } from '../rig/browser.js'
import { needs } from '../rig/needs.js'
import { run, scratch, startNode } from '../rig/node.js'
import { race } from '../rig/race.js'
import { until } from '../rig/until.js'

const site = { base: '', epoch: 'test', columns: {} }
const scene = (subject, field, query = {}) => sceneOf(site, subject, field.snapshot(), query)
const parts = (view, field, query = {}) => view.parts(scene(view, field, query))
const html = (view, field, query = {}) => fragmentBetween(undefined, parts(view, field, query))
const words = (view, field, query = {}) => html(view, field, query).replace(/(<[^>]*>|&nbsp;|\s)+/g, ' ')

/** Car 7 leads from 12, stops on lap 4, and falls behind. */
function withAStop() {
  const field = race().car('7', { tyre: { compound: 'soft' } })
  field
    .laps('7', 3, '1:30')
    .laps('12', 3, '1:30.2')
    .car('7', { state: 'pit' })
    .laps('7', 1, '1:35')
    .laps('12', 1, '1:30')
  field.car('7', { state: 'running', tyre: { compound: 'hard' } })
  return field.laps('7', 1, '1:47').laps('7', 1, '1:29').laps('12', 2, '1:30')
}

t.test('the map says that it estimates, and names battles and cars in the pits', async t => {
  const field = race().laps('1', 2, '1:30').laps('2', 2, '1:30.2').laps('3', 2, '1:40').car('3', { state: 'pit' })
  t.match(words(mapPage({}), field), /estimated from the timing loops.* ring .*Battles P1 1 \+0.4 2 .*In the pits 3 /)
})

t.test('a set cost of a stop holds before one can be learnt', async t => {
  const data = settings => mapDocument(settings).data(scene(mapDocument(settings), withAStop()))
  t.has(data({}), { pitLoss: null, cars: [{ number: '12', rejoin: null }] })
  t.match(data({ pitLoss: 22_000 }), { cars: [{ number: '12', rejoin: { position: 2 } }] })
  t.match(data({ pitLoss: 15_000 }), {
    pitLoss: { ms: 15_000, source: 'setting' },
    cars: [{ rejoin: { position: 1 } }],
  })
})

t.test("the map's outline does not travel with each version", async t => {
  const field = withAStop()
  const before = parts(mapPage({}), field)
  const fragment = fragmentBetween(before, parts(mapPage({}), field.laps('12', 1, '1:30')))
  t.same([fragment.includes('map-cars'), fragment.includes('map-track')], [true, false])
})

t.test('stints part at a stop, whose cost is known, and their average leaves out in-laps and out-laps', async t => {
  const { stints, laps, vs } = carDocument.data(scene(carDocument, withAStop(), { number: '7', vs: '12' }))
  t.match(stints, [
    { fromLap: 1, toLap: 4, compound: 'soft', bestMs: 90_000, averageMs: 90_000, stop: { lossMs: 22_000 } },
    { fromLap: 5, toLap: 6, compound: 'hard', bestMs: 89_000, averageMs: 89_000, stop: null },
  ])
  t.same([laps.length, vs.car.number], [6, '12'])
})

t.test('a comparison gives each lap of both cars, their difference and the gap', async t => {
  t.match(words(carPage, withAStop(), { number: '7', vs: '12' }), ' 5 1:47.000 1:30.000 +17.000 +21.400 ')
})

t.test("a correction shows on the car's page at once, and a deleted lap is no best", async t => {
  const field = withAStop()
  t.match(words(carPage, field, { number: '7' }), /6 ◆ 1:29.000/)
  field.act({ type: 'delete-lap', car: '7', lap: 6 })
  t.match(words(carPage, field, { number: '7' }), /6 1:29.000 2 \+20.400 deleted/)
})

t.test('an unknown car is refused, but a page that is open outlasts its car', async t => {
  const asked = scene(carPage, withAStop(), { number: '07' })
  t.has(carPage.missing(asked), { status: 404, message: 'Car 07 is not in this session.' })
  t.match(fragmentBetween(undefined, carPage.parts(asked)), 'Car 07 is not in this session.')
})

t.test('a runner has controls and legs, and a missing punch costs only its own two', async t => {
  const splits = [60_000, null, 200_000, 290_000].map((ms, index) => ({ control: String(31 + index), ms }))
  const field = race({ sport: 'orienteering' }).car('7', { totalMs: 300_000, splits })
  const page = words(carPage, field, { number: '7', vs: '9' })
  t.match(page, /Runner 9 is not in.* Leg 1 \(31\) 1:00 1:00 2 \(32\) 3 \(33\) 3:20 4 \(34\) 4:50 1:30 /)
  t.notMatch(page, /lap|stint/i)
})

t.test("the feed's text stays text", async t => {
  const number = '"><b>'
  const field = race().car(number, { shortName: '<b>', colour: '"><b>' }).laps(number, 2, '1:30').laps('2', 2, '1:30.1')
  const pages = [mapPage({ pitLoss: 1 }), chartsPage, carPage].map(view => parts(view, field, { number }).slice(1))
  t.notMatch(JSON.stringify(pages, ['html', 'lean', 'frame', 'children']), '<b>')
  t.match(JSON.stringify(pages, ['html']), '&lt;b&gt;')
})

t.test("a lapped car's gap is carried on from its lap times", async t => {
  const field = race().car('1', { position: 1 }).car('7', { position: 2 })
  const gaps = [{ ms: 60_000, laps: 0 }, { ms: 80_000, laps: 0 }, ...Array(2).fill({ ms: null, laps: 1 })]
  for (const [index, gap] of gaps.entries()) {
    const laps = index + 1
    field.car('1', { laps, lastLapMs: laps > 1 ? 90_000 + laps : undefined })
    field.car('7', { laps, lastLapMs: laps > 1 ? 110_000 + laps : undefined, gap })
  }
  t.match(words(chartsPage, field), '+120 s')
})

t.test('a line leads to its own name, though the order has changed since the last lap', async t => {
  const field = race().laps('7', 2, '1:30').laps('12', 2, '1:31').car('7', { position: 2 }).car('12', { position: 1 })
  const chart = html(chartsPage, field)
  t.match(chart, /<title>7<\/title><path class="trace" d="[^"]* 960 10"[^>]*><path class="onward" d="M960 10 1000 30"/)
  t.match(chart, /y="34">7</)
})

t.test('a large field is charted by its leaders, thinned, and any car can be asked for', async t => {
  const field = race()
  for (let laps = 1; laps <= 300; laps++) {
    const cars = Array.from({ length: 30 }, (_, car) => ({
      number: `${car + 1}`,
      laps,
      totalMs: laps * (90_000 + car),
    }))
    field.wait('1:30').read({ session: { kind: 'race' }, cars })
  }
  const traces = query => [...html(chartsPage, field, query).matchAll(/class="trace" d="([^"]*)"/g)].map(([, d]) => d)
  t.match(words(chartsPage, field), 'the first 24 of 30')
  t.ok(traces({}).length === 48 && traces({})[0].split(' ').length / 2 < 130)
  t.same(
    traces({ cars: '30', laps: '10' }).map(d => d.split(' ').length / 2),
    [11, 11],
  )
})

t.test('outside a race the chart is of gaps to the fastest', async t => {
  const field = race({ kind: 'practice' }).laps('7', 2, '1:30').laps('12', 2, '1:30.25')
  t.match(words(chartsPage, field), /Gap to the fastest 7 .*12 .*\+0.250/)
})

t.test('a bad circuit or cost of a stop is refused at the start', async t => {
  const file = join(scratch(), 'circuit.geojson')
  writeFileSync(file, '{}')
  t.match(await run(['serve', '--circuit', file]), { code: 1, stderr: /circuit\.geojson.* no LineString/ })
  t.match(await run(['serve', '--pit-loss', 'long']), { code: 1, stderr: /Write it as 22\.5/ })
})

t.test('in a browser', needs('chromium'), async t => {
  const [node, open] = await Promise.all([startNode(t, ['--pit-loss', '20', '--silence', '600']), startBrowser(t)])
  const field = withAStop()
  const send = driven => {
    driven.snapshot()
    return node.push(
      driven.readings
        .splice(0)
        .map(({ reading }) => classificationXml(reading))
        .join(''),
    )
  }
  await send(field)
  const SMALL = { viewport: { width: 320, height: 640 } }

  await t.test('each page fits a small phone and satisfies axe-core, in both themes', async t => {
    const found = []
    for (const path of ['/map?', '/charts?', '/cars/7?vs=12&']) {
      for (const choices of ['', 'theme=light&lang=de']) {
        const page = await open(node.url + path + choices, SMALL)
        found.push(...(await violations(page)), ...page.errors, ...((await scrollsSideways(page)) ? [path] : []))
        await page.close()
      }
    }
    t.same(found, [])
  })

  await t.test('the comparison is a plain form, and its page stays live', async t => {
    const page = await open(`${node.url}/cars/7`)
    await page.selectOption('[name=vs]', '12')
    await page.click('.pick button')
    await page.waitForSelector('text=Lap by lap')
    await send(field.laps('7', 1, '1:28.765'))
    await page.waitForSelector('#car-record >> text=1:28.765')
    t.match(page.url(), /\/cars\/7\?vs=12$/)
  })

  await t.test('a car moves along the track between two versions', async t => {
    await send(race({ name: 'Second race' }).laps('7', 1, '10:00'))
    const page = await open(`${node.url}/map`)
    const seen = new Set()
    const place = () => page.getAttribute('[data-mark="car 7"]', 'transform')
    await until('the car to move', async () => seen.add(await place()).size > 3)
    t.same(page.errors, [])
  })
})
