// A small club's record, kept at the desk and asked as a journalist would.
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { table } from '../../rig/feed.js'
import { until } from '../../rig/until.js'
import { startClub } from '../meetings/rig.js'

t.test('two meetings a year apart', async outer => {
  const club = await startClub(outer)
  const meeting = async (day, list, order) => {
    club.clock.set(`${day}T09:00Z`)
    await club.save('/meetings', {
      name: `Meeting of ${day}`,
      from: day,
      circuit: day < '2028' ? 'The Ring' : 'Ring GP',
    })
    await club.save(`/entries?meeting=${day}`, { text: `No;Driver;Licence\n${list}` })
    await club.race('Qualifying', { kind: 'qualifying', cars: ['7', '1', '74'] })
    return club.race('Race', { cars: order })
  }
  const first = await meeting('2027-05-01', '1;Alexander One;41001\n7;Driver Seven;\n74;Driver Twin;41074', [
    '1',
    '7',
    '74',
  ])
  const second = await meeting('2028-05-06', '1;Driver Uno;41001\n7;Drivr Seven;\n74;Driver Twin;52074', [
    '7',
    '74',
    '1',
  ])
  const tallies = async () => (await club.json('/api/v1/drivers')).drivers.map(each => Object.values(each).join(' '))
  const undo = async () => club.save(`/changes/${(await club.json('/desk/changes')).changes[0].id}/undo`)

  await outer.test('a licence number decides who is who, and is published nowhere', async t => {
    t.same(await tallies(), [
      'alexander-one Alexander One 2 1 2 0 1',
      'driver-seven Driver Seven 1 0 1 1 0',
      'driver-twin Driver Twin 1 0 1 0 0',
      'driver-twin~2 Driver Twin (2) 1 0 1 0 0',
      'drivr-seven Drivr Seven 1 1 1 1 1',
    ])
    for (const path of [
      '/entries',
      '/api/v1/meetings/2028-05-06',
      '/drivers/alexander-one',
      '/api/v1/drivers/driver-uno',
    ])
      t.notMatch(await club.html(path), '41001', path)
    t.match((await club.get('/drivers?driver=Driver+Twin&meeting=2028-05-06&number=74')).url, /driver-twin~2$/)
  })

  await outer.test('a likely match is proposed, merged, undone and refused', async t => {
    const likely = async () => (await club.json('/desk/drivers')).likely.map(pair => pair.map(({ id }) => id))
    t.same(await likely(), [['driver-seven', 'drivr-seven']])
    await club.save('/drivers/driver-seven/merge', { other: 'Drivr Seven' })
    t.has(await club.json('/api/v1/drivers/drivr-seven?rival=alexander-one'), {
      ...{ id: 'driver-seven', starts: 2, wins: 1, poles: 2 },
      rival: { qualifying: { ahead: 2, behind: 0 }, race: { ahead: 1, behind: 1 } },
    })
    await undo()
    t.equal((await likely()).length, 1)
    await club.save('/drivers/driver-seven/apart', { other: 'drivr-seven' })
    t.same(await likely(), [])
    const refused = await club.send('/drivers/driver-seven/merge', { other: 'alexander-one' })
    t.match(await refused.text(), 'have driven different cars in one session')
  })

  await outer.test('the standings go by the register, and the facts by both', async t => {
    await club.save('/championships', {
      name: 'Cup',
      ready: 'club-cup',
      follow: 'all',
      starts: '2027-01-01',
      ends: '2028-12-31',
    })
    const standings = async () => (await club.json('/api/v1/championship')).drivers?.map(({ name }) => name).sort()
    const apart = ['Alexander One', 'Driver Seven', 'Driver Twin', 'Driver Twin (2)', 'Drivr Seven']
    t.same(await until('the cup', standings), apart)
    await club.save('/drivers/driver-seven/merge', { other: 'Drivr Seven' })
    await until('the merge', async () => (await standings()).length === 4)
    const { firsts, championships } = await club.json(`/api/v1/sessions/${second}/summary`)
    t.has(firsts, [{ type: 'first-win', driverId: 'driver-seven' }])
    t.has(championships[0].standings[0], { name: 'Driver Seven', points: 44, racePoints: 26, gained: 1 })
    await undo()
    t.match(
      await club.html(`/sessions/${second}`),
      /og:description" content="1\. #7 Drivr Seven .*og:image" content="http/s,
    )
    for (const path of [`/sessions/${second}`, '/drivers/driver-seven']) {
      t.equal(Buffer.from(await (await club.get(`${path}/preview.png`)).arrayBuffer()).toString('latin1', 1, 4), 'PNG')
      const behindTls = await club.get(path, { Accept: 'text/html', 'X-Forwarded-Proto': 'https' })
      t.match(await behindTls.text(), 'og:image" content="https://')
    }
    t.has(await club.json(`/api/v1/sessions/${second}/summary`), {
      ...{ complete: true, leadChanges: 0, lapsLed: [{ number: '7', laps: 4 }] },
      ...{ winners: [{ number: '7', second: '74' }], poles: [{ number: '7' }] },
    })
  })

  await outer.test('a driver is split by meeting', async t => {
    const [seat] = (await club.json('/desk/drivers/alexander-one')).seats
    const { id } = await club.save('/drivers/alexander-one/split', { [seat.field]: 'on', namesake: 'Alexander One Jr' })
    t.has(await club.json(`/api/v1/drivers/${id}`), { name: 'Alexander One Jr', starts: 1, wins: 0 })
    await undo()
    t.equal((await club.json('/api/v1/drivers/alexander-one')).starts, 2)
  })

  await outer.test('records follow names, pasted sheets and rulings', async t => {
    const record = async () =>
      (await club.json('/api/v1/circuits/the-ring')).records.find(({ kind }) => kind === 'race')
    await club.save('/circuits/the-ring', { name: 'The Ring', names: 'Ring GP', length: '2.5 km' })
    t.has(await club.json('/api/v1/circuits?fields=id'), { circuits: [{ id: 'the-ring' }] })
    t.equal((await club.json('/api/v1/circuits/ring-gp')).id, 'the-ring')
    await club.save('/circuits/the-ring/records', { text: 'Time;Driver;Year\n1:31.5;Driver Early;1999' })
    t.has(await record(), { ms: 90_000, session: first, driver: 'Alexander One', kmh: 100, beaten: [{ ms: 91_500 }] })
    await club.rule({ type: 'disqualify', car: '1', session: first })
    await until('the ruling', async () => (await record()).session === second)
    t.has((await record()).beaten, [{ ms: 90_001, number: '7' }, { driver: 'Driver Early' }])
    t.match(await club.words('/circuits/the-ring'), /2.500 km · Ring GP .*Drivr Seven .*Earlier records .*1:31.500/)
    t.match(await (await club.send('/circuits/the-ring', { name: 'The Ring', length: '2.5' })).text(), 'with its unit')
  })

  await outer.test('the lists take filters, fields, CSV and ETags, and warn', async t => {
    const path = '/api/v1/results?driver=alexander-one&kind=race&fields=session,position'
    const answer = await club.get(path)
    t.same((await answer.json()).results, [
      { session: first, position: null },
      { session: second, position: 3 },
    ])
    t.equal((await club.get(path, { 'If-None-Match': answer.headers.get('ETag') })).status, 304)
    t.equal((await club.json('/api/v1/results?year=2028&circuit=the-ring&car=7,74')).results.length, 4)
    t.match(await club.json('/api/v1/results?driver=nobody&colour=red'), {
      results: [],
      warnings: [/nobody/, /colour/],
    })
    t.equal((await club.get('/api/v1/results?kind=sprint')).status, 400)
    t.match(
      await (await club.get('/api/v1/results.csv?driver=twin&year=2028')).text(),
      /driver_ids.*Driver Twin \(2\)/s,
    )
    t.same(
      (await club.json('/api/v1/sessions?driver=drivr-seven&kind=race')).sessions.map(({ id }) => id),
      [second],
    )
    t.match(await club.words('/search?search=ring'), /Circuits The Ring .*Meetings Meeting of 2028/)
    t.match(await club.words('/search?search=74'), /Drivers Driver Twin .*Cars #74/)
    const csvOf = async path => /href="([^"?]*)[^"]*">CSV/.exec(await club.html(path))[1]
    t.same(await Promise.all(['/drivers', '/championship', '/cars/7'].map(csvOf)), [
      '/api/v1/drivers.csv',
      '/api/v1/championship.csv',
      '/api/v1/sessions/latest/laps.csv',
    ])
  })

  await outer.test('every page can be shown', async t => {
    const desk = ['drivers', 'drivers/alexander-one', 'circuits', 'circuits/the-ring'].map(path => `/desk/${path}`)
    const compared = `/drivers/alexander-one?rival=driver-seven&lap=${first}&vs=${second}&year=2027`
    for (const path of [
      ...desk,
      compared,
      '/circuits',
      `/results?before=${second}`,
      '/sessions/latest/summary?lang=de',
    ])
      t.equal((await club.get(path, { Accept: 'text/html' })).status, 200, path)
  })

  await outer.test('a delayed viewer learns nothing early, and a hidden session counts for nothing', async t => {
    club.clock.pass(700_000)
    const third = await club.race('Race 2', { cars: ['74', '1', '7'], from: 4 })
    const wins = async query => (await club.json(`/api/v1/drivers/driver-twin~2${query}`)).wins
    t.same([await wins(''), await wins('?delay=300')], [1, 0])
    await club.rule({ type: 'hide', session: third })
    t.equal(await wins(''), 0)
  })

  await outer.test('a record is marked as it is set, and a ruling takes it back', async t => {
    club.clock.pass(700_000)
    const lap = (laps, bestLapMs) =>
      club.node.push(
        table([{ number: '7', name: undefined, laps, lastLapMs: bestLapMs, bestLapMs }], laps, {
          name: 'Race 3',
          kind: 'race',
          flag: 'green',
        }),
      )
    const marked = async () => (await club.json('/api/v1/live')).rows[0].record
    await lap(1, 90_000)
    t.equal(await marked(), false, 'an equal time does not take it')
    club.clock.pass(89_000)
    await lap(2, 89_000)
    await until('the mark', marked)
    t.match(await club.words('/'), /1:29.000 .*Lap record .*Drivr Seven \(7\) sets a lap record, 1:29.000/)
    t.match(await club.html('/api/v1/events.jsonl?follow=off&types=lap-record'), /"lap-record".*"ms":89000/)
    const { id } = (await club.json('/api/v1/live')).session
    t.match(await club.words(`/sessions/${id}`), 'Lap record: 7 Drivr Seven, 1:29.000, 101.1 km/h')
    await club.rule({ type: 'delete-lap', car: '7', lap: '2' })
    t.equal(await marked(), false)
    t.notMatch(await club.words('/ticker'), 'lap record')
  })

  await outer.test('a name is taken off the public pages, and put back', async t => {
    const paths = [
      ...[
        '/',
        '/drivers',
        '/results',
        '/championship',
        '/circuits/the-ring',
        '/sessions',
        '/api/v1/sessions',
        '/entries',
      ],
      ...['', '/laps', '/summary'].flatMap(page => [`/sessions/${second}${page}`, `/api/v1/sessions/${second}${page}`]),
      ...['/meetings/2028-05-06', `/cars/7?session=${second}`, `/ticker?session=${second}`],
    ]
    const naming = async () =>
      (await Promise.all(paths.map(async path => (/drivr/i.test(await club.html(path)) ? path : [])))).flat()
    const before = await naming()
    const { id } = await club.save('/drivers/drivr-seven/withhold')
    await until('the name to go', async () => (await naming()).length === 0)
    t.has(await club.json(`/api/v1/drivers/${id}`), { starts: 1, wins: 1 })
    t.equal((await club.get('/drivers/drivr-seven')).status, 404)
    t.same((await club.json('/api/v1/results?driver=Drivr+Seven')).results, [])
    await club.save(`/drivers/${id}/restore`)
    await until('the name to be back', async () => (await naming()).length === before.length)
    t.ok(before.length > 12)
  })

  await outer.test('the summaries can be thrown away', async t => {
    const [before, folder] = [await tallies(), join(club.data, 'summaries')]
    await club.node.stop()
    t.ok(readdirSync(folder).length >= 3)
    rmSync(folder, { recursive: true })
    await club.restart()
    t.same(await tallies(), before)
  })
})
