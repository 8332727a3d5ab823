// What several pages say of one thing.
import t from 'tap'
import { tableText } from '../../lib/features/api/text-table.js'
import { carPage } from '../../lib/features/car/page.js'
import { chartName } from '../../lib/features/charts/page.js'
import { mapPage } from '../../lib/features/map/page.js'
import { kioskPage } from '../../lib/features/screens/kiosk.js'
import { strategyPage } from '../../lib/features/strategy/page.js'
import { tickerPage } from '../../lib/features/ticker/page.js'
import { race } from '../rig/race.js'
import { htmlOf, livePage, sceneFor, textOf } from '../rig/view.js'

const [map, strategy] = [mapPage({}), strategyPage(() => [], undefined)]

function stop(run, number, outLap, news = {}) {
  run.car(number, { state: 'pit' }).laps(number, 1, '1:35')
  return run
    .car(number, { state: 'running', ...news })
    .laps(number, 1, outLap)
    .laps(number, 2, '1:30')
}

t.test("the map, the pit wall and the strategy page give a stop its class's cost", async t => {
  const run = race().car('7', { class: 'A' }).car('8', { class: 'B' }).laps('7', 3, '1:30').laps('8', 3, '1:30')
  for (const outLap of ['2:17', '2:18', '2:19']) stop(stop(run, '7', outLap), '8', '1:49')
  t.match(textOf(strategy, run), /B A stop under green costs 24.0.* A A stop under green costs 53.0/)
  t.match(textOf(map, run), /B · A stop costs 24.0 s.* A · A stop costs 53.0 s/)
  t.match(textOf(kioskPage(undefined), run, { cars: '7,8' }), /A stop now \(53.0 s\).*A stop now \(24.0 s\)/)
})

t.test('the evened order does without a non-starter, and says why where there is none', async t => {
  const run = race().car('9').laps('7', 3, '1:30').laps('8', 3, '1:31')
  for (const outLap of ['2:17', '2:18']) stop(stop(run, '7', outLap), '8', outLap)
  t.notMatch(textOf(strategy, run), /Not evened out/)
  t.match(textOf(strategy, run.session({ flag: 'yellow' }).laps('7', 1, '2:00')), /Not evened out until the class/)
})

t.test('a compound has one colour on every car', async t => {
  const run = race()
    .car('7', { tyre: { compound: 'soft' } })
    .car('8', { tyre: { compound: 'hard' } })
  stop(run.laps('7', 3, '1:30').laps('8', 7, '1:30'), '7', '1:50', { tyre: { compound: 'medium' } })
  const lines = htmlOf(strategy, run).split('data-car=').slice(1)
  t.same(lines.map(line => line.match(/(?<=<path class="c-)\w+/g)).sort(), [['hard'], ['soft', 'medium']])
})

t.test('no page calls cars by short names that do not tell them apart', async t => {
  const run = race()
  for (const [index, colour] of ['Red', 'Red', 'Grey'].entries())
    run.car(`${index + 1}`, { name: `Team ${index + 1} Coupe (${colour})` })
  t.notMatch(textOf(map, run), /RED/)
  t.same(run.snapshot().session.rows.map(chartName), ['1', '2', '3'])
})

t.test('the map does not say that the pits are empty, which many feeds cannot tell', async t => {
  const run = race().laps('7', 2, '1:30')
  t.notMatch(textOf(map, run), /In the pits/)
  t.match(textOf(map, run.car('7', { state: 'pit' })), /In the pits 7/)
})

t.test('a car whose count is below zero is not said to have completed no lap', async t => {
  const page = textOf(carPage, race().car('92', { laps: -12, lastLapMs: 176_712 }), { number: '92' })
  t.match(page, /Last lap 2:56.712.*counts none of its laps yet/)
})

t.test('the ticker drops a fastest lap that is deleted, and dates a stop by its in-lap', async t => {
  const run = stop(race().laps('7', 2, '1:30').laps('7', 1, '1:29').laps('7', 1, '1:28'), '7', '1:50')
  t.match(textOf(tickerPage, run), /Lap 5 Driver 7 \(7\) stops.*1:28.000.*1:29.000/)
  t.notMatch(textOf(tickerPage, run.act({ type: 'delete-lap', car: '7', lap: 4 })), /1:28.000/)
  t.match(textOf(tickerPage, run.act({ type: 'reinstate-lap', car: '7', lap: 4 })), /1:28.000/)
})

t.test('the ticker says when it has not kept every event', async t => {
  const run = race().laps('7', 2, '200')
  t.notMatch(textOf(tickerPage, run), /Only the latest/)
  for (let lap = 1; lap <= 310; lap++) run.laps('7', 1, `${200 - lap / 100}`)
  t.match(textOf(tickerPage, run), /Only the latest 300 events are kept/)
})

t.test("a class's result names its class, on paper and as text, and has its own fastest lap", async t => {
  const run = race().car('7', { class: 'Proto' }).car('8', { class: 'GT' }).laps('7', 2, '1:30').laps('8', 2, '1:40')
  t.match(htmlOf(livePage, run, { class: 'gt' }), '<caption class="unseen of-class">Race · Class GT<')
  t.match(
    tableText(sceneFor(livePage, run, { class: 'gt' })),
    /^Race · Class GT.*Fastest lap: 8 {2}Driver 8 {2}1:40.000/s,
  )
})
