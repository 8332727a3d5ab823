import { execFileSync } from 'node:child_process'
import { copyFileSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { accountsFile, classification, detail, PASSWORD, startBare, startTimekeeper } from '../../desk/rig.js'
import { needs } from '../../rig/needs.js'
import { run, scratch } from '../../rig/node.js'
import { until } from '../../rig/until.js'

const OVAL = JSON.stringify({
  type: 'LineString',
  coordinates: Array.from({ length: 41 }, (_, step) => [Math.cos(step / 6.366) / 200, Math.sin(step / 6.366) / 400]),
})
const MAPPING = 'version: 1\nformat: xml\ndocument: heat\ncars:\n  each: kart\n  number: no\n  name: who\n'

const folder = scratch()
const data = scratch()
copyFileSync(await accountsFile(), join(data, 'accounts.json'))
const start = () => startBare(t, ['--feed-folder', folder], data)
let node = await start()
const timekeeper = await startTimekeeper(t)
const epoch = async (base = '') => /data-epoch="(\w+)"/.exec(await (await node.get(`${base}/`)).text())[1]
const numbers = async (base = '') => (await node.json(`${base}/api/v1/live`)).rows.map(({ number }) => number)

t.test('a feed is heard at the desk before it goes public', async t => {
  const { address } = timekeeper
  await node.send('/desk/event', { event: 'Spring <Cup>', timezone: 'asia/tokyo' })
  t.match((await (await node.send('/desk/feed/test', { address })).json()).trial, {
    name: `tcp://${address}`,
    state: 'connected',
    format: 'xml',
    session: { name: 'Race' },
    rows: [{ number: '1' }, { number: '7' }, { number: '12' }],
  })
  t.same(await numbers(), [])
  await until('the test to hang up', () => timekeeper.sockets.size === 0)
  t.equal((await node.send('/desk/feed', { address })).status, 200)
  await until('the table', async () => (await numbers()).length === 3)
  t.match((await node.json('/desk')).session, { event: 'Spring <Cup>', utcOffsetMinutes: 540 })
})

t.test('a feed that cannot be opened is refused, and the others go on', async t => {
  t.match(
    await detail(await node.send('/desk/feed', { address: `listen://${timekeeper.address}` })),
    /^422 .*already in use/,
  )
  t.match(await detail(await node.send('/desk/feed', { address: timekeeper.address })), /^422 .*public already/)
  await until('the feed', async () => (await node.json('/desk/feed')).feeds[0].state === 'connected')
  t.match(await node.json('/desk/feed'), { addresses: { length: 1 }, trouble: null })
})

t.test('a file is read only in the folder that was named at the start', async t => {
  const outside = join(scratch(), 'other.xml')
  for (const path of [outside, join(folder, 'current.xml')]) writeFileSync(path, classification())
  symlinkSync(outside, join(folder, 'link.xml'))
  for (const address of [outside, `file://${outside}`, '../other.xml', 'link.xml', '.']) {
    for (const path of ['/desk/feed', '/desk/feed/test'])
      t.match(await detail(await node.send(path, { address })), /^422 The desk can read only a file in/)
  }
  t.match(await detail(await node.send('/desk/feed/reading', { format: outside })), /^422 The format must be one of/)
  t.equal((await (await node.send('/desk/feed/test', { address: 'current.xml' })).json()).trial.rows.length, 3)
})

t.test('columns and a circuit begin a new epoch, and an edit of a stale revision is refused', async t => {
  const [first, { revision }] = [await epoch(), await node.json('/desk/event')]
  const stream = (await node.get('/events')).text()
  t.equal((await node.send('/desk/event/columns', { race: 'Number; laps', revision })).status, 200)
  t.match(await stream, /event: poll/, 'open pages are sent back to hear of it')
  t.match(await (await node.get('/api/v1/live/rows.txt')).text(), /^No +Laps$/m)
  t.match(await detail(await node.send('/desk/event/columns', { race: 'name', revision })), /^409 Someone else/)
  t.match(await detail(await node.send('/desk/event/columns', { race: 'colour' })), /^422 .*"colour" is none of/)
  const second = await epoch()
  t.match(
    await detail(await node.send('/desk/event/circuit', {}, { circuit: ['x.json', '<svg>'] })),
    /^422 x.json cannot/,
  )
  t.match(await (await node.send('/desk/event/circuit', {}, { circuit: ['oval.json', OVAL] })).json(), {
    circuit: 'oval.json',
  })
  t.equal(new Set([first, second, await epoch()]).size, 3)
})

t.test('a channel is added, with a token and a mapping of its own', async t => {
  t.match(await detail(await node.send('/desk/channels', { name: '../log' })), /^422/)
  await node.send('/desk/channels', { name: 'Karts' })
  const desk = '/channels/karts/desk'
  t.match(await detail(await node.send(`${desk}/feed/reading`, {}, { mapping: ['k.yaml', 'cras: x'] })), /^422 k.yaml/)
  t.match(await (await node.send(`${desk}/feed/reading`, {}, { mapping: ['k.yaml', MAPPING] })).json(), {
    mapping: 'k.yaml',
  })
  const { token } = await (await node.send(`${desk}/feed/token`)).json()
  const body = '<heat><kart no="33" who="Driver Three"/></heat>'
  await fetch(`${node.url}/channels/karts/ingest`, {
    method: 'POST',
    body,
    headers: { Authorization: `Bearer ${token}` },
  })
  t.same([await numbers('/channels/karts'), await numbers()], [['33'], ['1', '7', '12']])
  t.equal((await node.json(desk)).session.event, 'Spring <Cup>')
  t.notMatch(node.output.stderr + JSON.stringify(await node.json(`${desk}/feed`)), token)
  t.notOk(readFileSync(join(data, 'channels/karts/log/data.mdb')).includes(token))
})

t.test('accounts and tokens', async t => {
  await node.send('/desk/accounts', { name: 'Pit Reporter', role: 'journalist', password: PASSWORD })
  const at = '/desk/accounts/Pit%20Reporter'
  const { token } = await (await node.send(`${at}/tokens`, { label: 'bot' })).json()
  const posts = async () =>
    (await fetch(`${node.url}/desk/posts`, { headers: { Authorization: `Bearer ${token}` } })).status
  const signIn = async password => (await node.send('/desk/sign-in', { name: 'pit reporter', password })).status
  t.equal(await posts(), 200)
  await node.send(`${at}/password`, { password: 'another password' })
  await node.send(`${at}/tokens/revoke`, { label: 'bot' })
  t.same([await posts(), await signIn(PASSWORD), await signIn('another password')], [401, 401, 303])
  await node.send(`${at}/remove`)
  t.match(await detail(await node.send('/desk/accounts/control/remove')), /^409 You cannot remove your own/)
  t.same(
    (await node.json('/desk/accounts')).accounts.map(({ name }) => name),
    ['control', 'press'],
  )
})

t.test('an upload goes to the archive, and a wrong or too large one is refused by its cause', async t => {
  const upload = (name, content) => node.send('/desk/files/import', {}, { file: [name, content] })
  t.match((await (await upload('--heat 1.xml', classification('Heat 1'))).json()).imported, [/heat-1_\w+ +imported/])
  t.match((await node.json('/api/v1/sessions')).sessions, [{ name: 'Heat 1', event: null }, { event: 'Spring <Cup>' }])
  t.match(await detail(await upload('notes.txt', 'Buy tyres')), /^422 notes.txt/)
  t.match(await detail(await upload('large.xml', new Uint8Array(65 * 2 ** 20))), /^413 .*at most 64 MB/)
})

t.test('all of it outlasts kill -9', async t => {
  const before = [await epoch(), await epoch('/channels/karts')]
  await node.stop()
  await until('the old connection to end', () => timekeeper.sockets.size === 0)
  node = await start()
  await until('the feed', () => timekeeper.sockets.size === 1)
  t.same([await epoch(), await epoch('/channels/karts')], before)
})

t.test('the backup and the site are downloads', needs('unzip'), async t => {
  const unpacked = async (path: string) => {
    const [answer, to] = [await node.get(path), scratch()]
    t.match(answer.headers.get('Content-Disposition'), /^attachment; filename="livetiming-\w+-[\d-]+.zip"/)
    writeFileSync(join(to, 'download.zip'), Buffer.from(await answer.arrayBuffer()))
    execFileSync('unzip', ['-q', 'download.zip'], { cwd: to })
    return to
  }
  t.match(
    readFileSync(join(await unpacked('/desk/files/export?lang=de'), 'index.html'), 'utf8'),
    /lang="de"[\s\S]*Heat 1/,
  )
  const restored = await startBare(t, [], await unpacked('/desk/files/backup'))
  t.match(await restored.json('/desk/event'), { event: 'Spring <Cup>', circuit: 'oval.json' })
  t.match(await restored.json('/channels/karts/api/v1/live'), { rows: [{ number: '33' }] })
})

t.test('exporting again removes a session that has since been hidden, and nothing else', async t => {
  const [{ id }] = (await node.json('/api/v1/sessions')).sessions
  const [whole, alone] = [scratch(), scratch()]
  const exportTo = (to: string, ...args: string[]) => run(['export', ...args, '--data', data, '--to', to])
  const there = () => [join(whole, id), join(alone, 'laps.csv'), join(whole, 'club.html')].map(path => existsSync(path))
  writeFileSync(join(whole, 'club.html'), "The club's own")
  await Promise.all([exportTo(whole), exportTo(alone, id)])
  t.same(there(), [true, true, true])
  await node.send('/desk/corrections', { type: 'hide', session: id })
  await Promise.all([exportTo(whole), exportTo(alone, id)])
  t.same(there(), [false, false, true])
  t.notMatch(readFileSync(join(whole, 'index.html'), 'utf8'), 'Heat 1')
})

t.test('a feed and a channel are removed, and the channel comes back with what it had', async t => {
  await node.send('/desk/feed/remove', { address: timekeeper.address })
  await until('the feed to close', () => timekeeper.sockets.size === 0)
  await node.send('/desk/channels/karts/remove')
  t.equal((await node.get('/channels/karts/')).status, 404)
  t.notMatch(await (await node.get('/metrics')).text(), 'karts')
  await node.send('/desk/channels', { name: 'karts' })
  t.same(await numbers('/channels/karts'), ['33'])
})

t.test('a flag wins, and shows as fixed', async t => {
  await node.stop()
  const flagged = await startBare(t, ['--timezone', 'Europe/Rome', '--feed', timekeeper.address], data)
  t.same((({ event, timezone, fixed }) => [event, timezone, fixed])(await flagged.json('/desk/event')), [
    'Spring <Cup>',
    'Europe/Rome',
    ['timezone', 'feed'],
  ])
  t.match(await detail(await flagged.send('/desk/event', { timezone: 'UTC' })), /^409 .*fixed by a flag/)
  t.match(await detail(await flagged.send('/desk/feed/test', { address: 'current.xml' })), /^422 .*--feed-folder/)
})

t.test('names that a feed sent only to the test are known when it goes public', async t => {
  const opening = '$B,5,"Heat 1"\r\n$A,"7","7",1,"Driver","Seven","",1\r\n$G,1,"7",1,"00:01:30.000"\r\n'
  const { address } = await startTimekeeper(
    t,
    opening,
    '$G,1,"7",2,"00:03:00.000"\r\n$J,"7","00:01:30.000","00:03:00.000"\r\n',
  )
  const fresh = await startBare(t, ['--accounts', await accountsFile()])
  await fresh.send('/desk/feed/test', { address })
  await fresh.send('/desk/feed', { address })
  await until('the second lap', async () => (await fresh.json()).rows[0].laps === 2)
  t.match(await fresh.json(), { session: { name: 'Heat 1' }, rows: [{ name: 'Driver Seven' }] })
})
