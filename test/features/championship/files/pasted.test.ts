import t from 'tap'
import { readPasted } from '../../../../lib/features/championship/files/pasted.js'
import { seasonFrom } from '../../../../lib/features/championship/files/season-file.js'
import { writeSeason } from '../../../../lib/features/championship/files/write-season.js'
import { withResults } from '../../../../lib/features/championship/scoring/edits.js'
import { championshipOf } from '../rig.js'

const read = yaml => seasonFrom(Buffer.from(yaml), 'season.yaml', setting => setting.refuse('no file')).season
const season = (rules = '') => read(`version: 2\npoints: [10, 6, 4]\n${rules}`)
const pasted = (text, rules?, slot?) => withResults(season(rules), readPasted(text, season(rules), slot).results)
const table = of =>
  championshipOf(of, [])
    .drivers.map(each => `${each.name} ${each.points}`)
    .join(', ')
const DOUBLE = 'later_races: [[5, 3]]'

t.test('a grid is read as clubs keep it', async t => {
  for (const grid of [
    'Driver;R1;R2;R3\nOne;10;(4);6\nTwo;6;6,5;DNF',
    'Club Cup, after round 3\n\nPos\tNo\tName\tRound 1\tRound 2\tRound 3\tRound 4\tTotal\r\n1\t7\tOne\t10\t[4]\t6\t\t16\r\n\r\n2\t8\tTwo\t6\t6.5\t(Ret)\t\t12.5\r\nBest two count',
    'Driver;Car;Hill;Harbour;Park;Points\nOne;Aster;10;4;6;16\nTwo;Boreal;6;6+0.5;-;12.5',
  ])
    t.equal(table(pasted(grid, 'best_results: 2')), 'One 16, Two 12.5', grid)
})

t.test('each race of a round has its own points, and a round or a race is dropped', async t => {
  const list = 'Round;Race;Pos;Driver\n1;1;1;One\n1;1;2;Two\n1;2;1;Two\n1;2;DNF;One\n2;1;2;One\n2;1;1;Two'
  t.equal(table(pasted(list, DOUBLE)), 'Two 21, One 16')
  t.equal(table(pasted(list, `${DOUBLE}\nbest_results: 1`)), 'Two 11, One 10')
  t.equal(table(pasted(list, `${DOUBLE}\nbest_results: 2\nbest_of: races`)), 'Two 16, One 16')
  t.equal(championshipOf(pasted(list, `${DOUBLE}\nrounds: 3`), []).racesLeft, 3)
  t.equal(championshipOf(pasted('Driver;R1\nOne;15', `${DOUBLE}\nrounds: 3`), []).racesLeft, 4, 'a whole round')
})

t.test('a class takes its own places from the result of the whole field', async t => {
  const list = 'Pos;Driver;Class\n1;One;LMP\n2;Two;GT\n3;Three;GT'
  t.equal(table(pasted(list, 'class: gt', { round: 1, kind: 'race' })), 'Two 10, Three 6')
})

t.test('what is ambiguous is refused with its cause', async t => {
  for (const [text, cause, rules] of [
    ['Driver;R1;R2\nOne;1;2\nTwo;2;1', /look like finishing positions/],
    ['Driver;R1;R2;Total\nOne;1;2;16\nTwo;2;1;16', /Line 2: .*add up to 3, and the total says 16/],
    ['Driver;Hill;Licence\nOne;10;4711', /nothing tells which columns are rounds/],
    ['Driver;R1;R2\nOne;10;-4', /Line 2: .*made negative/],
    ['Driver;R1;R2\nOne;10;1O', /Line 2: "1O" under "R2" is not a score/],
    ['Driver;R1;R2;R1\nOne;10;6;4', /two columns are round 1/],
    ['Driver;Race 1;Race 2\nOne;10;5', /which race of which round/, DOUBLE],
    ['Driver;R1/1;R1/2\nOne;10;5', /round 1 has no race 2/],
    ['Driver;R1\nOne;10\nClass B\nTwo;10', /Line 3: .*another table/],
    ['Driver;R1\nOne;10\nONE;6', /is in line 2 too/],
  ] as const)
    t.throws(() => pasted(text, rules), cause)
})

t.test('a season that is written out reads back the same', async t => {
  const rules = `name: "No: 1"\n${DOUBLE}\npole: 1\nsprint: [2]\nstarts: 2026-01-01\nclassified_percent: 0\ncountback: none
calendar: [{name: Hill, factor: 0.5}, {event: Park, sprint: true, later_races: []}]
aliases: [{written: O. Ne, driver: One}]\nextras: [{round: 1, race: 2, driver: Two, points: -1}]`
  const before = pasted('Round;Race;Pos;Driver;Pole\n1;1;1;One;x\n1;2;1;Two / 007;', rules)
  const after = read(writeSeason(before))
  t.same(JSON.parse(JSON.stringify(after)), JSON.parse(JSON.stringify(before)))
  t.equal(table(after), 'One 5.5, Two 4, 007 4', "a round's factor is its first race's")
  t.throws(() => read(`points: [1]\n${DOUBLE}`), /Begin the file with "version: 2"/)
})
