import t from 'tap'
import { DESKTOP, scrollsSideways, startBrowser, violations } from '../rig/browser.js'
import { table } from '../rig/feed.js'
import { needs } from '../rig/needs.js'
import { startNode } from '../rig/node.js'
import { ANALYSIS } from '../rig/results.js'
import { until } from '../rig/until.js'

const QUIET = ['--silence', '3600']
const toasts = page => page.locator('#alerts-shown li:visible span').allTextContents()
const listening = page => page.waitForSelector('#alerts-panel', { state: 'attached' })

t.test('strategy and alerts', needs('chromium'), async t => {
  const open = await startBrowser(t)

  t.test('the strategy page fits a phone and is accessible in both themes', async t => {
    const node = await startNode(t, QUIET)
    await node.push(ANALYSIS.replaceAll(';FF;', ';GF;'))
    for (const [theme, options] of [
      ['dark', DESKTOP],
      ['light', { viewport: { width: 360, height: 700 } }],
    ]) {
      const page = await open(`${node.url}/strategy?cars=04&most=0:03&theme=${theme}`, options)
      await page.click('#alerts-open')
      await page.waitForSelector('#alerts-panel')
      t.match(await page.textContent('#stints'), '45.0')
      t.same([await scrollsSideways(page), await violations(page), page.errors], [false, [], []])
      await page.close()
    }
  })

  t.test('the kiosk turns through every car of a big field, and keeps our own in sight', async t => {
    const node = await startNode(t, QUIET)
    const numbers = Array.from({ length: 30 }, (_, index) => String(index + 1))
    await node.push(table(numbers))
    const page = await open(`${node.url}/strategy?screen=kiosk&cars=28&turn=1`, {
      viewport: { width: 1280, height: 900 },
    })
    const [seen, faulty] = [new Set(), []]
    await node.push(table(numbers.toReversed(), 4))
    await until('every car', async () => {
      const lines = await page.$$eval('.plan:not([hidden])', all =>
        all.map(line => [line.dataset.car, line.getBoundingClientRect().bottom <= innerHeight]),
      )
      if (!lines.some(([car]) => car === '28') || lines.some(([, fits]) => !fits)) faulty.push(lines.join(' '))
      for (const [car] of lines) seen.add(car)
      return seen.size === numbers.length
    })
    t.match(await page.textContent('#turning'), /^\d+–\d+\/29$/)
    t.same([faulty, page.errors], [[], []])
    await page.close()
  })

  t.test('an alert is for starred cars and flags, and waits for the delay', async t => {
    const node = await startNode(t, QUIET)
    await node.push(table(['1', '7', '9']))
    const scripts = []
    const plain = await open(node.url, DESKTOP, page => page.on('request', request => scripts.push(request.url())))
    t.notMatch(scripts.join(), 'alerts', 'nothing is fetched for a viewer without stars')
    await plain.close()
    const pages = []
    for (const path of ['/?follow=7', '/kiosk?cars=7', '/?follow=7&delay=600']) pages.push(await open(node.url + path))
    await Promise.all(pages.map(listening))
    await node.push(table(['7', '9', '1'], 4, { flag: 'safety-car' }))
    for (const page of pages.slice(0, 2)) {
      await page.waitForSelector('#alerts-shown li:visible')
      t.same(await toasts(page), ['▲ Car 7 is P1.', 'Safety car'])
    }
    await pages[2].waitForResponse(/alerts/)
    await pages[2].waitForResponse(/alerts/)
    t.same(await toasts(pages[2]), [])
    t.same(
      pages.flatMap(page => page.errors),
      [],
    )
  })
})
