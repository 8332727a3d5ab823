// The desk's forms, sent with the fields that their pages really hold.
import t from 'tap'
import { classification, TOKENS } from '../../desk/rig.js'
import { entries, MINUTE, startClub } from './rig.js'

/** What a browser would send of the form that has this button. */
function formWith(html: string, button: string) {
  const form = html.split('<form').find(each => each.includes(`>${button}<`)) ?? ''
  const inputs = [...form.matchAll(/<input type="(hidden|checkbox)" name="([^"]+)"(?: value="([^"]*)"| (checked))/g)]
  const path = /action="\/desk([^"]+)"/.exec(form)?.[1].replaceAll('&amp;', '&') ?? ''
  return { path, fields: Object.fromEntries(inputs.map(([, , name, value]) => [name, value ?? 'on'])) }
}

t.test('"Change the ticked sessions" changes them', async t => {
  const club = await startClub(t)
  await club.save('/entries', { text: entries({ 1: 'Driver Alpah' }) })
  const id = await club.race('Race 1')
  await club.race('Race 2', { flag: false })
  await club.save('/entries', { text: entries({ 1: 'Driver Alpha' }) })
  const { path, fields } = formWith(await club.html('/desk/past'), 'Change the ticked sessions')
  await club.save(path, { ...fields, [id]: 'on' })
  t.same(await club.names(id), ['Driver Alpha', null, null])
})

t.test('every page that the desk links to opens', async t => {
  const club = await startClub(t)
  await club.save('/entries', { text: entries({ 1: 'Driver Alpha' }) })
  await club.race('Race 1')
  const paths = new Set(['/desk'])
  for (const path of paths) {
    const answer = await club.get(path, { Accept: 'text/html' })
    t.ok(answer.status < 500, path)
    for (const [, link] of (await answer.text()).matchAll(/href="(\/desk[^"?#.]*)["?]/g)) paths.add(link)
  }
  t.ok(paths.size > 20)
})

/** A form as a browser sends it, and the page that follows. */
async function pageAfter(club, path: string, fields: Record<string, string>) {
  const headers = { Authorization: `Bearer ${TOKENS.operator}`, Accept: 'text/html' }
  const body = new URLSearchParams(fields)
  return (await fetch(`${club.node.url}/desk${path}`, { method: 'POST', body, headers })).text()
}

t.test('a finished session is ticked only for the edit that would change it', async t => {
  const club = await startClub(t)
  await club.save('/entries', { text: entries({ 1: 'Driver Alpha' }) })
  const id = await club.race('Race 1')
  await club.race('Race 2', { flag: false })
  const tickOn = (html: string) => new RegExp(`name="${id}"( checked)?>`).exec(html)?.[0].includes('checked')
  t.equal(tickOn(await pageAfter(club, '/entries', { text: entries({ 1: 'Driver Substitute' }) })), true)
  t.equal(tickOn(await club.html('/desk/past')), false)
  t.equal(tickOn(await pageAfter(club, '/entries', { text: entries({ 1: 'Driver Substitute Jr' }) })), false)
  t.equal(tickOn(await pageAfter(club, '/meetings/2027-05-01', { circuit: 'Ring' })), true)
  t.equal(tickOn(await pageAfter(club, '/meetings/2027-05-01', { name: 'May' })), false)
})

t.test('a car that the entry list lacks needs a look', async t => {
  const club = await startClub(t)
  await club.save('/entries', { text: entries({ 1: 'Driver Alpha', 74: 'Driver Gamma' }) })
  await club.race('Race', { flag: false })
  t.same((await club.json('/desk/health')).remarks, ['No line of the entry list fits car 7. See Meeting, Entry list.'])
})

t.test("moving a session says what becomes of the meeting's days", async t => {
  const club = await startClub(t)
  const session = await club.race('Race')
  const { id } = await club.save('/meetings', { name: 'June', from: '2027-06-05', to: '2027-06-06' })
  t.match(
    await pageAfter(club, '/filing', { session, meeting: id }),
    '2027-06-05 to 2027-06-06 → 2027-05-01 to 2027-06-06',
  )
})

t.test('undated uploads share a meeting only where they name the same event', async t => {
  const club = await startClub(t)
  for (const [name, event] of [
    ['A', ''],
    ['B', ''],
    ['C', 'Cup'],
    ['D', 'Cup'],
  ]) {
    const xml = classification(name).replace('kind=', event ? `event="${event}" kind=` : 'kind=')
    await club.save('/files/import', {}, { file: [`${name}.xml`, xml] })
  }
  t.same((await club.json('/desk/meetings')).meetings.map(each => each.sessions).sort(), [1, 1, 2])
})

t.test('a grid finds its race in the timetable, names its class, and stays once that race has run', async t => {
  const club = await startClub(t)
  await club.save('/timetable', { text: '9:00 Heat\n9:30 Race 1 - 3 laps', day: '2027-05-01' })
  await club.save('/entries', { text: 'Number;Class\n1;Pro\n7;Pro\n74;Am' })
  const session = await club.race('Heat')
  await club.rule({ type: 'end' })
  await club.save('/papers', { session, classification: 'yes' })
  await club.save('/grids', { session, name: 'Race 1', by: 'finishing-order', class: 'Pro', publish: 'yes' })
  t.match(await club.words('/timetable'), /Race 1 - 3 laps +Starting grid · Pro/)
  t.match(await club.words('/notices'), 'Race 1 · Starting grid · Pro')
  t.notMatch((await club.json('/desk/health')).remarks.join(), 'fits no race')

  club.clock.pass(20 * MINUTE)
  await club.race('Race 1')
  await club.rule({ session, type: 'disqualify', car: '1' })
  await club.save('/papers/again', { session })
  const { issues } = await club.json(`/api/v1/sessions/${session}/papers`)
  t.same(
    issues.map(each => `${each.paper} ${each.number}`),
    ['classification 1', 'grid1 1', 'classification 2'],
  )
  t.notMatch((await club.json('/desk/health')).remarks.join(), 'has changed')
  t.match(await club.words('/notices'), /Issue 2 .* No longer valid .*Replaced by issue 2/)
})
