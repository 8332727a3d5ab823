import t from 'tap'
import { PASSWORD } from '../../desk/rig.js'
import { PHONE, scrollsSideways, startBrowser, violations } from '../../rig/browser.js'
import { needs } from '../../rig/needs.js'
import { startRedis } from '../../rig/redis.js'
import { until } from '../../rig/until.js'
import { DAY, entries, startClub } from './rig.js'

const MEETINGS = [
  ['May meeting', '2027-05-01', 'Driver Alpha', '50'],
  ['June meeting', '2027-06-05', 'Driver Delta', '90'],
  ['July meeting', '2027-07-03', 'Driver Epsilon', '100'],
]

async function runMeeting(t, club, open, [name, day, driver, share], copy) {
  club.clock.set(`${day}T07:00Z`)
  const page = await open(`${club.node.url}/desk`, copy ? PHONE : undefined)
  const fill = (label, text) => page.getByLabel(label).first().fill(text)
  const press = button =>
    Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: button, exact: true }).click()])
  const follow = link => page.getByRole('link', { name: link, exact: true }).first().click()
  const check = async () =>
    t.same([...page.errors, ...(await violations(page)), await scrollsSideways(page)], [false], page.url())
  await fill('Name', 'control')
  await fill('Password', PASSWORD)
  await press('Sign in')

  await follow('Meeting')
  await check()
  await fill('Name', name)
  await fill('First day', day)
  await fill('Circuit', 'Club Ring')
  if (copy) await page.getByLabel('Begin with').selectOption(copy)
  await press('Make the meeting')
  await fill('Laps needed', share)
  await press('Save the meeting')
  await check()

  await follow('Timetable')
  await fill('Type it', '9:00 Qualifying\n11:00 Race')
  await press('Save the timetable')
  await follow('Notice board')
  await fill('Title', `Welcome to the ${name}`)
  await page
    .getByLabel('Signed copy')
    .setInputFiles({ name: 'a.pdf', mimeType: 'application/pdf', buffer: Buffer.from(`%PDF-1.4 ${name}`) })
  await press('Post the notice')
  await press('Withdraw')
  await press('Undo')
  t.equal(await page.getByRole('button', { name: 'Withdraw' }).count(), 1, 'a click is undone where it was made')

  club.clock.set(`${day}T09:00Z`)
  await club.race('Qualifying', { kind: 'qualifying' })
  await follow('Entry list')
  await fill(
    'Paste it',
    entries({ 1: driver, 7: 'Driver Beta', 74: 'Driver Gamma' }).replace('Number;Driver', 'Plate;Who'),
  )
  await press('Save the entry list')
  await page.getByLabel('The column "Plate"').selectOption('number')
  await page.getByLabel('The column "Who"').selectOption('driver')
  await press('Save the entry list')
  await check()
  await press('Change the ticked sessions')
  await page.getByText('Rulings in force').waitFor()
  t.equal((await club.json('/api/v1/live')).rows[0].name, driver, "a late list fills in the morning's session")

  await page.goto(`${club.node.url}/desk/grids`)
  await fill('For the race', 'Race')
  await press('Preview')
  await press('Publish as provisional')
  club.clock.set(`${day}T11:00Z`)
  await club.race('Race', { laps: { 74: 3 } })
  await page.goto(`${club.node.url}/desk`)
  await press('Mark official')
  await page.goto(`${club.node.url}/desk/papers`)
  await press('Issue as official')
  await page.getByText('Saved.').waitFor()
  await page.context().close()
}

/** Every page, document and answer that the meeting's home leads to and that is the meeting's own. */
async function everything(club, id) {
  const { sessions } = await club.json(`/api/v1/meetings/${id}`)
  const paths = new Set([
    `/meetings/${id}`,
    `/api/v1/meetings/${id}`,
    '/notices/bulletin-1.pdf',
    ...sessions.map(each => `/api/v1/sessions/${each.id}/papers`),
  ])
  const seen = {}
  for (const path of paths) {
    const answer = await club.get(path, { Accept: path.startsWith('/api') ? 'application/json' : 'text/html' })
    const type = answer.headers.get('Content-Type')
    const text = Buffer.from(await answer.arrayBuffer()).toString(type.includes('pdf') ? 'base64' : 'utf8')
    // A version says when it was last worked out, and is no part of the record.
    seen[path] = [answer.status, text.replace(/"version":\d+/, '').replaceAll(club.node.url, '')]
    for (const [, href] of type.includes('html') ? text.matchAll(/href="([^"#?]+)"/g) : [])
      if (href.includes(id) && !href.includes('replay')) paths.add(href)
  }
  return seen
}

for (const nodes of [1, 2]) {
  const programs = nodes > 1 ? needs('chromium', 'redis-server') : needs('chromium')
  t.test(
    `three meetings a month apart, on ${nodes > 1 ? 'a cluster' : 'a lone node'}, leave the first as it was`,
    programs,
    async t => {
      const flags = nodes > 1 ? ['--redis', (await startRedis(t)).url] : []
      const [first, open] = await Promise.all([startClub(t, undefined, flags), startBrowser(t)])
      const last = nodes > 1 ? await startClub(t, undefined, flags, first) : first
      const [may, june, july] = MEETINGS

      await runMeeting(t, first, open, may, undefined)
      first.clock.pass(DAY)
      const before = await everything(first, may[1])
      t.ok(Object.keys(before).filter(path => path.endsWith('.pdf')).length >= 5, 'its PDFs are among them')
      t.same(
        Object.values(before).filter(([status]) => status !== 200),
        [],
      )

      await runMeeting(t, last, open, june, may[1])
      await first.restart()
      await runMeeting(t, first, open, july, june[1])
      await until('the last race', async () => (await last.json('/api/v1/sessions')).sessions.length === 6)
      for (const club of new Set([first, last])) t.same(await everything(club, may[1]), before)
      t.match(await last.words('/meetings'), /2027 .*July meeting.*June meeting.*May meeting/)
    },
  )
}
