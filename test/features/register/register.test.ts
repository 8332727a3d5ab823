import t from 'tap'
import { mayBeSamePerson } from '../../../lib/base/alike.js'
import { readEntryList, writeEntryList } from '../../../lib/features/meetings/entries/read.js'
import { merged, withLicences } from '../../../lib/features/register/edits.js'
import { REGISTER, Register, spellingId } from '../../../lib/features/register/register.js'

const seat = (meeting, number) => ({ channel: 'main', meeting, number })

t.test('an id is made of the name alone, and is the same for what is no guess', async t => {
  const ids = ['Driver Müller', 'MULLER, driver', 'Müller Driver', 'Driver Müller Jr.', '車手 一', '../..'].map(
    spellingId,
  )
  t.same(ids, ['driver-muller', 'driver-muller', 'muller-driver', 'driver-muller-jr', '車手-一', '-----'])
})

t.test('names are proposed as one where they differ by a nickname, a slip, an initial or their order', async t => {
  const like = name => mayBeSamePerson('Alexander Example', name)
  const likely = ['Alex Example', 'Alexnder Example', 'Alexander Exmaple', 'A. Example', 'Example Alexander']
  t.same(
    [...likely, 'Alexander J Example'].filter(name => !like(name)),
    [],
  )
  t.same(['Albert Example', 'Alexander Other', 'Alexander'].filter(like), [])
  t.notOk(mayBeSamePerson('Joel Example', 'Jon Example'))
  t.notOk(mayBeSamePerson('Driver 10001', 'Driver 10002'))
})

t.test('a licence number joins two spellings, and parts two namesakes', async t => {
  const listed = [
    { ...seat('may', '1'), name: 'Driver One', licence: '111' },
    { ...seat('june', '1'), name: 'D One', licence: '111' },
    { ...seat('june', '9'), name: 'Driver One', licence: '999' },
    { ...seat('july', '8'), name: 'Driver One', licence: '999' },
  ]
  const entered = withLicences(REGISTER.empty, listed)
  const register = new Register(entered, 'main')
  t.same(
    listed.map(each => register.idOf(each.name, each)),
    ['driver-one', 'driver-one', 'driver-one~2', 'driver-one~2'],
  )
  t.same(listed.map(each => register.nameOf(each.name, each)).slice(1, 3), ['Driver One', 'Driver One (2)'])
  t.equal(withLicences(entered, listed), entered, 'saving the lists again changes nothing')
  t.equal(new Register(entered, 'karts').idOf('Driver One', seat('june', '9')), 'driver-one')
})

t.test('two who were each merged into the other are one', async t => {
  const [a, b] = [
    { id: 'a', name: 'A' },
    { id: 'b', name: 'B' },
  ]
  const register = new Register(merged(merged(REGISTER.empty, a, b), b, a), 'main')
  t.same([register.current('a'), register.current('b')], ['a', 'a'])
})

t.test("an entry list's licence numbers are taken only where each is one driver's", async t => {
  const licences = text => readEntryList(text).entries.map(car => car.licences)
  const list =
    'No;Driver;Licence No;Co-driver;Co-driver licence\n1;Driver One;ab 012-3;Driver Two;0456\n2;Driver Three;;Driver Four;789'
  t.same(licences(list), [
    ['AB0123', '456'],
    ['', '789'],
  ])
  const { entries } = readEntryList(list)
  t.same(readEntryList(writeEntryList(entries)).entries, entries)
  const none = rows => t.same(licences(`No;Driver;Licence\n${rows}`).filter(Boolean), [], rows)
  none('1;Driver One;National B\n2;Driver Two;0000')
  none('1;Driver One;5150\n2;Driver Two;5150')
  none('1;Driver One / Driver Two;5150')
})
