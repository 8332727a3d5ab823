// One suite for both logs.
import t from 'tap'
import { openEmbeddedLog } from '../../../lib/store/log/embedded.js'
import { CHECKPOINTS_KEPT, PAGE_ENTRIES } from '../../../lib/store/log/log.js'
import { openRedisLog } from '../../../lib/store/log/redis.js'
import { parseRedisAddress } from '../../../lib/store/log/redis-address.js'
import { needs } from '../../rig/needs.js'
import { startRedis } from '../../rig/redis.js'

const BASE = 1_800_000_000_000
const stored = n => ({ version: BASE + n, bytes: Buffer.from([0, 255, n % 256]) })
const upTo = count => Array.from({ length: count }, (_, index) => stored(index + 1))
const plain = entries => entries.map(({ version, bytes }) => ({ version, bytes: Buffer.from(bytes) }))

function contract(t, opener) {
  const rule = (name, check) =>
    t.test(name, async t => {
      const open = opener(t)
      let log = await open()
      t.teardown(() => log.close())
      await check(t, log, async () => {
        await log.close()
        log = await open()
        return log
      })
    })

  rule('entries come back in order, byte for byte, from after any version', async (t, log) => {
    t.equal(await log.append(0, upTo(3), false), 'appended')
    const { head, entries } = await log.read(BASE + 1)
    t.same([head, plain(entries)], [BASE + 3, [stored(2), stored(3)]])
    t.ok(await log.secure(BASE + 3))
  })

  rule('of two appends after the same version, one lands and the other leaves nothing', async (t, log) => {
    const outcomes = await Promise.all([log.append(0, upTo(1), false), log.append(0, [stored(5), stored(6)], false)])
    t.same(outcomes, ['appended', 'conflict'])
    t.same(plain((await log.read(0)).entries), upTo(1))
    t.same([await log.append(BASE + 1, [], false), await log.append(0, [], false)], ['appended', 'conflict'])
  })

  rule('a long log is read a page at a time', async (t, log) => {
    await log.append(0, upTo(PAGE_ENTRIES + 2), false)
    t.equal((await log.read(0)).entries.length, PAGE_ENTRIES)
    t.equal((await log.read(BASE + PAGE_ENTRIES)).entries.length, 2)
  })

  rule('entries, checkpoints, identity and when the feed was last heard outlive the node', async (t, log, reopen) => {
    await log.append(0, upTo(2), false)
    await log.save(stored(1))
    await log.heartbeat(BASE + 9, false)
    const again = await reopen()
    t.equal(again.identity, log.identity)
    t.same(plain((await again.read(0)).entries), upTo(2))
    t.same(Buffer.from(await again.checkpoint(BASE + 1)), stored(1).bytes)
    t.match(await again.heartbeat(0, false), { head: BASE + 2, heardAt: BASE + 9 })
  })

  rule('the log is trimmed to its oldest checkpoint, and no further', async (t, log) => {
    await log.append(0, upTo(20), false)
    const checkpoints = upTo(CHECKPOINTS_KEPT + 2)
    for (const checkpoint of checkpoints) await log.save(checkpoint)
    t.same(
      await log.checkpoints(),
      checkpoints.slice(2).map(({ version }) => version),
    )
    t.same(plain((await log.read(0)).entries), upTo(20).slice(3))
    t.equal(await log.checkpoint(BASE + 1), undefined)
  })

  rule('a checkpoint at an entry that the log never had is not kept', async (t, log) => {
    await log.append(0, [stored(1), stored(3)], false)
    await log.save(stored(2))
    t.same(await log.checkpoints(), [])
  })

  rule('seeding moves the head forwards only', async (t, log, reopen) => {
    await log.append(0, upTo(2), false)
    await log.seed(stored(1))
    t.same(await log.checkpoints(), [])
    await log.seed(stored(7))
    const again = await reopen()
    t.same(await again.checkpoints(), [BASE + 7])
    t.equal(await again.append(BASE + 2, [stored(8)], false), 'conflict')
    t.equal(await again.append(BASE + 7, [stored(8)], false), 'appended')
  })

  rule('a lone candidate gets the lease, and may write under it', async (t, log) => {
    await log.heartbeat(0, true)
    t.equal((await log.heartbeat(0, true)).lease, 'mine')
    t.equal(await log.append(0, upTo(1), true), 'appended')
  })
}

t.test('the embedded log', async t => {
  contract(t, t => {
    const folder = t.testdir()
    return () => openEmbeddedLog(folder)
  })
})

t.test('the Redis log', needs('redis-server'), async t => {
  const { url } = await startRedis(t)
  contract(t, t => () => openRedisLog(parseRedisAddress(url), t.name))
})
