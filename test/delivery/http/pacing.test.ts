import { setTimeout as sleep } from 'node:timers/promises'
import t from 'tap'
import { LoopWatch, Pace } from '../../../lib/delivery/http/pacing.js'

function paced() {
  const loop = { totalMs: 0, watch() {} }
  return { loop, pace: new Pace(loop) }
}

t.test('a node that keeps up sends each notice at once', async t => {
  const { pace } = paced()
  t.equal(pace.waitMs(0), 0)
  pace.roundBegins(0)
  t.equal(pace.waitMs(1), 0)
})

t.test('a round that makes the node late holds the next back, and a calm one ends that', async t => {
  const { loop, pace } = paced()
  pace.roundBegins(0)
  loop.totalMs += 200
  t.same([pace.spacingMs(200), pace.waitMs(200), pace.waitMs(500)], [500, 300, 0])
  pace.roundBegins(500)
  t.equal(pace.waitMs(510), 0)
})

t.test('a node that never catches up still sends a round every three seconds', async t => {
  const { loop, pace } = paced()
  pace.roundBegins(0)
  loop.totalMs += 2900
  t.same([pace.waitMs(2900), pace.waitMs(3000), pace.spacingMs(9000)], [100, 0, 0])
})

t.test('work that blocks the event loop counts as lateness, during it and afterwards', async t => {
  const watch = new LoopWatch()
  watch.watch()
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 130)
  const during = watch.totalMs
  await sleep(1)
  t.ok(during >= 100 && watch.totalMs >= during)
})

t.test('a few kiosks answer for only a part of the lateness', async t => {
  const loop = { totalMs: 0, watch() {} }
  const pace = new Pace(loop)
  pace.roundBegins(0, 0.02)
  loop.totalMs = 400
  t.equal(pace.spacingMs(100), 250)
})
