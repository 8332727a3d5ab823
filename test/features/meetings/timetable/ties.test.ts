import t from 'tap'
import { readTimetable } from '../../../../lib/features/meetings/timetable/read.js'
import { slotsOf, toCome } from '../../../../lib/features/meetings/timetable/ties.js'
import { retyped, slipped, startOf } from '../../../../lib/features/meetings/timetable/timetable.js'
import { zoneOffsets } from '../../../../lib/live/stamp.js'

const offsets = zoneOffsets('America/Chicago')
const at = (time: string, day = '02') => Date.parse(`2026-05-${day}T${time}-05:00`)
const typed = (text: string) => readTimetable(text, '2026-05-02')
const timetable = (text: string) => retyped([], typed(text))
const ran = (name: string, time: string, day?: string, status = 'provisional', labels = []) => ({
  info: { id: `${name} ${time}`, name, status, startedAt: at(time, day) },
  at: at(time, day),
  labels,
})
const ties = (items, sessions) => slotsOf(items, sessions, offsets).map(({ session }) => session?.id ?? null)

t.test('a session is the item of its name, however late it runs', async t => {
  const items = timetable(
    'Time;Group;Session\n9:00;GT;Practice 1\n9:30;Minis;Practice 1\n10:00;GT;Qualifying\n11:00;GT;Race 1',
  )
  const sessions = [ran('Minis - PRACTICE1', '09:02'), ran('Quali GT', '12:00'), ran('Race 1', '15:00')]
  t.same(ties(items, sessions), [null, 'Minis - PRACTICE1 09:02', 'Quali GT 12:00', 'Race 1 15:00'])
})

t.test('items of one name are taken in turn, and on their own day', async t => {
  const items = timetable('9:00 Heat\n9:20 Heat\n13:00 Heat\nSunday\n9:00 Heat')
  t.same(ties(items, [ran('Heat', '09:18'), ran('Heat', '09:39')]), ['Heat 09:18', 'Heat 09:39', null, null])
  t.same(ties(items, [ran('Heat', '13:05'), ran('Heat', '09:01', '03')]), [null, null, 'Heat 13:05', 'Heat 09:01'])
  t.same(ties(items, [ran('Heat', '09:00', '09')]), [null, null, null, null])
})

t.test('without a telling name it goes by the clock, but never to a break or to another number', async t => {
  const items = timetable('9:00 Saloons\n12:00 Lunch\n13:00 Race 2')
  t.same(ties(items, [ran('Run A', '09:06'), ran('Run B', '12:01'), ran('Race 3', '13:00')]), [
    'Run A 09:06',
    null,
    null,
  ])
})

t.test("the operator's word wins", async t => {
  const [first, second] = timetable('9:00 Race 1\n10:00 Race 2')
  const sessions = [ran('Race 1', '09:00')]
  t.same(ties([first, { ...second, session: 'Race 1 09:00' }], sessions), [null, 'Race 1 09:00'])
  t.same(ties([{ ...first, session: null }, second], sessions), [null, null])
})

t.test('what is next', async t => {
  const items = timetable('9:00 Practice\n12:00-13:00 Lunch\n13:00 Race\nSunday\n9:00 Final')
  const next = (sessions, now) => toCome(slotsOf(items, sessions, offsets), now, offsets)[0]?.item.name
  t.equal(next([], at('08:00')), 'Practice')
  t.equal(next([ran('Practice', '08:50', '02', 'waiting')], at('09:10')), 'Practice')
  t.equal(next([ran('Practice', '09:00')], at('12:30')), 'Lunch')
  t.equal(next([ran('Practice', '09:00')], at('15:00')), 'Race', 'an overdue session is still to come')
  t.equal(next([ran('Practice', '09:00')], at('07:00', '03')), 'Final')
})

t.test('a slip moves the rest of one day', async t => {
  const items = timetable('9:00 Practice\n10:55 Race\n14:00 Heat\nSunday\n9:00 Final')
  t.same(
    slipped(items, items[1], 10).map(item => startOf(item).slice(8)),
    ['02T09:00', '02T11:05', '02T14:10', '03T09:00'],
  )
})

t.test('an item keeps its id when it is moved or renamed, and a new one gets its own', async t => {
  const before = timetable('9:00 Practice\n10:00 Race\n11:00 Heat')
  const after = retyped(before, typed('8:00 Briefing\n9:00 Free practice\n10:20 Race\n11:00 Heat'))
  t.same(
    after.map(({ id }) => before.findIndex(item => item.id === id)),
    [-1, 0, 1, 2],
  )
})

t.test("the timekeeper's own number for a race does not outweigh its time and its cars", async t => {
  const items = timetable('Time;Group;Session\n10:00;SRF;Race 1\n14:00;GTO/GTU;Race 2')
  t.same(ties(items, [ran('Race 2', '10:01', '02', 'live', ['SRF'])]), ['Race 2 10:01', null])
  t.same(ties(items, [ran('Race 2', '10:01')]), [null, null], 'without its cars, it is left for the operator')
  t.same(ties(timetable('14:25 Race 1\n16:00 Race 3'), [ran('Race 3 - 1st Race', '14:26')]), [
    'Race 3 - 1st Race 14:26',
    null,
  ])
})

t.test('a tie by the clock alone is doubtful', async t => {
  const slots = slotsOf(timetable('9:00 Saloons\n11:00 Race'), [ran('Run A', '09:06'), ran('Race', '11:00')], offsets)
  t.same(
    slots.map(({ doubtful }) => doubtful),
    [true, false],
  )
})

t.test(
  'of two races that swap, the one not yet run is still to come, and a practice that was left out is not',
  async t => {
    const items = timetable('9:00 Practice\n10:00 Qualifying\n13:00 Race 1\n14:00 Race 2')
    const runs = [ran('Qualifying', '10:00'), ran('Race 2', '13:02')]
    t.same(
      toCome(slotsOf(items, runs, offsets), at('13:40'), offsets).map(({ item }) => item.name),
      ['Race 1'],
    )
  },
)
