// The machine's clock steps back by an hour, as when it is set right in mid-race.
import { setTimeout as sleep } from 'node:timers/promises'
import t from 'tap'
import { snapshotAfter } from '../../lib/delivery/http/channel-site.js'
import { Clock } from '../../lib/live/clock.js'
import { openEmbeddedLog } from '../../lib/store/log/embedded.js'
import { race } from '../rig/race.js'
import { until } from '../rig/until.js'
import { actionOn, feed, openChannel, simulated, undisturbed } from './rig.js'

const HOUR = 3_600_000
const trueNow = Date.now
const setClock = offsetMs => {
  Date.now = () => trueNow() + offsetMs
}
t.beforeEach(t => {
  t.testdir()
  setClock(HOUR)
})
const lone = (t, options) => openChannel(t, openEmbeddedLog(t.testdirName), options)
const { readings } = race().laps('1', 3, '1:30').laps('7', 3, '1:31').wait('0:01')

t.test("a channel's clock is the machine's, goes on through a step back, and takes a step forward", async t => {
  const clock = new Clock()
  const before = clock.now()
  t.equal(clock.aheadMs, 0)
  setClock(0)
  await sleep(50)
  t.ok(clock.now() - before >= 45 && clock.now() - before < HOUR / 2)
  const ahead = clock.aheadMs
  await until('it to give up some of its lead', () => clock.aheadMs < ahead - 2)
  setClock(2 * HOUR)
  t.equal(clock.aheadMs, 0)
})

for (const restart of [false, true]) {
  t.test(`delayed viewers move on, and a dead feed is flagged${restart ? ', after a restart' : ''}`, async t => {
    let channel = await lone(t, { silenceMs: 400 })
    await feed(channel, readings.slice(0, 2))
    if (restart) await channel.close()
    setClock(0)
    if (restart) channel = await lone(t, { silenceMs: 400 })
    await feed(channel, readings.slice(2))
    const { version } = channel.newest
    t.ok(snapshotAfter(channel, 60_000).version < version)
    await until('the delayed viewer', () => snapshotAfter(channel, 200).version >= version)
    const since = await until('silence', () => channel.newest.silentSince)
    t.ok(Math.abs(Date.now() - since) < 60_000, 'it is dated by the time of day')
    await sleep(600)
    t.equal(channel.newest.silentSince, since)
    const { session } = await channel.act(actionOn(channel, 'a', { type: 'delete-lap', car: '7', lap: 1 }))
    t.ok(Math.abs(Date.now() - session.corrections[0].at) < 60_000)
    await until('the return', async () => {
      channel.heard()
      await channel.flushed()
      return channel.newest.silentSince === null
    })
  })
}

t.test('the result is the same when the times of the readings step back', async t => {
  const whole = simulated()
  const stepped = whole.map(({ at, reading }, index) => ({ reading, at: index > whole.length / 2 ? at - HOUR : at }))
  const result = ({ rows, cars }) => [
    rows.map(({ key, laps, totalMs, bestLap }) => [key, laps, totalMs, bestLap.ms]),
    cars.map(({ history }) => history.map(lap => lap.ms)),
  ]
  t.same(result(undisturbed(stepped)), result(undisturbed(whole)))
})
