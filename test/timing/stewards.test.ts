// Rulings that make a result: a countback, and a dead heat.
import t from 'tap'
import { restoreSession, storeSession } from '../../lib/store/session/convert.js'
import { lapsOf } from '../../lib/timing/analysis/laps.js'
import { decisionsOf } from '../../lib/timing/analysis/result.js'
import { classPlaceOf, placeOf } from '../../lib/timing/rules/classified.js'
import { countbackDue } from '../../lib/timing/rules/countback.js'
import { race, row } from '../rig/race.js'

const places = (racing, of = placeOf) =>
  racing
    .snapshot()
    .session.rows.map(each => `${each.number}:${of(each) ?? '-'}`)
    .join(' ')

/** The leader has ended lap 5, its quickest. On lap 4, 2 was 3.746 s behind and 3 9.100 s, and 3 has stopped. */
const stopped = (session = {}) =>
  race(session)
    .laps('1', 4, '1:30')
    .laps('1', 1, '1:28')
    .laps('2', 3, '1:31')
    .laps('2', 1, '1:30.746')
    .laps('3', 3, '1:32')
    .laps('3', 1, '1:33.100')
    .laps('4', 3, '2:10')
    .car('3', { state: 'stopped' })
    .session({ flag: 'red' })

t.test('a red-flagged race is taken at the lap before the leader’s last', async t => {
  const racing = stopped()
  const before = racing.snapshot().session
  t.equal(countbackDue(before), 4)
  const table = racing.act({ type: 'count-back', lap: 4 }).snapshot()
  const { session } = table
  t.equal(places(racing), '1:1 2:2 4:3 3:-')
  t.match(session.info, { lap: 4, status: 'provisional' })
  t.match(row(table, '1'), { laps: 4, totalMs: 360_000, bestLap: { ms: 90_000 }, lastLap: { ms: 90_000 } })
  t.match(row(table, '2'), { laps: 4, gap: { ms: 3746, laps: 0 } })
  t.match(row(table, '4'), { laps: 3, gap: { laps: 1 } }, 'a lapped car takes the flag at its next crossing')
  t.equal(session.bests.lap.ms, 90_000, 'no later lap sets a best')
  t.same(
    lapsOf(session, '1').map(lap => lap.deleted),
    [false, false, false, false, true],
  )
  t.equal(lapsOf(session, '1')[4].position, null)
  t.equal(countbackDue(session), null)
  t.same(restoreSession(storeSession(session)).rows, session.rows)
  t.same(racing.act({ type: 'undo', correction: 'action-1' }).snapshot().session.rows, before.rows)
})

t.test('a countback goes with other rulings, and with any share of laps', async t => {
  const racing = stopped({ classifiedPercent: 0 }).act({ type: 'penalty', car: '1', ms: 5000 })
  t.equal(places(racing.act({ type: 'count-back', lap: 4 })), '2:1 1:2 4:3 3:-')
  t.match(row(racing.snapshot(), '1'), { addedMs: 5000, gap: { ms: 1254 } })
  t.equal(row(racing.act({ type: 'count-back', lap: 2 }).snapshot(), '2').totalMs, 182_000, 'the later one stands')
  t.throws(() => racing.act({ type: 'count-back', lap: 6 }), /no lap 6: the leader has done 5/)
  t.throws(() => race().car('1', { laps: 9 }).act({ type: 'count-back', lap: 4 }), /did not say when/)
  t.equal(countbackDue(stopped().session({ flag: 'green' }).snapshot().session), null, 'it was resumed')
})

const close = () =>
  race()
    .laps('1', 2, '1:30')
    .laps('2', 2, '1:30.001')
    .laps('3', 2, '1:30.002')
    .laps('4', 2, '1:40')
    .car('1', { class: 'GT' })
    .car('2', { class: 'Cup' })
    .car('3', { class: 'GT' })
    .car('4', { class: 'GT' })
    .act({ type: 'end' })

t.test('a dead heat shares the place, and the next car is third', async t => {
  const racing = close()
  t.throws(() => racing.act({ type: 'dead-heat', car: '1', with: '3' }), /not next to each other/)
  t.equal(places(racing.act({ type: 'dead-heat', car: '1', with: '2' })), '1:1 2:1 3:3 4:4')
  t.equal(places(racing, classPlaceOf), '1:1 2:1 3:2 4:3')
  t.same(
    decisionsOf(racing.snapshot().session).map(({ row }) => row.number),
    ['1', '2'],
  )
  t.equal(places(racing.act({ type: 'dead-heat', car: '3', with: '2' })), '1:1 2:1 3:1 4:4')
  t.equal(places(racing, classPlaceOf), '1:1 2:1 3:1 4:3')
  t.equal(places(racing.act({ type: 'penalty', car: '2', ms: 5000 })), '1:1 3:1 2:3 4:4', 'a penalty parts one')
  t.equal(places(racing.act({ type: 'undo', correction: 'action-5' })), '1:1 2:1 3:1 4:4')
  t.equal(places(racing.act({ type: 'disqualify', car: '1' })), '2:1 3:1 4:3 1:-')
})
