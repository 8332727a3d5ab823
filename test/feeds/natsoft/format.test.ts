import fc from 'fast-check'
import t from 'tap'
import { listen } from '../xml/listener.js'

const at = seconds => `T="${1_800_000_000 + seconds}.0000"`
const setUp = (
  code = 'R1',
) => `<New ${at(0)}><M D="Meeting"/><T N="Track"/><E C="${code}" D="Race ${code}" Y="Race" L="10"/>
<RL><R ID="1" N="67" V="Alpha"><V ID="1" N="Driver_One"/><V ID="2" N="Driver Two"/></R><R ID="2" N="1"/></RL></New>`
const FULL = `<L ${at(200)} Y="f"><P L="1" C="1" D="1"><D L="2" I="94.1006" ${at(190)} FI="94.1006" S1="30.0000" S2="0.0000" GI="0.0000" P="N"/></P>
<P L="2" C="2" D="1"><D L="0" I="0.0000" FI="0.0000" S1="?" GL="2" GI="?" P="Y"/></P></L>`
const partial = places => `<L ${at(201)} Y="p">${places}</L>`
const status = (word, code = 'R1') => `<S ${at(202)} S="${word}" I="1800000000.0000" E="${code}"/>`

t.test('a leaderboard names entries, not numbers, and zero is no time', async t => {
  const feed = listen('natsoft').push(setUp() + status('Green') + FULL, 7)
  t.strictSame(feed.cars, [
    {
      ...{ number: '67', position: 1, name: 'Driver One', drivers: ['Driver One', 'Driver Two'], make: 'Alpha' },
      ...{ state: 'running', laps: 2, totalMs: 190_000, lastLapMs: 94_101, bestLapMs: 94_101, sectors: [30_000, null] },
    },
    { number: '1', position: 2, state: 'pit', laps: 0, gap: { ms: null, laps: 2 } },
  ])
  t.has(feed.readings[0].session, { key: 'R1', name: 'Race R1', kind: 'race', laps: 10, flag: 'green' })
  t.strictSame(feed.times.at(-1), { date: '2027-01-15', timeOfDayMs: 29_000_000 })
})

t.test('a partial changes only what it names, and a deleted lap is unknown', async t => {
  const feed = listen('natsoft').push(setUp() + FULL + partial('<P L="1" C="1" D="2"><D I="?"/></P>'))
  t.has(feed.cars[0], { name: 'Driver Two', laps: 2, lastLapMs: undefined, bestLapMs: 94_101 })
  t.equal(feed.cars[1], feed.readings[0].cars[1])
  t.equal(feed.push(partial('<P L="1" C="2"/><P L="2" C="1"/>')).tables.at(-1), '1 67')
})

t.test('a repeated set-up keeps the table, and a new session waits for its leaderboard', async t => {
  const feed = listen('natsoft')
    .file(setUp() + FULL + status('Yellow'))
    .push(setUp())
  t.has(feed.readings.at(-1), { session: { flag: 'yellow' }, cars: [{ laps: 2 }, { laps: 0 }] })
  t.equal(feed.push(setUp('R2') + partial('<P L="1" C="1"/>')).readings.length, 3)
  t.has(feed.push(status('Ended') + FULL).readings.at(-1).session, { key: 'R2', flag: undefined })
})

t.test('the clock counts seconds or laps, and stands under a red flag', async t => {
  const clock = `<C ${at(203)} Y="T" C="133" E="887"/>`
  const feed = listen('natsoft').push(setUp() + FULL + clock + status('Red'))
  t.strictSame(feed.readings[1].clock, { remainingMs: 133_000, elapsedMs: 887_000, running: true })
  t.equal(feed.push(clock).readings.at(-1).clock.running, false)
  t.equal(feed.push(`<C ${at(204)} Y="L" C="4" E="6"/>`).readings.at(-1).session.lapsToGo, 4)
})

t.test('a message of race control is given once, and a heartbeat is only heard', async t => {
  const feed = listen('natsoft').push(`<G ${at(1)} R="Track clear"/><H ${at(2)}/><G ${at(3)} R="Track clear"/>`)
  t.has(feed, {
    readings: { length: 1, 0: { messages: [{ text: 'Track clear', time: '08:00:01' }] } },
    times: { length: 3 },
  })
})

t.test('a bad document changes nothing', async t => {
  const feed = listen('natsoft').push(FULL + setUp() + FULL)
  feed.push(
    `${partial('<P C="1"><D L="3"/></P><P C="2"><D I="1.34,1"/></P>') + partial('<P C="9"/>')}<classification/>`,
  )
  t.match(feed.rejections, [/before the <New>/, /car 1: I "1.34,1" is not a time/, /entry "9"/, /--format xml/])
  t.equal(feed.push(status('Green')).cars[0].laps, 2)
})

t.test('whatever damage comes first, nothing is thrown and the next good documents are read', async t => {
  const good = setUp() + status('Green') + FULL
  const edit = fc.tuple(
    fc.nat(good.length),
    fc.nat(20),
    fc.constantFrom(...'<>&"/?-9', '<!--', '<![CDATA[', '99999999999'),
  )
  const property = fc.property(fc.array(edit, { maxLength: 5 }), fc.integer({ min: 1, max: 200 }), (edits, size) => {
    const damaged = edits.reduce(
      (text, [from, cut, piece]) => text.slice(0, from) + piece + text.slice(from + cut),
      good,
    )
    const { readings, tables } = listen('natsoft').push(damaged + setUp('R2') + FULL, size)
    return tables.at(-1) === '67 1' && readings.at(-1).session.key === 'R2'
  })
  t.equal(fc.check(property, { seed: 7, numRuns: 1500 }).counterexample, null)
})
