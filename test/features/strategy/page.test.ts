import t from 'tap'
import { fragmentBetween } from '../../../lib/delivery/render/parts.js'
import { alertsDocument } from '../../../lib/features/alerts/document.js'
import { strategyPage } from '../../../lib/features/strategy/page.js'
import { asPast } from '../../../lib/timing/rules/classify.js'
import { race } from '../../rig/race.js'
import { htmlOf, partsOf, sceneFor, textOf } from '../../rig/view.js'

const page = strategyPage(() => [], undefined)

/** Three cars stop every ten laps, and nothing in the feed says so. Car 7 changes its driver at the first stop. */
function endurance() {
  const racing = race({ laps: 45 })
  const cars = ['1', '2', '7']
  for (const car of cars) racing.car(car, { class: 'GT' })
  racing.car('9', { class: 'TC' })
  for (const [index, car] of cars.entries())
    racing
      .laps(car, 8 + index * 2, '1:30')
      .laps(car, 1, '1:40')
      .laps(car, 1, '2:20')
      .laps(car, 4 - index * 2, '1:30')
  racing.laps('9', 14, '1:34').car('7', { name: 'Driver B' })
  for (const [index, car] of cars.entries())
    racing
      .laps(car, 4 + index * 2, '1:30')
      .laps(car, 1, '1:40')
      .laps(car, 1, '2:20')
      .laps(car, 6 - index * 2, '1:30')
  return racing.laps('9', 12, '1:34')
}
const watched = (racing, query = {}, set = []) => {
  const document = alertsDocument(() => set)
  return document.data(sceneFor(document, racing, query)).watched
}

t.test('a car has its inferred stops, its pace and its next stop', async t => {
  const text = textOf(page, endurance(), { cars: '1' })
  t.match(text, 'Stops marked ~ are inferred')
  t.match(text, 'A stop under green costs 1:00.0')
  t.match(
    text,
    /Driver 1 .*Stops ~2 on lap 19 Last stop ~1:00\.0 Pace 1:30\.0 .*Stint 7 0:11 Next stop 28–30 in about 3 laps Stops left 2/,
  )
  t.notMatch(text, 'Driver 9', 'another class is left out')
})

t.test('rivals narrow the page, and a number that is not there is named', async t => {
  const text = textOf(page, endurance(), { cars: '1', rivals: '7,77' })
  t.notMatch(text, 'Driver 2')
  t.match(text, 'Driver B')
  t.match(text, 'Not in this session: 77')
})

t.test("the team's limit wins over the operator's, and that of the class over that for all", async t => {
  const set = [
    { class: null, most: 60 * 60_000, least: 30 * 60_000 },
    { class: 'GT', most: 20 * 60_000 },
  ]
  const limited = strategyPage(() => set, undefined)
  t.match(textOf(limited, endurance(), { cars: '7' }), /0:22 Driver 7 .*0:08 still to drive 0:02 over the most/)
  t.match(textOf(limited, endurance(), { cars: '7', most: '0:40' }), /0:22 Driver 7 .*0:18 left in all/)
})

t.test('a finished race has no forecast', async t => {
  t.notMatch(textOf(page, endurance().session({ phase: 'finished' })), 'Next stop')
})

t.test('a stint is drawn in the colour of its driver, and an inferred stop across the bar', async t => {
  const [line] = /data-car="7"[\s\S]*?<\/tr>/.exec(htmlOf(page, endurance()))
  const drawn = name => new RegExp(`<path class="${name}" d="([^"]*)"`).exec(line)[1]
  // Stints of 1,180, 140, 820 and 320 s, on an axis of 4,050.
  t.same(
    [drawn('c0'), drawn('c1'), drawn('inferred')],
    ['m0 0h291m0 0h35', 'm326 0h202m0 0h79', 'M291 -9v18M528 -9v18'],
  )
})

t.test('a large field is an overview, until a team names its car', async t => {
  const racing = race({ laps: 45 })
  const cars = Array.from({ length: 81 }, (_, index) => `${index + 1}`)
  for (const car of cars) racing.laps(car, 1, '1:30')
  for (let stint = 0; stint < 6; stint++) racing.car('1', { name: `Driver ${stint}` }).laps('1', 3, '1:30')
  const counts = query => {
    const [line] = /data-car="1"[\s\S]*?<\/tr>/.exec(htmlOf(page, racing, query))
    return ['<tspan', '<title'].map(tag => line.split(tag).length - 1)
  }
  t.same(
    [counts({}), counts({ cars: '2' })],
    [
      [4, 0],
      [7, 7],
    ],
  )
})

t.test('a change to one car sends one line', async t => {
  const racing = endurance()
  const before = partsOf(page, racing)
  const fragment = fragmentBetween(before, partsOf(page, racing.car('9', { team: '<b>Team</b>' })))
  t.same(fragment.match(/data-car="\w+"/g), ['data-car="9"'])
  t.notMatch(htmlOf(page, racing), '<b>Team')
})

t.test('alerts watch the flag, places, stops, absences, penalties, messages and limits', async t => {
  const racing = endurance().laps('1', 3, '1:30').laps('2', 3, '1:30').laps('7', 3, '1:30')
  racing
    .act({ type: 'penalty', car: '2', ms: 30_000 })
    .read({ messages: [{ id: 'a', text: 'Car 7 warned', cars: ['7'] }] })
  const texts = (found, kind) => found.filter(item => item.kind === kind).map(item => item.text)
  const found = watched(racing, { stretch: '0:25' })
  t.same(texts(found, 'flag'), ['Green flag'])
  t.match(texts(found, 'place'), { length: 4, 0: 'is P1 in its class' })
  t.same(texts(found, 'overdue'), ['Car 9 is overdue.'])
  t.same(texts(found, 'penalty'), ['Car 2 has 30 s of penalties.'])
  t.match(
    found.filter(item => item.kind === 'message'),
    [{ cars: ['7'] }],
  )
  t.match(
    found.filter(item => item.kind === 'limit' && item.cars[0] === '7'),
    { length: 1, 0: { state: 'soon' } },
  )
  t.same(texts(watched(racing.car('1', { state: 'pit' })), 'stop'), ['Car 1 is in the pits.'])
})

t.test('a past race that was cut off says so, and flies no flag', async t => {
  const snapshot = endurance().snapshot()
  const past = { snapshot: () => ({ ...snapshot, session: asPast(snapshot.session) }) }
  t.match(htmlOf(page, past), /class="banner flag-none"[\s\S]*<span>Unfinished</)
})
