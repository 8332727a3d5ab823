import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import t from 'tap'
import { stillScene } from '../../../lib/delivery/render/view.js'
import { watchedIn } from '../../../lib/features/alerts/watch.js'
import { overlayPage } from '../../../lib/features/screens/overlay.js'
import { startBrowser } from '../../rig/browser.js'
import { needs, sharedPath } from '../../rig/needs.js'
import { run, startNode, TOKEN } from '../../rig/node.js'
import { sessionsOf } from '../../rig/recordings.js'

const sceneOf = async path => stillScene({ base: '', epoch: '', columns: {} }, (await sessionsOf(path)).at(-1), {})

t.test('the overlay has a time for a car that is knocked out, and no warning', needs('shared'), async t => {
  const scene = { ...(await sceneOf('feeds/f1/2024-imola-qualifying')), silentSince: 1 }
  const html = overlayPage
    .parts(scene)
    .map(part => part.html)
    .join('')
  for (const figure of ['Q2 1:15.706', 'Q1 1:16.626']) t.match(html, figure)
  t.notMatch(html, 'No word from')
})

t.test('alerts of other sports speak of no car', needs('shared'), async t => {
  for (const path of ['feeds/canoe123-xml/slalom-4-minutes.xmls.gz', 'feeds/iof-xml/ResultList1.xml']) {
    const scene = await sceneOf(path)
    const texts = watchedIn(scene, []).map(({ text }) => text)
    t.ok(texts.some(text => text.startsWith(`${scene.session.rows[0].name}: P1`)))
    t.notMatch(texts.join(), /\bCar\b/)
  }
})

t.test('the strategy kiosk has room for rivals beside four cars of our own', needs('shared', 'chromium'), async t => {
  const [node, open] = await Promise.all([startNode(t), startBrowser(t)])
  const lines = gunzipSync(readFileSync(sharedPath('results/alkamel-csv/watkins-glen-2025-6h.analysis.csv.gz')))
    .toString()
    .split('\n')
  await node.push(lines.filter(line => !(Number(line.split(';')[2]) > 40)).join('\n'))
  for (const viewport of [
    { width: 1920, height: 1080 },
    { width: 1280, height: 720 },
  ]) {
    const page = await open(`${node.url}/strategy?screen=kiosk&cars=21,021,96,1`, { viewport })
    const shown = await page.$$eval('.plan:not([hidden])', all =>
      all.filter(line => line.getBoundingClientRect().bottom <= innerHeight).map(line => line.matches('.own')),
    )
    t.same([shown.filter(own => own).length, shown.filter(own => !own).length >= 4], [4, true], `${shown.length} lines`)
  }
})

t.test('a laptop shows the commentator places gained, best laps and names', needs('shared', 'chromium'), async t => {
  const [node, open] = await Promise.all([startNode(t), startBrowser(t)])
  await run([
    'replay',
    sharedPath('feeds/f1/2026-shanghai-sprint'),
    '--to',
    `${node.url}/ingest`,
    '--token',
    TOKEN,
    '--interval',
    '0',
  ])
  const page = await open(`${node.url}/commentary`, { viewport: { width: 1366, height: 768 } })
  for (const column of ['gained', 'best_lap']) t.ok(await page.isVisible(`#r2 .${column}`), column)
  t.ok((await page.locator('#r2 .name').boundingBox()).width > 110)
})
