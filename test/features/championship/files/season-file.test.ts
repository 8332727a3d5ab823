import { join } from 'node:path'
import t from 'tap'
import { readSeason } from '../../../../lib/features/championship/files/season-file.js'
import { championshipOf } from '../rig.js'

const YAML = 'points: [10, 6, 4]\nfastest_lap: 1\nresults: results.csv\n'
const HEADER = 'round,position,driver,team,fastest_lap\n'
const CSV = `${HEADER}1,1,Driver Fünf,Red,0\n1,2,Driver Two,Blue,1\n2,1,Driver Two,Blue,0\n2,,Driver Fünf,Red,0\n`

function read(t, yaml, csv) {
  return readSeason(join(t.testdir({ 'season.yaml': yaml, 'results.csv': csv }), 'season.yaml'))
}

function table(t, yaml, csv) {
  const { drivers, teams } = championshipOf(read(t, yaml, csv).season, [])
  return [...drivers, ...teams].map(each => `${each.name} ${each.points}`).join(', ')
}

t.test('files as people save them give the same table', async t => {
  const saved = {
    clean: [YAML, CSV],
    'a German spreadsheet': [
      YAML,
      `\ufeffResults 2026;;\r\n\r\n${CSV.replaceAll(',', ';').replaceAll('\n', '\r\n')};;;;\r\n`,
    ],
    'UTF-16 with tabs': [YAML, Buffer.from(`\ufeff${CSV.replaceAll(',', '\t')}`, 'utf16le')],
    'other headings': [YAML, CSV.replace(HEADER, 'Rnd,Pos.,DRIVER,Team,Fastest Lap\n')],
    'other spellings': [
      YAML,
      CSV.replace('2,1,Driver Two,Blue,0', 'R2,1st,"TWO, Driver",BLUE,').replace(
        '2,,Driver Fünf',
        '2.0,DNF,driver-funf',
      ),
    ],
    'two files run together': [YAML, CSV.replace('2,1,', `${HEADER}2,1,`)],
    'points in a line': [YAML.replace('[10, 6, 4]', '10-6-4').replace('fastest_lap', 'Fastest Lap'), CSV],
  }
  for (const [name, [yaml, csv]] of Object.entries(saved)) {
    t.equal(table(t, yaml, csv), 'Driver Two 17, Driver Fünf 10, Blue 17, Red 10', name)
  }
})

t.test('the points column is a check and never an input, and a bonus is an input', async t => {
  const csv = 'round;position;driver;bonus;points;fl\n1;1;Driver One;-2,5;8,5;x\n1;2;Driver Two;0E+00;99\n'
  t.equal(table(t, YAML, csv), 'Driver One 8.5, Driver Two 6')
  t.match(read(t, YAML, csv).doubts, {
    length: 1,
    0: /line 3: Driver Two has 99 points there, but the rules give 6/,
  })
})

t.test('only the class scores, with positions taken within it', async t => {
  const csv = 'round,position,driver,class\n1,1,Cy,Prototype\n1,2,Ann,GT\n1,3,Bo,gt'
  t.equal(table(t, `${YAML}class: GT`, csv), 'Ann 10, Bo 6')
  t.equal(table(t, `${YAML}class: GT`, csv.replace('2,Ann', '1,Ann')), 'Ann 10, Bo 6', 'or given within it')
  t.throws(() => read(t, `${YAML}class: GT3`, csv), /no row is of the class "GT3"/)
})

t.test('what would split a driver in two, or lose a bonus, is pointed out', async t => {
  const doubts = (csv, yaml = YAML) => read(t, yaml, csv).doubts.join('\n')
  t.equal(doubts(CSV), '')
  t.match(
    doubts(CSV.replace('2,1,Driver Two', '2,1,D. Two')),
    /line 4: "D. Two" and "Driver Two" are counted as two drivers/,
  )
  t.match(doubts(CSV.replace('2,1,Driver Two', '2,1,Driver Two (R)')), /"Driver Two \(R\)" and "Driver Two"/)
  t.equal(doubts(CSV.replace('2,1,Driver Two', '2,1,D. Two'), `${YAML}drivers: [D. Two, Driver Two]`), '')
  t.match(doubts(CSV.replace('fastest_lap', 'quickest')), /pay for "fastest_lap", but no result has it/)
  t.match(table(t, YAML, `${HEADER}1,1,Driver One/<b>Two</b>,Red,0`), 'Driver One 10, <b>Two</b> 10')
})

t.test('what cannot be read is refused with its place and the way out', async t => {
  const refused: [string, string | Buffer, RegExp][] = [
    ['name: Cup', CSV, /season.yaml, line 1: "points" is missing/],
    [`version: 4\nnew: 1\n${YAML}`, CSV, /version 4 is newer/],
    [`${YAML}best: 3`, CSV, /line 4, best: there is no such key/],
    [YAML.replace('[10, 6, 4]', '[10, 4,5, 3]'), CSV, /line 1, points: place 3 would earn more than place 2/],
    [YAML.replace('[10, 6, 4]', '10,6'), CSV, /write the points as a list/],
    [`${YAML}calendar: [{date: 03/05/2026}]`, CSV, /is not a date. Write it as 2026-05-03/],
    [`${YAML}calendar: [{sprint: yes}]`, CSV, /does not say what a sprint pays/],
    [`${YAML}drivers: [A, {name: B, also: a}]`, CSV, /"a" stands for two drivers/],
    [YAML.replace('results.csv', 'lost.csv'), CSV, /line 3, results: .*lost.csv cannot be read \(ENOENT\)/],
    [`${YAML}rounds: 1`, CSV, /results.csv, line 4: there is no round 2 in a season of 1/],
    [YAML, '1,1,Driver One\n', /results.csv, line 1: there is no header with the columns round, position, driver/],
    [YAML, Buffer.from(CSV, 'latin1'), /results.csv, line 2: .*UTF-8/],
    [YAML, `${CSV}2,2,Driver Two,Blue,0`, /line 6: round 2's race has "Driver Two" twice, the first at .*line 4/],
    [YAML, `${CSV}2,1,Driver Six,Blue,0`, /line 6: round 2's race has position 1 twice/],
    [YAML, `${CSV},3,Driver Six,Blue,0`, /line 6: the round is empty/],
    [YAML, `${CSV}2,third,Driver Six,Blue,0`, /line 6: the position "third" is not a place/],
    [YAML, `${CSV}2,3,Six, Driver,Blue,0`, /line 6: it has more cells than the header/],
    [YAML, `${CSV}2,3,Driver Six,Blue,1:34.100`, /line 6: the fastest_lap "1:34.100" is neither 1 nor 0/],
    [YAML, 'round,position,driver,status\n1,3,Driver Six,DSQ', /line 2: position 3 goes with "DSQ"/],
    [
      YAML,
      'round,kind,position,driver\n1,qualifying,3,Driver Six',
      /line 2: the season file does not say what qualifying pays/,
    ],
  ]
  for (const [yaml, csv, message] of refused) t.throws(() => read(t, yaml, csv), message, String(message))
})
