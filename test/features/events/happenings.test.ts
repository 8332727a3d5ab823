import t from 'tap'
import { happeningsOf } from '../../../lib/features/events/happenings.js'
import { race } from '../../rig/race.js'

/** What a piece of racing tells, as `type number lap`. */
function told(driven, racing, entry = { type: 'reading', at: 0 }) {
  const before = driven.snapshot()
  racing(driven)
  return happeningsOf(before, entry, driven.snapshot()).map(({ type, data }) =>
    [type, data.number ?? data.flag ?? data.status, type.match(/^(lap|stop)/) && data.lap].filter(Boolean).join(' '),
  )
}
const twoCars = () => race().laps('1', 3, '1:30').laps('7', 3, '1:31')

t.test('a lap is told once, though the count goes back and comes again', async t => {
  const driven = twoCars()
  const lapsIn = racing => told(driven, racing).filter(each => each.startsWith('lap'))
  t.same(
    lapsIn(r => r.laps('1', 1, '1:32')),
    ['lap 1 4'],
  )
  t.same(
    lapsIn(r => r.car('1', { laps: 3, totalMs: 270_000, lastLapMs: 90_000 })),
    [],
  )
  t.same(
    lapsIn(r => r.car('1', { laps: 4, totalMs: 362_000, lastLapMs: 92_000 })),
    [],
  )
})

t.test('a correction is a later word on the lap, and so is its undoing', async t => {
  const driven = twoCars()
  t.same(
    told(driven, r => r.act({ type: 'delete-lap', car: '7', lap: 2 })),
    ['lap.changed 7 2'],
  )
  t.same(
    told(driven, r => r.act({ type: 'undo', correction: 'action-1' })),
    ['lap.changed 7 2'],
  )
})

t.test('a stop is told at its in-lap, again with its cost, and withdrawn when it is struck', async t => {
  const driven = twoCars().car('7', { state: 'pit' })
  t.same(told(driven, r => r.laps('7', 1, '1:40').car('7', { state: 'running' })).slice(0, 2), ['lap 7 4', 'stop 7 4'])
  t.same(
    told(driven, r => r.laps('7', 1, '1:50')),
    ['lap 7 5', 'stop.changed 7 4'],
  )
  t.same(
    told(driven, r => r.act({ type: 'strike-stop', car: '7', lap: 4 })),
    ['stop.withdrawn 7 4'],
  )
})

t.test('each leader is told, though the ticker keeps only the last of a lap', async t => {
  const driven = race().car('1', { position: 1, laps: 2 }).car('7', { position: 2, laps: 2 })
  const order =
    (...numbers) =>
    r =>
      r.read({ cars: numbers.map((number, i) => ({ number, position: i + 1, laps: 2 })) })
  t.same(told(driven, order('7', '1')), ['leader 7'])
  t.same(told(driven, order('1', '7')), ['leader 1'])
  t.equal(driven.snapshot().session.ticker.filter(item => item.type === 'leader').length, 1)
})

t.test('a retirement is told once, and withdrawn if the car comes back', async t => {
  const driven = twoCars()
  t.same(
    told(driven, r => r.car('7', { state: 'retired' })),
    ['retirement 7'],
  )
  t.same(
    told(driven, r => r.laps('1', 1, '1:35')),
    ['lap 1 4'],
  )
  t.same(
    told(driven, r => r.car('7', { state: 'running' })),
    ['retirement.withdrawn 7'],
  )
})

t.test('flags, messages and the result', async t => {
  const driven = twoCars()
  t.same(
    told(driven, r => r.session({ flag: 'red' })),
    ['flag red'],
  )
  t.same(
    told(driven, r => r.act({ type: 'message', text: 'Restart at 14:00' })),
    ['message'],
  )
  t.same(
    told(driven, r => r.act({ type: 'end' })),
    ['result provisional'],
  )
  t.ok(told(driven, r => r.act({ type: 'penalty', car: '1', ms: 10_000 })).includes('result.changed'))
  t.same(
    told(driven, r => r.act({ type: 'official' })),
    ['result official'],
  )
})

t.test('a session that is cut off has its result told before the next begins', async t => {
  t.same(
    told(twoCars(), r => r.next({ name: 'Race 2' }).car('3')),
    ['result provisional', 'flag green'],
  )
  const late = { type: 'action', at: 0, action: { type: 'disqualify', session: '2026-05-02-race' } }
  t.same(
    told(twoCars(), () => {}, late),
    ['result.changed'],
    'and a late ruling is told too',
  )
})

t.test('a lead and a fastest lap are told on the lap that brought them, as the ticker has them', async t => {
  const driven = twoCars()
  const [before, news] = [driven.snapshot(), /leader|fastest/]
  const after = driven.laps('7', 1, '1:20').snapshot()
  const events = happeningsOf(before, { type: 'reading', at: 0 }, after).map(({ type, data }) => ({ ...data, type }))
  for (const items of [events, after.session.ticker]) {
    const own = items.filter(({ type, number }) => news.test(type) && number === '7')
    t.same(
      own.map(({ type, lap }) => `${type} ${lap}`),
      ['leader 4', 'fastest-lap 4'],
    )
  }
})

t.test('a lead that is taken between two crossings is on the lap under way', async t => {
  const driven = race().car('1', { position: 1, laps: 2 }).car('7', { position: 2, laps: 2 })
  driven.wait('1:30').car('1', { laps: 3 }).car('7', { laps: 3 }).wait('0:40')
  driven.read({ cars: ['7', '1'].map((number, i) => ({ number, position: i + 1, laps: 3 })) })
  t.match(driven.snapshot().session.ticker.at(-1), { type: 'leader', number: '7', lap: 4 })
})
