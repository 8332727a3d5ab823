import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PassThrough } from 'node:stream'
import t from 'tap'
import { destinationIn } from '../../../lib/feeds/relay/connection-code.js'
import { accountsFile, PASSWORD, startBare } from '../../desk/rig.js'
import { DESKTOP, PHONE, startBrowser, violations } from '../../rig/browser.js'
import { table } from '../../rig/intake.js'
import { needs } from '../../rig/needs.js'
import { launch, scratch } from '../../rig/node.js'
import { startRedis } from '../../rig/redis.js'
import { startTimekeeper } from '../../rig/relay.js'
import { until } from '../../rig/until.js'

const start = async (t, flags = [], data = undefined) =>
  startBare(t, ['--accounts', await accountsFile(), ...flags], data)

async function makeCode(node, fields, base = '') {
  const { made } = await (await node.send(`${base}/desk/relay`, fields)).json()
  return { ...made, token: destinationIn(made.code).token }
}

async function push(url, token, body = table(1)) {
  return (await fetch(url, { method: 'POST', body, headers: { Authorization: `Bearer ${token}` }, duplex: 'half' }))
    .status
}

t.test('a code pushes to its own channel, does nothing else, and is not kept', async t => {
  const node = await start(t)
  await node.send('/desk/channels', { name: 'karts' })
  const [main, karts] = [
    await makeCode(node, { label: 'Laptop' }),
    await makeCode(node, { label: 'Laptop' }, '/channels/karts'),
  ]
  t.same([main.url, karts.url], [`${node.url}/ingest`, `${node.url}/channels/karts/ingest`])
  const tries = [main, karts].flatMap(({ url }) => [main, karts].map(({ token }) => push(url, token)))
  t.same(await Promise.all(tries), [200, 401, 401, 200])
  t.same([await push(`${node.url}/desk/posts`, main.token), await push(main.url, '')], [401, 401])

  const folder = join(node.data, 'meeting')
  const kept =
    readdirSync(folder).map(name => readFileSync(join(folder, name))) + (await (await node.get('/desk/relay')).text())
  t.same([kept.includes(main.id), kept.includes(main.token), kept.includes(main.code)], [true, false, false])

  t.equal((await node.send('/desk/relay', { label: 'Laptop' })).status, 422)
  t.equal((await node.send('/desk/relay', { label: 'Other', site: 'ftp://a' })).status, 422)
  t.equal(
    (await makeCode(node, { label: 'Other', site: 'timing.example.org/desk' })).url,
    'https://timing.example.org/ingest',
  )
})

t.test('a code is revoked on every node of a cluster, in the middle of a push too', needs('redis-server'), async t => {
  const redis = await startRedis(t)
  const [one, two] = [await start(t, ['--redis', redis.url]), await start(t, ['--redis', redis.url])]
  const [lost, spare] = [await makeCode(one, { label: 'Lost' }), await makeCode(two, { label: 'Spare' })]
  const ingest = `${two.url}/ingest`
  await until('the code to work on the other node', async () => (await push(ingest, lost.token)) === 200)
  const body = new PassThrough()
  const long = push(ingest, lost.token, body)
  body.write(table(2))
  await until('the long push', async () => (await two.json()).rows[0].number === '2')
  t.equal((await one.send(`/desk/relay/${lost.id}/revoke`)).status, 200)
  await until('the code to be refused', async () => (await push(ingest, lost.token, table(2))) === 401)
  body.end(table(3))
  t.same([await long, (await two.json()).rows[0].number], [400, '2'])
  t.equal(await push(`${one.url}/ingest`, spare.token), 200)
})

t.test('from the desk to laps on the server, in a browser', needs('chromium'), async t => {
  const lap = laps => `<classification><session name="Race"/><car number="7" laps="${laps}"/></classification>`
  const [node, timekeeper, open] = [
    await start(t),
    await startTimekeeper(t, lap(1)),
    await startBrowser(t, { keepsPages: true }),
  ]
  const press = (page, name) => page.getByRole('button', { name }).click()
  const desk = await open(`${node.url}/desk/sign-in`, DESKTOP)
  await desk.getByLabel('Name').fill('control')
  await desk.getByLabel('Password').fill(PASSWORD)
  await press(desk, 'Sign in')
  await desk.waitForURL('**/desk')
  await desk.goto(`${node.url}/desk/relay`)
  await desk.getByLabel('Which PC').fill('Laptop')
  await press(desk, 'Make a connection code')
  const code = await desk.getByLabel('Connection code').inputValue()

  const relay = launch(['relay', '--page', '--data', scratch()])
  const page = await open(await until('the address', () => /http:\S+/.exec(relay.output.stdout)?.[0]), PHONE)
  await page.getByLabel('Connection code').fill(code.replace(/.{40}/g, '$&\n '))
  await press(page, 'Connect')
  await page.getByText('The code is saved').waitFor()
  await page.goBack({ waitUntil: 'commit' })
  t.equal(await page.getByLabel('Connection code').inputValue(), '', 'Back does not show the code')
  await page.reload()
  await page.getByLabel(/^Address/).fill(timekeeper.address)
  await press(page, 'Test it')
  await press(page, 'Use this address')
  await page.getByText('no new laps').waitFor()
  timekeeper.send(lap(2))
  await page.getByText('Laps are arriving').waitFor()
  await until('the lap', async () => (await node.json()).rows[0].laps === 2)
  t.same([await violations(page), page.errors], [[], []])

  await desk.getByText('Revoke…').click()
  await press(desk, 'Revoke Laptop')
  await page.getByText('The server refuses the code').waitFor()
  t.match(await relay.stop('SIGTERM'), { code: 0 })
  await page.getByText('The relay is not running').waitFor()
  t.equal(await page.getByText('Laps are arriving').count(), 0)
})
