import t from 'tap'
import { circuitOf } from '../../lib/track/circuit.js'
import { pitLossOf } from '../../lib/track/pit-loss.js'
import { placesOf } from '../../lib/track/places.js'
import { rejoinOf } from '../../lib/track/rejoin.js'
import { battlesOf, lappingsOf } from '../../lib/track/traffic.js'
import { race, START } from '../rig/race.js'

const ring = circuitOf(undefined, null)
const shares = (session, circuit, seconds) =>
  placesOf(session, circuit, START + seconds * 1000).map(({ row, share, onward }) => [
    row.number,
    Number(share.toFixed(2)),
    onward ? 'estimate' : 'gps',
  ])

t.test('an estimate runs on from the last loop, waits short of the next, and is dropped when long overdue', async t => {
  const { session } = race().laps('7', 2, '1:40').snapshot()
  t.same(shares(session, ring, 225), [['7', 0.25, 'estimate']])
  t.ok(placesOf(session, ring, START + 330_000)[0].share > 0.99)
  t.same(shares(session, ring, 500), [])
})

t.test("sector loops stand where the session's best sectors put them", async t => {
  const { session } = race().sectors('7', ['20', '50', '30']).sectors('7', ['20'], 3).snapshot()
  t.same([shares(session, ring, 120)[0][1], shares(session, ring, 190)[0][1]], [0.2, 0.7])
})

t.test('estimates keep pace with a replay at speed', async t => {
  const replay = race().car('7', { laps: 0 })
  for (const laps of [1, 2]) replay.wait('10').car('7', { laps, lastLapMs: 100_000 + laps })
  t.same(shares(replay.snapshot().session, ring, 25), [['7', 0.5, 'estimate']])
})

t.test('a fix that is off the circuit or old gives way to an estimate, and a car in the pits has no place', async t => {
  const circuit = { ...ring, placeOfFix: ([x]) => (x < 1 ? x : undefined) }
  const fixes = [0.4, 9000, 0.6, 0.7].map((x, index) => ({ number: String(index + 1), x, y: 1 }))
  const field = race().laps('1', 1, '1:40').laps('2', 1, '1:40').laps('3', 1, '1:40').laps('4', 1, '1:40')
  const { session } = field.car('3', { state: 'pit' }).car('4', { state: 'stopped' }).read({ fixes }).snapshot()
  t.same(shares(session, circuit, 105), [
    ['1', 0.4, 'gps'],
    ['2', 0.05, 'estimate'],
    ['4', 0.7, 'gps'],
  ])
  t.same(shares(session, circuit, 120), [
    ['1', 0.2, 'estimate'],
    ['2', 0.2, 'estimate'],
    ['4', 0.7, 'gps'],
  ])
})

const battles = field =>
  battlesOf(field.snapshot().session).map(({ ahead, behind, ms }) => [ahead.number, behind.number, ms])

t.test('a battle is within a second, within a class, and not behind the safety car', async t => {
  const field = race().laps('1', 1, '1:30').laps('2', 1, '1:30.4').laps('3', 1, '1:30.9').laps('4', 1, '1:32')
  t.same(battles(field), [
    ['1', '2', 400],
    ['2', '3', 500],
  ])
  field.car('1', { class: 'GT' }).car('2', { class: 'LMP' }).car('3', { class: 'GT' })
  t.same(battles(field), [['1', '3', 900]])
  t.same(battles(field.session({ flag: 'safety-car' })), [])
})

t.test('a car is about to be lapped when the leader is close behind it on the road', async t => {
  const { session } = race().laps('1', 10, '1:30').laps('2', 10, '1:30.1').laps('7', 9, '1:39.8').snapshot()
  const lappings = lappingsOf(session, ring, placesOf(session, ring, START + 905_000))
  t.same(
    lappings.map(({ backmarker, by }) => [backmarker.number, by.number]),
    [['7', '1']],
  )
})

t.test('a car rejoins behind those who are within the cost of its stop', async t => {
  const field = race().laps('1', 1, '1:30').laps('2', 1, '1:35').laps('3', 1, '1:48').laps('4', 1, '1:55')
  const rejoin = key => rejoinOf(field.snapshot().session, key, 20_000)
  t.same(rejoin('1'), { position: 3, ahead: { number: '3', ms: 2000 }, behind: { number: '4', ms: 5000 } })
  t.same(rejoin('4'), { position: 4, ahead: { number: '3', ms: 27_000 }, behind: null })
  field.car('3', { state: 'pit' })
  t.equal(rejoin('3'), null)
})

t.test('a stopped car between the last on the lap and a lapped one does not hide the rejoin', async t => {
  const field = race().laps('1', 4, '1:30').laps('2', 4, '1:31').laps('3', 4, '1:32').laps('4', 3, '2:05')
  const { session } = field.car('3', { state: 'stopped' }).snapshot()
  t.same(rejoinOf(session, '1', 20_000), {
    position: 2,
    ahead: { number: '2', ms: 16_000 },
    behind: { number: '4', ms: 86_000 },
  })
})

function stopping(field, number, stops, outLap = '1:47') {
  for (let made = 0; made < stops; made++) {
    field.car(number, { state: 'pit' }).laps(number, 1, '1:35').car(number, { state: 'running' })
    field.laps(number, 1, outLap).laps(number, 1, '1:30')
  }
  return field
}

t.test("the cost of a stop is the class's own, once it has made three", async t => {
  const field = race().car('7', { class: 'A' }).car('8', { class: 'B' }).laps('7', 3, '1:30').laps('8', 3, '1:30')
  const { session } = stopping(stopping(field, '7', 3, '2:17'), '8', 1).snapshot()
  t.same(
    [pitLossOf(session, 'A', undefined), pitLossOf(session, 'B', undefined)],
    [{ ms: 52_000, source: 'learnt' }, null],
  )
})

t.test('there is no battle under a yellow flag, or between cars that stopped long ago', async t => {
  const field = () => race().laps('1', 3, '1:30').laps('7', 3, '1:31').laps('8', 3, '1:31.1')
  const runs = [field(), field().session({ flag: 'yellow' }), field().laps('1', 7, '1:30')]
  t.same(
    runs.map(run => battlesOf(run.snapshot().session).length),
    [1, 0, 0],
  )
})

t.test('the cost of a stop is learnt from in-lap and out-lap, but not under the safety car', async t => {
  const lossUnder = flag => {
    const field = stopping(race().laps('7', 3, '1:30').session({ flag }), '7', 3)
    return pitLossOf(field.snapshot().session, null, undefined)?.ms ?? null
  }
  t.same([lossUnder('green'), lossUnder('safety-car')], [22_000, null])
})
