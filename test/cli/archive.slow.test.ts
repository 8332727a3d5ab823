import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parse } from 'csv-parse/sync'
import t from 'tap'
import { scrollsSideways, startBrowser, violations } from '../rig/browser.js'
import { simulated, table } from '../rig/feed.js'
import { needs, sharedPath } from '../rig/needs.js'
import { run, scratch, startNode, TOKEN } from '../rig/node.js'
import { until } from '../rig/until.js'

const QUIET = ['--silence', '3600']
const sessionsOf = async node => (await node.json('/api/v1/sessions')).sessions

async function weekend(t) {
  const node = await startNode(t, QUIET)
  await node.push(simulated(400).join(''))
  const race = await node.json()
  await node.push(table(['44', '007'], 2, { name: 'Race', key: 'second', flag: 'chequered', phase: 'finished' }))
  await until('the archive', async () => (await sessionsOf(node)).length === 2)
  return { node, race, id: race.session.id }
}

t.test('a finished session keeps its classification and every lap, as JSON and CSV', async t => {
  const { node, race, id } = await weekend(t)
  t.same(
    (await sessionsOf(node)).map(session => session.id),
    [id, `${id}-2`],
  )
  t.strictSame((await node.json(`/api/v1/sessions/${id}`)).rows, race.rows)
  const { laps } = await node.json(`/api/v1/sessions/${id}/laps`)
  t.equal(
    laps.length,
    race.rows.reduce((sum, row) => sum + row.laps, 0),
  )
  const lines = parse(await node.text(`/api/v1/sessions/${id}/laps.csv`), { columns: true })
  t.same(
    lines.map(line => [line.number, line.lap, line.ms]),
    laps.map(lap => [lap.number, lap.lap, lap.ms ?? '']),
  )
  t.equal(parse(await node.text(`/api/v1/sessions/${id}.csv`)).length, 23)
  t.equal((await node.get('/api/v1/sessions/1906-06-26-race')).status, 404)
})

t.test('the pages list it, and play it again from any lap', needs('chromium'), async t => {
  const { node, race, id } = await weekend(t)
  const open = await startBrowser(t)
  for (const path of [
    '/sessions',
    `/sessions/${id}`,
    `/sessions/${id}/laps?theme=light`,
    `/sessions/${id}/replay?lang=de`,
  ]) {
    const page = await open(node.url + path, { viewport: { width: 320, height: 600 } })
    t.same([await scrollsSideways(page), ...(await violations(page)), ...page.errors], [false], path)
  }
  const page = await open(`${node.url}/sessions/${id}/replay`, { javaScriptEnabled: false })
  await page.fill('[name=lap]', '2')
  await page.click('[name=play]')
  await page.waitForURL(/lap=3/)
  t.equal(await page.textContent('#r1 .laps'), '3')
  await page.goto(`${node.url}/sessions/${id}`)
  await page.click('#r1 .name a')
  t.match(await page.textContent('main'), race.rows[0].name, "a car's page comes from the archive too")
})

t.test('an export holds the last session too, and every link in it leads to one of its files', async t => {
  const { node, id } = await weekend(t)
  const site = scratch()
  await until(
    'the last session',
    async () => (await run(['export', `${id}-2`, '--data', node.data, '--to', join(site, 'one')])).code === 0,
  )
  await run(['export', '--data', node.data, '--to', join(site, 'all')])
  const pages = readdirSync(site, { recursive: true }).filter(name => name.endsWith('.html'))
  const linksOf = name =>
    [...readFileSync(join(site, name), 'utf8').matchAll(/(?:href|src)="([^"#]+)/g)].map(match => match[1])
  t.equal(pages.length, 41)
  t.same(
    pages.flatMap(name => linksOf(name).filter(link => !existsSync(join(site, dirname(name), link)))),
    [],
  )
  t.strictSame(
    JSON.parse(readFileSync(join(site, 'all', id, 'laps.json'))),
    await node.json(`/api/v1/sessions/${id}/laps`),
  )
  t.match(await run(['export', 'monaco', '--data', node.data, '--to', site]), {
    code: 1,
    stderr: `no session "monaco". The latest are: ${id}`,
  })
})

t.test('a backup of a running node restores its table and its archive', async t => {
  const { node, id } = await weekend(t)
  const data = join(scratch(), 'copy')
  t.match(await run(['backup', '--data', node.data, '--to', data]), { code: 0, stderr: /^$/ })
  const restored = await startNode(t, QUIET, { data })
  for (const path of ['/api/v1/live', '/api/v1/sessions', `/api/v1/sessions/${id}/laps`])
    t.strictSame(await restored.json(path), await node.json(path), path)
  t.match(await run(['backup', '--data', node.data, '--to', data]), { code: 1, stderr: 'is not empty' })
})

t.test('an import shows on a running node, and importing twice adds nothing', async t => {
  const node = await startNode(t)
  const recording = join(scratch(), 'heats.xml')
  writeFileSync(recording, ['a', 'b'].map(key => table(['1', '2'], 3, { name: 'Heat', key })).join(''))
  const importing = () => run(['import', recording, '--data', node.data, '--event', 'Club day'])
  t.match((await importing()).stdout, /^(\S+ {2}imported\n){2}$/)
  t.match((await importing()).stdout, /^(\S+ {2}already in the archive\n){2}$/)
  t.same(
    (await sessionsOf(node)).map(({ name, event }) => [name, event]),
    [
      ['Heat', 'Club day'],
      ['Heat', 'Club day'],
    ],
  )
})

t.test('a whole Friday leaves its eleven sessions, imported or live', needs('shared'), async t => {
  const name = 'road-america-2025-friday.txt.gz'
  const recording = sharedPath('feeds/rmonitor', name)
  const expected = JSON.parse(readFileSync(sharedPath('feeds/rmonitor/expected.json')))[name].sessions
  const [imported, live] = [await startNode(t), await startNode(t)]
  await run(['import', recording, '--data', imported.data])
  await run(['replay', recording, '--to', `${live.url}/ingest`, '--token', TOKEN, '--interval', '0'])
  for (const node of [imported, live]) {
    await until('the archive', async () => (await sessionsOf(node)).length >= expected.length)
    const results = await Promise.all((await sessionsOf(node)).map(({ id }) => node.json(`/api/v1/sessions/${id}`)))
    t.same(
      results.map(({ session, rows, fastestLap }) => [
        session.name,
        rows.map(row => [row.number, row.laps]),
        fastestLap,
      ]),
      expected.map(({ session, order, laps, fastest }) => [
        session,
        order.map(number => [number, laps[number]]),
        fastest,
      ]),
    )
  }
})
