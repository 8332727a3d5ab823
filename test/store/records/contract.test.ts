// What the store of records promises, on a disk alone and through Redis alike.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import t from 'tap'
import { StoredFormat } from '../../../lib/base/stored-format.js'
import { parseRedisAddress } from '../../../lib/store/log/redis-address.js'
import { recordOf } from '../../../lib/store/records/kind.js'
import { merged } from '../../../lib/store/records/merge.js'
import { contentOf, withContent } from '../../../lib/store/records/parts.js'
import { openRecords } from '../../../lib/store/records/records.js'
import { needs } from '../../rig/needs.js'
import { scratch } from '../../rig/node.js'
import { startRedis } from '../../rig/redis.js'
import { until } from '../../rig/until.js'

const NOTES = { name: 'notes', format: new StoredFormat<string[]>('notes'), empty: [], lists: { '': note => note } }
const adding = (note: string) => notes => [...notes, note]
const by = (id: string) => ({ by: { id, author: 'control', what: id } })

function opener(t, redis?) {
  return async (data = scratch(), options = {}) => {
    const records = await openRecords(data, { redis: redis && parseRedisAddress(redis.url), ...options })
    t.teardown(() => records.close())
    return Object.assign(records, { data })
  }
}

for (const way of ['on a disk', 'through Redis']) {
  t.test(way, way === 'on a disk' ? {} : needs('redis-server'), async t => {
    const redis = way === 'on a disk' ? undefined : await startRedis(t)
    const open = opener(t, redis)
    const fresh = async (options?) => {
      await redis?.call('flushall')
      return open(scratch(), options)
    }
    const opened = []
    t.afterEach(() => {
      for (const records of opened.splice(0)) records.close()
    })
    const start = async (options?) => opened[opened.push(await fresh(options)) - 1]

    t.test('a record and a file are there for whoever opens the folder next', async t => {
      const records = await start()
      const heard = []
      records.subscribe(name => heard.push(name))
      t.same([records.read(NOTES), records.revision(NOTES)], [[], 0])
      await records.change(NOTES, adding('Drivers’ briefing'))
      await records.change(recordOf(NOTES, 'Karts'), adding('Heat 1'))
      const id = await records.addFile(Buffer.from('logo'))

      const again = await opener(t)(records.data)
      t.same([again.read(NOTES), again.revision(NOTES)], [['Drivers’ briefing'], records.revision(NOTES)])
      t.same([String(again.file(id)), again.file('../accounts')], ['logo', undefined])
      t.same(heard, ['notes', 'notes.karts'])
    })

    t.test('of two edits of one revision the second is refused, and changes at once all count', async t => {
      const records = await start()
      await records.change(NOTES, adding('first'), { revision: 0 })
      await t.rejects(records.change(NOTES, adding('second'), { revision: 0 }), /Someone else has changed this/)
      await Promise.all(['b', 'a'].map(note => records.change(NOTES, adding(note))))
      t.same(records.read(NOTES), ['first', 'b', 'a'])
    })

    t.test("a command's edit beside a running node is taken up, and none is lost", async t => {
      const records = await start()
      const command = await opener(t)(records.data)
      await Promise.all([records, command, records, command].map((each, n) => each.change(NOTES, adding(`${n}`))))
      await records.synced()
      t.same(records.read(NOTES).toSorted(), ['0', '1', '2', '3'])
    })

    t.test('a signed edit can be undone, unless what it wrote has changed again', async t => {
      const records = await start()
      await records.change(NOTES, () => ['a', 'b'], by('wrote'))
      await records.change(NOTES, () => ['b'], by('removed a'))
      await records.change(NOTES, adding('c'), by('added c'))
      const [added, removed, wrote] = records.changes()
      t.same([added.undoable, removed.undoable, wrote.undoable], [true, true, false])
      await t.rejects(records.undo(wrote, 'control'), /changed again since/)
      await records.undo(removed, 'control')
      t.same(records.read(NOTES).toSorted(), ['a', 'b', 'c'])
      await records.undo(records.changes()[0], 'control')
      t.same(records.read(NOTES), ['b', 'c'], 'and so can the undo')
    })

    t.test('an older record is upgraded, and a newer one is neither read nor overwritten', async t => {
      const records = await start()
      const next = { ...NOTES, format: new StoredFormat<string[]>('notes', [adding('upgraded')]) }
      await records.change(NOTES, adding('old'))
      t.same(records.read(next), ['old', 'upgraded'])
      await records.change(next, adding('new'))
      t.same(records.read(next), ['old', 'upgraded', 'new'])
      const older = await opener(t)(records.data)
      t.throws(() => older.read(NOTES), /has notes format 2/)
      await t.rejects(older.change(NOTES, adding('lost')), /has notes format 2/)
    })

    t.test('what the disk refuses is stored nowhere', async t => {
      const records = await start()
      writeFileSync(join(records.data, 'meeting'), 'a file where the folder should be')
      await t.rejects(records.change(NOTES, adding('lost')), /This was not stored/)
      await t.rejects(records.addFile(Buffer.from('lost')), /This was not stored/)
      rmSync(join(records.data, 'meeting'))
      await records.synced()
      t.same([records.read(NOTES), (await opener(t, redis)()).read(NOTES)], [[], []])
    })

    t.test('a damaged file is not given out, and is whole again once it is added again', async t => {
      const warnings = []
      const records = await start({ warn: line => warnings.push(line) })
      const id = await records.addFile(Buffer.from('logo'))
      writeFileSync(records.filePath(id), 'lego')
      t.same([records.file(id), warnings.length], [undefined, 1])
      await records.addFile(Buffer.from('logo'))
      t.equal(String(records.file(id)), 'logo')
    })
  })
}

t.test('a damaged record is set aside, and one of format 1 opens', async t => {
  const [data, warnings] = [scratch(), []]
  mkdirSync(join(data, 'meeting'))
  writeFileSync(join(data, 'meeting', 'notes.json'), '{"version": 1, "rev')
  writeFileSync(join(data, 'meeting', 'notes.karts.json'), '{"version":1,"revision":5,"format":1,"content":["a","b"]}')
  const records = await opener(t)(data, { warn: line => warnings.push(line) })
  t.same(records.read(NOTES), [])
  t.match(warnings, [/notes.json is damaged/])
  await records.change(recordOf(NOTES, 'karts'), notes => [...notes.slice(1), 'c'])
  t.same(records.read(recordOf(NOTES, 'karts')), ['b', 'c'])
  t.same(readdirSync(join(data, 'meeting')), ['notes.json.damaged', 'notes.karts.json'])
})

t.test('copies that went apart come to one content in whatever order they meet, with every edit', async t => {
  const edits = fc.array(fc.tuple(fc.nat(2), fc.option(fc.nat(2))), { maxLength: 20 })
  const property = fc.property(edits, steps => {
    const copies = [undefined, undefined, undefined]
    const read = record => (record ? contentOf(NOTES, record, '') : [])
    steps.forEach(([node, other], n) => {
      const own = copies[node]
      copies[node] = other === null ? withContent(NOTES, own, [...read(own), `${n}`]) : merged(own, copies[other])
    })
    const [one, two] = [copies, copies.toReversed()].map(all => read(all.reduce(merged)))
    const added = steps.flatMap(([, other], n) => (other === null ? `${n}` : []))
    return `${one}` === `${two}` && `${one.toSorted()}` === `${added.toSorted()}`
  })
  t.doesNotThrow(() => fc.assert(property, { seed: 18, numRuns: 300 }))
})

t.test('in a cluster', needs('redis-server'), async t => {
  const redis = await startRedis(t)
  const node = opener(t, redis)
  const [one, two] = [await node(), await node()]
  const restart = async () => {
    await redis.kill()
    await redis.start()
  }
  const insist = (records, note) => until(note, () => records.change(NOTES, adding(note)).then(() => true))

  const edits = await Promise.allSettled([one, two].map(each => each.change(NOTES, () => ['x'], { revision: 0 })))
  t.same(edits.map(({ status }) => status).sort(), ['fulfilled', 'rejected'], 'one of two edits wins')

  await one.change(NOTES, adding('on one'))
  await restart()
  await insist(two, 'on two')
  t.same(two.read(NOTES), ['x', 'on one', 'on two'], 'an edit after Redis was emptied follows the one before')

  two.close()
  const id = await one.addFile(Buffer.from('logo'))
  await one.change(NOTES, adding('while two was down'))
  await redis.kill()
  await t.rejects(one.change(NOTES, adding('never')), /not stored: Redis at .* is away/)
  one.close()
  await redis.start()
  const twoAgain = await node(two.data)
  await twoAgain.change(NOTES, adding('while one was down'))
  const oneAgain = await node(one.data)
  await until('both to agree', () => twoAgain.read(NOTES).length === 5 && twoAgain.file(id))
  t.same(oneAgain.read(NOTES), twoAgain.read(NOTES), 'edits that did not see each other both count')
  t.same((await opener(t)(two.data)).read(NOTES), oneAgain.read(NOTES), 'and are on each disk')
  t.ok((await redis.call('ttl', `livetiming:{_records}:file:${id}`)) > 0, 'Redis keeps a file only for a while')
})
