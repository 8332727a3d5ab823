// What went wrong at a club's second meeting, each with its right outcome.
import { existsSync, mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { TOKENS } from '../../desk/rig.js'
import { table } from '../../rig/feed.js'
import { needs, sharedPath } from '../../rig/needs.js'
import { run, scratch, startNode } from '../../rig/node.js'
import { DAY, entries, MINUTE, startClub } from './rig.js'

const MAY = { 1: 'Driver Alpha', 7: 'Driver Beta', 74: 'Driver Gamma' }
const pdf = text => ({ file: ['notice.pdf', `%PDF-1.4 ${text}`] })

t.test("June's paperwork leaves May's as it was, and July inherits none", async t => {
  const club = await startClub(t)
  await club.save('/timetable', { text: '9:00 Race' })
  await club.save('/entries', { text: entries(MAY) })
  await club.save('/notices', { title: 'May' }, pdf('May'))
  const may = await club.race('Race')
  const before = await club.json('/api/v1/meetings/2027-05-01')

  await club.save('/timetable', { text: '10:00 Race', day: '2027-06-05' })
  t.match(await club.words('/timetable'), '09:00', "today's address stays with the meeting that is on")
  t.match(
    await (await club.send('/timetable', { meeting: '2027-05-01', text: '2027-06-05 10:00 Race' })).text(),
    'prepare a new meeting',
  )
  club.clock.set('2027-06-03T12:00Z')
  await club.save('/entries', { text: entries({ 1: 'Driver Delta' }) })
  await club.save('/notices', { title: 'June' }, pdf('June'))
  club.clock.set('2027-06-05T10:00Z')
  const june = await club.race('Race', { from: 3 })
  t.same(await club.json('/api/v1/meetings/2027-05-01'), before)
  t.same([await club.names(may), await club.names(june)], [Object.values(MAY), ['Driver Delta', null, null]])
  const texts = ['/notices', '/meetings/2027-05-01/notices', '/meetings/2027-06-05/notices'].map(async at =>
    (await club.get(`${at}/bulletin-1.pdf`)).text(),
  )
  t.same(await Promise.all(texts), ['%PDF-1.4 May', '%PDF-1.4 May', '%PDF-1.4 June'])
  t.match(await club.html('/notices'), 'href="/meetings/2027-06-05/notices/bulletin-1.pdf"')

  club.clock.set('2027-07-03T10:00Z')
  t.same(await club.names(await club.race('Race', { to: 6, from: 5 })), [null, null, null])
  t.has(await club.json('/api/v1/meetings/2027-07-03'), {
    name: null,
    from: '2027-07-03',
    sessions: [{ meeting: '2027-07-03' }],
  })
  t.same(
    (await club.json('/api/v1/meetings')).meetings.map(({ id }) => id),
    ['2027-07-03', '2027-06-05', '2027-05-01'],
  )
  t.match(
    await (await club.get('/api/v1/meetings.csv')).text(),
    'id,name,circuit,from,to\r\n2027-07-03,,,2027-07-03,2027-07-03',
  )

  const to = scratch()
  await club.node.stop('SIGINT')
  await run(['export', '--data', club.data, '--to', to], { env: club.clock.env })
  t.match(readFileSync(join(to, 'meetings/2027-05-01/entries.html'), 'utf8'), 'Driver Gamma')
  t.equal(readFileSync(join(to, 'meetings/2027-05-01/notices/bulletin-1.pdf'), 'utf8'), '%PDF-1.4 May')
})

t.test(
  'a substitute drives from the next session, and the past changes by a ruling that is shown and can be undone',
  async t => {
    const club = await startClub(t)
    await club.save('/entries', { text: entries({ ...MAY, 1: 'Driver Alpah' }) })
    const first = await club.race('Race 1')
    await club.save('/championships', { name: 'Cup', points: '10 6 4' })
    await club.save('/championships/cup/assign', { chosen: first, race: '1-race-1' })
    await club.rule({ type: 'official' })
    const points = async () =>
      (await club.json('/api/v1/championship')).drivers.map(each => `${each.name} ${each.points}`)

    await club.save('/entries', { text: entries({ 1: 'Driver Alpah', 74: 'Driver Delta' }) })
    await club.node.push(club.lastTable)
    t.same(await points(), ['Driver Alpah 10', 'Driver Beta 6', 'Driver Gamma 4'])
    t.same(await club.names(await club.race('Race 2')), ['Driver Alpah', null, 'Driver Delta'])

    const [shown] = (await club.json('/desk/past?cars=74')).sessions
    t.same(shown.changes, ['Car 74: drivers Driver Gamma → Driver Delta'])
    t.same(shown.points, ['Cup: Driver Gamma 4 → 0 points', 'Cup: Driver Delta 0 → 4 points'])

    await club.save('/entries', { text: entries({ 1: 'Driver Alpha', 74: 'Driver Delta' }), past: 'yes' })
    t.same(
      await points(),
      ['Driver Alpha 10', 'Driver Beta 6', 'Driver Gamma 4'],
      'a typo is mended in one step, alone',
    )
    const [ruling] = (await club.json('/desk/past')).rulings
    await club.save(`/past/${ruling.id}/undo`)
    t.equal((await points())[0], 'Driver Alpah 10')
  },
)

t.test('a session moves to another meeting, day and circuit by a ruling', async t => {
  const club = await startClub(t)
  const id = await club.race('Race')
  await club.race('Race 2')
  await club.save('/filing', { session: id, meeting: 'new', date: '2027-04-03', circuit: 'Old Ring' })
  await club.restart()
  t.has(await club.json('/api/v1/meetings/2027-04-03'), { circuit: 'Old Ring', sessions: [{ id, date: '2027-04-03' }] })
  t.equal((await club.json('/api/v1/sessions')).sessions.length, 2)
  t.equal((await club.send('/meetings/2027-04-03/delete')).status, 409, 'a meeting with a session stays')
})

t.test(
  'a copy takes the rules, the entries and the timetable on its own days, and can be deleted and brought back',
  async t => {
    const club = await startClub(t)
    const { id } = await club.save('/meetings', {
      name: 'May',
      from: '2027-05-01',
      to: '2027-05-02',
      circuit: 'Ring',
      classifiedPercent: 75,
    })
    await club.save('/timetable', { text: 'Saturday\n9:00 Practice\nSunday\n11:00 Race' })
    await club.save('/entries', { text: entries(MAY) })
    await club.save('/notices', { title: 'May' })
    const copy = await club.save('/meetings', { name: 'June', from: '2027-06-05', copy: id })
    const june = await club.json(`/api/v1/meetings/${copy.id}`)
    t.has(june, {
      name: 'June',
      circuit: 'Ring',
      to: '2027-06-06',
      timetable: [{ start: '2027-06-05T09:00' }, { start: '2027-06-06T11:00' }],
    })
    t.same([june.entries.length, june.notices], [3, []])
    await club.save(`/meetings/${copy.id}/delete`)
    t.equal((await club.get(`/meetings/${copy.id}`)).status, 404)
    await club.save(`/changes/${(await club.json('/desk/changes')).changes[0].id}/undo`)
    t.same(await club.json(`/api/v1/meetings/${copy.id}`), june)
  },
)

t.test("an upload joins today's meeting only if it is told to, and says where it went", async t => {
  const club = await startClub(t)
  await club.save('/event', { event: 'Spring meeting' })
  await club.race('Race')
  const upload = (laps, fields = {}) =>
    club.save('/files/import', fields, { file: ['old.xml', table(['3', '4'], laps, { flag: 'chequered' })] })
  const today = async () => (await club.json('/api/v1/meetings/2027-05-01')).sessions.length
  t.match(
    (await upload(5, { date: '2014-06-14' })).imported.join(),
    /dated 2014-06-14, as you said. It is in a new meeting/,
  )
  t.match((await upload(6)).imported.join(), /it names no date. It is in a new meeting/)
  t.same([await today(), (await club.json('/api/v1/meetings/2014-06-14')).name], [1, null])
  t.match(await club.words('/home'), 'Spring meeting')
  t.match((await upload(7, { meeting: '2027-05-01' })).imported.join(), /joins the meeting Spring meeting/)
  t.equal(await today(), 2)
})

t.test(
  'a session that is imported again with more files is replaced, and keeps its rulings',
  needs('shared'),
  async t => {
    const club = await startClub(t)
    const folder = sharedPath('cases/alkamel-official-results-not-paired')
    const { readdirSync } = await import('node:fs')
    const [analysis, results] = [/Time ?Cards|Analysis/i, /Results/i]
      .map(kind => readdirSync(folder).find(name => kind.test(name)))
      .map(name => [name, readFileSync(join(folder, name))])
    const upload = async files => (await club.save('/files/import', { date: '2019-01-26' }, files)).imported[0]
    const [id] = (await upload({ file: analysis })).split(' ')
    const rows = async () => (await club.json(`/api/v1/sessions/${id}`)).rows
    const alone = await rows()
    await club.rule({ type: 'name', session: id, car: alone[0].number, name: 'Driver Ruled' })
    t.equal(await upload({ file: analysis, classification: results }), `${id}  replaced, with its rulings kept`)
    const whole = await rows()
    t.notSame(
      whole.map(row => row.number),
      alone.map(row => row.number),
    )
    t.equal(whole.find(row => row.number === alone[0].number).name, 'Driver Ruled')
    t.equal(await upload({ file: analysis }), `${id}  already in the archive`, 'fewer files undo nothing')
  },
)

t.test('"On now" ends when a session is plainly over', async t => {
  const club = await startClub(t)
  await club.race('Heat', { flag: false })
  t.match(await club.words('/home'), /On now .*Heat/)
  club.clock.pass(61 * MINUTE)
  t.match(await club.words('/home'), /^(?!.*On now).*Results Heat .*Unfinished/)
})

t.test("grids: one for each class, a rival takes the other's place, and the race starts from them", async t => {
  const club = await startClub(t)
  await club.save('/timetable', { text: '9:00 Qualifying\n9:30 Second qualifying\n11:00 Race 1' })
  await club.save('/entries', {
    text: 'Number;Driver;Class\n1;Driver Alpha;Pro\n7;Driver Beta;Pro\n74;Driver Gamma;Am',
  })
  const session = await club.race('Qualifying', { kind: 'qualifying' })
  const publish = fields => club.save('/grids', { session, name: 'Race 1', by: 'best-lap', publish: 'yes', ...fields })
  const issues = async id =>
    (await club.json(`/api/v1/sessions/${id}/papers`)).issues.map(
      each => `${each.paper} ${each.number} ${each.validity}`,
    )
  await publish({ class: 'Am' })
  await publish({ class: 'Pro' })
  await club.rule({ type: 'official' })
  t.same(
    await issues(session),
    ['grid1 1 current', 'grid2 1 current'],
    'and marking the session official leaves them standing',
  )

  club.clock.pass(20 * MINUTE)
  const second = await club.race('Second qualifying', { kind: 'qualifying', cars: ['7', '1', '74'] })
  await publish({ session: second, class: 'Pro' })
  t.same([await issues(session), await issues(second)], [['grid1 1 current', 'grid2 1 withdrawn'], ['grid1 1 current']])
  t.match(
    await club.html('/timetable'),
    new RegExp(`Race 1[^]*href="/sessions/${second}/papers/grid1"[^>]*>Starting grid · Pro`),
  )

  club.clock.set('2027-05-01T11:00Z')
  const race = await club.race('Race 3 - 1st Race')
  const grid = async () =>
    (await club.json(`/api/v1/sessions/${race}`)).rows.map(row => [row.number, row.grid, row.gained])
  t.same(await grid(), [
    ['1', 3, 2],
    ['7', 2, 0],
    ['74', 1, -2],
  ])
  await club.save('/grids/grid1/withdraw', { session })
  t.same(
    [(await issues(session))[0], (await grid())[0]],
    ['grid1 1 withdrawn', ['1', 3, 2]],
    'the race is over, and keeps its grid',
  )
})

t.test('a second entry of extra points adds to the first', async t => {
  const club = await startClub(t)
  await club.save('/entries', { text: entries(MAY) })
  const chosen = await club.race('Race')
  await club.save('/championships', { name: 'Cup', points: '10 6 4' })
  await club.save('/championships/cup/assign', { chosen, race: '1-race-1' })
  for (const points of [2, 3])
    await club.save('/championships/cup/extra', { race: '1-race-1', driver: 'Driver Alpha', points })
  t.equal((await club.json('/api/v1/championship')).drivers[0].points, 15)
})

t.test(
  'a signed-out cookie stays out, and a restored backup has linked folders and the accounts from outside',
  async t => {
    const club = await startClub(t)
    const id = await club.race('Race')
    await club.race('Race 2')
    await club.save('/club', { name: 'Club' }, { logo: ['logo.png', (await import('../../rig/meeting.js')).png()] })
    const form = (path, fields, headers = {}) =>
      fetch(club.node.url + path, { method: 'POST', body: new URLSearchParams(fields), headers, redirect: 'manual' })
    const Cookie = (await form('/desk/sign-in', { name: 'control', password: 'chequered flag' })).headers
      .getSetCookie()[0]
      .split(';')[0]
    const page = () => fetch(`${club.node.url}/desk/posts`, { headers: { Cookie, Accept: 'text/html' } })
    await form(
      '/desk/sign-out',
      { csrf: /name="csrf" value="([^"]+)"/.exec(await (await page()).text())[1] },
      { Cookie },
    )

    await club.node.stop()
    const [elsewhere, to] = [join(scratch(), 'archive'), join(scratch(), 'backup')]
    renameSync(join(club.data, 'archive'), elsewhere)
    symlinkSync(elsewhere, join(club.data, 'archive'))
    const { logo } = (({ parts }) => ({ logo: parts.logo.value }))(
      JSON.parse(readFileSync(join(club.data, 'meeting/club.json'), 'utf8')),
    )
    writeFileSync(join(club.data, `meeting/${logo.file}.file`), 'damaged')
    mkdirSync(join(club.data, 'scratch'), { recursive: true })
    const leftovers = ['meeting/club.json.part', 'archive/current.part', 'scratch/upload'].map(name =>
      join(club.data, name),
    )
    for (const path of leftovers) writeFileSync(path, '')
    club.clock.pass(DAY)
    await club.restart()
    t.equal((await page()).status, 401)
    t.same(leftovers.filter(existsSync), [], 'half-written files go at the next start')
    const damaged = await club.get(/src="(\/club\/[^"]+)"/.exec(await club.html('/home'))[1])
    t.same(
      [damaged.status, /max-age=[1-9]/.test(damaged.headers.get('Cache-Control'))],
      [503, false],
      'a damaged logo is not cached',
    )

    await run(['backup', '--data', club.data, '--accounts', club.accounts, '--to', to])
    renameSync(elsewhere, `${elsewhere}-lost`)
    const restored = await startNode(t, [], { data: to })
    const answer = await restored.get(`/desk?session=${id}`, { Authorization: `Bearer ${TOKENS.operator}` })
    t.equal((await answer.json()).session.id, id)
  },
)
