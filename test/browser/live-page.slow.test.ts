import { setTimeout as sleep } from 'node:timers/promises'
import t from 'tap'
import { DESKTOP, PHONE, shownVersion, startBrowser } from '../rig/browser.js'
import { simulated, table } from '../rig/feed.js'
import { needs } from '../rig/needs.js'
import { startNginx } from '../rig/nginx.js'
import { startNode } from '../rig/node.js'
import { metric } from '../rig/stream.js'
import { until } from '../rig/until.js'

const QUIET = ['--silence', '3600']

/** Everything in the page that is live, but for the ticking clock. */
const content = page =>
  page.evaluate(() => {
    const main = document.querySelector('main').cloneNode(true)
    for (const moving of main.querySelectorAll('#clock, #trouble, #live')) moving.remove()
    return main.innerHTML.split('<')
  })
const order = page => page.$$eval('#timing tbody tr', rows => rows.map(row => row.dataset.car).join())

t.test('the live page', needs('chromium'), async t => {
  const open = await startBrowser(t)
  const equalsFreshLoad = async (t, page, node) => {
    const caughtUp = page => until('a page', async () => (await shownVersion(page)) === (await node.json()).version)
    await caughtUp(page)
    // nginx may serve a page of a second ago.
    const fresh = await open(page.url())
    await caughtUp(fresh)
    t.same(await content(page), await content(fresh))
    t.same(page.errors, [])
    await fresh.close()
  }
  const marked = async page => {
    await page.evaluate('window.untouched = true')
    return () => page.evaluate('window.untouched === true')
  }

  t.test(
    'equals a fresh load after overtakes, joins, leaves and a new session, behind nginx',
    needs('nginx'),
    async t => {
      const node = await startNode(t, QUIET)
      await node.push(table(['1', '2', '3'], 1))
      const page = await open((await startNginx(t, [node.port])).url)
      const neverReloaded = await marked(page)
      const steps = [
        [['2', '1', '3'], 2],
        [['2', '007', '1', '3'], 2],
        [['3', '007'], 3],
      ]
      for (const step of steps) {
        await node.push(table(...step))
        await equalsFreshLoad(t, page, node)
        t.equal(await order(page), step[0].join())
      }
      t.ok(await neverReloaded())
      await node.push(table(['9', '3'], 0, { name: 'Practice', kind: 'practice' }))
      await until('the new title', async () => (await page.title()).includes('Practice'))
      await equalsFreshLoad(t, page, node)
      t.equal(await order(page), '9,3')
    },
  )

  t.test('takes the patches of steps that it missed in a row, a new layout among them', async t => {
    const node = await startNode(t, QUIET)
    await node.push(table(['1', '2'], 1))
    const [busy, other] = [await open(`${node.url}/?pace=full`), await open(`${node.url}/?pace=full`)]
    const shows = (page, cars) => until('the page', async () => (await order(page)) === cars.join())
    const race = async (pages, ...standing) => {
      await node.push(table(...standing))
      for (const page of pages) await shows(page, standing[0])
    }
    await race([busy, other], ['2', '1'], 2)
    const slowLink = {}
    const held = new Promise(resolve => Object.assign(slowLink, { resolve }))
    const answers = []
    busy.on('response', async response => /fragments/.test(response.url()) && answers.push(await response.text()))
    await busy.route('**/fragments/**', route => held.then(() => route.continue()))
    await race([other], ['1', '2'], 3)
    await race([other], ['2', '1'], 4)
    await race([other], ['1', '3', '2'], 5)
    await race([other], ['3', '1', '2'], 6)
    slowLink.resolve()
    await equalsFreshLoad(t, busy, node)
    t.match(answers.at(-1), /^\[\[/)
  })

  t.test(
    'swaps riding rows without a pull, when busy too, and pulls when it has missed some',
    needs('nginx'),
    async t => {
      const node = await startNode(t, [...QUIET, '--notices', 'rows'])
      await node.push(table(['1', '2']))
      const pulls = []
      const page = await open(`${(await startNginx(t, [node.port])).url}/?pace=full`)
      const caughtUp = () => until('the page', async () => (await shownVersion(page)) === (await node.json()).version)
      await until('the stream', () => metric(node, 'livetiming_streams{channel="default"}'))
      await node.push(table(['2', '1', '3'], 4))
      await caughtUp()
      page.on('request', request => /[?&]v=/.test(request.url()) && pulls.push(request.url()))
      // The notices pile up while it stands still, and it is busy with the first when the others are handed to it.
      const devtools = await page.context().newCDPSession(page)
      await devtools.send('Debugger.enable')
      await devtools.send('Debugger.pause')
      for (let lap = 5; lap < 12; lap++) await node.push(table(['2', '1', '3'], lap))
      await devtools.send('Debugger.resume')
      await caughtUp()
      t.same(pulls, [])
      const hide = hidden =>
        page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true })
        document.dispatchEvent(new Event('visibilitychange'))`)
      await hide(true)
      for (const document of simulated(60)) await node.push(document)
      await hide(false)
      await equalsFreshLoad(t, page, node)
      t.not(pulls.length, 0)
      await page.close()
    },
  )

  t.test('on a slow device and a lossy link, pulls one at a time and still ends right', async t => {
    const node = await startNode(t, QUIET)
    const [first, ...documents] = simulated(200)
    await node.push(first)
    const pulls = { made: 0, open: 0, most: 0 }
    const page = await open(node.url, PHONE, page =>
      page.route('**/fragments/**', async route => {
        pulls.most = Math.max(pulls.most, ++pulls.open)
        await sleep(150)
        pulls.open--
        await (++pulls.made === 3 ? route.abort() : route.continue())
      }),
    )
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 6 })
    for (const document of documents) await Promise.all([node.push(document), sleep(20)])
    await equalsFreshLoad(t, page, node)
    t.equal(pulls.most, 1)
    t.ok(pulls.made < documents.length, 'versions that it was too busy for were skipped')
    await page.close()
  })

  t.test('says when the connection is lost, and carries on after a restart', async t => {
    const node = await startNode(t, QUIET)
    await node.push(table(['1', '2']))
    const page = await open(node.url)
    const neverReloaded = await marked(page)
    await node.stop()
    t.match(await page.locator('#trouble:visible').textContent(), /Connection lost at \d\d:\d\d:\d\d/)
    t.equal(await order(page), '1,2')
    const again = await startNode(t, [...QUIET, '--port', `${node.port}`], { data: node.data })
    await again.push(table(['2', '1'], 4))
    await equalsFreshLoad(t, page, again)
    t.same([await page.isVisible('#trouble'), await neverReloaded()], [false, true])

    await again.stop()
    const release = await startNode(t, [...QUIET, '--port', `${node.port}`, '--columns', 'position,name'], {
      data: node.data,
    })
    await until('a reload into the new epoch', async () => (await page.locator('#timing th').count()) === 2)
    await equalsFreshLoad(t, page, release)
  })

  t.test('keeps up on each step down', async t => {
    const node = await startNode(t, QUIET)
    const full = await startNode(t, [...QUIET, '--max-streams', '0'])
    const push = document => Promise.all([node.push(document), full.push(document)])
    await push(table(['1', '2']))
    const polling = {
      'a node with no room for a stream': await open(full.url),
      'no EventSource': await open(node.url, DESKTOP, page => page.addInitScript('delete window.EventSource')),
      'a stream held back': await open(node.url, DESKTOP, page => page.route('**/events?*', () => {})),
    }
    const checks = await Promise.all(Object.values(polling).map(marked))
    const broken = script => page =>
      page.route(script, route => route.fulfill({ contentType: 'text/javascript', body: '=> not script' }))
    const refreshing = {
      'no script': await open(node.url, { javaScriptEnabled: false }),
      'script that does not parse': await open(node.url, DESKTOP, broken('**/*.js')),
      'htmx that does not parse': await open(node.url, DESKTOP, broken('**/htmx-core.js')),
    }
    await push(table(['2', '1'], 4))
    for (const [name, page] of Object.entries({ ...polling, ...refreshing }))
      t.ok(await until(name, async () => (await page.getAttribute('#r1', 'data-car')) === '2'), name)
    t.same(await Promise.all(checks.map(check => check())), [true, true, true], 'polling needs no reload')
  })

  t.test('the clock ticks with no new version', async t => {
    const node = await startNode(t, QUIET)
    await node.push(table(['1'], 3, {}, { clock: { remainingMs: 3_000_000, running: true } }))
    const page = await open(node.url)
    const [version, first] = [await shownVersion(page), await page.textContent('#clock')]
    await until('a tick', async () => (await page.textContent('#clock')) < first)
    t.equal(await shownVersion(page), version)
  })

  t.test("a viewer's choices stay in the URL, through a link in a swapped row too", async t => {
    const node = await startNode(t, QUIET)
    await node.push(table(['1', '2']))
    const page = await open(`${node.url}/?theme=light`)
    await page.fill('[name=follow]', '2')
    await page.click('footer button')
    await page.waitForURL(/follow=2/)
    await node.push(table(['2', '1'], 4))
    await until('the overtake', async () => (await order(page)) === '2,1')
    const outlines = await page.$$eval('#timing tbody tr', rows => rows.map(row => getComputedStyle(row).outlineStyle))
    t.same([outlines, page.errors], [['solid', 'none'], []])
    await page.click('#r1 .name a')
    await page.waitForURL(/cars/)
    t.equal(page.url(), `${node.url}/cars/2?follow=2&theme=light`)
  })
})
