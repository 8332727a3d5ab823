// A real season, imported as a tree and held against what is known of it.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { zipSync } from 'fflate'
import t from 'tap'
import { needs, sharedPath } from '../../rig/needs.js'
import { run, scratch } from '../../rig/node.js'
import { standingsAsPublished } from '../championship/imsa.js'
import { startClub } from '../meetings/rig.js'

const ROAD_ATLANTA = 'series/imsa/2024/19-road-atlanta/202410111525-qualifying'

t.test('IMSA over three years', { ...needs('shared'), timeout: 600_000 }, async outer => {
  const expected = JSON.parse(readFileSync(sharedPath('series/imsa-expected.json'), 'utf8'))
  const club = await startClub(outer)
  const imported = await run(['import', sharedPath('series/imsa'), '--data', club.data])
  outer.equal(imported.code, 0)
  const { meetings } = await club.json('/api/v1/meetings')
  outer.equal(meetings.length, 14, 'each folder is a meeting')

  await outer.test("each driver's places in class", async t => {
    for (const [name, places] of Object.entries(expected.classFinishes2024)) {
      const [{ id, starts }] = (await club.json(`/api/v1/drivers?search=${name}`)).drivers
      const { results } = await club.json(`/api/v1/results?driver=${id}&year=2024&kind=race`)
      t.same(
        results.map(each => each.classPosition),
        places,
        name,
      )
      t.ok(starts >= results.length)
    }
  })

  await outer.test('laps led and lead changes', async t => {
    for (const [folder, { leadChanges, lapsLed }] of Object.entries<{ leadChanges; lapsLed }>(expected.leaders)) {
      const day = readdirSync(sharedPath('series/imsa', folder))
        .find(name => name.includes('-race-'))
        .slice(0, 8)
      const { sessions } = await club.json(`/api/v1/sessions?kind=race&year=${day.slice(0, 4)}`)
      const { id } = sessions.find(({ date }) => date.replaceAll('-', '') === day)
      const facts = await club.json(`/api/v1/sessions/${id}/summary`)
      const led = Object.fromEntries(facts.lapsLed.map(({ number, laps }) => [number, laps]))
      t.same([facts.complete, facts.leadChanges, led], [true, leadChanges, lapsLed], folder)
    }
  })

  await outer.test("Road America's records, once its meetings name it", async t => {
    for (const { id, name } of meetings.filter(each => each.name === 'Road America'))
      await club.save(`/meetings/${id}`, { name, circuit: 'Road America', past: 'yes' })
    const { records } = await club.json('/api/v1/circuits/road-america')
    const brief = each => [each.kind, each.class, each.ms, each.number, each.year ?? each.date.slice(0, 4)].join(' ')
    t.same(records.map(brief).sort(), expected.roadAmericaRecords.map(brief).sort())
    t.same(
      records.filter(({ driver, drivers }) => !drivers.includes(driver)),
      [],
      'each is known to be one driver’s',
    )
  })

  await outer.test('a co-driver gets no lap of a race that has no lap file', async t => {
    const { seasons } = await club.json('/api/v1/drivers/felipe-nasr')
    t.has(seasons[0], { year: 2024, class: 'GTP', starts: 9, wins: 2, podiums: 7 })
    const daytona = meetings.find(each => /Daytona/.test(each.name)).id
    const [{ session, bestMs }] = (await club.json(`/api/v1/results?driver=felipe-nasr&meeting=${daytona}`)).results
    const row = new RegExp(`/sessions/${session}".*?</tr>`, 's').exec(await club.html('/drivers/felipe-nasr'))[0]
    t.ok(bestMs > 0)
    t.match(
      await (await club.get(`/api/v1/sessions/${session}/summary.txt`)).text(),
      /Laps led\n.* 1 lap\n +Not every lap was heard/,
    )
    t.notMatch(row, /\d:\d\d\.\d{3}/)
  })

  await outer.test('the standings of 2024 come out as they were published', t => standingsAsPublished(t, club))
})

t.test('a tree goes on past a bad file, and the desk takes it as a zip', needs('shared'), async t => {
  const tree = scratch()
  const files = {
    'may/broken-laps.csv.gz': Buffer.from([0x1f, 0x8b, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
    ...Object.fromEntries(
      ['laps.csv.gz', 'results.csv', 'weather.csv'].map(name => [
        `may/qualifying-${name}`,
        readFileSync(sharedPath(`${ROAD_ATLANTA}-${name}`)),
      ]),
    ),
  }
  for (const folder of ['may', 'june']) mkdirSync(join(tree, folder))
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(tree, name), bytes)
  writeFileSync(join(tree, 'june', 'notes.txt'), 'It rained.')
  const { code, stdout, stderr } = await run(['import', tree, '--data', scratch()])
  t.same([code, stdout.match(/imported/g).length], [0, 1])
  t.match(stderr, /2 of 3 could not be read:\n.*june.*\n.*broken-laps\.csv\.gz/)

  const club = await startClub(t)
  const zip = Buffer.from(zipSync({ ...files, '../outside.csv': Buffer.from('x') }))
  const upload = async () => (await club.save('/files/import', {}, { file: ['season.zip', zip] })).imported.join('\n')
  t.match(await upload(), /imported.*1 of 2 could not be read.*may\/broken-laps/s)
  t.match(await upload(), 'already in the archive')
  t.has((await club.json('/api/v1/meetings')).meetings, [{ name: 'May', from: '2024-10-11' }])
})
