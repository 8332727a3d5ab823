import t from 'tap'
import { until } from '../../rig/until.js'
import { DAY, startClub } from '../meetings/rig.js'
import { brief } from './rig.js'

t.test('a cup follows the meetings, and the operator marks the exceptions', async t => {
  const club = await startClub(t)
  const cup = (form: string, fields) => club.save(`/championships/cup/${form}`, fields)
  const refusal = async (form: string, fields) =>
    (await (await club.send(`/championships/cup/${form}`, fields)).json()).detail
  const stands = (expected: string) =>
    until(expected, async () => brief((await club.json('/api/v1/championship')).drivers ?? []) === expected)
  await club.save('/championships', { name: 'Cup', points: '10 6', follow: 'all', starts: '2027-01-01' })
  await club.race('Race 1', { cars: ['1', '7'] })
  club.clock.pass(14 * DAY)
  const second = await club.race('Race 1', { cars: ['7', '1'] })
  await stands('#1 16, #7 16')

  await cup('rule', { rule: 'factor', times: '2', rounds: '2' })
  await stands('#7 26, #1 22')
  await cup('clear', { race: '2-race-1' })
  await stands('#1 10, #7 6')
  await cup('restore', { chosen: second })
  await cup('rule', { at: 2, remove: 'yes' })
  await stands('#1 16, #7 16')
  t.match(await refusal('rule', { at: 1, remove: 'yes' }), /needs points for places/)
  t.match(await refusal('rule', { rule: 'drop', best: 'two' }), /"two" is not a whole number/)

  await cup('extra', { race: '2-race-1', driver: '#7', points: '-3' })
  const { doubts } = await cup('paste', { pasted: 'Round;Pos;Driver\n1;1;John Smith\n4;1;J. Smith' })
  t.match(doubts.join(), /now counts as round 3/)
  await stands('#1 16, #7 13, John Smith 10, J. Smith 10')
  const { proposals } = await club.json('/desk/championships/cup')
  t.same(proposals, [{ written: 'J. Smith', driver: 'John Smith' }])
  await cup('match', proposals[0])
  await stands('John Smith 20, #1 16, #7 13')
})
