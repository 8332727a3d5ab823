// Stores as a failing disk or a broken copy leaves them, under the real command.
import { cpSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { open } from 'lmdb'
import t from 'tap'
import { openEmbeddedLog } from '../../../lib/store/log/embedded.js'
import { salvage } from '../../../lib/store/log/salvage.js'
import { feed, openChannel, simulated } from '../../live/rig.js'
import { table } from '../../rig/feed.js'
import { launch, run, scratch, startNode } from '../../rig/node.js'
import { until } from '../../rig/until.js'

const PAGE = 4096
const rowsOf = node => node.text('/api/v1/live/rows.csv')
const eventsOf = node => node.text('/api/v1/events.jsonl?after=0&follow=off')
const asideIn = folder => readdirSync(folder).filter(name => name.endsWith('.damaged'))

const sound = scratch()
const channel = await openChannel(t, openEmbeddedLog(join(sound, 'log')))
const readings = simulated({ gps: true })
await feed(channel, readings.slice(0, 1500))
await feed(channel, readings.slice(1500, 1700))
await channel.close()
const first = await startNode(t, ['--silence', '3600', '--drain', '0'], { data: sound })
const [rows, events] = [await rowsOf(first), await eventsOf(first)]
const laps = await first.text('/api/v1/sessions/latest/laps.csv')
await first.stop('SIGTERM')
const whole = salvage(readFileSync(join(sound, 'log/data.mdb')))

function spoilt(store, spoil) {
  const data = scratch()
  cpSync(sound, data, { recursive: true })
  const path = join(data, store, 'data.mdb')
  writeFileSync(path, spoil(readFileSync(path)))
  return data
}

/** In free pages too, where an older copy may lie. */
function without({ bytes }, file) {
  for (let at = file.indexOf(bytes); at >= 0; at = file.indexOf(bytes)) file[at + 20] ^= 1
  return file
}

const restart = (t, data) => startNode(t, ['--silence', '3600'], { data })

t.test('a sound store is left alone', async t => {
  // The node has since given the session its meeting.
  t.equal(whole.entries.at(-2).version, channel.newest.version)
  t.ok(whole.checkpoint)
  t.notMatch(first.output.stderr, /damaged/)
  t.match(events, '"type":"lap"')
})

const DAMAGE = {
  'cut off': [file => file.subarray(0, file.length / 3), false],
  emptied: [() => '', false],
  'overwritten throughout': [file => file.fill('not a log', 2 * PAGE), false],
  'overwritten at its head': [file => file.fill(0xff, 0, 2 * PAGE), true],
  'with a bit flipped in its checkpoint': [file => without(whole.checkpoint, file), true],
}
for (const [name, [spoil, restored]] of Object.entries(DAMAGE)) {
  t.test(`a log ${name} is set aside, and the race goes on`, async t => {
    const data = spoilt('log', spoil)
    const damaged = readFileSync(join(data, 'log/data.mdb'))
    const node = await restart(t, data)
    t.ok(readFileSync(join(data, 'log', ...asideIn(join(data, 'log')))).equals(damaged))
    t.ok(await until('the message', () => node.output.stderr.includes('The log was damaged')))
    t.equal((await rowsOf(node)) === rows, restored)
    t.equal((await node.push(table(['707']))).status, 200)
    t.match(await rowsOf(node), '707')
  })
}

const copiesOn = async node => (await node.json('/api/v1/sessions')).sessions.filter(({ id }) => id.includes('_'))

t.test('what was on show at the last stop is archived where the mended log has less of it', async t => {
  const lostEntry = file => without(whole.entries[50], file)
  for (const spoil of [DAMAGE.emptied[0], lostEntry]) {
    const node = await restart(t, spoilt('log', spoil))
    const [copy] = await copiesOn(node)
    t.equal(await node.text(`/api/v1/sessions/${copy.id}/laps.csv`), laps)
    t.ok(await until('the message', () => node.output.stderr.includes(`is in the archive as ${copy.id}`)))
  }
  t.same(await copiesOn(await restart(t, spoilt('log', DAMAGE['overwritten at its head'][0]))), [])
})

t.test('the entries before a lost one are saved', async t => {
  const file = without(whole.entries[50], readFileSync(join(sound, 'log/data.mdb')))
  t.equal(salvage(file).entries.at(-1).version, whole.entries[49].version)
})

t.test('an entry that has gone missing is found out by the fold', async t => {
  const data = spoilt('log', file => file)
  const store = open({ path: join(data, 'log'), noSubdir: false })
  await store.openDB({ name: 'entries' }).remove(whole.entries[50].version)
  await store.close()
  const node = await restart(t, data)
  t.ok(await until('the message', () => node.output.stderr.includes('The race is restored up to')))
})

/** With a way to ask whether its desk says `words`, and how many damaged files its metrics count. */
async function restartWatched(t, data) {
  const adding = launch(['user', 'add', 'control', '--role', 'operator', '--data', data])
  adding.child.stdin.end('a long enough password\n')
  await adding.ended
  const added = await run(['user', 'token', 'create', 'control', '--data', data])
  const node = await restart(t, data)
  const bearer = { Authorization: `Bearer ${added.stdout.trim()}` }
  const told = async words => [
    words.test(await (await node.get('/desk', bearer)).text()),
    /^livetiming_damaged_files.* (\d)$/m.exec(await node.text('/metrics'))[1],
  ]
  return { node, told }
}

t.test('damaged events are told anew, and the desk and the metrics say so until the file is removed', async t => {
  const data = spoilt('events', file => file.subarray(0, 3 * PAGE))
  const { node, told } = await restartWatched(t, data)
  t.equal(await eventsOf(node), events)
  t.same(await told(/damaged file was set aside/), [true, '1'])
  rmSync(join(data, 'events', ...asideIn(join(data, 'events'))))
  t.same(await told(/damaged file was set aside/), [false, '0'])
})

t.test('the desk and the metrics tell of an empty archive file until a good one is copied over it', async t => {
  const data = spoilt('log', file => file)
  const path = join(data, 'archive/heat.session')
  writeFileSync(path, '')
  const { told } = await restartWatched(t, data)
  t.same(await told(/heat\.session cannot be read.*backup/), [true, '1'])
  // An old folder's list is trusted, and a copy in place leaves the folder's time as it is.
  utimesSync(join(data, 'archive'), 0, 0)
  await told(/./)
  writeFileSync(path, readFileSync(join(data, 'archive/current')))
  t.same(await told(/heat\.session cannot be read/), [false, '0'])
})

t.test('a backup refuses a damaged log by name', async t => {
  const data = spoilt('log', DAMAGE['cut off'][0])
  t.match(await run(['backup', '--data', data, '--to', scratch()]), { code: 1, stderr: /The log in .* is damaged/ })
})
