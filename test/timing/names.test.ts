import t from 'tap'
import { lapsOf } from '../../lib/timing/analysis/laps.js'
import { race, row } from '../rig/race.js'

const corrected = () =>
  race()
    .car('7', { name: 'An Alder' })
    .laps('7', 2, '1:30')
    .wait('5')
    .act({ type: 'name', car: '7', name: 'Ann Alder' })
const driversIn = run => lapsOf(run.snapshot().session, '7').map(lap => lap.driver)

t.test('a corrected name leaves the table with its driver, and comes back with them', async t => {
  const run = corrected().wait('5').car('7', { name: 'Bo Birch' })
  t.has(row(run.snapshot(), '7'), { name: 'Bo Birch', shortName: 'BIR', drivers: ['Ann Alder', 'Bo Birch'] })
  run.laps('7', 1, '1:40')
  t.equal(row(run.snapshot(), '7').name, 'Bo Birch')
  run.wait('5').car('7', { name: 'An Alder' }).laps('7', 1, '1:40')
  t.equal(row(run.snapshot(), '7').name, 'Ann Alder')
  t.same(driversIn(run), ['Ann Alder', 'Ann Alder', 'Bo Birch', 'Ann Alder'])
})

t.test('a name that is corrected before its driver has ended a lap is theirs alone', async t => {
  const run = corrected().wait('5').car('7', { name: 'B Brch' }).act({ type: 'name', car: '7', name: 'Bo Birch' })
  t.same(driversIn(run), ['Ann Alder', 'Ann Alder'])
  t.same(driversIn(run.laps('7', 1, '1:40')), ['Ann Alder', 'Ann Alder', 'Bo Birch'])
})
