// Small inputs that once failed, each with its right value.

import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { readRecording } from '../../lib/feeds/recording.js'
import { driversOf } from '../../lib/timing/analysis/drivers.js'
import { lapsOf } from '../../lib/timing/analysis/laps.js'
import { advance, emptySnapshot } from '../../lib/timing/changes/fold.js'
import { parseDuration } from '../../lib/timing/model/duration.js'
import { needs, sharedPath } from '../rig/needs.js'
import { run, scratch } from '../rig/node.js'
import { sessionsOf } from '../rig/recordings.js'
import { ANALYSIS } from '../rig/results.js'

const ms = parseDuration
const times = (...texts) => texts.map(ms)

async function read(path, options = {}) {
  let snapshot = emptySnapshot()
  const warnings = []
  for await (const { reading, rejection, at } of readRecording(path, options)) {
    if (reading) snapshot = advance(snapshot, reading, at)
    else warnings.push(rejection.cause)
  }
  const { session } = snapshot
  return { ...session, session, warnings, column: name => session.rows.map(row => row[name]) }
}

/** `file` reads an input of the case's folder. */
function holds(folder, check) {
  const file = (name, options) => read(sharedPath('cases', folder, name), options)
  t.test(folder, needs('shared'), t => check(t, file))
}

holds('f1-lap-time-overwrites-previous', async (t, file) => {
  const { session } = await file('recording')
  t.same(
    lapsOf(session, '1').map(lap => lap.ms),
    [null, ...times('1:30', '1:32')],
  )
})

holds('f1-best-lap-invented', async (t, file) => {
  const { rows, bests } = await file('recording')
  t.same([rows[1].number, rows[1].bestLap.ms, bests.lap.number, bests.lap.ms], ['2', null, '1', ms('1:42')])
})

for (const folder of ['f1-q2-times-lost', 'f1-q2-times-lost-before-inactive'])
  holds(folder, async (t, file) => {
    const { rows, bests } = await file('recording')
    t.same([rows[0].partBests.map(part => part?.ms ?? part), bests.lap.ms], [times('1:17', '1:15', '1:16'), ms('1:15')])
  })

holds('f1-first-lap-crash-is-dns', async (t, file) => {
  t.same((await file('recording')).column('state'), ['finished', 'finished', 'retired'])
})

holds('f1-capture-without-snapshot', async (t, file) => {
  const { column } = await file('recording')
  t.same(column('name'), ['Ann Alder', 'Cy Cedar', 'Bo Birch'])
  t.same(
    column('gap').map(gap => gap?.ms),
    [undefined, 16_000, 18_000],
  )
  const folder = scratch()
  copyFileSync(sharedPath('cases/f1-capture-without-snapshot/recording/live.txt'), join(folder, 'live.txt'))
  t.same((await read(folder)).column('number'), ['1', '3', '2'])
})

holds('f1-recorder-files-refused', async (t, file) => {
  for (const name of ['fastf1.txt', 'undercut']) {
    const { column, warnings } = await file(name)
    t.same([column('number'), column('laps'), warnings], [['1', '3', '2'], [10, 10, 10], []], name)
  }
})

holds('iof-tie', async (t, file) => {
  t.same((await file('input.xml')).column('position'), [1, 1, 3])
})

for (const folder of ['iof-relay-one-list-per-leg', 'iof-relay-without-overall']) {
  holds(folder, async (t, file) => {
    const { column } = await file('input.xml')
    t.same([column('name'), column('totalMs')], [['Foxes', 'Owls'], times('1:06:40', '1:10:00')])
    t.same(column('state'), ['finished', 'finished'])
  })
}

holds('iof-relay-unfinished-team', async (t, file) => {
  const underWay = await file('under-way.xml')
  t.same(underWay.column('name'), ['Foxes', 'Hares', 'Owls'])
  t.same([underWay.column('state'), underWay.bests.lap.ms], [['finished', 'finished', 'running'], ms('1:06:40')])
  const [, owls] = (await file('no-last-runner.xml')).session.cars.toSorted((a, b) => b.key - a.key)
  t.same(
    [owls.feed.name, owls.feed.position, owls.feed.totalMs, owls.feed.state],
    ['Owls', undefined, undefined, 'retired'],
  )
  const { column } = await file('zero-legs.xml')
  t.same([column('name'), column('totalMs')], [['Owls', 'Foxes'], times('33:20', '35:00')])
  t.same(column('state'), ['running', 'running'])
})

holds('iof-relay-every-leg-has-overall', async (t, file) => {
  const { column, rows } = await file('input.xml')
  t.same([column('name'), column('position'), rows[0].totalMs], [['Fast', 'Slow'], [1, 2], ms('1:00:00')])
  t.same(column('state'), ['running', 'running'])
})

holds('iof-2-read-as-3', (t, file) => t.rejects(file('input.xml'), /it is IOF XML version 2/))

holds('iof-delta-class-change', async (t, file) => {
  const { rows } = await file('input.xml')
  t.same(rows.map(row => `${row.class} ${row.name}`).sort(), ['D21 Ann Alder', 'D21 Cy Cedar', 'H21 Bo Birch'])
  t.same(
    rows.filter(row => row.class === 'D21').map(row => row.name),
    ['Ann Alder', 'Cy Cedar'],
  )
})

holds('iof-score-delta', async (t, file) => {
  t.same((await file('input.xml')).column('name'), ['G Winner', 'G Second', 'G Third'])
})

holds('iof-position-minus-one', async (t, file) => {
  const { column } = await file('input.xml')
  t.same(
    [column('number'), column('state')],
    [
      ['1', '2'],
      ['finished', 'disqualified'],
    ],
  )
})

holds('csv-practice-read-as-race', async (t, file) => {
  const { column } = await file('input.csv')
  t.same(
    column('bestLap').map(best => best.ms),
    times('1:33.895', '1:34.432', '1:34.933'),
  )
  t.same(
    column('gap').map(gap => gap?.ms),
    [undefined, 537, 1038],
  )
  t.same([column('name')[0], column('team')[0], column('totalMs')[0]], ['Ann Alder', 'Team Owl', null])
})

holds('csv-laps-down-one-short', async (t, file) => {
  const { rows, bests } = await file('input.csv')
  t.same([rows[2].gap.laps, rows[3].state, rows[3].name], [18, 'not-started', 'Di Damson'])
  t.match(bests.lap, { number: '55', ms: ms('1:39.748') })
})

holds('csv-speedhive-names-lost', async (t, file) => {
  const { column } = await file('input.csv')
  t.same([column('name'), column('state')[2]], [['Ann Alder', 'Bo Birch', 'Cy Cedar'], 'not-started'])
  const { stderr } = await run(['read', sharedPath('cases/csv-speedhive-names-lost/input.csv')])
  t.match(stderr, /these columns were not used: "Best Speed"\./)
})

holds('csv-wec-time-refused', async (t, file) => {
  t.same((await file('input.csv')).column('totalMs'), times('2:00:59.447', '2:01:10.447'))
})

holds('csv-short-rows-not-recognised', (t, file) =>
  t.rejects(file('input.csv'), /It is CSV with the headings Stno.*format: csv\ncars:\n {2}number: Stno/s),
)

holds('rmonitor-windows-1252', async (t, file) => {
  t.match((await file('input.txt')).warnings, [/--encoding/])
  const path = sharedPath('cases/rmonitor-windows-1252/input.txt')
  const { stdout, stderr } = await run(['read', path, '--encoding', 'Windows-1252', '--output', 'json'])
  t.same([JSON.parse(stdout).rows.map(row => row.name), stderr], [['Jörg Müßig', 'Zoé Børk'], ''])
})

holds('rmonitor-excluded', async (t, file) => {
  const { column } = await file('input.txt')
  t.same([column('number'), column('state')[1], column('make')], [['8', '7'], 'disqualified', [null, null]])
})

holds('rmonitor-corrected-finish', async (t, file) => {
  t.equal((await file('input.txt')).column('totalMs')[1], ms('2:00.450'))
})

t.test('a boat with no run and no mark says that it did not start', needs('shared'), async t => {
  const { rows } = await read(sharedPath('feeds/canoe123-xml/slalom-4-minutes.xmls.gz'))
  t.match(rows.at(-1), { number: '14', state: 'not-started', remark: 'DNS' })
  t.equal(rows[0].remark, null)
})

t.test(
  'a time that is struck out after the flag stays out, for a car that does not go through',
  needs('shared'),
  async t => {
    const [source, folder] = [sharedPath('cases/f1-q2-times-lost-before-inactive/recording'), scratch()]
    for (const topic of ['DriverList', 'SessionStatus', 'SessionInfo', 'TimingData']) {
      const text = readFileSync(join(source, `${topic}.jsonStream`), 'utf8')
      writeFileSync(
        join(folder, `${topic}.jsonStream`),
        text.replace('00:47:57.000{"Lines":{"1"', '00:43:00.000{"Lines":{"2"'),
      )
    }
    t.same((await read(folder)).rows[1].partBests, [ms('1:18'), null, null])
  },
)

t.test('no flag is out between the parts of a qualifying', needs('shared'), async t => {
  const shown = []
  for await (const { reading } of readRecording(sharedPath('cases/f1-q2-times-lost-before-inactive/recording'))) {
    const { part, flag = 'none' } = reading?.session ?? {}
    if (part > 1 && shown.at(-1) !== `${part} ${flag}`) shown.push(`${part} ${flag}`)
  }
  t.same(shown, ['2 none', '2 green', '2 chequered', '3 none', '3 green', '3 chequered'])
})

holds('acc-driver-swap', async (t, file) => {
  t.match(driversOf(lapsOf((await file('input.json')).session, '7')), [
    { name: 'Ann Alder', laps: 2, bestMs: ms('1:30') },
    { name: 'Bo Birch', laps: 2, bestMs: ms('1:33') },
  ])
})

holds('alkamel-kind-from-name-alone', async (t, file) => {
  const [practice, race] = [await file('23_Time Cards_Session 1.CSV'), await file('23_Time Cards_Qualifying Race.CSV')]
  t.same([practice.info.kind, practice.rows[1].gap.ms], ['practice', 1500])
  t.same([race.info.kind, race.column('state')], ['race', ['finished', 'finished']])
})

holds('alkamel-official-results-not-paired', async (t, file) => {
  const { column } = await file('23_Time Cards_Race.CSV')
  t.same([column('number'), column('totalMs')[1], column('addedMs')], [['8', '7'], ms('4:43'), [null, 10_000]])
  const [source, folder] = [sharedPath('cases/alkamel-official-results-not-paired'), scratch()]
  const results = readFileSync(join(source, '03_Results_Race_Official.CSV'), 'utf8')
  const earlier = results.replace('1;8;', '2;8;').replace('2;7;', '1;7;')
  const unused = [
    '03_Provisional Results_Race.CSV',
    '03_Results_Race.CSV',
    '03_Results_Race_Unofficial.CSV',
    '03_Results_Rennen.CSV',
  ]
  copyFileSync(join(source, '23_Time Cards_Race.CSV'), join(folder, '23_Time Cards_Race.CSV'))
  writeFileSync(join(folder, '03_Results_Race_Official.CSV'), results)
  for (const name of unused) writeFileSync(join(folder, name), earlier)
  const { stdout, stderr } = await run(['read', join(folder, '23_Time Cards_Race.CSV'), '--output', 'json'])
  t.equal(JSON.parse(stdout).rows[0].number, '8', 'the official one counts')
  t.same(stderr.match(/03_[^:\n]*(?= was not used)/g).sort(), unused, 'and the others are named')
  t.same(
    (await sessionsOf('cases/alkamel-official-results-not-paired')).map(({ rows }) => rows[0].number),
    ['8'],
  )
})

holds('alkamel-race-ended-without-flag', async (t, file) => {
  const { info, column } = await file('23_Time Cards_Race.CSV')
  t.same([info.status, info.lap, column('state')], ['provisional', 3, ['finished', 'finished']])
  const folder = scratch()
  for (const report of ['23_Time Cards', '03_Results'])
    copyFileSync(
      sharedPath(`cases/alkamel-race-ended-without-flag/${report}_Race.CSV`),
      join(folder, `${report}_Race_Hour 1.CSV`),
    )
  t.equal((await read(folder)).info.status, 'live', "a long race's hourly files are no result")
})

holds('rfactor-bare-ampersand', async (t, file) => {
  const { column, rows } = await file('input.xml')
  t.same([column('number'), rows[1].gap.ms], [['7', '8'], 2500])
})

holds('rfactor-laps-without-times', async (t, file) => {
  const { rows } = await file('input.xml')
  t.same([rows[1].laps, rows[1].bestLap.ms, rows[1].totalMs, rows[1].lastLap.ms], [3, ms('1:31.5'), null, null])
})

holds('rfactor-position-minus-one', async (t, file) => {
  const { column, rows } = await file('input.xml')
  t.same([column('number'), rows[2].bestLap.ms], [['7', '8', '9'], ms('1:33')])
})

holds('rfactor-windows-1252', async (t, file) => {
  t.same((await file('input.xml', { encoding: 'windows-1252' })).column('name'), ['Zoé Børk', 'Bo Birch'])
  const { code, stdout, stderr } = await run(['read', sharedPath('cases/rfactor-windows-1252/input.xml')])
  t.match([code, stdout, stderr], [0, /Bo Birch.*\+2.500/, /--encoding windows-1252/])
})

holds('rmonitor-laps-below-zero', async (t, file) => {
  const { column } = await file('input.txt')
  t.same(
    [column('number'), column('classified')],
    [
      ['7', '8', '9'],
      [true, false, false],
    ],
  )
})

t.test("Al Kamel's files are read in the encoding that is named", async t => {
  const path = join(scratch(), '23_Analysis_Race.CSV')
  writeFileSync(path, Buffer.from(ANALYSIS.replaceAll('Driver C', 'Zoé Børk'), 'latin1'))
  t.equal((await read(path, { encoding: 'windows-1252' })).rows[0].name, 'Zoé Børk')
})
