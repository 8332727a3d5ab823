import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import t from 'tap'
import { soak } from '../../bench/soak/soak.js'
import { LANGUAGES } from '../../lib/delivery/render/words.js'
import { PHONE, scrollsSideways, startBrowser, violations } from '../rig/browser.js'
import { simulated, table } from '../rig/feed.js'
import { needs, sharedPath } from '../rig/needs.js'
import { startNode, TOKEN } from '../rig/node.js'
import { until } from '../rig/until.js'

const sized = (width, height) => ({ viewport: { width, height } })
const visible = (page, selector, read) => page.locator(`${selector}:visible`).evaluateAll(read)

t.test('the screens', needs('chromium'), async t => {
  const open = await startBrowser(t)
  const node = await startNode(t, ['--silence', '3600'])
  await node.push(simulated(1300).join(''))

  const firstLoads = async (t, url, languages) => {
    const regional = { pt: 'pt-BR', zh: 'zh-CN' }
    for (const language of languages) {
      const page = await open(url, { ...sized(360, 740), locale: regional[language] ?? language })
      const loads = await page.evaluate(() =>
        [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')].map(load =>
          load.toJSON(),
        ),
      )
      // An update may have come by now, and is no part of the first load.
      const first = loads.filter(load => !load.name.includes('/fragments/'))
      const bytes = first.reduce((sum, load) => sum + load.transferSize, 0)
      t.ok(bytes > 20_000 && bytes <= 30_000, `${language}: ${bytes} bytes`)
      const foreign = loads.filter(load => !load.name.startsWith(url))
      t.same([await page.getAttribute('html', 'lang'), foreign, await scrollsSideways(page)], [language, [], false])
      await page.context().close()
    }
  }

  t.test("in each browser's language, the first load is at most 30 kB, all from our own host, and fits", t =>
    firstLoads(t, node.url, LANGUAGES),
  )

  t.test(
    'and so it is with the large field of a club race, in the language of most bytes',
    needs('shared'),
    async t => {
      const club = await startNode(t, ['--silence', '3600'])
      await club.push(gunzipSync(readFileSync(sharedPath('feeds/rmonitor/ldrl-2021-race-relayed.txt.gz'))))
      await firstLoads(t, club.url, ['ja'])
    },
  )

  t.test("a viewer chooses among thirteen languages, with script and without, over the browser's", async t => {
    for (const javaScriptEnabled of [true, false]) {
      const page = await open(`${node.url}/?theme=light`, { ...PHONE, locale: 'sv-SE', javaScriptEnabled })
      t.equal(await page.locator('.languages a:visible').count(), 13)
      for (const [name, language, timing] of [
        ['Français', 'fr', 'Chronos'],
        ['English', 'en', 'Timing'],
      ]) {
        await page.getByRole('link', { name }).click()
        await page.waitForURL(`${node.url}/?lang=${language}&theme=light`)
        t.same(await page.locator('.top [aria-current], .languages [aria-current]').allTextContents(), [timing, name])
      }
      await page.context().close()
    }
  })

  t.test("a phone's classic set leaves out number, name, interval and last lap", async t => {
    const page = await open(`${node.url}/?set=classic`, sized(320, 600))
    t.same(await visible(page, '#timing th', cells => cells.map(cell => cell.textContent)), [
      'Pos',
      'Short',
      'State',
      'Laps',
      'Total',
      'Gap',
      'S1',
      'S2',
      'S3',
      'Stops',
    ])
  })

  t.test('nothing scrolls sideways or spills out of its column, from 320 px to 4K', async t => {
    const page = await open(`${node.url}/?lang=de`)
    for (const width of [320, 375, 599, 600, 900, 1200, 1400, 1700, 3840]) {
      await page.setViewportSize({ width, height: 800 })
      const spilling = await visible(page, '#timing, #timing td:not(.w)', boxes =>
        boxes.filter(box => box.scrollWidth > box.clientWidth + 2).map(box => box.className),
      )
      t.same([await scrollsSideways(page), spilling], [false, []], `${width} px`)
    }
  })

  t.test('axe-core finds nothing', async t => {
    for (const path of [
      '/?follow=7',
      '/?theme=light&lang=de&follow=7',
      '/kiosk?cars=7',
      '/kiosk/setup',
      '/embed?theme=light',
      '/overlay',
      '/nowhere',
    ]) {
      const page = await open(node.url + path)
      t.same([...(await violations(page)), ...page.errors], [], path)
      await page.close()
    }
  })

  t.test('the overlay has a transparent ground, and the embed its top rows', async t => {
    const overlay = await open(`${node.url}/overlay`)
    t.same(await overlay.$$eval('html, body', all => all.map(box => getComputedStyle(box).backgroundColor)), [
      'rgba(0, 0, 0, 0)',
      'rgba(0, 0, 0, 0)',
    ])
    const embed = await open(`${node.url}/embed?top=3&columns=position,name`, PHONE)
    t.equal(await embed.locator('#timing td').count(), 6)
  })

  t.test('the classification prints on one sheet of A4', async t => {
    const pdf = await (await open(node.url)).pdf({ preferCSSPageSize: true })
    t.equal(pdf.toString('latin1').match(/\/Type \/Page\b/g).length, 1)
  })

  t.test("no other page's styles break the table's cells", async t => {
    const { id } = (await node.json()).session
    for (const path of [`/sessions/${id}`, `/sessions/${id}/replay`, '/kiosk', '/embed']) {
      const page = await open(node.url + path, sized(1440, 900))
      const displays = await page.$$eval('#timing td', cells => cells.map(cell => getComputedStyle(cell).display))
      t.same(
        [...new Set(displays)].filter(display => display !== 'none'),
        ['table-cell'],
        path,
      )
      await page.close()
    }
  })

  t.test("the form builds a kiosk's URL, and a team sees its rivals and where it would rejoin", async t => {
    const page = await open(`${node.url}/kiosk/setup`)
    await page.fill('[name=cars]', (await node.json()).rows[4].number)
    for (const column of ['position', 'name', 'gap']) await page.check(`[value=${column}]`)
    await page.click('button')
    await page.waitForURL(/kiosk\?/)
    t.same(await page.locator('#timing th').allTextContents(), ['Pos', 'Name', 'Gap'])
    t.match(
      await page.textContent('#team1'),
      /P5 .*Ahead.*(closing|opening|steady).*Behind.*A stop now \([\d.]+ s\): P\d+/s,
    )
  })

  t.test('a kiosk pages a long field, pins the leaders and its own car, and fills any screen', async t => {
    const numbers = Array.from({ length: 60 }, (_, index) => `${index + 1}`)
    const field = await startNode(t, ['--silence', '3600'])
    await field.push(table(numbers))
    const page = await open(`${field.url}/kiosk?cars=44&turn=1`, sized(1280, 720))
    const seen = new Set()
    let unpinned = 0
    await until('every car to have had its turn', async () => {
      const showing = await page.$$eval('#timing tbody tr:not([hidden])', rows => rows.map(row => row.dataset.car))
      if (showing.length > 30 || !['1', '2', '3', '44'].every(number => showing.includes(number))) unpinned++
      for (const number of showing) seen.add(number)
      return seen.size === numbers.length
    })
    t.equal(unpinned, 0)
    for (const [width, height] of [
      [800, 480],
      [1080, 1920],
      [3840, 2160],
    ]) {
      await page.setViewportSize({ width, height })
      const fills = () =>
        page.evaluate(() => {
          const { bottom, right } = document.querySelector('#timing table').getBoundingClientRect()
          return right <= innerWidth && Math.abs(document.querySelector('#foot').offsetTop - bottom) < innerHeight / 50
        })
      t.ok(await until(`${width} by ${height} to be filled`, fills))
    }
    t.equal(await page.$eval('#r1', row => getComputedStyle(row).cursor), 'none')
  })

  t.test("a kiosk's nodes and listeners stay level", async t => {
    const fresh = await startNode(t)
    const samples = await soak(await open(`${fresh.url}/kiosk?cars=7`, sized(640, 360)), fresh.url, TOKEN, 200, 2)
    t.hasStrict(samples.at(-1), { nodes: samples[0].nodes, listeners: samples[0].listeners })
  })
})
