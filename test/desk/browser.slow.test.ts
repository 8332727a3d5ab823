import t from 'tap'
import { DESKTOP, scrollsSideways, startBrowser, violations } from '../rig/browser.js'
import { needs } from '../rig/needs.js'
import { classification, PASSWORD, startDesk } from './rig.js'

const SMALL_PHONE = { viewport: { width: 320, height: 640 }, colorScheme: 'dark' }

async function press(page, name: string) {
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name, exact: true }).click()])
}

async function faults(page) {
  return [...page.errors, ...(await violations(page)), ...((await scrollsSideways(page)) ? ['scrolls sideways'] : [])]
}

t.test('the desk in a browser', needs('chromium'), async t => {
  const [node, open] = await Promise.all([startDesk(t), startBrowser(t)])
  const signedIn = async (name: string, options) => {
    const page = await open(`${node.url}/desk`, options)
    t.same(await faults(page), [])
    await page.getByLabel('Name').fill(name)
    await page.getByLabel('Password').fill(PASSWORD)
    await press(page, 'Sign in')
    return page
  }
  const control = await signedIn('control', DESKTOP)
  const phone = await signedIn('press', SMALL_PHONE)

  await t.test('a wrong form keeps what was typed and says what is wrong', async t => {
    await control.getByRole('link', { name: 'Driver Seven' }).click()
    await control.getByLabel('Lap', { exact: true }).fill('3')
    await control.getByLabel('Lap time').fill('1.29,5"><b>')
    await press(control, 'Set time')
    t.match(await control.getByRole('alert').textContent(), '"1.29,5"><b>" is not a lap time')
    t.equal(await control.getByLabel('Lap time').inputValue(), '1.29,5"><b>')
    t.same(await faults(control), [])
    await control.getByLabel('Lap time').fill('1:29,5')
    await press(control, 'Set time')
    t.has((await node.json()).fastestLap, { number: '7', ms: 89_500 })
  })

  await t.test('an operator makes each correction with its form, and undoes one', async t => {
    const fill = async (label: string, text: string, button: string) => {
      await control.getByLabel(label).first().fill(text)
      await press(control, button)
    }
    await press(control, 'Delete lap 3')
    await press(control, 'Reinstate lap 3')
    await fill('Name', '<i>Driver 7</i>', 'Set name')
    await fill('Class', 'GT', 'Set class')
    await fill('Penalty in seconds', '5', 'Add penalty')
    await fill('Position, held', '1', 'Set position')
    await press(control, 'Disqualify')
    await press(control, 'Undo: Car 7: disqualified')
    await fill('Message', 'Car 7 leads', 'Send')
    await fill('Session name', 'Final', 'Rename')
    for (const button of ['Set kind', 'End session', 'Mark official', 'Hide from results']) await press(control, button)
    t.match(await node.json(), {
      session: { name: 'Final', status: 'official' },
      rows: [{ name: '<i>Driver 7</i>', class: 'GT', totalMs: 278_000, corrected: true }],
    })
    t.equal(await control.locator('#corrections li').count(), 14)
    t.equal(await control.locator('main i').count(), 0)
    t.same(await faults(control), [])
  })

  await t.test('what needs a look appears by itself, and leaves a half-typed message alone', async t => {
    await control.getByLabel('Message').fill('Safety c')
    await node.push(classification('Race', '4:38.000'))
    await control.getByText('The timekeeper has since changed this too').waitFor()
    t.equal(await control.getByLabel('Message').inputValue(), 'Safety c')
  })

  await t.test('two people editing one post do not overwrite each other unawares', async t => {
    await phone.getByLabel('New post').fill('Rain\n\n  at turn 1')
    await press(phone, 'Post')
    await press(phone, 'Pin')
    t.same(await faults(phone), [])
    await control.getByRole('link', { name: 'Posts' }).click()
    for (const page of [phone, control]) await page.getByRole('link', { name: 'Edit' }).click()
    t.equal(await phone.getByLabel('Your text').inputValue(), 'Rain\n\n  at turn 1')
    await control.getByLabel('Your text').fill('Drizzle')
    await press(control, 'Save')
    await phone.getByLabel('Your text').fill('Heavy rain')
    await press(phone, 'Save')
    t.same(
      [await phone.textContent('#current'), await phone.getByLabel('Your text').inputValue()],
      ['Drizzle', 'Heavy rain'],
    )
    t.same(await faults(phone), [])
    await press(phone, 'Save')
    t.match((await node.desk('/desk/posts')).posts, [{ text: 'Heavy rain', pinned: true, revision: 3 }])
    await phone.getByText('Withdraw…').click()
    await press(phone, 'Withdraw for good')
    t.same((await node.desk('/desk/posts')).posts, [])
  })

  await t.test("the operator's pages fit a small phone", async t => {
    await control.setViewportSize(SMALL_PHONE.viewport)
    await control.emulateMedia({ colorScheme: 'dark' })
    for (const path of ['', '/cars/7', '/sessions']) {
      await control.goto(`${node.url}/desk${path}`)
      t.same(await faults(control), [], path)
    }
  })

  await t.test('the operator is told of a new session, and a message typed before it goes to the new one', async t => {
    await control.goto(`${node.url}/desk`)
    await node.push(classification('Race Two'))
    await control.getByText('A new session has begun').waitFor()
    await control.getByLabel('Message').fill('Pit exit open')
    await press(control, 'Send')
    t.match(await node.desk(), { session: { name: 'Race Two' }, corrections: [{ text: 'Pit exit open' }] })
  })

  await t.test('an implausible time is asked about, and a decision takes its reason', async t => {
    await control.goto(`${node.url}/desk/cars/7`)
    await control.getByLabel('Lap', { exact: true }).fill('3')
    await control.getByLabel('Lap time').fill('5.500')
    await press(control, 'Set time')
    t.match(await control.getByRole('alert').textContent(), /5.500 is far below .* Is it right\?/)
    t.same([(await node.json()).fastestLap.ms, await faults(control)], [90_000, []])
    await press(control, 'Yes, do it')
    t.equal((await node.json()).fastestLap.ms, 5500)

    await control.getByLabel('Laps to take off').fill('1')
    await control.locator('#laps-off-form').getByLabel('Reason').fill('Cut the chicane')
    await press(control, 'Take off')
    await control.getByLabel('Outcome').selectOption('Did not finish')
    await press(control, 'Set outcome')
    await control.getByLabel('A missed stop').fill('2')
    await press(control, 'Add stop')
    await press(control, 'Strike stop on lap 2')
    t.match((await node.desk()).corrections, [
      { type: 'strike-stop', lap: 2 },
      { type: 'add-stop', lap: 2 },
      { type: 'did-not-finish', car: '7' },
      { type: 'laps-off', laps: 1, reason: 'Cut the chicane' },
    ])
  })

  await t.test('unsent text outlasts a reload and a lapsed sign-in, and is gone once it is sent', async t => {
    const typed = () => phone.getByLabel('New post').inputValue()
    await phone.getByLabel('New post').fill('A long piece')
    await phone.reload()
    t.equal(await typed(), 'A long piece')
    await phone.context().clearCookies()
    await press(phone, 'Post')
    t.equal(await phone.getByLabel('What you wrote').inputValue(), 'A long piece')
    await phone.evaluate('sessionStorage.clear()')
    await phone.getByLabel('Name').fill('press')
    await phone.getByLabel('Password').fill(PASSWORD)
    await press(phone, 'Sign in')
    t.equal(await typed(), 'A long piece', 'the server alone hands it back')
    await phone.getByLabel('New post').fill('A longer piece')
    await press(phone, 'Post')
    t.equal(await typed(), '')
    await phone.getByLabel('New post').fill('The next')
    await phone.reload()
    t.equal(await typed(), 'The next')
  })

  await t.test('the set-up pages fit a small phone, and keep what was typed', async t => {
    for (const path of ['/feed', '/relay', '/accounts', '/channels', '/files', '/event']) {
      await control.goto(`${node.url}/desk${path}`)
      t.same(await faults(control), [], path)
    }
    await control.getByLabel('Name of the event').fill('Spring "Cup"')
    await control.getByLabel('Time zone').fill('Knockhill')
    await press(control, 'Save')
    t.match(await control.getByRole('alert').textContent(), '"Knockhill" is not a time zone')
    t.equal(await control.getByLabel('Name of the event').inputValue(), 'Spring "Cup"')
  })

  await t.test('the health line says when the node is lost, and when it is back', async t => {
    await control.goto(`${node.url}/desk`)
    node.child.kill('SIGSTOP')
    await control.getByText('The server does not answer').waitFor()
    t.equal(await control.locator('#health.stale').count(), 1)
    node.child.kill('SIGCONT')
    await control.getByText('The server does not answer').waitFor({ state: 'hidden' })
    await press(control, 'Sign out')
    t.equal((await control.goto(`${node.url}/desk`)).status(), 401)
  })
})
