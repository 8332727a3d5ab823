import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import t from 'tap'
import { detail } from '../../desk/rig.js'
import { ENTRIES, png, startMeeting, TODAY, table } from '../../rig/meeting.js'
import { run, scratch } from '../../rig/node.js'
import { until } from '../../rig/until.js'

const PDF = '%PDF-1.4 signed'

t.test("a club's day", async outer => {
  let node = await startMeeting(outer)
  const rowsOf = async (path?: string) =>
    (await node.json(path)).rows.map(row => [row.name, row.team, row.make, row.class].join('|'))
  await node.push(table('GT Race 1', 'chequered'))
  await node.push(table('Race 2', 'green', '1:29.000'))
  const [first] = (await node.json('/api/v1/sessions')).sessions.map(({ id }) => id)

  outer.test('the timetable ties itself, slips, and takes the word of the operator', async t => {
    await node.save('/desk/timetable', {
      text: 'Time;Group;Session\n9.00;GT;Race 1\n10.00;Minis;Race 2\n15.00;GT;Race 3\n16.00;Minis;Race 4',
    })
    const { items, revision } = await node.save('/desk/timetable/slip')
    t.same(
      items.map(({ time, session }) => `${time} ${session?.name}`),
      ['09:00 GT Race 1', '10:00 Race 2', '15:10 undefined', '16:10 undefined'],
    )
    t.match(await node.words('/home'), /On now .*Race 2 .*Up next 15:10 15:00 Race 3 .*Results GT Race 1 /)
    t.equal(
      (await node.send('/desk/timetable/slip', { revision: revision - 1 })).status,
      409,
      'a second click slips nothing',
    )
    t.equal((await node.save('/desk/timetable/tie', { item: items[0].id, was: 'none' })).items[0].session, null)
    await node.save('/desk/timetable/tie', { item: items[0].id })
    t.match(await detail(await node.send('/desk/timetable', { text: '9.3 Race' })), /^422 Line 1: "9.3" may have lost/)
    t.match(await node.words('/timetable'), '16:10', 'and a refusal leaves it as it was')
  })

  outer.test('an entry list reaches the live session, the past one and the next, each from its own group', async t => {
    await node.save('/desk/entries', { past: 'yes' }, { file: ['entries.csv', ENTRIES] })
    const gt = ['Driver Alpha / Driver Müller|Team A|Alpha GT3|Pro', 'Driver Beta|Team B|Beta GT3|Am']
    t.same(await rowsOf(), ['Driver Gamma||Mini One|Open', 'Driver Delta||Mini Seven|Open'])
    t.same(await rowsOf(`/api/v1/sessions/${first}`), gt)
    t.match(await (await node.get(`/api/v1/sessions/${first}.csv`)).text(), 'Driver Beta')
    await node.push(table('Race 3', 'green', '1:28.000'))
    await until('the list to reach it', async () => (await rowsOf())[0] === gt[0])
    t.same((await node.json('/desk')).corrections, [], 'it is no correction')
    const latin1 = Buffer.from(ENTRIES, 'latin1')
    t.match(
      await detail(await node.send('/desk/entries', {}, { file: ['old.csv', latin1] })),
      /^422 old.csv is not UTF-8/,
    )
  })

  outer.test("the next meeting's list leaves this one's sessions alone", async t => {
    await node.save('/desk/entries', { text: 'No,Driver\n1,Driver Omega', later: 'on' })
    t.match((await rowsOf())[0], 'Driver Alpha')
    await node.save('/desk/entries', { text: ENTRIES.replace('Beta GT3', 'Beta GT4'), past: 'yes' })
    t.match((await rowsOf(`/api/v1/sessions/${first}`))[1], 'Beta GT4')
  })

  outer.test('a driver is found by part of a name, with each session and the best lap', async t => {
    t.match(
      await node.words('/drivers?search=mull'),
      /Driver Müller .*On now .* Race 3 .*Driver Alpha .*Results \d{4} .* GT Race 1 /,
    )
    t.notMatch(await node.words('/drivers?search=mull'), '1:28.000', 'the feed does not say which of the crew drove')
    t.match(await node.words('/drivers?search=beta'), /Best lap 1:3\d\.\d{3} /)
    t.match(await node.words('/drivers?search=7'), /Driver Beta #7 Driver Delta #7/)
    t.match(await node.words('/drivers?search=nobody'), 'No driver was found.')
  })

  outer.test('notices are numbered by kind, posted once, held back by the delay, and withdrawn', async t => {
    const decision = { id: 'once', kind: 'decision', title: 'Car 7 <b>', text: 'Five seconds.' }
    await node.save('/desk/notices', { title: 'Briefing moved' })
    for (const _ of [1, 2]) await node.save('/desk/notices', decision, { file: ['d.pdf', PDF] })
    const { notices } = await node.save(
      '/desk/notices',
      { title: 'Wrong', text: 'Never mind' },
      { file: ['w.pdf', PDF] },
    )
    t.same(
      notices.map(({ kind, number }) => `${kind} ${number}`),
      ['bulletin 2', 'decision 1', 'bulletin 1'],
    )
    t.match(await node.words('/notices'), /Decision 1 .*\d\d:\d\d Car 7 &lt;b&gt; Five seconds/)
    const file = await node.get('/notices/decision-1.pdf')
    t.same([await file.text(), file.headers.get('Content-Disposition')?.split(';')[0]], [PDF, 'attachment'])
    for (const path of ['/notices', '/home']) t.notMatch(await node.words(`${path}?delay=120`), 'Car 7')
    t.equal((await node.get('/notices/decision-1.pdf?delay=120')).status, 404)
    await node.save('/desk/notices/withdraw', { notice: notices[0].id })
    t.match(await node.words('/notices'), /Bulletin 2 .* Wrong Withdrawn: [^:]*:\d\d Decision 1/)
    t.equal((await node.get('/notices/bulletin-2.pdf')).status, 404)
    t.match(
      await detail(await node.send('/desk/notices', { title: 'x' }, { file: ['x.pdf', '<html>'] })),
      /^422 x.pdf is not a PDF/,
    )
  })

  outer.test('a delayed viewer learns nothing of a session ahead of time', async t => {
    await setTimeout(2100)
    await node.push(table('Race 4', 'green', '1:11.111'))
    await until('the list to reach it', async () => (await node.words('/drivers?search=gamma')).includes('1:11.111'))
    t.notMatch(await node.words('/drivers?search=gamma&delay=120'), '1:11.111')
    t.notMatch(await node.words('/home?delay=120'), /On now .*Race 4/)
    t.match(await node.html('/home?delay=120'), 'href="/timetable?delay=120"')
  })

  outer.test('the club is on every page, and its logo is only ever an image', async t => {
    const club = { name: 'Example Motor Club', colour: 'FD0', address: 'timing.example.org' }
    await node.save('/desk/club', club, { logo: ['logo.html', png()] })
    await node.save('/desk/club/sponsors', { sponsor: 'Example Tyres', url: 'example.org' })
    t.match(await node.html('/'), /background:#ffdd00;color:#000.*Example Motor Club.*Example Tyres/s)
    const { headers } = await node.get(/<img src="([^"]+)"/.exec(await node.html('/home'))?.[1] ?? '')
    t.same([headers.get('Content-Type'), headers.get('X-Content-Type-Options')], ['image/png', 'nosniff'])
    const refusals = [
      [{}, { logo: ['logo.png', '<svg onload="alert(1)"/>'] }, 'not a PNG or a JPEG'],
      [{}, { logo: ['logo.png', png().subarray(0, 60)] }, 'damaged'],
      [{}, { logo: ['logo.png', png(600, 600, true)] }, 'at most 300 kB'],
      [{ colour: 'red;}' }, undefined, 'six hexadecimal digits'],
    ]
    for (const [fields, files, cause] of refusals)
      t.match(await detail(await node.send('/desk/club', fields, files)), cause)
    t.equal((await node.send('/desk/club/sponsors', { sponsor: 'x', url: 'javascript:alert(1)' })).status, 422)
  })

  outer.test('another channel has the club, and a meeting of its own', async t => {
    await node.save('/desk/channels', { name: 'karts' })
    await node.save('/channels/karts/desk/timetable', { text: '18:00 Kart final' })
    const html = await node.html('/channels/karts/home')
    t.match(
      html,
      /src="\/channels\/karts\/club\/.*Example Motor Club.*href="\/channels\/karts\/timetable".*Kart final/s,
    )
    t.notMatch(html, /Race 1|Briefing/)
  })

  outer.test('all of it outlasts a kill', async t => {
    await node.stop()
    node = await startMeeting(outer, [], node.data)
    t.match(await node.words('/home'), /Example Motor Club .*Briefing moved .*GT Race 1 .*Driver Beta/)
  })

  outer.test('the export holds all of it, with no broken link, and loses a session that is hidden', async t => {
    const to = scratch()
    const exported = async () => t.equal((await run(['export', '--data', node.data, '--to', to])).stderr, '')
    const read = (path: string) => readFileSync(join(to, path), 'utf8')
    await exported()
    t.match(read('index.html'), /Example Motor Club.*GT Race 1/s)
    t.match(read('drivers.html'), /id="driver-driver-muller"><\/span><a href="drivers\/driver-muller.html"/)
    t.match(read('drivers/driver-muller.html'), 'GT Race 1')
    t.equal(read(`meetings/${TODAY}/notices/decision-1.pdf`), PDF)
    t.same(
      ['timetable.ics', 'poster.html', `meetings/${TODAY}/notices/bulletin-2.pdf`].map(path =>
        existsSync(join(to, path)),
      ),
      [true, true, false],
    )
    const pages = readdirSync(to, { recursive: true, encoding: 'utf8' }).filter(path => path.endsWith('.html'))
    const broken = pages.flatMap(page =>
      [...read(page).matchAll(/(?:href|src)="(?!https:)([^"#]+)/g)]
        .filter(([, link]) => link.startsWith('/') || !existsSync(join(to, dirname(page), link)))
        .map(([, link]) => `${page}: ${link}`),
    )
    t.same(broken, [])

    await node.save('/desk/corrections', { type: 'hide', session: first })
    for (const path of ['/home', '/timetable', '/drivers?search=alpha']) t.notMatch(await node.html(path), first)
    await exported()
    for (const page of ['index.html', 'timetable.html', 'drivers/driver-alpha.html', 'results.csv', 'sessions.html'])
      t.notMatch(read(page), first)
  })
})
