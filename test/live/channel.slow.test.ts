import { execFileSync, fork } from 'node:child_process'
import { once } from 'node:events'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { open } from 'lmdb'
import t from 'tap'
import { Backlog } from '../../lib/live/backlog.js'
import { HISTORY_MS, History } from '../../lib/live/history.js'
import { openEmbeddedLog } from '../../lib/store/log/embedded.js'
import { packCheckpoint, packEntry, unpackCheckpoint, unpackEntry } from '../../lib/store/log/packing.js'
import { needs } from '../rig/needs.js'
import { order, race, row, START } from '../rig/race.js'
import { until } from '../rig/until.js'
import { actionOn, feed, openChannel, simulated, text, undisturbed } from './rig.js'

const lone = (t, options = {}, folder = t.testdirName) => openChannel(t, openEmbeddedLog(folder), options)
const duel = () => race().laps('1', 3, '1:30').laps('7', 3, '1:31').wait('0:01')
t.beforeEach(t => t.testdir({ file: '' }))

function loneProcess(t) {
  const options = { execArgv: [], silent: true }
  const child = fork(new URL('lone-node.js', import.meta.url), [t.testdirName], options)
  const kill = async () => child.kill('SIGKILL') && once(child, 'exit')
  t.teardown(kill)
  const ask = async () =>
    child.connected && child.send('?') && (await once(child, 'message', { signal: AbortSignal.timeout(2000) }))[0]
  const reaches = (what, check) => until(what, () => ask().then(state => check(state) && state))
  return { pid: child.pid, kill, reaches }
}

t.test('each reading that changes something gets a version of its own, and no other does', async t => {
  const channel = await lone(t)
  const { readings } = duel()
  const seen = []
  channel.subscribe(({ version }) => seen.push(version))
  await feed(
    channel,
    readings.flatMap(reading => [reading, reading]),
  )
  t.equal(new Set(seen).size, readings.length)
  t.same(
    seen.map(version => channel.from(version).version),
    seen.toSorted(),
  )
  t.equal(channel.asOf(seen[2]).version, seen[2])
  t.equal(text(channel.newest.session), text(undisturbed(readings)))
})

t.test('a restart brings back the snapshot and its history, across checkpoints', async t => {
  const readings = simulated({ gps: true })
  const first = await lone(t)
  await feed(first, readings.slice(0, 2600))
  await feed(first, readings.slice(2600))
  const recent = first.from(first.newest.version - 300)
  await first.close()
  const log = await openEmbeddedLog(t.testdirName)
  t.not((await log.checkpoints()).length, 0)
  const second = await openChannel(t, log)
  t.equal(text(second.newest), text(first.newest))
  await second.historyRebuilt()
  t.equal(text(second.from(recent.version)), text(recent))
  t.equal(text(second.asOf(0)), text(first.asOf(0)))
})

t.test('a lone node has its newest table first, and its history afterwards', async t => {
  const first = await lone(t)
  await feed(first, simulated({ gps: true }).slice(0, 2600))
  await first.close()
  const log = await openEmbeddedLog(t.testdirName)
  const checkpoint = (await log.checkpoints()).at(-1)
  const second = await openChannel(t, log)
  t.equal(second.newest.version, first.newest.version)
  t.equal(second.asOf(0).version, checkpoint)
  await second.historyRebuilt()
  t.ok(second.asOf(checkpoint - 1).version < checkpoint)
})

t.test('an old entry that cannot be folded is passed over, and the history around it stays', async t => {
  const first = await lone(t)
  await feed(first, simulated({ gps: true }).slice(0, 2600))
  await first.close()
  const log = await openEmbeddedLog(t.testdirName)
  const checkpoint = (await log.checkpoints()).at(-1)
  const { version } = (await log.read(0)).entries[5]
  const spoilt = ({ entry, origin }) => packEntry({ entry: { ...entry, type: 'reading', change: null }, origin })
  const read = log.read.bind(log)
  log.read = async after => {
    const { head, entries } = await read(after)
    const served = each => (each.version === version ? { version, bytes: spoilt(unpackEntry(each.bytes)) } : each)
    return { head, entries: entries.map(served) }
  }
  const second = await openChannel(t, log)
  await second.historyRebuilt()
  t.match(second.lines.join(), `Passed over entry ${version}`)
  t.equal(second.asOf(0).version, 0)
  t.equal(second.asOf(checkpoint - 1).version < checkpoint, true)
})

t.test('a checkpoint gives back the snapshot, also once an old lap has changed', async t => {
  const long = race().laps('1', 70, '1:30')
  for (let car = 2; car < 40; car++) long.laps(`${car}`, car === 2 ? 64 : 1, '1:31')
  const same = snapshot => {
    const checkpoint = { snapshot, origins: [['a', 1]] }
    const unpacked = unpackCheckpoint(packCheckpoint(checkpoint))
    t.equal(text(unpacked), text(checkpoint))
    t.equal(text(unpackCheckpoint(packCheckpoint(unpacked))), text(checkpoint))
  }
  same(long.snapshot())
  same(long.car('1', { laps: 40, lastLapMs: 95_000 }).snapshot())
})

t.test('a folder in use is refused; after kill -9 it gives the same race, at a version no lower', async t => {
  const node = loneProcess(t)
  await node.reaches('two laps', ({ snapshot }) => snapshot.session.rows[0]?.laps >= 2)
  await t.rejects(openEmbeddedLog(t.testdirName), { message: new RegExp(`^Another node \\(process ${node.pid}\\)`) })
  const { snapshot } = await node.reaches('an answer', () => true)
  await node.kill()
  const channel = await lone(t)
  t.equal(text(channel.from(snapshot.version)), text(snapshot))
  await t.rejects(openEmbeddedLog(t.testdirName), /Another node/)
})

t.test('a full disk leaves the table running and says so, and the log catches up after', needs('prlimit'), async t => {
  const node = loneProcess(t)
  const limit = bytes => execFileSync('prlimit', [`--pid=${node.pid}`, `--fsize=${bytes}:`])
  await node.reaches('the start', ({ snapshot }) => snapshot.version > 0)
  limit(statSync(join(t.testdirName, 'data.mdb')).size)
  const full = await node.reaches('trouble', ({ trouble }) => trouble)
  t.match(full.trouble, { cause: /Is the disk full/, stale: false })
  const later = await node.reaches('more racing', ({ snapshot }) => snapshot.version > full.snapshot.version + 100)
  t.same(later.trouble, full.trouble)
  limit('unlimited')
  const { snapshot } = await node.reaches('the end of it', ({ trouble }) => !trouble)
  await node.kill()
  t.equal(text((await lone(t)).from(snapshot.version)), text(snapshot))
})

t.test('an unwritable folder, a newer format and an unknown zone are one line each', async t => {
  await t.rejects(lone(t, {}, join(t.testdirName, 'file', 'log')), /^Cannot keep the log in .*writable folder\.$/)
  await t.rejects(lone(t, { timezone: 'Europe/Nowhere' }), /"Europe\/Nowhere" is not a time zone/)
  const store = open({ path: t.testdirName, noSubdir: false, encoding: 'json' })
  await store.put('label', { format: 99 })
  await store.close()
  await t.rejects(lone(t), /has format 99, and this release reads format \d/)
})

t.test('a reading on which the fold throws stays out of the log, and the next is taken', async t => {
  const channel = await lone(t)
  const { readings } = duel()
  await feed(channel, readings.toSpliced(2, 0, { at: START, reading: { cars: [null] } }))
  t.match(channel.lines, [/Passed over a reading/])
  await channel.close()
  t.equal(text((await lone(t)).newest.session), text(undisturbed(readings)))
})

t.test('an action follows the readings before it, lands once, and is refused in the words of the desk', async t => {
  const channel = await lone(t)
  const { readings } = duel()
  await feed(channel, readings.slice(0, 1))
  const deletion = actionOn(channel, 'a', { type: 'delete-lap', car: '7', lap: 3 })
  await t.rejects(channel.act(deletion), /Car 7 has no lap 3/)
  for (const { reading, at } of readings) channel.write(reading, at)
  const [{ version }] = await Promise.all([channel.act(deletion), channel.act(deletion)])
  t.equal((await channel.act(deletion)).version, version)
  t.equal(channel.newest.session.corrections.length, 1)
})

t.test('what a relay sends again is passed over, also after a restart', async t => {
  const { readings } = duel()
  const send = (channel, from, to) => {
    for (let n = from; n < to; n++) channel.write(readings[n].reading, readings[n].at, { source: 'r', position: n + 1 })
    return channel.flushed()
  }
  const first = await lone(t)
  await send(first, 0, 5)
  await first.close()
  const second = await lone(t)
  t.same([second.positionOf('r'), second.positionOf('other')], [5, 0])
  await send(second, 1, 4)
  t.equal(second.newest.version, first.newest.version)
  await send(second, 3, readings.length)
  t.equal(text(second.newest.session), text(undisturbed(readings)))
})

t.test('silence is dated from when the feed was last heard, also after a restart, and ends with a word', async t => {
  const first = await lone(t)
  await feed(first, duel().readings)
  await until('the clock to pass the last entry', () => Date.now() > first.newest.version + 20)
  const before = Date.now()
  first.heard()
  const after = Date.now()
  await first.close()
  const second = await lone(t, { silenceMs: 300 })
  const since = await until('silence', () => second.newest.silentSince)
  t.ok(since >= before && since <= after)
  await until('the return', async () => {
    second.heard()
    await second.flushed()
    return second.newest.silentSince === null
  })
})

t.test('a finished session goes to the archive, and no checkpoint is made until it is there', async t => {
  const taken = []
  let full = true
  const archive = {
    keep: async session => (full ? Promise.reject(new Error('no space')) : taken.push(session.info.name)),
    amend: async action => taken.push(action.id),
    show() {},
    showAmended() {},
  }
  const log = await openEmbeddedLog(t.testdirName)
  const channel = await openChannel(t, log, { archive })
  await feed(channel, duel().next({ name: 'Race 2' }).car('3').readings)
  await until('trouble', () => channel.trouble)
  t.same([order(channel.newest), await log.checkpoints()], [['3'], []])
  full = false
  await channel.act({ ...actionOn(channel, 'late', { type: 'official' }), session: channel.newest.earlierIds[0] })
  t.same([taken, channel.trouble], [['Race', 'late'], null])
  await until('a checkpoint', async () => (await log.checkpoints()).length)
  await channel.close()
  await lone(t, { archive })
  t.equal(taken.filter(name => name === 'Race').length, 1)
})

t.test('the kind, the zone and the cut-offs are settings that reach the log', async t => {
  const channel = await lone(t, { kind: 'qualifying', timezone: 'America/St_Johns', partEntries: [2, 1] })
  await feed(channel, [{ at: START, reading: { cars: [{ number: '7' }] } }])
  t.match(channel.newest.session.info, { kind: 'qualifying', utcOffsetMinutes: -150, partEntries: [2, 1] })
  const session = { kind: 'race', flag: 'red', utcOffsetMinutes: 60 }
  await feed(
    channel,
    [{ session }, { cars: [{ number: '7', laps: 1 }] }].map(reading => ({ at: START, reading })),
  )
  t.match(channel.newest.session.info, { kind: 'qualifying', flag: 'red', utcOffsetMinutes: 60 })
  t.equal(row(channel.newest, '7').laps, 1)
})

t.test('history reaches back ten minutes at any rate, in a bounded number of snapshots', async t => {
  const session = { cars: [] }
  const history = new History({ version: 0, session })
  const end = 2 * HISTORY_MS
  for (let version = 20; version <= end; version += 20) history.add({ version, session }, version - 20)
  const held = []
  for (let next = history.from(0); next; next = history.from(next.version + 1)) held.push(next.version)
  t.ok(held.length < 1700)
  t.ok(held[0] <= HISTORY_MS && held[0] > HISTORY_MS - 500)
  t.same([history.asOf(0).version, history.asOf(end - 30).version], [held[0], end - 40])
  t.equal(history.asOf(end - 300_001).version, end - 300_020)
})

t.test('history of a replay at speed holds 5,000 laps, through new sessions too', async t => {
  const after = version => ({ version, session: { cars: [{ history: { length: (version % 30) * 100 } }] } })
  const history = new History(after(0))
  for (let version = 1; version <= 100; version++) history.add(after(version), version - 1)
  t.equal(history.asOf(0).version, 48)
})

t.test('a backlog past its bound keeps the newest table, and every message', async t => {
  const backlog = new Backlog()
  const cars = Array(5000).fill({ number: '7' })
  for (let at = 0; at < 150; at++) {
    const reading = { cars, messages: [{ id: `${at}` }], ...(at === 0 && { session: { name: 'Race' } }) }
    backlog.add({ task: { type: 'reading', reading, at }, waiters: [] })
  }
  t.equal(backlog.shed(), 51)
  t.match(backlog.jobs[0].task, { at: 51, reading: { session: { name: 'Race' }, messages: { length: 52 } } })
  t.equal(backlog.jobs.at(-1).task.at, 149)
})
