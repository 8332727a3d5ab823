import t from 'tap'
import { lapsOf } from '../../lib/timing/analysis/laps.js'
import { changeFrom } from '../../lib/timing/changes/change.js'
import { emptySnapshot, fold } from '../../lib/timing/changes/fold.js'
import { clockAt } from '../../lib/timing/model/clock.js'
import { order, type Race, race, row, START } from '../rig/race.js'

const info = (racing: Race) => racing.snapshot().session.info
const ticker = (racing: Race) => racing.snapshot().session.ticker
const field = () => race().laps('1', 3, '1:30').laps('7', 3, '1:31')

t.test(
  'a weekend has practices, qualifying, a warm-up and races, told by name where the feed does not say',
  async t => {
    const names = ['Free Practice 2', 'GT Qualifying', 'Warm Up', 'Race 1', 'Qualifying Race', 'Freies Training']
    t.same(
      names.map(name => info(race({ name, kind: undefined }).car('7')).kind),
      ['practice', 'qualifying', 'warmup', 'race', 'race', 'practice'],
    )
  },
)

t.test('an order that follows best laps and not lap counts is a practice', async t => {
  const racing = race({ name: 'Run 4', kind: undefined }).car('1', { position: 1, laps: 2, bestLapMs: 90_000 })
  t.equal(info(racing.car('7', { position: 2, laps: 9, bestLapMs: 91_000 })).kind, 'practice')
})

t.test('a new session starts from nothing', async t => {
  const { session } = field()
    .act({ type: 'post', text: 'Go', pinned: false })
    .next({ name: 'Race 2' })
    .car('7')
    .snapshot()
  t.has(session, { info: { id: '2026-05-03-race-2' }, bests: { lap: null } })
  t.same([session.rows.length, lapsOf(session, '7'), session.ticker], [1, [], []])
})

t.test("the last session's table stays up, under its own name, until the next has cars", async t => {
  const racing = field()
  const before = racing.snapshot()
  const messages = [{ id: '1', text: 'Pit exit open' }]
  racing.read({ session: { name: 'Race 2' }, cars: [], messages }).read({ clock: { running: false, elapsedMs: 0 } })
  t.same(racing.snapshot().changed, before.changed)
  const { session } = racing.read({ cars: [{ number: '9' }] }).snapshot()
  t.same([session.info.name, session.rows.length, session.messages.length], ['Race 2', 1, 1])
})

t.test('a session that never had cars hands nothing on to the next', async t => {
  const racing = race().read({ session: { name: 'Practice', kind: 'practice', flag: 'chequered' } })
  racing.read({ session: { name: 'Race' }, cars: [{ number: '7' }] })
  t.has(info(racing), { id: '2026-05-03-race', kind: 'race', status: 'waiting' })
})

t.test('a reading with no cars never empties the table', async t => {
  t.same(
    order(
      field()
        .read({ session: { name: 'Race' }, cars: [] })
        .snapshot(),
    ),
    ['1', '7'],
  )
})

t.test('a feed that resets and resends in mid-race has not started a new session', async t => {
  const racing = field().read({ session: {}, cars: [{ number: '1' }, { number: '7' }] })
  racing.read({ session: {}, cars: [{ number: '7', laps: 3, totalMs: 273_000 }] })
  t.has(info(racing), { id: '2026-05-03-race', name: 'Race' })
  t.has(row(racing.snapshot(), '7'), { name: 'Driver 7', lastLap: { ms: 91_000 }, bestLap: { ms: 91_000 } })
  t.equal(lapsOf(racing.snapshot().session, '7').filter(lap => lap.ms === 91_000).length, 3)
})

t.test('a name or a key that arrives late is no new session, and the id stays', async t => {
  const racing = race({ name: undefined }).laps('7', 2, '1:30').session({ name: 'Race', key: '5' })
  t.has(info(racing), { id: '2026-05-03-session', name: 'Race' })
  t.equal(lapsOf(racing.snapshot().session, '7')[0]?.ms, 90_000)
})

t.test('two sessions that share a name have ids of their own', async t => {
  t.equal(info(field().session({ key: 'a' }).next({ key: 'b' }).car('7')).id, '2026-05-03-race-2')
  t.equal(info(field().session({ phase: 'finished' }).next({ phase: 'waiting' }).car('7')).id, '2026-05-03-race-2')
})

t.test("dates and times of day are the track's", async t => {
  const racing = race({ name: 'Großer Préis / 1', utcOffsetMinutes: 13 * 60 }).car('7')
  t.equal(info(racing).id, '2026-05-04-grosser-preis-1')
  t.equal(racing.read({ messages: [{ id: '1', text: 'Green' }] }).snapshot().session.messages[0]?.time, '01:00:00')
})

t.test('a race is waiting, live, and provisional once every running car has taken the flag', async t => {
  const racing = race({ flag: undefined, laps: 9 }).car('1').car('7').car('8').car('9')
  t.has(info(racing), { status: 'waiting', lap: null })
  racing.laps('1', 8, '1:30').laps('7', 8, '1:31').laps('8', 2, '1:32').laps('9', 8, '1:33')
  t.has(info(racing.car('9', { state: 'retired' })), { status: 'live', lap: 9, laps: 9 })
  t.has(info(racing.laps('1', 1, '1:30').session({ flag: 'chequered' })), { status: 'live', lap: 9 })
  t.equal(info(racing.laps('7', 1, '1:31')).status, 'provisional')
  t.equal(info(racing.session({ flag: undefined })).status, 'provisional')
  t.equal(info(racing.act({ type: 'official' })).status, 'official')
})

t.test('a chequered flag shown by mistake, or at the end of a qualifying part, ends nothing', async t => {
  t.equal(info(field().session({ flag: 'chequered' }).session({ flag: 'red' })).status, 'live')
  const part = race({ kind: 'qualifying', part: 1, partEntries: [2, 1], flag: 'chequered' }).laps('7', 1, '1:30')
  t.equal(info(part).status, 'live')
})

t.test('silence is news, and so is the return', async t => {
  const live = field().snapshot()
  const silent = fold(live, { type: 'silence', at: 5, version: live.version + 1, previous: live.version })
  t.has(silent, { silentSince: 5, changed: { ...live.changed, banner: silent.version } })
  t.equal(
    fold(silent, { type: 'return', at: 9, version: silent.version + 1, previous: silent.version }).silentSince,
    null,
  )
})

t.test('a ticking clock makes no version, and a stopped or reset one does', async t => {
  const table = race()
    .read({ clock: { running: true, elapsedMs: 10_000, remainingMs: 50_000 } })
    .snapshot()
  const later = (elapsedMs: number, running = true) =>
    changeFrom(table, { clock: { running, elapsedMs, remainingMs: 60_000 - elapsedMs } }, START + 20_000) !== null
  t.same([later(31_000), later(32_000), later(30_000, false)], [false, true, true])
  t.has(table.session.clock && clockAt(table.session.clock, START + 60_000), { elapsedMs: 70_000, remainingMs: 0 })
})

t.test('a change holds only the changed fields of the changed cars', async t => {
  const cars = [
    { number: '1', laps: 1 },
    { number: '7', laps: 1, state: 'pit' as const },
  ]
  const table = race().read({ cars }).snapshot()
  t.equal(changeFrom(table, structuredClone({ cars }), START), null)
  t.same(
    changeFrom(
      table,
      {
        cars: [
          { number: '1', laps: 1 },
          { number: '7', laps: 2 },
        ],
      },
      START,
    ),
    {
      cars: [['7', { laps: 2, state: null }]],
    },
  )
  t.equal(changeFrom(emptySnapshot(), {}, START), null)
})

t.test('a GPS fix touches the map and nothing else', async t => {
  const racing = field()
  const before = racing.snapshot()
  const after = racing.read({ fixes: [{ number: '7', x: 10, y: 20 }] }).snapshot()
  t.same(after.changed, { ...before.changed, gps: after.version })
})

t.test('messages add up by id, and are linked to the cars that they name', async t => {
  const texts = [
    'CARS 1 (ONE) AND 7 (SEV) NOTED AT TURN 1',
    'Yellow at turn 7, lap 1',
    'Penalty #7',
    'Car 99 and 1:30.000',
  ]
  const messages = texts.map((text, id) => ({ id: String(id), text }))
  const racing = field()
    .read({ messages: messages.slice(0, 3) })
    .read({ messages: messages.slice(1) })
  t.same(
    racing.snapshot().session.messages.map(({ cars }) => cars),
    [['1', '7'], [], ['7'], []],
  )
})

t.test('the ticker tells of a new leader, a fastest lap, a stop with the place it cost, and a retirement', async t => {
  const racing = field()
    .car('1', { state: 'pit' })
    .car('1', { state: 'running' })
    .laps('1', 2, '1:45')
    .laps('7', 2, '1:29')
  t.match(ticker(racing.car('1', { state: 'retired' })), [
    { type: 'leader', number: '7', name: 'Driver 7', lap: 4 },
    { type: 'fastest-lap', number: '7', ms: 89_000, lap: 4 },
    { type: 'stop', number: '1', from: 1, to: 2 },
    { type: 'retirement', number: '1' },
  ])
})

t.test('the ticker does not flood: one fastest lap a lap, and a bounded number of events', async t => {
  const racing = race().laps('1', 1, '1:30').laps('7', 1, '1:35').laps('1', 1, '1:29').laps('7', 1, '1:28')
  t.same(
    ticker(racing).map(item => item.type === 'fastest-lap' && item.number),
    ['7'],
  )
  racing.act({ type: 'post', text: 'Stays', pinned: false })
  for (let i = 0; i < 400; i++) racing.laps('1', 1, String(87 - i / 100))
  t.same([ticker(racing).length, ticker(racing)[0]?.type], [301, 'post'])
})

t.test('a flag that comes with the winner leaves the others racing, in a replay at speed too', async t => {
  const replay = race().car('1', { laps: 0 }).car('2', { laps: 0 })
  const lap = laps => ({ laps, totalMs: laps * 90_000, lastLapMs: 90_000 })
  for (const laps of [1, 2]) replay.wait('2').car('1', lap(laps)).car('2', lap(laps))
  const cars = [
    { number: '1', ...lap(3) },
    { number: '2', ...lap(2) },
  ]
  replay.wait('2').read({ session: { name: 'Race', kind: 'race', flag: 'chequered' }, cars })
  t.same([info(replay).status, row(replay.snapshot(), '2').state], ['live', 'running'])
})

t.test('laps that go back under the same name and key', async t => {
  const heard = (laps: number) => ({
    session: { name: 'Race', key: '1' },
    cars: ['1', '7'].map(number => ({ number, laps, totalMs: laps * 89_000 || undefined })),
  })
  const after = (pause: string, ...counts: number[]) => {
    const racing = race({ key: '1' }).laps('1', 10, '1:30').laps('7', 10, '1:31').wait(pause)
    for (const laps of counts) racing.read(heard(laps))
    return [info(racing).id === '2026-05-03-race' ? 'same' : 'new', row(racing.snapshot(), '1').laps]
  }
  t.same(after('45:00', 9), ['same', 9], 'a stopped race is counted back')
  t.same(after('45:00', 3), ['new', 3], 'a long pause, then fewer laps')
  t.same(after('99:00:00', 12), ['new', 12], 'or days later, any other laps')
  t.same(after('0:05', 0), ['same', 10], 'without laps, the last good table stays up')
  t.same(after('0:05', 0, 10), ['same', 10], 'until the feed resends them')
  t.same(after('0:05', 0, 1), ['new', 1], 'or a replay that was started again drives its first')
})

t.test('a start that opened a session cannot be undone, and says so', async t => {
  const racing = field().act({ type: 'start', name: 'Heat 2' })
  t.throws(() => racing.act({ type: 'undo', correction: 'action-1' }), /the one before it is in the archive/)
})
