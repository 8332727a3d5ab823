import t from 'tap'
import { fieldAt } from '../../lib/timing/analysis/field.js'
import { lapsOf } from '../../lib/timing/analysis/laps.js'
import { differencesOf } from '../../lib/timing/corrections/closed.js'
import { doubtOf } from '../../lib/timing/corrections/doubt.js'
import { asPast } from '../../lib/timing/rules/classify.js'
import { ms, order, race, row } from '../rig/race.js'
import { differences, throughCheckpoint } from '../store/session/rig.js'

const threeCars = (session = {}) => race(session).laps('1', 10, '1:30').laps('7', 10, '1:31').laps('9', 10, '1:32')
const reordered = run => run.car('1', { totalMs: ms('15:30') })

for (const type of ['end', 'official']) {
  t.test(`after "${type}" the result changes only at the desk, which is shown the difference`, async t => {
    const run = reordered(threeCars().act({ type })).read({ messages: [{ id: 'm', text: 'Car 1: 30 s' }] })
    const held = run.snapshot()
    t.same([order(held), held.session.messages.length], [['1', '7', '9'], 1])
    t.match(differencesOf(held.session), [
      { number: '1', field: 'position', shown: 1, sent: 3 },
      { number: '1', field: 'totalMs', shown: ms('15:00'), sent: ms('15:30') },
      { number: '7', field: 'position', shown: 2, sent: 1 },
      { number: '9', field: 'position', shown: 3, sent: 2 },
    ])
    const restored = throughCheckpoint(held)
    t.same(
      differences(
        [held.session.rows, differencesOf(held.session)],
        [restored.session.rows, differencesOf(restored.session)],
      ),
      [],
    )

    const taken = run.act({ type: 'disqualify', car: '7' }).act({ type: 'take-feed' }).snapshot()
    t.same(
      [order(taken), differencesOf(taken.session), taken.session.info.id],
      [['9', '1', '7'], [], held.session.info.id],
    )
    t.same(order(run.car('1', { totalMs: ms('15:00') }).snapshot()), ['9', '1', '7'], 'and it is closed again')
  })
}

t.test('undoing the end brings back all that the feed has sent, laps and all', async t => {
  const run = threeCars().act({ type: 'end' }).laps('7', 2, '1:31').act({ type: 'undo', correction: 'action-1' })
  const { session } = run.snapshot()
  t.same([session.rows[0].number, lapsOf(session, '7').at(-2).ms, session.info.status], ['7', ms('1:31'), 'live'])
})

t.test('the next session still follows a closed one', async t => {
  const { session } = reordered(threeCars().act({ type: 'official' }))
    .next({ name: 'Heat 2' })
    .car('5')
    .snapshot()
  t.match([session.info, session.rows.length, session.sent], [{ name: 'Heat 2', status: 'live' }, 1, null])
})

t.test('a new name under the same key is a rename, unless the laps begin again', async t => {
  const run = threeCars({ key: '12' })
  const { id } = run.snapshot().session.info
  const renamed = run.session({ name: 'Race 1 (restart)' }).snapshot().session
  t.same([renamed.info.id, renamed.info.name, lapsOf(renamed, '1')[0].ms], [id, 'Race 1 (restart)', ms('1:30')])
  t.match(run.next({ name: 'Race 2' }).car('1').snapshot().session.info, { id: /race-2$/, name: 'Race 2' })
})

t.test('strangers who come after the flag, ahead of their session’s name, do not join the result', async t => {
  const cars = ['20', '21', '7'].map(number => ({ number, name: `Driver ${number}`, laps: 10 }))
  const run = threeCars({ key: '1' }).session({ flag: 'chequered' })
  const { id } = run.snapshot().session.info
  const next = run.read({ resumed: { session: {}, cars }, cars, session: {} }).snapshot()
  t.same([next.earlierIds.at(-1), order(next).sort()], [id, ['20', '21', '7']])
})

t.test('a past session is never live, and its clock stands', async t => {
  const { session } = threeCars()
    .read({ clock: { elapsedMs: 1000, running: true } })
    .snapshot()
  const past = asPast(session)
  t.match([past.info, past.clock], [{ status: 'provisional', unfinished: true }, { running: false }])
  t.equal(past.rows, session.rows)
})

t.test('a slow-down lap replaces nothing, and a corrected time does', async t => {
  const lastLap = fields => lapsOf(threeCars().car('1', fields).snapshot().session, '1').at(-1).ms
  t.equal(lastLap({ lastLapMs: ms('2:40'), totalMs: ms('17:40') }), ms('1:30'))
  t.equal(lastLap({ lastLapMs: ms('2:40'), bestLapMs: ms('1:30'), bestLapNumber: 10 }), ms('1:30'))
  t.equal(lastLap({ lastLapMs: ms('1:31'), totalMs: ms('15:01') }), ms('1:31'))
})

t.test('the replay ends on the result, rulings and names included', async t => {
  const { session } = threeCars()
    .act({ type: 'penalty', car: '1', ms: 15_000 })
    .act({ type: 'disqualify', car: '7' })
    .act({ type: 'name', car: '9', name: 'Nine' })
    .snapshot()
  const at = lap => fieldAt(session, lap).map(({ name }) => name)
  t.same(
    [at(9), at(10)],
    [
      ['Driver 1', 'Driver 7', 'Nine'],
      ['Driver 1', 'Nine', 'Driver 7'],
    ],
  )
})

t.test('in a crew, a corrected name is that of the driver at the wheel', async t => {
  const run = race().laps('1', 2, '1:30').car('1', { name: 'Secnod' }).laps('1', 1, '1:30')
  const { session } = run.act({ type: 'name', car: '1', name: 'Second' }).snapshot()
  t.same(
    lapsOf(session, '1').map(({ driver }) => driver),
    ['Driver 1', 'Driver 1', 'Second'],
  )
  t.same(session.rows[0].drivers, ['Driver 1', 'Second'])
})

t.test('the stewards’ further rulings', async t => {
  const after = (...deeds) => {
    const run = threeCars().laps('4', 6, '2:33').act({ type: 'end' })
    for (const deed of deeds) run.act(deed)
    return run
      .snapshot()
      .session.rows.map(({ number, classified }) => (classified ? number : `(${number})`))
      .join(' ')
  }
  t.equal(after({ type: 'laps-off', car: '1', laps: 1 }), '7 9 1 4')
  t.equal(after({ type: 'places-dropped', car: '1', places: 2 }), '7 9 1 4')
  t.equal(after({ type: 'places-dropped', car: '1', places: 9 }, { type: 'disqualify', car: '7' }), '9 4 1 (7)')
  t.equal(after({ type: 'did-not-start', car: '1' }, { type: 'did-not-finish', car: '7' }), '9 4 (7) (1)')
  t.equal(after({ type: 'not-classified', car: '9' }, { type: 'penalty', car: '1', ms: 11_000 }), '7 1 4 (9)')
  t.equal(after({ type: 'classified-share', percent: 75 }, { type: 'did-not-finish', car: '7' }), '1 7 9 (4)')
  const docked = threeCars().act({ type: 'end' }).act({ type: 'laps-off', car: '1', laps: 2 }).snapshot()
  t.match([row(docked, '1'), lapsOf(docked.session, '1').length], [{ laps: 8, gap: { laps: 2 } }, 10])
})

t.test('equal results share a place in orienteering, where the timekeeper says so', async t => {
  const places = (sport, stated) => {
    const run = race({ sport })
    for (const [index, position] of stated.entries())
      run.car(`${index}`, { position, totalMs: index < 2 ? 9000 : 9500 })
    return run.snapshot().session.rows.map(({ position }) => position)
  }
  t.same(places('orienteering', [1, 1, 3]), [1, 1, 3])
  t.same(
    [places('orienteering', [1, 2, 3]), places('slalom', [1, 1, 3])],
    [
      [1, 2, 3],
      [1, 2, 3],
    ],
  )
})

t.test('an implausible correction is asked about', async t => {
  const doubt = time => doubtOf(threeCars().snapshot().session, { type: 'lap-time', car: '7', lap: 2, ms: ms(time) })
  t.match(
    [doubt('5.500'), doubt('1:29.5'), doubt('1:29:00')],
    [/far below the fastest lap, 1:30\.000/, null, /far above/],
  )
})

t.test('the entry list fills what the feed leaves out, in a closed result too, and is stored', async t => {
  const entrant = { drivers: ['Driver 7', 'Driver 7b'], team: 'Listed', make: 'Alpha', class: 'GT' }
  const run = reordered(threeCars().car('7', { team: 'Fed' }).act({ type: 'official' }))
  const entered = run.act({ type: 'entries', cars: [{ car: '7', entrant }] }).snapshot()
  t.has(row(throughCheckpoint(entered), '7'), { ...entrant, team: 'Fed', name: 'Driver 7', corrected: false })
  t.same(
    differencesOf(entered.session).filter(({ field }) => field === 'class'),
    [],
  )
  t.equal(row(run.act({ type: 'entries', cars: [{ car: '7', entrant: null }] }).snapshot(), '7').class, null)
})
