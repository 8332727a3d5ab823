import t from 'tap'
import { classification, startDesk } from '../desk/rig.js'
import { DESKTOP, PHONE, startBrowser } from '../rig/browser.js'
import { table } from '../rig/feed.js'
import { needs } from '../rig/needs.js'
import { startNode } from '../rig/node.js'
import { until } from '../rig/until.js'

t.test('pages that were opened too early', needs('chromium'), async t => {
  const [node, open] = await Promise.all([startNode(t, ['--silence', '3600']), startBrowser(t)])
  t.equal((await node.get('/cars/7', { Accept: 'text/html' })).status, 404)
  const [live, car, booth, overlay] = await Promise.all(
    ['/', '/cars/7', '/commentary', '/overlay'].map(path => open(node.url + path)),
  )
  const titled = (page, title) => until(`the title ${title}`, async () => (await page.title()).includes(title))
  await overlay.evaluate('window.untouched = true')
  await node.push(classification('Heat 1'))
  await Promise.all([titled(live, 'Heat 1'), titled(car, 'Driver Seven'), titled(booth, 'Heat 1')])
  t.equal(await car.locator('select[name=vs] option').count(), 3)
  t.equal(await booth.locator('.booth.racing').count(), 1)

  await live.fill('#find', 'sev')
  await node.push(classification('Practice').replace('kind="race"', 'kind="practice"'))
  await titled(booth, 'Practice')
  t.equal(await booth.locator('.booth.racing').count(), 0)
  t.equal(await live.inputValue('#find'), 'sev', 'a viewer who types is left alone')
  await live.locator('#find').blur()
  await titled(live, 'Practice')
  t.ok(await overlay.evaluate('window.untouched'), 'nothing blinks on air')
})

t.test('cars as people type them, and alerts', needs('chromium'), async t => {
  const [node, open] = await Promise.all([startNode(t, ['--silence', '3600']), startBrowser(t)])
  const field = ['21', '021', '5a', ...Array.from({ length: 57 }, (_, index) => `${index + 100}`)]
  await node.push(table(field))
  const typed = encodeURIComponent('#021 5A')
  const cars = (page, rows) => page.locator(rows).evaluateAll(all => all.map(row => row.dataset.car))

  await t.test('they are found on every page that takes them', async t => {
    t.same(await cars(await open(`${node.url}/?follow=${typed}`), '#timing .starred'), ['021', '5a'])
    t.same(await cars(await open(`${node.url}/strategy?cars=${typed}`), '.plan.own'), ['021', '5a'])
    t.match(await (await open(`${node.url}/kiosk?cars=${typed}`)).locator('.card .own').allTextContents(), [
      /021/,
      /5a/,
    ])
    t.equal((await node.json('/api/v1/cars/%235A')).car.number, '5a')
  })

  await t.test('an alert has its time, covers no row and no menu, and notifies through a service worker', async t => {
    const kiosk = await open(`${node.url}/kiosk?cars=${typed}`, DESKTOP)
    const phone = await open(`${node.url}/?follow=5A`, { ...PHONE, permissions: ['notifications'] }, page =>
      page.addInitScript(() => {
        ServiceWorkerRegistration.prototype.showNotification = async function (text) {
          window.notified = [text, this.active.scriptURL]
        }
      }),
    )
    await kiosk.waitForSelector('#alerts-panel', { state: 'attached' })
    await phone.click('#alerts-open')
    await phone.evaluate("Notification.requestPermission = answer => answer('granted'); 0")
    await phone.check('[name=notify]')
    await until('the worker', () =>
      phone.evaluate('navigator.serviceWorker.getRegistrations().then(all => all[0].active)'),
    )
    await phone.click('#alerts-panel button')
    await node.push(table([...field.filter(car => car !== '5a'), '5a'], 4))
    const box = (page, selector) => page.locator(selector).first().boundingBox()
    for (const page of [kiosk, phone]) await page.waitForSelector('#alerts-shown li:visible')
    t.match(await kiosk.locator('#alerts-shown time').first().textContent(), /^\d\d:\d\d:\d\d/)
    const [rows, strip] = [await box(kiosk, '#timing table'), await box(kiosk, '#alerts-shown li')]
    t.ok(strip.y >= rows.y + rows.height - 1)
    const [menu, alert, dock] = [
      await box(phone, '.tools'),
      await box(phone, '#alerts-shown li'),
      await box(phone, '#starred'),
    ]
    t.ok(alert.y > menu.y + menu.height && alert.y + alert.height <= dock.y)
    t.match(await phone.evaluate('notified'), ['Car 5a is P60.', /notifier\.js$/])
    t.same([...kiosk.errors, ...phone.errors], [])
  })

  await t.test("the commentator's table stays where it is when a name is chosen", async t => {
    const page = await open(`${node.url}/commentary`, DESKTOP)
    const name = page.locator('#r55 .name a')
    await name.scrollIntoViewIfNeeded()
    const top = await page.evaluate('pageYOffset')
    await Promise.all([page.waitForURL(/car=/), name.click()])
    t.same([top > 0, await page.evaluate('pageYOffset')], [true, top])
  })
})

t.test('pages lead to a channel that the desk adds, and back, with the delay', needs('chromium'), async t => {
  const [node, open] = await Promise.all([startDesk(t), startBrowser(t)])
  const page = await open(`${node.url}/?delay=5`, PHONE)
  t.equal(await page.locator('.channels').count(), 0)
  await node.send('/desk/channels', { name: 'karts' })
  await page.click('.channels a:text("karts")')
  await page.waitForURL(`${node.url}/channels/karts/?delay=5`)
  await page.click('.channels a:text("Main")')
  await page.waitForURL(`${node.url}/?delay=5`)
})
