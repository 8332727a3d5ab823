// A page takes the text that patches edit from itself, so that its view is not sent twice.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import t from 'tap'
import { startRelay } from '../../bench/rig/relay.js'
import { wire } from '../../lib/delivery/render/wire.js'
import { PHONE, startBrowser } from '../rig/browser.js'
import { simulated, table } from '../rig/feed.js'
import { needs, sharedPath } from '../rig/needs.js'
import { scratch, startNode } from '../rig/node.js'
import { inFirefox, inOldWebKit } from '../rig/other-browsers.js'
import { until } from '../rig/until.js'

const QUIET = ['--silence', '3600']
const AWKWARD = { number: '1', name: `O'Neil "Fast" \\ <b> & Co\u00a0Ltd`, class: 'GT & more' }
const recording = path => readFileSync(sharedPath(`feeds/${path}`))
/** Each with a viewer's choices, which the page's links are given. */
const FEEDS = {
  'no race yet': [() => '', ''],
  'awkward names': [() => table([AWKWARD, { number: '2', class: 'P' }]), 'class=GT+%26+more&lang=fr&follow=1,2'],
  'a race with sectors, stops and a map': [() => simulated(1300).join(''), 'delay=1&theme=light'],
  'a club race with classes': [() => gunzipSync(recording('rmonitor/ldrl-2021-race-relayed.txt.gz')), ''],
  'a practice': [() => recording('orbits-xml/brasilia-practice-excerpt.xml'), 'pace=full&lang=ja'],
  orienteering: [() => recording('iof-xml/ResultList1.xml'), 'class=Men+Elite'],
}

async function livePaths(node) {
  const { detail } = await node.json('/fragments/none')
  const [first, second] = (await node.json()).rows.map(row => encodeURIComponent(row.number))
  const views = /There are: (.*)\./.exec(detail)[1].split(', ')
  const paths = views.map(view => ({ table: '/?', car: `/cars/${first}?vs=${second}&` })[view] ?? `/${view}?`)
  return [...paths, `/strategy?cars=${first}&`, `/kiosk?cars=${first}&`, `/commentary?car=${first}&`]
}

function firstDifference(ours, theirs) {
  if (ours === theirs) return undefined
  const at = [...Array(ours.length + 1).keys()].find(index => ours[index] !== theirs[index])
  return [ours, theirs].map(text => text.slice(Math.max(0, at - 60), at + 60))
}

for (const [name, [feed, choices]] of Object.entries(FEEDS)) {
  t.test(`every view's text is in its page: ${name}`, needs('chromium', 'shared'), async t => {
    const season = join(scratch(), 'season.yaml')
    writeFileSync(season, 'points: [3, 1]\ncalendar:\n  - session: Race\n')
    const node = await startNode(t, [...QUIET, '--season', season])
    if (feed()) await node.push(feed())
    const { version: newest } = await node.json()
    await until('the delay to pass', async () => (await node.json(`/api/v1/live?${choices}`)).version === newest)
    const page = await (await startBrowser(t))(node.url, PHONE, each => each.route('**/*.js', route => route.abort()))
    for (const path of await livePaths(node)) {
      await page.goto(node.url + path + choices)
      const { view, query, version, parts, sum } = await page.$eval('#live', live => ({ ...live.dataset }))
      const html = await page.evaluate(ids => ids.map(id => document.getElementById(id)?.outerHTML), parts.split(' '))
      // A sport without laps has no map, and its page pulls the whole view.
      if (name === 'orienteering' && parts.includes('map-track')) continue
      const text = (await node.json(`/fragments/${view}?as=patch&v=${version}&${query}`)).join('')
      t.same([firstDifference(wire.textOf(html.join('')), text), wire.sumOf([text])], [undefined, +sum], path)
    }
  })
}

async function firstPull(t, open) {
  const node = await startNode(t, QUIET)
  await node.push(table([AWKWARD, '2']))
  const asked = []
  const relay = await startRelay(node.port, (bytes, from) => from === 'client' && asked.push(`${bytes}`.split(' ')[1]))
  t.teardown(() => relay.close())
  const look = await open(`http://127.0.0.1:${relay.port}/?theme=light`)
  await until('the stream', () => asked.some(path => path?.startsWith('/events')))
  await node.push(table(['2', AWKWARD], 4))
  await until('the overtake', async () => (await look()).order === '2,1')
  return asked
    .filter(path => path?.startsWith('/fragments/'))
    .map(path => (path.includes('since=') ? 'patch' : 'whole'))
}

const inChromium = (t, prepare) => async url => {
  const page = await (await startBrowser(t))(url, PHONE, prepare)
  return async () => ({ order: await page.$$eval('#timing tbody tr', rows => rows.map(row => row.dataset.car).join()) })
}

t.test('the first pull is a patch in Chromium', needs('chromium'), async t =>
  t.same([...new Set(await firstPull(t, inChromium(t)))], ['patch']),
)

t.test('and in Firefox', needs('firefox', 'geckodriver'), async t =>
  t.same([...new Set(await firstPull(t, url => inFirefox(t, url)))], ['patch']),
)

t.test('and in an old WebKit', needs('phantomjs'), async t =>
  t.same([...new Set(await firstPull(t, url => inOldWebKit(t, url, 360)))], ['patch']),
)

t.test('a browser that puts attributes in another order pulls the whole view', needs('chromium'), async t => {
  const reorder = page =>
    page.addInitScript(() => {
      const { get } = Object.getOwnPropertyDescriptor(Element.prototype, 'outerHTML')
      Object.defineProperty(Element.prototype, 'outerHTML', {
        get() {
          return get.call(this).replace(/ (id="[^"]*") (class="[^"]*")/g, ' $2 $1')
        },
      })
    })
  t.equal((await firstPull(t, inChromium(t, reorder)))[0], 'whole')
})
