import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { checksum } from '../../../lib/base/checksum.js'
import { openArchive } from '../../../lib/store/archive/archive.js'
import { packRecord, readHeading, readSession } from '../../../lib/store/archive/record.js'
import { withMeeting } from '../../../lib/store/archive/unfiled.js'
import { fieldAt } from '../../../lib/timing/analysis/field.js'
import { asPast } from '../../../lib/timing/rules/classify.js'
import { projectPath } from '../../rig/needs.js'
import { scratch } from '../../rig/node.js'
import { race } from '../../rig/race.js'

const ofFormat1 = id => readFileSync(projectPath(`test/frozen/format-1/node/archive/${id}.session`))
const sessionOf = (name, startsAfter = '0') =>
  race({ name }).wait(startsAfter).laps('1', 3, '1:30').laps('7', 3, '1:31').snapshot().session
const penalty = session => ({
  type: 'penalty',
  car: '1',
  ms: 10_000,
  id: 'p1',
  author: 'operator',
  session: session.info.id,
})
const leader = (archive, { info }) => archive.session(info.id).rows[0].number

t.test('a kept session opens whole in another process', async t => {
  const [folder, session] = [scratch(), sessionOf('Race')]
  const other = await openArchive(folder)
  await (await openArchive(folder)).keep(session)
  t.same(other.session(session.info.id), withMeeting(asPast(session), '2026-05-03'))
  t.match(other.list(), [{ status: 'provisional', unfinished: true }], 'it is past, and so not live')
})

t.test('a late correction is applied once, and outlasts the log being folded again', async t => {
  const [archive, session] = [await openArchive(scratch()), sessionOf('Race')]
  for (let fold = 0; fold < 2; fold++) await Promise.all([archive.keep(session), archive.amend(penalty(session), 0)])
  t.same([leader(archive, session), [...archive.revisions().values()]], ['7', [1]])
})

t.test("another node's record is adopted only where it is newer", async t => {
  const [ours, theirs, session] = [await openArchive(scratch()), await openArchive(scratch()), sessionOf('Race')]
  await theirs.keep(session)
  const old = theirs.packed(session.info.id)
  await theirs.amend(penalty(session), 0)
  for (const bytes of [old, theirs.packed(session.info.id), old]) await ours.adopt(bytes)
  t.equal(leader(ours, session), '7')
})

t.test('a new log that uses an id again overwrites nothing', async t => {
  const archive = await openArchive(scratch())
  for (const session of [sessionOf('Race'), sessionOf('Race', '1:00:00'), sessionOf('Race', '1:00:00')])
    await archive.keep(session)
  t.equal(archive.list().length, 2)
})

t.test('past its limit the archive lets the oldest sessions go, and says so', async t => {
  const [folder, warnings] = [scratch(), []]
  const sessions = ['1', '2', '3', '4'].map(heat => sessionOf(`Heat ${heat}`, `${heat}:00:00`))
  const archive = await openArchive(folder, {
    maxBytes: packRecord(sessions[0], 0).length * 2.5,
    warn: line => warnings.push(line),
  })
  for (const session of sessions) await archive.keep(session)
  t.same(
    [archive.list().map(info => info.name), readdirSync(folder).length, warnings.length],
    [['Heat 3', 'Heat 4'], 2, 2],
  )
})

t.test('a damaged file is named and hides no other; a newer format is refused', async t => {
  const [folder, warnings] = [scratch(), []]
  writeFileSync(join(folder, 'torn.session'), '{"form')
  const archive = await openArchive(folder, { warn: line => warnings.push(line) })
  await archive.keep(sessionOf('Race'))
  t.match([archive.list().length, warnings], [1, [/torn\.session is damaged/]])
  const later = { format: 4 }
  const sum = checksum(JSON.stringify(later)).toString('hex')
  writeFileSync(join(folder, 'later.session'), `${JSON.stringify({ ...later, sum })}\n`)
  await t.rejects(openArchive(folder), /later\.session has archive format 4/)
})

t.test('a file that the disk cannot even look at is named once, and hides no other', async t => {
  const [folder, warnings] = [scratch(), []]
  const path = join(folder, 'loop.session')
  symlinkSync(path, path)
  const archive = await openArchive(folder, { warn: line => warnings.push(line) })
  await archive.keep(sessionOf('Race'))
  t.same([archive.list().length, archive.unreadable(), warnings.length], [1, [path], 1])
})

for (const [format, bytes] of [
  [1, ofFormat1('2024-05-04-warm-up')],
  [2, packRecord(sessionOf('Heat 2', '1:00:00'), 0)],
]) {
  t.test(`no flipped bit or cut in a file of format ${format} stops the others from opening`, async t => {
    const [folder, good] = [scratch(), sessionOf('Heat 1')]
    await (await openArchive(folder)).keep(good)
    const sound = ['1', readSession(bytes).rows[0].number]
    const outcomes = new Set()
    for (let at = 0; at < bytes.length; at += at < 16 ? 1 : Math.ceil(bytes.length / 60)) {
      for (const spoilt of [bytes.map((byte, index) => (index === at ? byte ^ 2 : byte)), bytes.subarray(0, at)]) {
        writeFileSync(join(folder, 'spoilt.session'), spoilt)
        const archive = await openArchive(folder)
        const winners = archive.list().flatMap(({ id }) => archive.session(id)?.rows[0].number ?? [])
        outcomes.add(`${leader(archive, good)} ${winners.every(number => sound.includes(number))}`)
      }
    }
    t.same([...outcomes], ['1 true'])
    t.ok(readdirSync(folder).includes('spoilt.session.damaged'), 'it is set aside, not deleted')
  })
}

t.test('a session and its correction answer before the disk has them', async t => {
  const [folder, session] = [scratch(), sessionOf('Race')]
  const archive = await openArchive(folder)
  const written = Promise.all([archive.keep(session), archive.amend(penalty(session), 0)])
  t.same([readdirSync(folder), archive.list().length, leader(archive, session)], [[], 1, '7'])
  await written
  t.equal(leader(await openArchive(folder), session), '7')
})

t.test('an upgrade that is cut off loses nothing, and the next one finishes it', async t => {
  const folder = scratch()
  const ids = ['2024-04-06-race', '2024-05-04-qualifying', '2024-05-04-warm-up']
  for (const id of ids) writeFileSync(join(folder, `${id}.session`), ofFormat1(id))
  const sessions = ids.map(id => readSession(ofFormat1(id)))
  const formats = () =>
    sessions.map(({ info }) => readHeading(readFileSync(join(folder, `${info.id}.session`)), '').format)
  const tables = archive => sessions.map(({ info }) => archive.session(info.id).rows)

  const cut = new AbortController()
  const upgrading = (await openArchive(folder)).upgrade(cut.signal)
  cut.abort()
  await upgrading
  writeFileSync(join(folder, 'half-written.part'), '{"format":2,')
  const next = await openArchive(folder)
  t.same([formats(), tables(next)], [[1, 1, 3], sessions.map(({ rows }) => rows)])
  await next.upgrade()
  t.same([formats(), tables(next)], [[3, 3, 3], sessions.map(({ rows }) => rows)])
})

t.test('a replay has the order and the gaps of that lap', async t => {
  const { session } = race()
    .laps('1', 1, '1:30')
    .laps('7', 1, '1:32')
    .laps('9', 1, '1:35')
    .laps('7', 1, '1:29')
    .laps('1', 1, '1:34')
    .laps('7', 1, '1:29')
    .snapshot()
  const at = lap => fieldAt(session, lap).map(({ number, gap }) => [number, gap && (gap.ms ?? `${gap.laps} lap`)])
  t.same(at(1), [
    ['1', null],
    ['7', 2000],
    ['9', 5000],
  ])
  t.same(at(2), [
    ['7', null],
    ['1', 3000],
    ['9', '1 lap'],
  ])
})
