import { join } from 'node:path'
import { pino } from 'pino'
import t from 'tap'
import { idOf } from '../../../lib/features/events/event.js'
import { Journal } from '../../../lib/features/events/journal.js'
import { EventStore } from '../../../lib/features/events/store.js'
import { Channel } from '../../../lib/live/channel.js'
import { openEmbeddedLog } from '../../../lib/store/log/embedded.js'
import { scratch } from '../../rig/node.js'
import { race } from '../../rig/race.js'
import { until } from '../../rig/until.js'

const logger = pino({ level: 'silent' })

t.test('the store keeps the newest, and a gap stands for the rest', async t => {
  const folder = scratch()
  let store = new EventStore(folder, 5)
  for (let version = 1; version <= 9; version++) {
    await store.append(
      [{ position: [version, 0], type: 'lap', at: 0, session: 's', cars: [], classes: [], data: {} }],
      version,
    )
  }
  const read = (after, upTo = 99) => store.read(after, upTo, 100).map(each => `${each.type} ${each.position[0]}`)
  const fromMemory = read([6, 0], 8)
  await store.close()
  store = new EventStore(folder, 5)
  t.teardown(() => store.close())
  t.same([fromMemory, read([6, 0], 8)], Array(2).fill(['lap 7', 'lap 8']))
  t.same(read([2, 0]), ['gap 5', 'lap 6', 'lap 7', 'lap 8', 'lap 9'])
  t.same(read([5, 0]), ['lap 6', 'lap 7', 'lap 8', 'lap 9'], 'whoever had the last that went has missed nothing')
})

t.test('a journal that was away finds the same events in the log, or says that the log has lost them', async t => {
  const log = await openEmbeddedLog(join(scratch(), 'log'))
  const channel = await Channel.open({ log, logger, silenceMs: 600_000 })
  const witness = new Journal(scratch(), channel, log, logger)
  t.teardown(() => channel.close().then(() => witness.close()))
  const all = async journal => {
    await until('the journal', () => journal.has(journal.now(0)))
    return journal
      .read([0, 0], 0, 1000)
      .map(each => [idOf(each.position), each.type, JSON.stringify(each.data)].join(' '))
  }
  const folder = scratch()
  const afterHeats = async (...names) => {
    for (const name of names) {
      const driven = race({ name }).laps('1', 3, '1:30').laps('7', 3, '1:31')
      driven.snapshot()
      for (const { reading, at } of driven.readings) {
        channel.write(reading, at)
        await channel.flushed()
      }
    }
    const returned = new Journal(folder, channel, log, logger)
    return all(returned).finally(() => returned.close())
  }

  t.same(await afterHeats('A'), await all(witness))
  const before = await afterHeats('B', 'C')
  t.same(before, await all(witness))
  t.equal(before.filter(each => / lap /.test(each)).length, 18)

  const after = await afterHeats(...'DEFGHIJKLM')
  const [gap, ...rest] = after.slice(before.length)
  t.same(after.slice(0, before.length), before)
  t.match(gap, / gap /)
  t.ok(rest.length > 20)
  t.same(rest, (await all(witness)).slice(-rest.length))
})
