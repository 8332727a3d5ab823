import t from 'tap'
import { fragmentBetween } from '../../../lib/delivery/render/parts.js'
import { carPage } from '../../../lib/features/car/page.js'
import { chartsPage } from '../../../lib/features/charts/page.js'
import { race } from '../../rig/race.js'
import { htmlOf, partsOf, textOf } from '../../rig/view.js'

const leaves = parts => parts.flatMap(part => (part.children?.length ? leaves(part.children) : part))
const rowsIn = (html: string) => [...html.matchAll(/<tr id="([^"]+)"/g)].map(([, id]) => id)

t.test('a new lap is one new row, and the rows before it are shared', async t => {
  const field = race().laps('7', 1, '1:29').laps('7', 298, '1:30').laps('7', 1, '1:30.5')
  const before = partsOf(carPage, field, { number: '7' })
  const after = partsOf(carPage, field.laps('7', 1, '1:31'), { number: '7' })
  const fragment = fragmentBetween(before, after)
  t.same(rowsIn(fragment), ['stints-1', 'laps-301'])
  t.ok(fragment.length < 5000, `${fragment.length} bytes, with the chart`)
  const old = new Set(leaves(before))
  t.same(
    leaves(after).flatMap(part =>
      /^laps-/.test(part.id) && !part.html.includes('hidden') && !old.has(part) ? part.id : [],
    ),
    ['laps-301'],
  )
  t.match(textOf(carPage, field, { number: '7' }), 'The last 100 laps. Draw them all')
  t.notMatch(textOf(carPage, field, { number: '7', laps: '5000' }), 'Draw them all')
})

t.test('a new best takes the mark from the old one, and a correction reaches an old row', async t => {
  const field = race()
    .laps('8', 1, '1:31')
    .laps('8', 1, '1:30')
    .laps('8', 3, '1:31')
    .act({ type: 'delete-lap', car: '8', lap: 3 })
  const changed = deed => {
    const before = partsOf(carPage, field, { number: '8' })
    return rowsIn(fragmentBetween(before, partsOf(carPage, deed(), { number: '8' }))).filter(id => /^laps/.test(id))
  }
  t.same(
    changed(() => field.laps('8', 1, '1:29')),
    ['laps-6', 'laps-2'],
  )
  t.same(
    changed(() => field.act({ type: 'delete-lap', car: '8', lap: 4 })),
    ['laps-4'],
  )
})

t.test('when the spare rows run out, the table is sent whole with more', async t => {
  const field = race().laps('9', 16, '1:30')
  const before = partsOf(carPage, field, { number: '9' })
  const fragment = fragmentBetween(before, partsOf(carPage, field.laps('9', 1, '1:31'), { number: '9' }))
  t.equal(rowsIn(fragment).filter(id => /^laps/.test(id)).length, 32)
  t.match(fragment, /id="laps" hx-swap-oob.*"laps-18" hidden.*"laps-17"><td>17</s)
})

t.test('a long race’s charts move on once a lap, and are whole at the end', async t => {
  const field = race()
  const cars = laps =>
    Array.from({ length: 24 }, (_, car) => ({ number: `${car + 1}`, laps, totalMs: laps * (90_000 + car * 9) }))
  for (let laps = 1; laps <= 130; laps++) field.wait('1:30').read({ session: { kind: 'race' }, cars: cars(laps) })
  const crossed = count => {
    field.wait('1').read({ session: { kind: 'race' }, cars: [...cars(131).slice(0, count), ...cars(130).slice(count)] })
    return partsOf(chartsPage, field)[1].html
  }
  const [before, leader, second, all] = [0, 1, 2, 24].map(crossed)
  t.same([before === leader, leader === second, leader === all], [false, true, true])
  t.match(all, 'when the leader last crossed')
  t.notMatch(htmlOf(chartsPage, field, { laps: '30' }), 'when the leader last crossed')
  t.notMatch(htmlOf(chartsPage, field.act({ type: 'end' })), 'when the leader last crossed')
})
