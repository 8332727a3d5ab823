import { readdirSync, readFileSync } from 'node:fs'
import { parse } from 'acorn'
import t from 'tap'
import { printResult } from '../../lib/delivery/render/printing.js'
import { stillScene } from '../../lib/delivery/render/view.js'
import { carPage } from '../../lib/features/car/page.js'
import { listPage } from '../../lib/features/results/pages.js'
import { classStem, columnsOf } from '../../lib/features/table/layout.js'
import { gapTrend } from '../../lib/track/trend.js'
import { projectPath } from '../rig/needs.js'
import { race } from '../rig/race.js'

const filesIn = (folder, ending) =>
  readdirSync(projectPath(folder), { recursive: true })
    .filter(name => name.endsWith(ending))
    .map(name => ({ name, text: readFileSync(projectPath(folder, name), 'utf8') }))

const keysOf = (racing, query = {}) =>
  columnsOf(stillScene({ base: '', epoch: '', columns: {} }, racing.snapshot().session, query)).map(
    column => column.key,
  )

t.test('our own script parses as ES5', async t => {
  for (const { name, text } of filesIn('public', '.js')) t.doesNotThrow(() => parse(text, { ecmaVersion: 5 }), name)
})

t.test('a car’s list of rivals does not follow the race, even between cars 4 and 04', async t => {
  const rivals = (ahead, behind) => {
    const { session } = race().laps('1', 2, '1:30').laps(ahead, 2, '1:31').laps(behind, 2, '1:32').snapshot()
    const scene = stillScene({ base: '', epoch: '', columns: {} }, session, { number: '1' })
    return carPage.context(scene).rivals.map(({ key }) => key)
  }
  t.same([...rivals('4', '04'), ...rivals('04', '4')], ['04', '4', '04', '4'])
})

t.test('a column that the feed never fills is not shown', async t => {
  const keys = keysOf(race().laps('1', 2, '1:30').laps('2', 2, '1:31'))
  t.same(
    keys.filter(key => /sector|tyre|team|class/.test(key)),
    [],
  )
  t.ok(keys.includes('last_lap'))
})

t.test('there are as many sector columns as the feed has sectors', async t => {
  const keys = keysOf(race().laps('1', 1, '1:30').sectors('1', ['10', '11', '12', '13'], 5))
  t.same(
    keys.filter(key => key.startsWith('sector')),
    ['sector_1', 'sector_2', 'sector_3', 'sector_4'],
  )
})

t.test('practice is about best laps, and a race about the distance', async t => {
  t.notOk(keysOf(race({ kind: 'practice' }).laps('1', 2, '1:30')).includes('total_time'))
  t.ok(keysOf(race().laps('1', 2, '1:30')).includes('total_time'))
})

t.test('other sports have no motor-racing columns', async t => {
  const boats = race({ sport: 'slalom' }).car('11', {
    position: 1,
    name: 'Boat 11',
    totalMs: 81_990,
    runMs: 79_990,
    penaltyMs: 2000,
  })
  t.same(
    keysOf(boats).filter(key => key !== 'gap'),
    ['position', 'number', 'name', 'state', 'run_time', 'penalty', 'total_time'],
  )
})

t.test('each sport prints a result to its own precision', async t => {
  const printed = [
    [81_990, 'slalom'],
    [2_000_000, 'orienteering'],
    [7000, 'orienteering'],
    [60_500, 'orienteering'],
    [94_100, 'motor'],
  ]
  t.same(
    printed.map(([ms, sport]) => printResult(ms, sport)),
    ['81.99', '33:20', '0:07', '1:00.5', '1:34.100'],
  )
})

t.test('the trend of a gap is what the car behind loses a lap', async t => {
  const { session } = race().laps('1', 5, '1:30.0').laps('2', 5, '1:30.4').laps('3', 1, '1:33').snapshot()
  t.same([gapTrend(session, '1', '2'), gapTrend(session, '2', '1'), gapTrend(session, '2', '3')], [400, -400, null])
})

t.test('long class names lose the words that they share, and short ones stay whole', async t => {
  const lists = [
    ['Club Modsports A1', 'Club Modsports A2'],
    ['Club Modsports', 'Club Modsports B'],
    ['GT 3', 'GT 4'],
    ['Club Modsports A'],
  ]
  t.same(lists.map(classStem), ['Club Modsports ', 'Club ', '', ''])
})

t.test('only the session on show is listed as live', async t => {
  const { info } = race().laps('7', 1, '1:30').snapshot().session
  const statusWhile = id =>
    listPage([{ info, cars: 1, first: null }], text => text, String, String, id).context.events[0].sessions[0].status
  t.same([statusWhile(info.id), statusWhile('another')], ['Live', 'Unfinished'])
})
