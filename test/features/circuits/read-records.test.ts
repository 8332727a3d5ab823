import t from 'tap'
import { readRecords, writeRecords } from '../../../lib/features/circuits/read-records.js'

const RECORD = { class: 'GT', kind: 'race', ms: 94_100, driver: 'Driver One', make: 'Alpha', date: '1998-05-23' }

t.test('records are read however the sheet was saved, and read back as they are written', async t => {
  for (const text of [
    'Class,Time,Driver,Car,Date\nGT,1:34.100,Driver One,Alpha,1998-05-23',
    'Lap records\n\nDRIVER;LAP TIME;class;Vehicle;Date;Session\n;;;;;\nDriver One;94,1;GT;Alpha;23.5.1998;Race\n',
    'Class\tRecord\tHolder\tCar\tDate\r\nGT\t1m34.1s\tDriver One\tAlpha\t23 May 1998',
    'Class,Time,Driver,Car,Date\nGT,1:34.1,Driver One,Alpha,5/23/1998',
    writeRecords([RECORD]),
  ])
    t.same(readRecords(text), [RECORD], text)
  t.has(readRecords('Time;Kind;Year\n59.9;Q;1974'), [{ class: null, kind: 'qualifying', ms: 59_900, date: '1974' }])
})

t.test('what could be misread is refused with its cause', async t => {
  t.throws(() => readRecords('Class;Time;Date\nGT;1:34.1;03/05/1998'), /day or the month first/)
  t.throws(() => readRecords('Class;Time;Date\nGT;1:34.1;23.5.98'), /is not a date/)
  t.throws(() => readRecords('Class;Time\nGT;1.34'), /is not a lap time/)
  t.throws(() => readRecords('Class;Time\nGT;1:34:10'), /is not a lap time/)
  t.throws(() => readRecords('Class;Time;Kind\nGT;94;Practice'), /neither Race nor Qualifying/)
  t.throws(() => readRecords('GT;94'), /No line of headings/)
})
