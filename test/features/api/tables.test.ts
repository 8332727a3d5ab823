import { decode } from '@msgpack/msgpack'
import { parse } from 'csv-parse/sync'
import t from 'tap'
import { table } from '../../rig/feed.js'
import { startNode } from '../../rig/node.js'

const NAMES = ['laps', 'stints', 'stops', 'drivers', 'flags', 'messages', 'weather']
const TIMES = [90, 90, 90, 100, 120, 90, 90, 90]

const node = await startNode(t, ['--silence', '600'])
for (let laps = 0; laps <= TIMES.length; laps++) {
  const totalMs = TIMES.slice(0, laps).reduce((sum, seconds) => sum + seconds * 1000, 0)
  const times = laps > 0 ? { totalMs, lastLapMs: TIMES[laps - 1] * 1000 } : { totalMs: undefined, lastLapMs: undefined }
  const seven = {
    number: '07',
    class: 'GT',
    name: laps < 4 ? 'Driver Één' : '=Driver Two',
    state: laps === 4 ? 'pit' : 'running',
    ...times,
  }
  const messages =
    laps < 6
      ? []
      : [
          { id: '1', text: 'Car 8 warned' },
          { id: '2', text: 'Track clear' },
        ]
  await node.push(
    table([{ number: '8', class: 'LMP' }, seven], laps, { flag: laps === 6 ? 'yellow' : 'green' }, { messages }),
  )
}
const get = (name, headers = {}) => node.get(`/api/v1/sessions/latest/${name}`, headers)
const items = async (name, search = '') => (await (await get(`${name}?${search}`)).json())[name]
const lapsIn = async search => (await items('laps', `car=07&${search}`)).map(({ lap }) => lap)

t.test('each table is the same as JSON, MessagePack and CSV, packed or not', async t => {
  for (const name of NAMES) {
    const data = await (await get(name)).json()
    t.same(Object.keys(data), ['session', name])
    t.same(await (await get(name, { 'Accept-Encoding': 'identity' })).json(), data)
    t.same(decode(await (await get(name, { Accept: 'application/msgpack' })).arrayBuffer()), data)
    t.equal(parse(await (await get(`${name}.csv`)).text(), { columns: true }).length, data[name].length)
  }
  t.match(await (await get('drivers.csv')).text(), `"07",GT,'=Driver Two,4,`)
  t.equal((await get('laps', { 'If-None-Match': (await get('laps')).headers.get('ETag') })).status, 304)
})

t.test('the figures', async t => {
  t.match(await items('stops'), [
    { number: '07', lap: 4, pitMs: null, lossMs: 40_000, inferred: false, driver: 'Driver Één' },
  ])
  t.match(await items('stints', 'class=gt'), [
    { stint: 1, fromLap: 1, toLap: 4, fromMs: 0, toMs: 370_000 },
    { stint: 2, laps: 4, driver: '=Driver Two', toMs: 760_000, stop: null },
  ])
  t.same(
    (await items('drivers', 'car=07')).map(each => each.drivingMs),
    [370_000, 390_000],
  )
  t.match(await items('drivers', 'car=07&fromLap=6'), [{ laps: 3, drivingMs: 270_000 }])
  t.match(await items('flags'), [
    { flag: 'green' },
    { flag: 'yellow', fromLap: 7, toLap: 8 },
    { flag: 'green', toAt: null },
  ])
})

t.test('filters', async t => {
  t.same(await lapsIn('fromLap=2&toLap=3'), [2, 3])
  t.same(await lapsIn('from=0:03:00&to=5min'), [2, 3])
  t.same(await lapsIn('driver=EEN'), [1, 2, 3, 4])
  const { at } = (await items('laps', 'car=07'))[6]
  t.same(await lapsIn(`from=${new Date(at).toISOString().replace('Z', '+00:00')}`), [7, 8])
  t.same(await lapsIn(`from=${at}`), [7, 8])
  t.equal((await items('laps', 'car=07,8')).length, 16)
  t.match(await items('stints', 'car=07&fromLap=6&toLap=6'), { length: 1, 0: { stint: 2 } })
  t.same(
    (await items('messages', 'car=8')).map(each => each.id),
    ['1'],
  )
  t.same(
    (await items('messages', 'class=GT')).map(each => each.id),
    ['2'],
  )
  t.same(await items('messages', 'toLap=3'), [])
  t.equal((await items('flags', 'toLap=3')).length, 1)
  t.same(await items('stops', 'fields=number,stops.lap'), [{ number: '07', lap: 4 }])
  t.same(await items('laps', 'delay=300'), [])
})

t.test('what is not understood is named', async t => {
  const { warnings, laps } = await (await get('laps?drivr=one&car=8,99')).json()
  t.equal(laps.length, 8)
  t.match(warnings.sort(), [/no parameter "drivr".*driver/, /no car "99"/])
  t.match((await get('stops.csv?kl%C3%A4ss%0A=GT')).headers.get('X-Warning'), '"kl%C3%A4ss%0A"')
  t.match((await node.get('/api/v1/sessions/latest?clas=GT')).headers.get('X-Warning'), '"clas"')
  for (const search of ['from=1:30', 'to=90', 'from=2026-05-03T14:00', 'fromLap=5&toLap=4', 'fields=nothing'])
    t.equal((await get(`laps?${search}`)).status, 400, search)
  t.match(await (await get('lapz')).json(), { status: 404, detail: /There are: laps, stints/ })
})

t.test('an archived session answers as it did live', async t => {
  const { session, laps } = await (await get('laps')).json()
  const stints = await items('stints')
  await node.push(table(['44'], 1, { name: 'Next' }))
  t.same((await node.json(`/api/v1/sessions/${session.id}/laps`)).laps, laps)
  t.same((await node.json(`/api/v1/sessions/${session.id}/stints`)).stints, stints)
  t.match(await items('laps'), [{ number: '44' }])
})

t.test('a car that pulls in for good has made no stop, in either table', async t => {
  for (const [laps, state] of [
    [2, 'pit'],
    [2, 'retired'],
  ])
    await node.push(table([{ number: '44', state }], laps, { name: 'Next' }))
  t.equal((await items('laps')).at(-1).pitted, true)
  t.same([await items('stops'), (await items('stints')).map(({ stop }) => stop)], [[], [null]])
})

t.test('a feed that was joined late says so', async t => {
  await node.push(table(['5'], 60, { name: 'Late' }))
  for (const name of ['stints', 'stops', 'drivers']) t.match((await (await get(name)).json()).warnings, [/not heard/])
})
