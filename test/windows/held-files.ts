// Only Windows holds a file so. `npm run wine` runs these.
import { closeSync, constants, openSync, readFileSync, writeFileSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import t from 'tap'
import { writeWhole } from '../../lib/base/drafts.js'
import { StoredFormat } from '../../lib/base/stored-format.js'
import { nameOnDisk } from '../../lib/base/windows.js'
import { openRecords } from '../../lib/store/records/records.js'
import { startIntake, table } from '../rig/intake.js'
import { scratch } from '../rig/node.js'
import { until } from '../rig/until.js'

/** As a Windows program opens a file that it shares with nobody. */
const ALONE = constants.O_RDWR | 0x10000000

function fileOf(content) {
  const path = join(scratch(), 'current.xml')
  writeFileSync(path, content)
  return path
}

t.test('a file is replaced once the program that has it open lets go', async t => {
  const path = fileOf('old')
  const held = openSync(path, ALONE)
  const written = writeWhole(path, Buffer.from('new'))
  await sleep(300)
  closeSync(held)
  await written
  t.equal(readFileSync(path, 'utf8'), 'new')
})

t.test('a file that the timing program keeps to itself is read when it lets go', async t => {
  const path = fileOf(table(1))
  const { orders, logged, intake } = await startIntake(t, { feeds: [path] })
  const hold = async (content, meanwhile) => {
    const held = await until('the file', () => openSync(path, ALONE))
    writeSync(held, content, 0)
    await meanwhile()
    closeSync(held)
  }
  await until('the first table', () => orders().length === 1)
  await hold(table(2), () => sleep(300))
  await until('the second table', () => orders().length === 2)
  t.same(logged, [], 'a moment is no failure')
  await hold(table(3), () => until('the failure', () => intake.health()[0].trouble?.includes('holds the file open')))
  await until('the third table', () => orders().length === 3)
  t.same(orders(), ['1', '2', '3'])
})

t.test('a record that was held open at the start is read later', async t => {
  const [data, kind] = [scratch(), { name: 'note', format: new StoredFormat('note'), empty: {} }]
  const writer = await openRecords(data)
  await writer.change(kind, () => ({ text: 'kept' }))
  writer.close()
  const held = openSync(join(data, 'meeting/note.json'), ALONE)
  const records = await openRecords(data)
  t.teardown(() => records.close())
  t.throws(() => records.read(kind), { code: 'EBUSY' })
  closeSync(held)
  records.look()
  t.same(records.read(kind), { text: 'kept' })
})

t.test('a folder is not named as a device', async t => {
  t.same(['aux', 'COM1', 'auxiliary'].map(nameOnDisk), ['aux~', 'COM1~', 'auxiliary'])
})
