import t from 'tap'
import { carPage } from '../../../lib/features/car/page.js'
import { legsOf } from '../../../lib/features/splits/legs.js'
import { splitsPage } from '../../../lib/features/splits/page.js'
import { race } from '../../rig/race.js'
import { livePage, textOf } from '../../rig/view.js'

/** Each runner's seconds at the controls and then at the finish. */
function course(runners: Record<string, (number | null)[]>, controls = {}) {
  const field = race({ sport: 'orienteering' })
  for (const [number, seconds] of Object.entries(runners)) {
    const times = seconds.map(each => each && each * 1000)
    const splits = times
      .slice(0, -1)
      .map((ms, index) => ({ control: `${controls[number]?.[index] ?? 31 + index}`, ms }))
    field.car(number, { name: `Runner ${number}`, class: 'Elite', splits, totalMs: times.at(-1) ?? undefined })
  }
  return field
}
const legs = (field, key) => legsOf(field.snapshot().session.rows).get(key)
const THREE = { 1: [60, 160, 260, 280], 2: [66, 160, 400, 422], 3: [60, null, 200, 220] }

t.test('a leg has its place and its loss to the fastest, and equal times share a place', async t => {
  t.same(
    legs(course(THREE), '2').map(({ leg, split }) => [leg.ms / 1000, leg.place, leg.lossMs / 1000, split.place]),
    [
      [66, 3, 6, 3],
      [94, 1, 0, 1],
      [240, 2, 140, 2],
      [22, 3, 2, 2],
    ],
  )
})

t.test('a missing punch costs two legs, and every later place at a control', async t => {
  t.same(
    legs(course(THREE), '3').map(({ leg, split }) => [leg?.place, split?.place]),
    [
      [1, 1],
      [undefined, undefined],
      [undefined, null],
      [1, null],
    ],
  )
})

t.test('a mistake is judged by the runner’s own pace, so a slow runner makes none', async t => {
  const field = course({ ...THREE, 4: [120, 308, 508, 548] })
  const mistakes = key => legs(field, key).flatMap(({ mistake }, index) => (mistake ? index + 1 : []))
  t.same([mistakes('2'), mistakes('4')], [[3], []])
})

t.test('on a forked course a leg is compared with the same leg, wherever it came', async t => {
  const field = course({ 1: [50, 100, 200, 210], 2: [70, 160, 215, 230] }, { 1: [31, 32, 33], 2: [33, 31, 32] })
  t.same(
    legs(field, '2').map(({ leg }) => leg.lossMs),
    [null, null, 5000, null],
  )
})

t.test('loops run in another order are compared only once all are done', async t => {
  const loops = { 1: [31, 32, 31, 33, 31], 2: [31, 33, 31, 32, 31] }
  const field = course({ 1: [10, 20, 30, 130, 230, 240], 2: [12, 110, 200, 210, 220, 231] }, loops)
  t.same(
    legs(field, '2').map(({ split }) => split.place),
    [2, null, null, null, 1, 1],
  )
})

t.test('a relay’s leg with several runners is one leg, and its last split is the finish', async t => {
  const field = course({ 1: [100, 190, 260, 350, 350], 2: [110, 200, 300, 300] }, { 1: [1, 2, 2, 3], 2: [1, 2, 3] })
  t.same(
    legs(field, '1').map(({ leg }) => leg.lossMs),
    [0, 70_000, 0],
  )
})

t.test('the page shows one class, whole or on one leg, and a runner’s page agrees', async t => {
  const field = course(THREE).car('9', { class: 'Open', totalMs: 5000, splits: [{ control: '31', ms: 1000 }] })
  const whole = textOf(splitsPage, field, { class: 'elite' })
  t.match(whole, /Runner 2 1 \+0:06 1:06 \(3\) 1:06 \(3\) 2 ◆ 1:34 \(1\) 2:40 \(1\) 3 ! \+2:20 4:00 \(2\)/)
  t.notMatch(whole, 'Driver 9')
  t.match(
    textOf(splitsPage, field, { class: 'elite', control: '2' }),
    /control 2 .* 1 Runner 2 1:34 .* 2 Runner 1 1:40 \+0:06/,
  )
  t.match(textOf(carPage, field, { number: '2' }), '3 (33) 6:40 (2) 4:00 (2) ! +2:20 Finish 7:02 (2) 0:22 (3) +0:02')
  t.notMatch(textOf(livePage, field), 'Control 1')
  t.match(textOf(splitsPage, race().laps('7', 1, '1:30')), 'There are no split times yet.')
})

t.test('an IOF status is put in the viewer’s words, and any other remark stays as it is', async t => {
  const field = course(THREE).car('3', { remark: 'MissingPunch' }).car('2', { remark: 'constructor' })
  t.match(textOf(livePage, field), 'Mispunch')
  t.match(textOf(livePage, field, { lang: 'fi' }), 'Leima puuttuu')
  t.match(textOf(carPage, field, { number: '3', lang: 'ja' }), 'ミスパンチ')
  t.match(textOf(carPage, field, { number: '2', lang: 'ja' }), 'constructor')
})
