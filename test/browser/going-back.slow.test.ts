import t from 'tap'
import { classification, PASSWORD, startDesk } from '../desk/rig.js'
import { DESKTOP, startBrowser } from '../rig/browser.js'
import { needs } from '../rig/needs.js'
import { until } from '../rig/until.js'

/** A page that corrects its address leaves before it has loaded. */
const go = (page, way, ...values) => page[way](...values, { waitUntil: 'commit' }).catch(() => {})

async function press(page, name) {
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name, exact: true }).first().click()])
}

for (const keepsPages of [false, true]) {
  t.test(
    `a choice holds until the viewer changes it${keepsPages ? ', where pages are kept for Back' : ''}`,
    needs('chromium'),
    async t => {
      const [node, open] = await Promise.all([startDesk(t), startBrowser(t, { keepsPages })])
      const arrives = async (page, address) => {
        const wanted = node.url + address
        const there = () =>
          page.evaluate(
            "document.readyState === 'complete' && !document.documentElement.style.visibility && location.href",
          )
        await until(address, async () => (await there()) === wanted, 8000).catch(() => {})
        t.equal(await there(), wanted)
      }
      const page = await open(`${node.url}/`)
      const older = await page.context().newPage()
      await older.goto(`${node.url}/ticker`)
      await page.fill('[name=delay]', '45')
      await page.press('[name=delay]', 'Enter')
      await arrives(page, '/?follow=&delay=45')
      await page.click('text=Light theme')
      await arrives(page, '/?delay=45&theme=light')
      await page.click('a[lang=de]')
      await arrives(page, '/?delay=45&lang=de&theme=light')
      for (const address of [
        '/?delay=45&theme=light&lang=de',
        '/?follow=&delay=45&lang=de&theme=light',
        '/?delay=45&lang=de&theme=light',
      ]) {
        await page.evaluate('setTimeout(() => history.back())')
        await arrives(page, address)
      }
      await go(older, 'reload')
      await arrives(older, '/ticker?delay=45&lang=de&theme=light')

      await Promise.all([page.waitForEvent('download'), page.click('a:text-is("CSV")')]).catch(() =>
        page.evaluate('setTimeout(() => history.back())'),
      )
      await go(page, 'goto', `${node.url}/`)
      await arrives(page, '/?delay=45&lang=de&theme=light')

      await page.evaluate("document.getElementById('no-delay').click()")
      await arrives(page, '/?lang=de&theme=light')
      await older.click('.top a[href^="/charts"]')
      await arrives(older, '/charts?lang=de&theme=light')
      await go(page, 'goto', `${node.url}/?delay=10`)
      await arrives(page, '/?delay=10&lang=de&theme=light')
    },
  )
}

t.test("a journalist's words", needs('chromium'), async t => {
  const [node, open] = await Promise.all([startDesk(t), startBrowser(t)])
  const signIn = async (page, name = 'press') => {
    await page.getByLabel('Name').fill(name)
    await page.getByLabel('Password').fill(PASSWORD)
    await press(page, 'Sign in')
  }
  const posts = async (query = '') => (await node.desk(`/desk/posts${query}`)).posts
  const texts = async query => (await posts(query)).map(({ text }) => text)
  const page = await open(`${node.url}/desk`, DESKTOP)
  await signIn(page)
  const [box, edited] = [page.getByLabel('New post'), page.getByLabel('Your text')]
  const edit = async () => {
    await page.goto(`${node.url}/desk/posts`)
    await page.getByRole('link', { name: 'Edit' }).first().click()
  }

  await t.test('Back brings the unsent post, and not the one that was sent', async t => {
    await box.fill('First')
    await press(page, 'Post')
    await box.fill('Unsent')
    await page.goBack()
    t.equal(await box.inputValue(), 'Unsent')
    await box.fill('')
  })

  await t.test("Back does not put old text under a colleague's revision", async t => {
    await edit()
    await edited.fill('Mine')
    await press(page, 'Save')
    await node.send(`/desk/posts/${(await posts())[0].id}`, { text: 'Theirs', revision: 2 })
    await page.goBack()
    t.equal(await edited.inputValue(), 'Theirs')
  })

  await t.test('a stale list withdraws no newer text', async t => {
    await page.goto(`${node.url}/desk/posts`)
    await node.send(`/desk/posts/${(await posts())[0].id}`, { text: 'Newer', revision: 3 })
    await page.click('summary')
    await press(page, 'Withdraw for good')
    t.same([await texts(), await page.textContent('.said')], [['Newer'], 'Newer'])
  })

  await t.test('an edit is still an edit after a lapsed sign-in', async t => {
    await edit()
    await edited.fill('Mended')
    await page.context().clearCookies()
    await press(page, 'Save')
    await signIn(page)
    await press(page, 'Save')
    t.same(await texts(), ['Mended'])
  })

  await t.test('a new post goes to the live session, even from the page of a past one', async t => {
    const { session } = await node.json()
    await edit()
    await node.push(classification('Race 2'))
    await press(page, 'Save')
    await box.fill('Lights out')
    await press(page, 'Post to the live session')
    t.same([await texts(), await texts(`?session=${session.id}`)], [['Lights out'], ['Mended']])
  })

  await t.test('Back after the preview and the publishing of a grid shows the page of grids', async t => {
    await node.send('/desk/corrections', { type: 'end' })
    const grids = await open(`${node.url}/desk`, DESKTOP)
    await grids.getByLabel('Name').fill('control')
    await grids.getByLabel('Password').fill(PASSWORD)
    await press(grids, 'Sign in')
    await grids.goto(`${node.url}/desk/grids`)
    await grids.getByLabel('For the race').fill('Final')
    await press(grids, 'Preview')
    await press(grids, 'Publish as provisional')
    await grids.goBack()
    t.equal(await grids.locator('h1').textContent(), 'Grids')
  })

  await t.test('an edit that a sign-out in another tab has cleared says so, and cannot be sent', async t => {
    await node.send('/desk/posts', { text: 'Old words' })
    await page.goto(`${node.url}/desk/posts`)
    await page.getByRole('link', { name: 'Edit' }).first().click()
    await page.getByLabel('Your text').fill('New words')
    const other = await page.context().newPage()
    await other.goto(`${node.url}/desk/posts`)
    await press(other, 'Sign out')
    t.match(await page.getByRole('alert').textContent(), 'whatever was typed here has been cleared')
    t.ok(await page.getByRole('button', { name: 'Save' }).isDisabled())
    await other.close()
    await page.reload()
    await signIn(page)
  })

  await t.test('signing out ends the drafts of every tab', async t => {
    const other = await page.context().newPage()
    await other.goto(`${node.url}/desk/posts`)
    await other.getByLabel('New post').fill('Off the record')
    await other.goto(`${node.url}/`)
    await box.fill('Private')
    await press(page, 'Sign out')
    await signIn(page)
    await other.goBack()
    t.same([await box.inputValue(), await other.getByLabel('New post').inputValue(), page.errors], ['', '', []])
  })
})
