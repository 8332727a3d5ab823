import t from 'tap'
import { matchEntries } from '../../../../lib/features/meetings/entries/match.js'
import { readEntryList } from '../../../../lib/features/meetings/entries/read.js'

const LIST = `No;Group;Driver;Car;Class
1;GT;Driver Alpha;gt-1;Pro
2;GT;Driver Beta;gt-2;Am
3;GT;Driver Gamma;gt-3;Am
1;Minis;Driver Delta;mini-1;Open
2;Minis;Driver Epsilon;mini-2;Open
9;Minis;Driver Zeta;mini-9;Open`

/** Each car is `number`, `number:name` or `number:name:class`. */
function makes(cars: string[], titles: string[] = [], list = LIST) {
  const heard = cars.map(car => {
    const [number, name, inClass] = car.split(':')
    return { key: number, feed: { number, name: name || undefined, class: inClass }, crew: [] }
  })
  const matched = matchEntries(readEntryList(list).entries, heard, titles)
  return heard.map(({ key }) => matched.get(key)?.make ?? null)
}

t.test("a repeated number goes by the driver's name, then by the session's title, the field and the class", async t => {
  t.same(makes(['1:DELTA, D.', '2'], ['Minis practice']), ['mini-1', 'mini-2'])
  t.same(makes(['1:D. Alpha', '2', '9'], ['Minis practice']), ['gt-1', 'mini-2', 'mini-9'])
  t.same(makes(['1', '2', '3'], ['Race 4']), ['gt-1', 'gt-2', 'gt-3'])
  t.same(makes(['1::Open', '2::Am']), ['mini-1', 'gt-2'])
})

t.test('a car whose line is in doubt gets none', async t => {
  t.same(makes(['1', '2']), [null, null])
  t.same(makes(['1', '3', '9'], ['GT and Minis']), [null, 'gt-3', 'mini-9'])
})

t.test("a group that is not in the list does not take another's cars", async t => {
  t.same(makes(['1:Driver Eta', '2:Driver Theta', '3:Driver Iota'], ['Karts']), [null, null, null])
})

t.test("a feed that names the team in the driver's place still gets its crews", async t => {
  t.same(makes(['1:Team 4', '5:Team 6', '6:Team 7'], [], 'No;Driver;Car\n1;Driver Alpha;alpha'), ['alpha', null, null])
})

t.test('a zero that a spreadsheet dropped does no harm, and 07 is still not 7', async t => {
  t.same(makes(['07'], [], 'No;Car\n7;seven'), ['seven'])
  t.same(makes(['07', '7'], [], 'No;Car\n7;seven'), [null, 'seven'])
  t.same(makes(['07', '7'], [], 'No;Car\n7;seven\n07;zero'), ['zero', 'seven'])
})

t.test('a rule of dashes heads no group', async t => {
  t.same(readEntryList('Entries\nNo,Driver\n-,\n7,Driver Seven\n-----'), readEntryList('No,Driver\n7,Driver Seven'))
})

t.test("a number that stands once gets its line in any group, unless the feed's name is another's", async t => {
  const list = 'Spring Cup\nNo;Driver;Car\n1;Driver Alpha;one\n2;Driver Beta;two\nReserves\n7;Driver Eta;seven'
  t.same(makes(['1', '2', '7'], ['Race 1'], list), ['one', 'two', 'seven'])
  t.same(makes(['1', '2', '7:Other Person'], ['Race 1'], list), ['one', 'two', null])
})
