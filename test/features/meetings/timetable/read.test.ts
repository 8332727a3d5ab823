import t from 'tap'
import { readTimetable, writeTimetable } from '../../../../lib/features/meetings/timetable/read.js'
import { retyped } from '../../../../lib/features/meetings/timetable/timetable.js'

/** A Saturday. */
const DAY = '2026-05-02'
const read = (text: string) =>
  readTimetable(text, DAY).map(({ start, minutes, group, name }) =>
    [start, minutes, group, name].filter(Boolean).join('|'),
  )
const faultOf = (text: string) => {
  try {
    return read(text)
  } catch (error) {
    return `${error.line}: ${error.message}`
  }
}

t.test('a time reads the same however it is spelt', async t => {
  for (const time of [
    '9:30',
    '09:30',
    '9.30',
    '09.30',
    '9:30 am',
    '9:30AM',
    '9.30 a.m.',
    '09:30:00',
    '0930',
    '930',
    '9h30',
    '9.30 Uhr',
  ]) {
    t.same(read(`${time} Practice`), ['2026-05-02T09:30|Practice'], time)
    t.same(read(`Time\tSession\n${time}\tPractice`), ['2026-05-02T09:30|Practice'], `${time} in a cell`)
  }
  t.same(
    read('12:15 am Night\n12 pm Noon\n2:05:00 PM Race').map(line => line.slice(11, 16)),
    ['00:15', '12:00', '14:05'],
  )
})

t.test('a sheet reads the same however it is laid out', async t => {
  const wanted = ['2026-05-02T09:00|20|GT|Practice', '2026-05-03T14:30|45|GT|Race 1']
  const sheets = {
    commas: 'Day,Time,Minutes,Group,Session\n2026-05-02,9:00,20,GT,Practice\n2026-05-03,14:30,45,GT,Race 1',
    'a title, empty rows and ends':
      'Spring meeting;;;\r\n\r\nDATE;Start;Finish;Class;Activity\r\n;;;;\r\n02.05.2026;9.00;9.20;GT;Practice\r\n\r\n03.05.2026;2:30 pm;3:15 pm;GT;Race 1\r\n',
    'days as headings':
      'Saturday 2 May\nTime\tRace group\tSession\tDuration\tNotes\n9:00\tGT\tPractice\t20 mins\tx\nSunday\t\t\nTime\tRace group\tSession\tDuration\tNotes\n14:30\tGT\tRace 1\t0:45',
    'American dates and spans':
      'Date|Time|Series|Event\n5/2/2026|9:00 - 9:20|GT|Practice\n5/3/26|14:30–15:15|GT|Race 1',
    'dates in the time':
      'Start,Length,Group,Name\n2026-05-02 09:00,20:00,GT,Practice\n03/05/2026 14:30,45 min + 1 lap,GT,Race 1',
    German: 'Tag;Beginn;Ende;Klasse;Lauf\nSamstag;9:00;9:20;GT;Practice\nSo, 3. Mai 2026;14:30;15:15;GT;Race 1',
  }
  for (const [name, text] of Object.entries(sheets)) t.same(faultOf(text), wanted, name)
})

t.test('lines may be typed without headings', async t => {
  t.same(
    read(
      'Spring meeting\n\n9:00 Practice, all cars\n10:30-10:50 Qualifying\nSunday\n11:00\t11:30\tRace 1\n12:00;Race 2;25 min\n4 May 9:00 4 Hour Race',
    ),
    [
      '2026-05-02T09:00|Practice, all cars',
      '2026-05-02T10:30|20|Qualifying',
      '2026-05-03T11:00|30|Race 1',
      '2026-05-03T12:00|25|Race 2',
      '2026-05-04T09:00|4 Hour Race',
    ],
  )
  t.same(read('11:30-1:00 pm Lunch\n1:30-2:00 pm Race'), ['2026-05-02T11:30|90|Lunch', '2026-05-02T13:30|30|Race'])
})

t.test('a distance is no length of time', async t => {
  t.same(read('Time;Session;Length\n9:00;Race;12 laps'), ['2026-05-02T09:00|Race'])
})

t.test('what is unclear is refused, with its line and cause', async t => {
  t.match(faultOf('Time;Session\n9.3;Practice'), /^2: "9.3" may have lost a zero/)
  t.match(faultOf('11:30 Practice\n1:30 Race'), /^2: "1:30" follows 11:30/)
  t.match(faultOf('Date;Time;Session\n07/08/2026;9:00;Race'), /^2: .* may be 2026-08-07 or 2026-07-08/)
  t.match(faultOf('Date;Time;Session\n31.02.2026;9:00;Race'), /^2: "31.02.2026" is not a day/)
  t.match(faultOf('Time;Session\n25:00;Race'), /^2: "25:00" is not a time/)
  t.match(faultOf('9:00 Practice\nRace'), /^2: "Race" has no time/)
  t.match(faultOf('9:00 Practice\nSunday\nRace to follow'), /^3: "Race to follow" has no time/)
  t.match(faultOf('Time,Session\n9:00,Practice, all cars'), /^2: there are more cells than headings/)
  t.match(faultOf('Practice\nRace'), /No line begins with a time/)
  t.match(faultOf('9:00 Heat\n'.repeat(501)), /more than 500 items/)
})

t.test('the text that the desk offers for editing reads back unchanged', async t => {
  const items = retyped(
    [],
    readTimetable('Time,Group,Session,Minutes\n7:00,,"Sign-on; ""all""",\n13:00,GT,Race,40', DAY),
  )
  t.same(retyped(items, readTimetable(writeTimetable(items), '2027-01-01')), items)
})

t.test('days and times as clubs print them', async t => {
  const starts = (text: string) =>
    readTimetable(text, '2027-04-30').map(({ start, minutes }) => `${start.slice(5)} ${minutes ?? ''}`.trim())
  t.same(starts('8:30 - 8:45 Briefing\n10:30 – 10:50 Qualifying'), ['04-30T08:30 15', '04-30T10:30 20'])
  t.same(starts('Saturday - Qualifying day\n9:00 Practice\nRace day: Sunday 2 May\n9:00 Race'), [
    '05-01T09:00',
    '05-02T09:00',
  ])
  t.same(starts('6:00 pm Heat\n8:30 Final\n10:15 Prizes'), ['04-30T18:00', '04-30T20:30', '04-30T22:15'])
  t.same(starts('22:00 Night race\n00:30 Final\n09:00 Sprint'), ['04-30T22:00', '05-01T00:30', '05-01T09:00'])
  t.same(starts('Day;Time;Minutes;Group;Session\n2027-05-01;14:00;;;Race\n16:00 Extra race'), [
    '05-01T14:00',
    '05-01T16:00',
  ])
})

t.test('what is "to follow" begins as the item before it ends, or half an hour after its start', async t => {
  const read = (text: string) => readTimetable(text, '2026-05-02').map(item => `${item.start.slice(11)} ${item.name}`)
  for (const line of [
    'to follow Prizegiving',
    'To follow:\tPrizegiving',
    'Prizegiving - to follow',
    'Prizegiving (to follow)',
    'anschl. Prizegiving',
  ])
    t.same(read(`16:00-16:20 Race\n${line}`), ['16:00 Race', '16:20 Prizegiving'], line)
  t.same(read('Time;Session;Minutes\n16:00;Heat;\nto follow;Final;15\nto follow;Prizes;'), [
    '16:00 Heat',
    '16:30 Final',
    '16:45 Prizes',
  ])
})
