import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { recordedChunks } from '../../../lib/rehearsal/replay/chunks.js'
import { lapsOf } from '../../../lib/timing/analysis/laps.js'
import { filed } from '../../../lib/timing/corrections/apply-action.js'
import { startIntake } from '../../rig/intake.js'
import { scratch } from '../../rig/node.js'
import { ANALYSIS, folded } from '../../rig/results.js'

const CLASSIFICATION =
  "POSITION;NUMBER;STATUS;LAPS;TOTAL_TIME;\n1;04;Classified;3;5'40.000;\n2;4;Classified;3;5'50.000;\n"
const WEATHER = 'TIME_UTC_SECONDS;AIR_TEMP;PRESSURE;WIND_SPEED;\n1750615230;77;30;10;\n'
const rfactor = (driver, doctype = '') =>
  `<?xml version="1.0"?>${doctype}<rFactorXML><RaceResults><Race>${driver}</Race></RaceResults></rFactorXML>`

function saved(content, beside = {}) {
  const folder = scratch()
  const files = { '23_Analysis_Race.CSV': content, ...beside }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  return join(folder, '23_Analysis_Race.CSV')
}

t.test('an Analysis file is driven lap by lap, with its stop, its flags and its drivers', async t => {
  const seen = []
  const session = await folded(saved(ANALYSIS), {
    watch({ session: { rows, info } }) {
      const car = rows.find(row => row.number === '04')
      const now = `${car.laps} ${car.state} ${car.name} ${info.flag}`
      if (seen.at(-1) !== now) seen.push(now)
    },
  })
  t.same(seen, [
    '0 running Driver A green',
    '1 running Driver A green',
    '1 pit Driver A green',
    '2 pit Driver A full-course-yellow',
    '2 running Driver B full-course-yellow',
    '2 running Driver B chequered',
    '3 finished Driver B chequered',
  ])
  t.match(lapsOf(session, '04'), [
    { ms: 100_000, driver: 'Driver A', pitted: false },
    { ms: 110_000, driver: 'Driver A', pitted: true, sectors: [30_000, 40_000, 40_000] },
    { ms: 130_000, driver: 'Driver B', pitted: false },
  ])
  t.same(
    lapsOf(session, '4').map(lap => lap.deleted),
    [false, true, false],
  )
  t.match(
    session.rows[0],
    { number: '4', bestLap: { ms: 101_000 } },
    'a quicker lap than the marked one was struck out',
  )
})

t.test('the files beside it give the official order, the weather and the date', async t => {
  const beside = { '03_Classification_Race.CSV': CLASSIFICATION, '26_Weather_Race.CSV': WEATHER }
  const file = saved(ANALYSIS, beside)
  for (const path of [file, join(file, '..')]) {
    t.match(await folded(path), {
      rows: [{ number: '04' }, { number: '4', totalMs: 350_000 }],
      weather: { airC: 25, pressureHpa: 1015.9, windMetresPerSecond: 4.5 },
      info: { id: '2025-06-22-race', utcOffsetMinutes: -240, status: 'provisional' },
    })
  }
  const other = await folded(saved(ANALYSIS, { '03_Classification_Race 2.CSV': CLASSIFICATION }))
  t.equal(other.rows[0].number, '4', "another session's file is left alone")
})

t.test('a bad file gets a message that names the cause', async t => {
  const entity = '<!DOCTYPE rF [<!ENTITY rFEnt "rFactor Entity">]>'
  for (const [content, message] of [
    [ANALYSIS.replace('1:50.000', '1.50,0'), /line 3: "1.50,0" under LAP_TIME is not a time/],
    [ANALYSIS.replaceAll('04;', '4;'), /car 4 has lap 1 twice/],
    [ANALYSIS.replace('5:40.000', '0:40.0'), /line 4: car 04 ends lap 3 no later than lap 2/],
    [ANALYSIS.replace(' ELAPSED', 'X'), /there is no column ELAPSED/],
    [ANALYSIS.slice(0, -30), /line 7: .* cut short/],
    [ANALYSIS.split('\n')[0], /holds no laps/],
    [`${ANALYSIS}${CLASSIFICATION}3;9;Classified;2;;\n`, /line 4: in the Classification file, car 9 has 2 laps/],
    [rfactor('<Driver><Name>&rFEnt;</Name></Driver>', entity), /never expanded/],
    [rfactor('<Driver><Lap num="1">soon</Lap></Driver>'), /"soon" in Lap is not a time/],
    [rfactor(''), /no session with a Driver/],
  ]) {
    await t.rejects(folded(saved(content)), message)
  }
})

t.test('a file that is pushed again goes on from where it was', async t => {
  const { intake, readings } = await startIntake(t)
  await intake.push([Buffer.from(ANALYSIS)])
  const first = readings.length
  await intake.push([Buffer.from(ANALYSIS + CLASSIFICATION)])
  t.match(readings.slice(first), { length: 1, 0: { cars: [{ position: 1 }, { position: 2 }] } })
})

t.test('a replay brings a node the readings of the file itself, each at its time', async t => {
  const [direct, replayed] = [await startIntake(t), await startIntake(t)]
  await direct.intake.push([Buffer.from(ANALYSIS)])
  const chunks = []
  for await (const chunk of recordedChunks(saved(ANALYSIS), {})) chunks.push(chunk)
  await replayed.intake.push(chunks.map(({ bytes }) => Buffer.from(bytes)))
  t.same(replayed.readings, JSON.parse(JSON.stringify(direct.readings)))
  t.equal(chunks.at(-1).atMs - chunks[0].atMs, 340_000)
})

t.test(
  'a Classification file alone is a finished session, in which every starter keeps its place in any meeting',
  async t => {
    const file =
      saved(`POSITION;NUMBER;STATUS;LAPS;TOTAL_TIME;GAP_FIRST;FL_LAPNUM;FL_TIME;DRIVER1_FIRSTNAME;DRIVER1_SECONDNAME;DRIVER2_FIRSTNAME;DRIVER2_SECONDNAME
1;7;Classified;10;15:00.000;-;4;1:29.000;Driver;One;Driver;Two
2;07;Classified;3;4:40.000;7 Laps;2;1:31.000;Driver;Three;;
`)
    const { info, rows } = filed(await folded(file), { terms: { meeting: 'spring' }, cars: [] }, 0)
    t.match(info, { kind: 'race', status: 'provisional', unfinished: false })
    t.match(rows, [
      { number: '7', drivers: ['Driver One', 'Driver Two'], laps: 10, bestLap: { ms: 89_000, lap: 4 } },
      { number: '07', classified: true, gap: { laps: 7 } },
    ])
  },
)
