import t from 'tap'
import { raceOf } from '../../lib/timing/analysis/car-race.js'
import { lapsOf } from '../../lib/timing/analysis/laps.js'
import { gapTrend } from '../../lib/track/trend.js'
import { order, race, row } from '../rig/race.js'

const time = (ms: number) => ({ ms, laps: 0 })
const down = (laps: number) => ({ ms: null, laps })

t.test('a car number is a string: 007, 07, 7 and 12A are four cars', async t => {
  const table = race().laps('007', 1, '1:30').laps('07', 1, '1:31').laps('7', 1, '1:32').laps('12A', 1, '1:33')
  t.same(order(table.snapshot()), ['007', '07', '7', '12A'])
})

t.test('a registration id is not the number, and cars that share a number both stay', async t => {
  const cars = [
    { number: '5', id: 'a' },
    { number: '5', id: 'b' },
    { number: '9' },
    { number: '9' },
    { number: '__proto__' },
  ]
  const { rows } = race().read({ cars }).snapshot().session
  t.same(
    rows.map(({ key, number }) => `${key} ${number}`),
    ['a 5', 'b 5', '9 9', '9~2 9', '__proto__ __proto__'],
  )
})

t.test('a row is a car: its drivers swap, and each lap keeps who drove it', async t => {
  const racing = race().car('7', { name: 'Driver One' }).laps('7', 1, '1:30').car('7', { name: 'Driver Two' })
  const table = racing.laps('7', 1, '1:35').snapshot()
  t.match(row(table, '7'), { name: 'Driver Two', shortName: 'TWO', drivers: ['Driver One', 'Driver Two'] })
  t.same(
    lapsOf(table.session, '7').map(lap => lap.driver),
    ['Driver One', 'Driver Two'],
  )
  t.equal(table.session.bests.lap?.name, 'Driver One')
})

t.test('a class may arrive late or change', async t => {
  const racing = race().laps('1', 2, '1:30').laps('7', 2, '1:31').car('1', { class: 'GT' })
  t.equal(row(racing.snapshot(), '7').classPosition, null)
  t.equal(row(racing.car('7', { class: 'GT' }).snapshot(), '7').classPosition, 2)
  t.equal(row(racing.car('7', { class: 'TC' }).snapshot(), '7').classPosition, 1)
})

t.test('a short name is the start of the last name', async t => {
  const names = ['Driver Seven', 'Seven, Driver', 'Driver Seven Jr.', "Driver O'Nine", 'Driver Ölf', '-']
  const { rows } = race()
    .read({ cars: names.map(name => ({ number: name, name })) })
    .snapshot().session
  t.same(
    rows.map(({ shortName }) => shortName),
    ['SEV', 'SEV', 'SEV', 'ONI', 'ÖLF', null],
  )
})

t.test("the timekeeper's order wins", async t => {
  const racing = race().laps('1', 3, '1:30').laps('7', 3, '1:31').car('7', { position: 1 }).car('1', { position: 2 })
  t.same(order(racing.snapshot()), ['7', '1'])
})

t.test('where the feed gives no order, a race goes by laps and then total time', async t => {
  t.same(order(race().laps('1', 2, '1:00').laps('7', 3, '1:31').laps('8', 3, '1:30').snapshot()), ['8', '7', '1'])
})

t.test('where the feed gives no order, a practice goes by best lap and then who set it first', async t => {
  const practice = race({ kind: 'practice' }).laps('1', 1, '1:50').laps('1', 1, '1:30').laps('7', 1, '1:30')
  t.same(order(practice.laps('8', 5, '1:31').snapshot()), ['7', '1', '8'])
})

t.test('the operator can say which order applies', async t => {
  const racing = race().laps('1', 3, '1:31').laps('7', 1, '1:30').act({ type: 'kind', kind: 'practice' })
  t.same(order(racing.snapshot()), ['7', '1'])
})

t.test('two cars that hold one position both stay, in a stable order and with no holes', async t => {
  const racing = race().car('8', { position: 5 }).car('7', { position: 2 }).car('1', { position: 1 })
  const { rows } = racing.car('8', { position: 2 }).snapshot().session
  t.same(
    rows.map(({ position, number }) => [position, number]),
    [
      [1, '1'],
      [2, '7'],
      [3, '8'],
    ],
  )
})

t.test('an unknown value stays unknown: it is empty, sorts last and is never a best', async t => {
  const table = race({ kind: 'practice' }).car('9').laps('7', 1, '1:30').snapshot()
  t.same(order(table), ['7', '9'])
  t.has(row(table, '9'), { laps: null, totalMs: null, gap: null, stops: null, bestLap: { ms: null, mark: null } })
})

t.test('the grid is the order before lap 1, and places gained count from it', async t => {
  const racing = race({ flag: undefined })
    .car('1', { position: 1 })
    .car('7', { position: 2 })
    .session({ flag: 'green' })
  const table = racing.car('7', { position: 1 }).car('1', { position: 2 }).laps('7', 1, '1:30').snapshot()
  t.same(
    table.session.rows.map(({ grid, gained }) => [grid, gained]),
    [
      [2, 1],
      [1, -1],
    ],
  )
})

t.test("the leader's gap and interval are empty", async t => {
  t.has(
    row(
      race()
        .laps('1', 2, '1:30')
        .car('1', { gap: time(0) })
        .snapshot(),
      '1',
    ),
    { gap: null, interval: null },
  )
})

t.test('two cars are compared at the last timing point that both have passed', async t => {
  const racing = race().sectors('1', ['30', '30', '30']).sectors('7', ['31', '31', '31'])
  t.same(row(racing.snapshot(), '7').gap, time(3000))
  t.same(row(racing.sectors('1', ['30', '30'], 3).snapshot(), '7').gap, time(3000))
  t.same(row(racing.sectors('7', ['29'], 3).snapshot(), '7').gap, time(2000))
})

t.test('a gap is never negative', async t => {
  const racing = race().laps('1', 3, '1:30').laps('7', 3, '1:31').car('7', { position: 1 })
  t.equal(row(racing.car('1', { position: 2, gap: time(-3000) }).snapshot(), '1').gap, null)
})

t.test('a car is a lap down only when the leader has passed it', async t => {
  t.same(row(race().laps('1', 10, '1:30').laps('7', 9, '1:31').snapshot(), '7').gap, time(9000))
  t.same(row(race().laps('1', 10, '1:30').laps('7', 9, '1:41').snapshot(), '7').gap, down(1))
})

t.test('a single document is enough to tell a lapped car from one that has still to cross the line', async t => {
  const cars = [
    { number: '1', laps: 10, totalMs: 900_000, lastLapMs: 90_000 },
    { number: '7', laps: 9, totalMs: 819_000 },
    { number: '8', laps: 9, totalMs: 909_000 },
  ]
  t.same(
    race()
      .read({ cars })
      .snapshot()
      .session.rows.map(({ gap }) => gap),
    [null, time(9000), down(1)],
  )
})

t.test('two lapped cars on the same lap have a time between them', async t => {
  const table = race().laps('1', 10, '1:30').laps('7', 9, '1:40').laps('8', 9, '1:41').snapshot()
  t.same(row(table, '8').interval, time(9000))
})

t.test('a gap in class is computed directly, not from two overall gaps', async t => {
  const racing = race().laps('1', 10, '1:30').laps('7', 9, '1:39').laps('8', 9, '1:41')
  const table = racing.car('7', { class: 'GT' }).car('8', { class: 'GT' }).snapshot()
  t.has(row(table, '7'), { gap: time(81_000), classGap: null })
  t.has(row(table, '8'), { gap: down(1), classGap: time(18_000), classInterval: time(18_000) })
})

t.test("the timekeeper's stated gap is shown where there is one", async t => {
  const racing = race()
    .laps('1', 3, '1:30')
    .laps('7', 3, '1:31')
    .car('7', { gap: time(3456) })
  t.same(row(racing.snapshot(), '7').gap, time(3456))
})

t.test('a car that has stopped circulating falls laps behind, whatever its last stated gap', async t => {
  const racing = race()
    .laps('1', 3, '1:30')
    .laps('7', 3, '1:31')
    .car('7', { gap: time(3000) })
    .laps('1', 20, '1:30')
  t.same(row(racing.snapshot(), '7').gap, down(20))
})

t.test('once a car has retired or the race is over, laps down is the plain difference', async t => {
  const racing = () => race().laps('1', 10, '1:30').laps('7', 9, '1:31')
  t.same(row(racing().car('7', { state: 'retired' }).snapshot(), '7').gap, down(1))
  t.same(row(racing().session({ phase: 'finished' }).snapshot(), '7').gap, down(1))
})

t.test('without total times, class gaps and a corrected order come from the stated gaps', async t => {
  const racing = race().read({
    cars: [
      { number: '1', position: 1, laps: 9 },
      { number: '7', position: 2, laps: 9, gap: time(2000), class: 'GT' },
      { number: '8', position: 3, laps: 9, gap: time(5000), class: 'GT' },
      { number: '20', position: 4, laps: 8, gap: down(1), class: 'TC' },
      { number: '21', position: 5, laps: 8, gap: down(1), interval: time(700), class: 'TC' },
    ],
  })
  const gaps = (field: 'gap' | 'classGap') => racing.snapshot().session.rows.map(car => [car.number, car[field]])
  t.same(gaps('classGap'), [
    ['1', null],
    ['7', null],
    ['8', time(3000)],
    ['20', null],
    ['21', time(700)],
  ])
  racing.act({ type: 'penalty', car: '1', ms: 3000 })
  t.same(gaps('gap'), [
    ['7', null],
    ['1', time(1000)],
    ['8', time(3000)],
    ['20', down(1)],
    ['21', down(1)],
  ])
})

t.test('with only lap times, total times are their sum', async t => {
  const racing = race()
    .car('1')
    .car('7')
    .car('1', { laps: 1, lastLapMs: 90_000 })
    .car('7', { laps: 1, lastLapMs: 92_000 })
  const table = racing.car('1', { laps: 2, lastLapMs: 89_000 }).car('7', { laps: 2, lastLapMs: 91_000 }).snapshot()
  t.has(row(table, '7'), { totalMs: 183_000, gap: time(4000) })
})

t.test('outside a race, gaps are between best laps', async t => {
  const table = race({ kind: 'qualifying' }).laps('1', 1, '1:30').laps('7', 9, '1:30.4').laps('8', 2, '1:31').snapshot()
  t.has(row(table, '8'), { gap: time(1000), interval: time(600), onLeadLap: true })
})

t.test('in a sport without laps, gaps are between results, within the class where each has its own', async t => {
  const cars = [
    { number: '1', class: 'Men', totalMs: 100_000 },
    { number: '2', class: 'Women', totalMs: 120_000 },
    { number: '3', class: 'Men', totalMs: 30_000, remark: 'MissingPunch' },
    { number: '4', class: 'Women', totalMs: 110_000 },
    { number: '5', class: 'Men', totalMs: 130_000 },
  ]
  const { rows, bests } = race()
    .read({ session: { sport: 'orienteering', rankedByClass: true }, cars })
    .snapshot().session
  t.same(
    rows.map(car => [car.number, car.classPosition, car.gap]),
    [
      ['1', 1, null],
      ['5', 2, time(30_000)],
      ['3', 3, null],
      ['4', 1, null],
      ['2', 2, time(10_000)],
    ],
  )
  t.has(bests.lap, { number: '1', ms: 100_000 })
})

t.test('when the leader is disqualified, every gap is measured anew', async t => {
  const racing = () =>
    race()
      .laps('1', 3, '1:30')
      .laps('7', 3, '1:31')
      .laps('8', 3, '1:33')
      .car('1', { position: 1 })
      .car('7', { position: 2, gap: time(3000) })
      .car('8', { position: 3, gap: time(9000) })
  for (const table of [racing().act({ type: 'disqualify', car: '1' }), racing().car('1', { state: 'disqualified' })]) {
    const { rows, bests } = table.snapshot().session
    t.same(
      rows.map(car => [car.number, car.gap]),
      [
        ['7', null],
        ['8', time(6000)],
        ['1', null],
      ],
    )
    t.equal(bests.lap?.number, '7')
  }
})

t.test("white is on the leader's lap; yellow has not yet crossed the line on it, or is a lap down", async t => {
  const racing = race().laps('1', 10, '1:30').laps('7', 10, '1:31').laps('8', 9, '1:32').laps('9', 8, '2:00')
  t.same(
    racing.snapshot().session.rows.map(car => car.onLeadLap),
    [true, true, false, false],
  )
})

t.test('red is in the pit lane', async t => {
  t.equal(row(race().laps('7', 1, '1:30').car('7', { state: 'pit' }).snapshot(), '7').state, 'pit')
})

t.test("green is a car's own best and pink the best of all, and the previous holder's turns green", async t => {
  const racing = race().sectors('1', ['30', '30', '30']).sectors('1', ['29', '31', '29'])
  const marks = (number: string) => {
    const { sectors, lastLap } = row(racing.snapshot(), number)
    return [...sectors, lastLap].map(({ mark }) => mark)
  }
  t.same(marks('1'), ['overall', null, 'overall', 'overall'])
  racing.sectors('7', ['28', '30.5', '30'])
  t.same(marks('7'), ['overall', 'personal', 'personal', 'overall'])
  t.same(marks('1'), ['personal', null, 'overall', 'personal'])
  t.equal(row(racing.snapshot(), '1').idealLapMs, 88_000)
})

t.test("the best speed of each sector is kept with its driver's name", async t => {
  const racing = race()
    .car('1', { speeds: [231.4, 180] })
    .car('7', { speeds: [229, 185] })
    .car('1', { speeds: [200, 9999] })
  t.same(racing.snapshot().session.bests.speeds, [
    { number: '1', name: 'Driver 1', kmh: 231.4 },
    { number: '7', name: 'Driver 7', kmh: 185 },
  ])
})

t.test('a car that did not start has gained no places, whoever is ruled out behind it', async t => {
  const racing = race().car('1', { grid: 1 }).car('2', { grid: 2 }).car('3', { grid: 3, state: 'not-started' })
  racing.laps('1', 2, '1:30').laps('2', 2, '1:31').act({ type: 'disqualify', car: '1' })
  t.same(
    racing.snapshot().session.rows.map(({ number, gained }) => [number, gained]),
    [
      ['2', 1],
      ['3', null],
      ['1', null],
    ],
  )
})

t.test(
  'a car without a lap is as many laps down as the leader has done, and in the result is not classified',
  async t => {
    const racing = race().car('23').laps('1', 5, '1:30').laps('7', 2, '1:31')
    t.has(row(racing.snapshot(), '23'), { gap: down(5), classified: true })
    racing.session({ flag: 'chequered', phase: 'finished' }).act({ type: 'did-not-finish', car: '7', reason: 'Engine' })
    t.same([order(racing.snapshot()), row(racing.snapshot(), '23').classified], [['1', '7', '23'], false])
  },
)

t.test("in practice, a lap that is quicker than the timekeeper's best is listed as deleted", async t => {
  const practice = race({ kind: 'practice' }).laps('1', 1, '1:32').car('1', { bestLapMs: 92_000 })
  const deleted = () => lapsOf(practice.snapshot().session, '1').map(lap => lap.deleted)
  practice.laps('1', 1, '1:30')
  t.same(deleted(), [false, false], 'its best may still come')
  practice.laps('1', 1, '1:33')
  t.same(deleted(), [false, true, false])
  practice.car('1', { bestLapMs: undefined }).session({ flag: 'chequered', phase: 'finished' })
  t.same(deleted(), [true, true, true], 'all its times are withdrawn')
})

t.test('a stretch at the wheel ends when the feed names the next driver', async t => {
  const racing = race().car('1', { name: 'Driver 1' }).laps('1', 3, '1:30')
  const current = ({ session }) => raceOf(session, session.cars[0]).drivers.map(driver => driver.currentMs)
  t.same(current(racing.snapshot()), [270_000])
  t.same(current(racing.car('1', { name: 'Driver 2' }).snapshot()), [null])
})

t.test('a lap far off the pace is no part of a trend', async t => {
  const racing = race().laps('1', 5, '1:30').laps('7', 4, '1:31').laps('7', 1, '5:45')
  t.equal(gapTrend(racing.snapshot().session, '1', '7'), 1000)
})
