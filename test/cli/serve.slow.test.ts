import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { simulated, table } from '../rig/feed.js'
import { run, scratch, startNode } from '../rig/node.js'
import { until } from '../rig/until.js'

function saved(content, name = 'settings.yaml') {
  const path = join(scratch(), name)
  writeFileSync(path, content)
  return path
}
const headings = async (node, base = '') => (await node.text(`${base}/api/v1/live/rows.csv`)).split('\r')[0]

t.test('after kill -9 the node has the same table and laps, at a version no lower', async t => {
  const node = await startNode(t, ['--silence', '3600'])
  await node.push(simulated(300).join(''))
  const before = await node.json()
  const laps = await node.json(`/api/v1/sessions/${before.session.id}/laps`)
  await node.stop('SIGKILL')
  const again = await startNode(t, ['--silence', '3600'], { data: node.data })
  t.ok(before.rows[0].laps > 1)
  t.match(JSON.stringify(laps), `"ms":${before.rows[0].lastLap.ms}`)
  t.strictSame(await again.json(), before)
  t.strictSame(await again.json(`/api/v1/sessions/${before.session.id}/laps`), laps)
})

t.test('the first delayed viewer after a restart is shown nothing too early', async t => {
  const node = await startNode(t)
  const field = Array.from({ length: 150 }, (_, index) => `${index + 1}`)
  await node.push(Array.from({ length: 360 }, (_, turn) => table(turn % 2 ? field : field.toReversed(), 5)).join(''))
  await node.stop('SIGKILL')
  const again = await startNode(t, [], { data: node.data })
  t.same((await again.json('/api/v1/live?delay=600')).rows, [])
  t.equal((await again.json()).rows.length, 150)
})

t.test("a silent feed shows since when, in the track's time, until it is back", async t => {
  const node = await startNode(t, ['--silence', '0.3', '--timezone', 'asia/kolkata'])
  await node.push(table(['1', '2']))
  const since = await until('silence', async () => (await node.json()).feed.silentSince)
  const atTrack = new Date(since).toLocaleTimeString('en-GB', { timeZone: 'Asia/Kolkata' })
  for (const path of ['/', '/kiosk', '/embed', '/api/v1/live/rows.txt'])
    t.match(await node.text(path), `No word from the timekeeper since ${atTrack}.`, path)
  await node.push(table(['1', '2']))
  t.ok(await until('its return', async () => (await node.json()).feed.silentSince !== since))
})

t.test('a failure is one line that names the cause', async t => {
  const node = await startNode(t)
  const cases = [
    [['serve', '--port', `${node.port}`, '--data', scratch()], `Port ${node.port} on 127.0.0.1 is already in use`],
    [['serve', '--port', '0', '--data', join(saved(''), 'data')], 'settings.yaml'],
    [['serve', '--config', saved('prot: 80')], '"prot" is not a setting'],
    [['serve', '--config', saved('port: eighty')], 'port: "eighty" is not a whole number'],
    [['serve', '--config', saved('port: 1\nport: 2')], 'line 2'],
    [['serve', '--config', saved(Buffer.from('token: Nürburg', 'latin1'))], 'not UTF-8'],
    [['serve', '--config', saved('channels:\n  ../up:\n    kind: race')], 'cannot name a channel'],
    [['serve', '--columns', 'race=position,wings'], '"wings" is none of'],
    [['read', join(scratch(), 'missing.xml')], 'missing.xml'],
  ]
  for (const [args, cause] of cases) {
    const { code, stderr } = await run(args)
    t.match({ code, stderr, lines: stderr.trim().split('\n').length }, { code: 1, stderr: cause, lines: 1 }, cause)
  }
})

t.test('a flag wins over a variable, a variable over a file, and a later file over an earlier', async t => {
  const series = saved(
    '\uFEFFKind: Practice\r\nColumns:\r\n  practice: [position, name]\r\n  race: number, Best Lap\r\nspeed: 3\r\n',
  )
  const weekend = saved(Buffer.from('\uFEFFcolumns: [number, laps]', 'utf16le'))
  const shown = async (args, env) => {
    const node = await startNode(t, ['--config', series, ...args], { env })
    await node.push(table(['1']))
    return headings(node)
  }
  t.equal(await shown([]), 'position,name')
  t.equal(await shown([], { LIVETIMING_KIND: 'race' }), 'number,best_lap')
  t.equal(await shown(['--kind', 'practice'], { LIVETIMING_KIND: 'race' }), 'position,name')
  t.equal(await shown(['--config', weekend]), 'number,laps')
})

t.test("each channel has its own token, settings and table, and another's bad feed does not touch it", async t => {
  const config = saved('channels:\n  karts:\n    token: 007\n    columns: number')
  const node = await startNode(t, ['--config', config])
  const karts = { base: '/channels/karts', token: '007' }
  t.equal((await node.push(table(['9']), { base: karts.base })).status, 401)
  await node.push(table(['1', '2']))
  await node.push(table(['9']), karts)
  t.match((await node.push('<classification><car number="1" & <', karts)).status, /^4/)
  t.same(await node.json('/api/v1/live/rows?fields=number'), [{ number: '1' }, { number: '2' }])
  t.equal(await node.text('/channels/karts/api/v1/live/rows.csv'), 'number\r\n9\r\n')
  t.match(await node.text('/channels/karts/?columns=name'), 'href="/channels/karts/cars/9"')
})

t.test('read prints a table, CSV or JSON, and names what it skipped', async t => {
  const path = saved(
    `${table(['1', '2'])}<classification><car number="3" last_lap="1.34,1"/></classification>`,
    'race.xml',
  )
  const { code, stdout, stderr } = await run(['read', path])
  t.match(
    { code, stdout, stderr },
    { code: 0, stdout: /2 +2 +Driver 2 .*\+1\.000/, stderr: /race\.xml, document 2.*1\.34,1/ },
  )
  t.equal(
    (await run(['read', path, '--output', 'csv', '--columns', 'number,gap'])).stdout,
    'number,gap\r\n1,\r\n2,1.000\r\n',
  )
  t.match(JSON.parse((await run(['read', path, '--output', 'JSON', '--kind', 'practice'])).stdout), {
    session: { kind: 'practice' },
  })
})

t.test("every command's help shows an example", async t => {
  const commands = (await run(['--help'])).stdout.split('Commands:')[1].match(/(?<=^ {2})(?!help)[a-z]+/gm)
  t.ok(commands.includes('serve'))
  for (const command of commands) t.match((await run([command, '--help'])).stdout, /Examples?:\n.*livetiming /, command)
})
