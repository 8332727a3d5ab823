import t from 'tap'
import { madeBy } from '../../../lib/features/stewards/desk/publish.js'
import { makeOf, remakeOf, sourceOf } from '../../../lib/features/stewards/make.js'
import { restoreSession, storeSession } from '../../../lib/store/session/convert.js'
import { placeOf } from '../../../lib/timing/rules/classified.js'
import { race } from '../../rig/race.js'

const heading = kind => ({ name: 'Overall', kind, startedAt: 0, utcOffsetMinutes: 0 })
const opener = sessions => id => sessions.find(({ info }) => info.id === id)
const ended = racing => racing.act({ type: 'end' }).snapshot().session
const made = (by, parts, { kind = 'race', ties = undefined, ...more } = {}) =>
  madeBy(
    makeOf(
      { by, from: parts.map(sourceOf), ties: ties && sourceOf(ties), ...more },
      heading(kind),
      opener([...parts, ties]),
    ),
  )
const typed = (text, kind = 'race') => made('hand', [], { text, kind })
const list = ({ rows }, figure = undefined) =>
  rows
    .map(row => [placeOf(row) ?? '-', row.number, figure && row[figure]].filter(each => each !== undefined).join(':'))
    .join(' ')
const heat = (name, numbers, session = {}) =>
  numbers.reduce((racing, number, i) => racing.laps(number, 2, `1:3${i}`), race({ name, ...session }))

t.test('a race in two parts goes by the sum of laps, then of times', async t => {
  const first = race({ name: 'Part 1' }).laps('1', 4, '1:30').laps('2', 4, '1:30.5').laps('3', 4, '1:31')
  const second = race({ name: 'Part 2' }).laps('2', 6, '1:30').laps('1', 6, '1:30.5')
  const parts = [ended(first), ended(second)]
  const sum = made('parts', parts)
  t.equal(list(sum, 'laps'), '1:2:10 2:1:10 -:3:4')
  t.match(sum.rows, [{ totalMs: 902_000 }, { gap: { ms: 1000 } }])
  t.same(sum.info.madeFrom, ['2026-05-03-part-1', '2026-05-03-part-2'])
  t.same(restoreSession(storeSession(sum)).rows, sum.rows)
  t.equal(remakeOf(restoreSession(storeSession(sum)), opener(parts)), null)

  const penalised = first.act({ type: 'penalty', car: '2', ms: 5000 }).snapshot().session
  const again = madeBy(remakeOf(sum, opener([penalised, parts[1]])), { ...sum, applied: [] })
  t.equal(list(again, 'addedMs'), '1:1: 2:2:5000 -:3:')
  const excluded = first.act({ type: 'disqualify', car: '1' }).snapshot().session
  t.equal(list(made('parts', [excluded, parts[1]])), '1:2 -:3 -:1')
})

t.test('heats by time ask for a finish in each, and equal sums share a place', async t => {
  const heats = [
    heat('Heat 1', ['1', '2', '3']).act({ type: 'did-not-finish', car: '3' }),
    heat('Heat 2', ['2', '1', '3']),
  ]
  t.equal(list(made('time', heats.map(ended))), '1:1 1:2 -:3')
  const other = ended(
    heat('Heat 3', ['1', '2'])
      .car('1', { name: 'Somebody Else' })
      .act({ type: 'name', car: '1', name: 'Somebody Else' }),
  )
  t.throws(
    () =>
      made('time', [
        heats[0].snapshot().session,
        { ...other, rows: other.rows.map(row => ({ ...row, drivers: [row.name] })) },
      ]),
    /Car 1 is Driver 1 in Heat 1 and Somebody Else in Heat 3/,
  )
})

t.test('heat points: the fewest first, and ties go to qualifying', async t => {
  const heats = [heat('Heat 1', ['1', '2', '3']), heat('Heat 2', ['3', '2', '1'])].map(ended)
  const qualifying = order => ended(heat('Qualifying', order, { kind: 'qualifying' }))
  const scale = [0, 2, 3]
  t.equal(list(made('points', heats, { scale, ties: qualifying(['2', '3', '1']) }), 'points'), '1:3:3 2:1:3 3:2:4')
  t.equal(list(made('points', heats, { scale, ties: qualifying(['1', '2', '3']) }), 'points'), '1:1:3 2:3:3 3:2:4')
  const short = ended(heat('Heat 2', ['3', '2']))
  t.equal(
    list(made('points', [heats[0], short], { scale }), 'points'),
    '1:3:3 2:2:4 3:1:4',
    'staying away does not pay',
  )
  const level = ended(heat('Heat 2', ['1', '2', '3']).act({ type: 'dead-heat', car: '1', with: '2' }))
  t.equal(list(made('points', [heats[0], level], { scale: [25, 18, 15] }), 'points'), '1:1:46.5 2:2:39.5 3:3:30')
})

t.test('qualifying groups give one order, though they share a number', async t => {
  const a = ended(race({ name: 'A', kind: 'qualifying' }).laps('1', 1, '1:31').laps('2', 1, '1:35').car('5'))
  const b = ended(
    race({ name: 'B', kind: 'qualifying' })
      .car('2', { name: 'Somebody Else' })
      .laps('3', 1, '1:30')
      .laps('2', 1, '1:30.5'),
  )
  t.equal(
    list(made('best-lap', [a, b], { kind: 'qualifying' }), 'name'),
    '1:3:Driver 3 2:2:Somebody Else 3:1:Driver 1 4:2:Driver 2 -:5:Driver 5',
  )
  t.equal(list(made('in-turn', [a, b], { kind: 'qualifying' })), '1:3 2:1 3:2 4:2 -:5')
})

t.test('a result is typed, or pasted from a spreadsheet', async t => {
  t.equal(list(typed('7\r\n 07 \n\n3 dnf\n12\n9, DSQ\n4 DNS')), '1:7 2:07 3:12 -:3 -:4 -:9')
  const pasted = typed(
    'Race 2\nPos\tNo.\tDriver\tLaps\tTime\n2\t1\tA One / B Two\t10\t+1,5\n1\t7\tC Three\t10\t15:02.000\nDNF\t3\tD Four\t4\t\n3\t4\tE Five\t\t+1 lap',
  )
  t.equal(list(pasted, 'laps'), '1:7:10 2:1:10 3:4:9 -:3:4')
  t.match(pasted.rows[1], { drivers: ['A One', 'B Two'], totalMs: 903_500, gap: { ms: 1500 } })
  t.equal(list(typed('Pos;No\n1;7\n=1;8\n3;9')), '1:7 1:8 3:9')
  t.match(typed('No,Time\n7,1:30.1\n8,+0.2', 'qualifying').rows[1], { bestLap: { ms: 90_300 }, gap: { ms: 200 } })
  for (const [text, line, message] of [
    ['7\n7', 2, /listed twice/],
    ['1 7 Driver Seven', 1, /one car number a line/],
    ['No,Colour\n7,red', 1, /"Colour" is no heading/],
    ['No,Laps,Time\n7,3,1.34.1', 2, /not a time/],
    ['No,Laps,Time\n7,3,4:30,5', 2, /more cells/],
    ['Pos,No\n1,7\n,8', 3, /no position/],
    ['', 1, /no cars/],
  ])
    t.throws(() => typed(text), { line, message })
})
