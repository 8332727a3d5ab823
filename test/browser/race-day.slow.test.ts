// A volunteer's whole day in Chromium. Beside the browser there is only `serve`, and a replay as the timing program.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { PASSWORD, startBare } from '../desk/rig.js'
import { startBrowser } from '../rig/browser.js'
import { ZONE } from '../rig/meeting.js'
import { needs, sharedPath } from '../rig/needs.js'
import { launch, scratch } from '../rig/node.js'
import { pagesOf } from '../rig/pdf.js'
import { freePort } from '../rig/ports.js'
import { until } from '../rig/until.js'

const FRIDAY = sharedPath('feeds/rmonitor/road-america-2025-friday.txt.gz')
const RACE = 'GP1/GP2/GP3'
const TIMETABLE = `8:00 Race Practice 1\n12:00 Lunch\n12:50 GTO/GTU Qualifying\n14:15 ${RACE}\n15:40 Race Practice 4`
const ENTRIES = `No\tDriver\tCar\tClass
112\tDriver Müller\tAlpha Coupé\tGP1
64\tDriver Beta\tBeta Sport\tGP1
21\tDriver Gamma\tGamma Turbo\tGP2
109\tDriver Delta\tDelta GT\tGTU`

t.test('a day of sessions, from an empty folder', needs('shared', 'chromium', 'unzip'), async t => {
  let node = await startBare(t)
  const link = await until('the link', () => /http:\S+first-operator\S+/.exec(node.output.stdout)?.[0])
  const open = await startBrowser(t)
  const desk = await open(link)
  desk.setDefaultTimeout(60_000)
  const arrive = async (clicked: Promise<void>) => {
    await Promise.all([desk.waitForEvent('load'), clicked])
    const [problem] = await desk.locator('#problem').allTextContents()
    if (problem) throw new Error(problem)
  }
  const follow = async (...names: (string | RegExp)[]) => {
    for (const name of names) await arrive(desk.getByRole('link', { name, exact: true }).first().click())
  }
  /** Fills in the form that has this button, by the beginnings of its labels, and presses it. */
  const send = async (name: string, fields = {}) => {
    const button = desk.getByRole('button', { name, exact: true })
    for (const [label, value] of Object.entries(fields)) {
      const field = desk
        .locator('form', { has: button })
        .getByLabel(new RegExp(`^\\s*${label}`))
        .first()
      await (value.label ? field.selectOption(value) : field.fill(value))
    }
    await arrive(button.click())
  }
  const shown = async () => (await desk.innerText('main')).replace(/\s+/g, ' ')
  const visit = async (path: string) => {
    await desk.goto(node.url + path)
    return shown()
  }

  await send('Make the account', { Name: 'control', Password: PASSWORD, 'The same again': PASSWORD })
  await follow('Set-up', 'Event')
  await send('Save', { 'Name of the event': 'Spring Enduro', 'Time zone': ZONE })

  const address = `127.0.0.1:${await freePort()}`
  const replay = (...pace: string[]) => {
    const sending = launch(['replay', FRIDAY, '--to', `listen://${address}`, ...pace])
    t.teardown(() => sending.stop())
    return sending
  }
  const morning = replay()
  await follow('Feed')
  await until('the test to hear the timekeeper', async () => {
    await send('Test it', { Address: address })
    return /answers, and has no cars yet/.test(await shown())
  })
  await morning.stop()
  await send('Go public')

  await follow('Meeting', 'Timetable')
  await send('Save the timetable', { 'Type it': TIMETABLE })
  await follow('Entry list')
  await send('Save the entry list', { 'Paste it': ENTRIES })
  t.equal((await replay('--interval', '0').ended).code, 0)
  const sessions = await until('the last session', async () => {
    const { sessions } = await node.json('/api/v1/sessions')
    return sessions.some(({ name }) => name === 'Race Practice 4') && sessions
  })
  t.equal(sessions.length, 11)
  const { id } = sessions.find(({ name }) => name === RACE)
  const result = async () => (await node.json(`/api/v1/sessions/${id}`)).rows
  await until('the entries to reach it', async () => JSON.stringify(await result()).includes('Driver Müller'))
  const leaders = async () => (await result()).slice(0, 3).map(({ number }) => number)

  // The day has no race, so the stewards make one of a practice.
  await follow('Sessions', RACE)
  await send('Set kind', { Kind: { label: 'Race' } })
  // Its cars did not stay out for the flag.
  await send('Set share', { 'Laps to be classified': '0' })
  t.same(await leaders(), ['38', '392', '195'])
  await follow(/^112 /)
  await send('Add penalty', { 'Penalty in seconds': '30', Reason: 'Passing under yellow' })
  await follow('Control', /^38 /)
  await send('Drop', { 'Places to drop': '2', Reason: 'Contact' })
  await follow('Control')
  await send('Mark official')
  await follow('Results', 'Sheets')
  await send('Issue as official')

  await follow('Sessions', 'GTO/GTU Qualifying', 'Results', 'Grids')
  await send('Preview', { 'For the race': 'Saturday 8 Hour', 'Places to reverse': '2' })
  await send('Publish as provisional')
  const grid = await desk.getByRole('link', { name: 'PDF' }).getAttribute('href')

  for (const name of ['GP1', 'GP2']) {
    await follow('Results', 'Championships')
    await send('Make the championship', { Name: `${name} Cup`, Class: name, 'Points, from': '25 18 15' })
    await send('Add the results', { Cells: 'Driver;Class;R1\nDriver Müller;GP1;20\nDriver Gamma;GP2;15' })
    const label = (await desk.locator('option', { hasText: RACE }).first().textContent()) ?? ''
    await send('Count it', { Session: { label } })
  }

  await node.stop('SIGKILL')
  node = await startBare(t, [], node.data)
  t.notMatch(node.output.stdout, 'first-operator')
  t.match(await visit('/desk/feed'), `tcp://${address}`, 'the sign-in and the feed outlast a kill')
  await visit('/timetable')
  t.equal(await desk.getByRole('link', { name: RACE }).getAttribute('href'), `/sessions/${id}`)
  t.same(await leaders(), ['392', '195', '38'])
  t.match(await visit('/home'), /GP1\/GP2\/GP3 .{10,25} Official result 1 392 Team 19/)
  t.match(await visit(`/cars/112?session=${id}`), 'Driver Müller')

  const pdf = async (path: string) => Buffer.from(await (await node.get(path)).arrayBuffer())
  const textOf = async (bytes: Buffer) => (await pagesOf(bytes)).join(' ').replace(/\s+/g, ' ')
  const sheet = await pdf(`/sessions/${id}/papers/classification-1.pdf`)
  const printed = await textOf(sheet)
  t.match(printed, /^Spring Enduro Official .* 1 392 Team 19 .* 3 38 Team 16 .* 7 112 Team 6 .*Driver Müller/)
  t.match(printed, '112 Team 6 30 s added Passing under yellow')
  t.match(printed, /38 Team 16 .*2 places.* Contact/i)
  t.match(await textOf(await pdf(grid)), /Saturday 8 Hour .* 2:20\.199 1 70 .* 2:20\.006 2 109 /)

  const standings = async (cup: string) => {
    const { drivers } = await node.json(`/api/v1/championship?championship=${cup}`)
    return drivers.slice(0, 3).map(({ name, points }) => `${name} ${points}`)
  }
  t.same(await standings('gp1-cup'), ['Team 19 25', 'Driver Müller 20', 'Team 7 18'])
  t.same(await standings('gp2-cup'), ['Driver Gamma 40', 'Team 16 18', 'Team 9 15'])

  await visit('/desk/files')
  const [download] = await Promise.all([desk.waitForEvent('download'), desk.getByText('Download the site').click()])
  const site = scratch()
  execFileSync('unzip', ['-q', await download.path(), '-d', site])
  const exported = readdirSync(site)
  for (const name of ['index.html', 'timetable.ics', 'entries.html', 'standings-gp1-cup.pdf', 'standings-gp2-cup.pdf'])
    t.ok(exported.includes(name), name)
  const folder = exported.find(name => name.endsWith('gp1-gp2-gp3')) ?? ''
  t.ok(readFileSync(join(site, folder, 'classification-1.pdf')).equals(sheet), 'the export holds the very sheet')
})
