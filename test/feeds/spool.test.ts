import { randomBytes } from 'node:crypto'
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateRawSync } from 'node:zlib'
import { pino } from 'pino'
import t from 'tap'
import { framesIn } from '../../lib/feeds/relay/spool/frames.js'
import { Spool } from '../../lib/feeds/relay/spool/spool.js'
import { frozenFolder } from '../frozen/folder.js'
import { scratch } from '../rig/node.js'

const MINUTE = 60_000
const withLmdb = { skip: process.env.RELAY_TEST_REDIS && 'needs lmdb' }

async function openSpool(folder, capBytes = 1e9) {
  const said = []
  const spool = await Spool.open(folder, capBytes, pino({}, { write: line => said.push(JSON.parse(line).msg) }))
  return Object.assign(spool, {
    said,
    held: () => spool.after(0, 1e9).map(({ json }) => Number(JSON.parse(json).cars[0].number)),
    async add(numbers, apartMs = 1) {
      for (const number of numbers) spool.write({ cars: [{ number: String(number) }] }, number * apartMs)
      await spool.flushed()
    },
  })
}

const filesIn = folder =>
  readdirSync(folder)
    .filter(name => name.endsWith('.readings'))
    .map(name => join(folder, name))

async function spoolOf(...numbers) {
  const folder = scratch()
  const spool = await openSpool(folder)
  await spool.add(numbers)
  await spool.close()
  return { folder, id: spool.id, file: filesIn(folder)[0], bytes: readFileSync(filesIn(folder)[0]) }
}

function frozenSpool() {
  const data = frozenFolder(1).copyOf('relay')
  return join(data, readdirSync(data)[0])
}

t.test('the spool keeps what is unsent up to its cap, and what is acknowledged for ten minutes', async t => {
  const folder = scratch()
  const spool = await openSpool(folder, 1000)
  await spool.add([1, 2, 3, 4], MINUTE)
  await spool.trim(2 * MINUTE, 11 * MINUTE)
  t.same(spool.held(), [1, 2, 3, 4])
  await spool.trim(2 * MINUTE, 20 * MINUTE)
  t.same([spool.held(), spool.said], [[3, 4], []])
  t.same(spool.backlogAfter(2 * MINUTE), { count: 2, since: 3 * MINUTE })
  await spool.add(Array.from({ length: 40 }, (_, index) => index + 5))
  await spool.trim(2 * MINUTE, 20 * MINUTE)
  t.ok(filesIn(folder).reduce((bytes, file) => bytes + statSync(file).size, 0) <= 1000)
  t.same(spool.held().slice(-10), [35, 36, 37, 38, 39, 40, 41, 42, 43, 44])
  t.match(spool.said, [/spool is full/])
  await spool.close()
})

t.test('a kill at any byte costs only the reading that was being written', async t => {
  const { folder, id, file, bytes } = await spoolOf(1, 2, 3)
  const each = bytes.length / 3
  const cuts = Array.from({ length: bytes.length + 1 }, (_, length) => length)
  t.same(
    cuts.map(length => framesIn(bytes.subarray(0, length))).map(({ frames, damaged }) => [frames.length, damaged]),
    cuts.map(length => [Math.floor(length / each), false]),
  )
  for (const length of [0, 5, each, each + 20, 3 * each - 1]) {
    const copy = scratch()
    cpSync(folder, copy, { recursive: true })
    writeFileSync(file.replace(folder, copy), bytes.subarray(0, length))
    writeFileSync(join(copy, 'progress.json.part'), '{"ht')
    const again = await openSpool(copy)
    await again.add([4])
    await again.close()
    const third = await openSpool(copy)
    t.same([third.held(), third.id, third.said], [[...[1, 2].slice(0, Math.floor(length / each)), 4], id, []])
    await third.close()
  }
})

t.test('a wrong byte costs one reading, and is told', async t => {
  const { folder, file, bytes } = await spoolOf(1, 2, 3)
  const each = bytes.length / 3
  const spoilt = at => Buffer.from(bytes).fill(bytes[at] ^ 0x55, at, at + 1)
  const found = Array.from({ length: each }, (_, at) => framesIn(spoilt(each + at)))
  t.match(found, Array(each).fill({ frames: [{ sequence: 1 }, { sequence: 3 }], damaged: true }))
  writeFileSync(file, spoilt(each + 30))
  const spool = await openSpool(folder)
  t.match([spool.held(), spool.said], [[1, 3], [/spool was damaged/]])
  await spool.close()
})

t.test('no number is used twice, though the end is lost and the clock is set back', async t => {
  const { folder, file } = await spoolOf(700, 800)
  const first = await openSpool(folder)
  first.note('node', { acknowledged: 800, position: 800 })
  await first.close()
  writeFileSync(file, '')
  const spool = await openSpool(folder)
  await spool.add([5])
  t.match(spool.after(spool.progressOf('node').acknowledged, 1e6), [{ sequence: 801, at: 5 }])
  await spool.close()
})

t.test('what the disk refuses is sent from memory, and written later', async t => {
  const { folder } = await spoolOf(1)
  const spool = await openSpool(folder)
  await spool.add([2])
  const file = filesIn(folder).at(-1)
  renameSync(file, `${file}.away`)
  cpSync(scratch(), file, { recursive: true })
  await spool.add([3])
  t.match(spool.troubles, [/cannot be written/])
  renameSync(file, `${file}.folder`)
  renameSync(`${file}.away`, file)
  t.same(spool.held(), [1, 2, 3])
  await spool.close()
  const again = await openSpool(folder)
  t.same(again.held(), [1, 2, 3])
  await again.close()
})

t.test('a spool has one relay at a time, and a newer one is refused by name', async t => {
  const { folder, file, bytes } = await spoolOf(1)
  const first = await openSpool(folder)
  await t.rejects(openSpool(join(folder, '.')), /Another relay is using/)
  await first.close()
  writeFileSync(join(folder, 'spool.json'), '{"version":3}')
  await t.rejects(openSpool(folder), /spool format 3, and this release reads up to 2/)
  t.same(readFileSync(file), bytes)
})

t.test('readings whose relay is no longer known are set aside', async t => {
  const { folder, id } = await spoolOf(1)
  writeFileSync(join(folder, 'spool.json'), '\0\0')
  const spool = await openSpool(folder)
  t.match([spool.held().length, spool.id === id, spool.said], [0, false, [/set aside/]])
  t.match(readdirSync(folder).join(), /readings\.[\dTZ-]+\.damaged/)
  await spool.close()
})

t.test('a spool of version 1 is taken over once, though the take-over is killed', async t => {
  const folder = frozenSpool()
  const old = readFileSync(join(folder, 'data.mdb'))
  const spool = await openSpool(folder)
  const readings = spool.after(0, 1e9)
  await spool.close()
  t.same([spool.id, readings.length, spool.said], ['3426911e-57a9-419c-a412-2df9129780b3', 68, []])
  t.match(readings, [{ sequence: 1717246800000 }, { sequence: 1717246802951, json: /"cars"/ }])
  t.notOk(existsSync(join(folder, 'data.mdb')))

  const [kept, ...lost] = filesIn(folder)
  writeFileSync(kept, readFileSync(kept).subarray(0, 3000))
  for (const file of lost) writeFileSync(file, '')
  writeFileSync(join(folder, 'data.mdb'), old)
  const again = await openSpool(folder)
  t.same([again.after(0, 1e9), again.said], [readings, []])
  await again.close()
})

t.test('a damaged spool of version 1 is set aside', async t => {
  const folder = frozenSpool()
  writeFileSync(join(folder, 'data.mdb'), readFileSync(join(folder, 'data.mdb')).subarray(0, 8192))
  const spool = await openSpool(folder)
  t.match([spool.held().length, spool.said], [0, [/set aside as .*data\.mdb\..*damaged/]])
  await spool.close()
})

t.test('all that lmdb wrote is taken over, with the progress of each node', withLmdb, async t => {
  const folder = scratch()
  const store = (await import('lmdb')).open({ path: folder, noSubdir: false, eventTurnBatching: false })
  const [notes, readings] = ['notes', 'readings'].map(name => store.openDB({ name }))
  const written = Array.from({ length: 3000 }, (_, index) => {
    const json = JSON.stringify(randomBytes([3, 900, 20_000][index % 100 ? index % 2 : 2]).toString('hex'))
    return { sequence: 1777818067000 + index * 7, at: 1777818067000 + index, json }
  })
  const progress = { acknowledged: written[900].sequence, position: 5 }
  store.transactionSync(() => {
    for (const { sequence, at, json } of written) readings.put(sequence, [at, deflateRawSync(json)])
    notes.put('spool', { version: 1, id: 'old' })
    for (const node of ['https://a/ingest', 'https://bb/ingest']) notes.put(`node ${node}`, progress)
  })
  await Promise.all(written.splice(0, 500).map(({ sequence }) => readings.remove(sequence)))
  await store.close()
  await (await openSpool(folder)).close()
  const spool = await openSpool(folder)
  t.ok(JSON.stringify(spool.after(0, 1e9)) === JSON.stringify(written))
  t.same(
    [spool.id, spool.progressOf('https://a/ingest'), spool.progressOf('https://bb/ingest')],
    ['old', progress, progress],
  )
  await spool.close()
})
