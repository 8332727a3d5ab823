// Rules from real sporting regulations, each with a worked example. Each goes through the file and through the desk's form.
import t from 'tap'
import { wordsIn } from '../../../lib/delivery/render/words.js'
import { Form } from '../../../lib/desk/forms.js'
import { withRuleTyped } from '../../../lib/features/championship/desk/rules-form.js'
import { readySeasons } from '../../../lib/features/championship/files/ready.js'
import { writeSeason } from '../../../lib/features/championship/files/write-season.js'
import { printSum } from '../../../lib/features/championship/pages/scores.js'
import { printRule, sentenceOf } from '../../../lib/features/championship/rules/schema.js'
import { race } from '../../rig/race.js'
import { brief, championshipOf, seasonIn } from './rig.js'

const TOP = 'places, points: [20, 15, 12]'
const en = wordsIn('en')

/** A round is a string such as `A B C:DNF D:DSQ`. */
function csvOf(rounds: string[]) {
  const lines = rounds.flatMap((order, round) =>
    (order.match(/\S+/g) ?? []).map((entry, at) => `${round + 1},${entry.split(':')[1] ?? at + 1},${entry[0]}`),
  )
  return ['round,position,driver', ...lines].join('\n')
}

function season(rules: string[], results?: string[] | string, more = '') {
  const yaml = `version: 3\nrules: [${rules.map(rule => `{rule: ${rule}}`)}]\n${more}`
  const read = seasonIn(yaml, Array.isArray(results) ? csvOf(results) : results)
  const typed = read.rules.reduce(
    (made, rule) => withRuleTyped(made, new Form({ rule: rule.rule, ...printRule(rule) }, null)),
    { ...read, rules: [] },
  )
  t.strictSame(typed.rules, read.rules, 'the desk gives the same rules')
  t.same(seasonIn(writeSeason(read)), read, 'and so does the file that it writes')
  return read
}

const table = (...given: Parameters<typeof season>) => brief(championshipOf(season(...given)).drivers)
const HARBOUR = 'calendar: [Harbour]'
const finished = cars =>
  race()
    .read({ session: { name: 'Race', event: 'Harbour', kind: 'race', flag: 'chequered', phase: 'finished' }, cars })
    .snapshot().session
const car = (name, position, more = {}) => ({
  number: `${position}`,
  name,
  position,
  laps: 14,
  state: 'finished',
  ...more,
})

t.test("a car needs a share of its class winner's laps, or of the overall winner's", async t => {
  const session = finished([car('A', 1, { class: 'GT' }), car('C', 2, { class: 'C', laps: 1 })])
  const scored = of =>
    brief(
      championshipOf(season([TOP, 'classes', `classified, percent: 50, of: ${of}`], undefined, HARBOUR), [session])
        .drivers,
    )
  t.same([scored('overall'), scored('class')], ['A 20, C 0', 'A 20, C 20'])
})

t.test('a car that did not take the flag scores only where the rules say so', async t => {
  const session = finished([car('A', 1), car('B', 2, { laps: 3, state: 'retired' })])
  const scored = (...rules) => brief(championshipOf(season([TOP, ...rules], undefined, HARBOUR), [session]).drivers)
  t.same([scored(), scored('classified, percent: 0')], ['A 20, B 0', 'A 20, B 15'])
})

t.test('a dead heat shares the points of the places that it fills', async t => {
  t.equal(table(['places, points: [25, 18, 15]'], ['A:=1 B:=1 C']), 'A 21.5, B 21.5, C 15')
  const run = race({ event: 'Harbour' })
  for (const [at, name] of [...'ABC'].entries()) run.car(name, { name }).laps(name, 2, `1:3${at}`)
  const { session } = run.act({ type: 'end' }).act({ type: 'dead-heat', car: 'A', with: 'B' }).snapshot()
  const ruled = championshipOf(season(['places, points: [25, 18, 15]'], undefined, HARBOUR), [session])
  t.equal(brief(ruled.drivers), 'A 21.5, B 21.5, C 15', "by the stewards' ruling")
})

t.test("the scale depends on the class's starters", async t => {
  const scales = ['[4, 3, 2, 1], starters: 4', '[3, 2, 1], starters: 3', '[2, 1], starters: 2', '[1]']
  const rules = scales.map(scale => `places, points: ${scale}`)
  t.equal(table(rules, ['A B C:DNF D:DNS']), 'A 3, B 2, C 0, D 0')
  t.equal(table(rules.toReversed(), ['A B C:DNF D:DNS']), 'A 3, B 2, C 0, D 0', 'in any order')
})

t.test('a point for each rival beaten, up to a limit', async t => {
  t.match(
    table([TOP, 'bonus, for: rival, points: 1, most: 10'], [[...'ABCDEFGHIJKLMN'].join(' ')]),
    /^A 30, B 25, C 22, D 10, E 9,/,
  )
})

t.test('starting, or failing to finish, pays', async t => {
  t.equal(table([TOP, 'bonus, for: start, points: 1'], ['C A:DNF B:DNS']), 'C 21, A 1, B 0')
  t.equal(table([TOP, 'bonus, for: retirement, points: 2'], ['C A:DNF B:DNS D:DSQ']), 'C 20, A 2, B 0, D 0')
})

t.test('qualifying places pay, and so do most laps led and a class record', async t => {
  const qualified = 'round,kind,position,driver\n1,qualifying,1,B\n1,qualifying,2,A\n1,race,1,A'
  t.equal(table([TOP, 'places, points: [3, 2], in: qualifying'], qualified), 'A 22, B 3')
  t.equal(
    table([TOP, 'places, points: [3, 2], in: qualifying'], `${qualified} / C`),
    'A 22, C 22, B 3',
    'to a whole crew',
  )
  const led = 'round,position,driver,laps led,record\n1,1,B,4,\n1,2,C,,x\n1,3,A,6,'
  t.equal(
    table([TOP, 'bonus, for: most_laps_led, points: 2', 'bonus, for: record, points: 1'], led),
    'B 20, C 16, A 14',
  )

  const run = race({ event: 'Harbour' })
  for (const name of 'ABC') run.car(name, { name })
  run.laps('A', 6, '1:30').laps('A', 4, '1:50').laps('B', 10, '1:34').laps('C', 10, '1:35').act({ type: 'end' })
  const rules = [
    TOP,
    'bonus, for: most_laps_led, points: 2',
    'bonus, for: record, points: 5, under: "1:34.500", rounds: 1',
  ]
  t.equal(
    brief(championshipOf(season(rules, undefined, HARBOUR), [run.snapshot().session]).drivers),
    'B 25, A 19, C 15',
  )
})

t.test('an equalled fastest lap pays both', async t => {
  const session = finished([car('A', 1, { bestLapMs: 60_000 }), car('B', 2, { bestLapMs: 60_000 })])
  const scored = more =>
    brief(
      championshipOf(season([TOP, `bonus, for: fastest_lap, points: 1${more}`], undefined, HARBOUR), [session]).drivers,
    )
  t.same([scored(''), scored(', once: true')], ['A 21, B 16', 'A 21, B 15'])
})

t.test('more results are dropped where more rounds were run', async t => {
  const rules = [TOP, 'drop, worst: 1', 'drop, worst: 2, from: 7']
  t.equal(table([...rules, 'cancelled, rounds: 3'], ['A', 'A', '', 'A', 'A', 'A', 'A'], 'rounds: 7'), 'A 100')
  t.equal(table(rules, Array(8).fill('A'), 'rounds: 8'), 'A 120')
  t.equal(table(rules, ['A', 'A'], 'rounds: 7'), 'A 40', 'nothing goes while fewer have been run than will count')
  t.equal(table(rules, ['A', 'A', 'B']), 'A 40, B 20', 'a round that was missed is the worst')
})

t.test('a disqualification may not be dropped', async t => {
  t.equal(table([TOP, 'drop, best: 2, keep: disqualified'], ['A B', 'A B', 'B A:DSQ']), 'B 35, A 20')
})

t.test('a deduction stays when its round is dropped', async t => {
  const fined = season(
    [TOP, 'drop, best: 2'],
    ['A B', 'A B', 'B A:DSQ'],
    'extras: [{round: 3, driver: A, points: -12}]',
  )
  const { drivers } = championshipOf(fined)
  t.equal(brief(drivers), 'B 35, A 28')
  t.equal(printSum(drivers[1].scores[2], en), 'disqualified, dropped, deduction -12')
})

t.test('the last round must count, or pays double', async t => {
  const rules = [TOP, 'drop, best: 2, keep: last']
  t.match(table(rules, ['A', 'A', 'B C A'], 'rounds: 3'), /^A 32/)
  t.equal(table(rules, ['A', 'A', 'B'], 'rounds: 3'), 'A 20, B 20', 'even for one who stayed away')
  t.equal(table([TOP, 'factor, times: 2, rounds: 2'], ['A B', 'B A']), 'B 55, A 50')
})

t.test('the season has two halves, each with its own dropped results', async t => {
  const rules = ['places, points: [9, 1]', 'drop, best: 1, rounds: 1-2', 'drop, best: 1, rounds: [3, 4]']
  t.equal(table(rules, ['A', 'A', 'B A', 'B A:DNF']), 'A 10, B 9')
})

t.test('ties go by places, by those that count, by the last race, or to who got there first', async t => {
  const positions = (rules, results) =>
    championshipOf(season([TOP, ...rules], results))
      .drivers.slice(0, 2)
      .map(each => each.position + each.name)
      .join()
  t.equal(positions([], ['A B', 'B A']), '1A,1B')
  t.equal(positions(['ties, by: places', 'ties, by: last_race'], ['A B', 'B A']), '1B,2A')
  t.equal(positions(['drop, best: 1', 'ties, by: places'], ['A', 'B A']), '1A,2B')
  t.equal(positions(['drop, best: 1', 'ties, by: counted_places'], ['A', 'B A']), '1A,1B')
  t.equal(positions(['ties, by: first_there'], ['A B', 'B', 'C A']), '1B,2A')
})

t.test('guests do not score, and are passed over for bonuses too', async t => {
  const results = 'round,position,driver,best lap\n1,1,G,59.0\n1,2,A,1:00.0\n1,3,B,1:01.0'
  const scored = more => table([TOP, 'bonus, for: fastest_lap, points: 1', `guests, names: G${more}`], results)
  t.same(['', ', passed: places', ', passed: none'].map(scored), ['A 21, B 15', 'A 20, B 15', 'A 15, B 12'])
})

t.test("an overall title sums each driver's points in class", async t => {
  const results = 'round,position,driver,class\n1,1,A,1\n1,2,C,1\n1,3,B,2\n1,4,D,1\n1,5,E,2\n1,DNF,F,1'
  const read = { ...seasonIn('version: 3\npoints: [1]', results), rules: readySeasons().get('motorsport-uk').rules }
  t.equal(brief(championshipOf(read).drivers), 'A 4, C 3, B 2, D 2, E 1, F 0')
})

t.test("a driver or team is excluded from the table, and others' results stand", async t => {
  const results = 'round,position,driver,team\n1,1,A,Red\n1,2,B,Blue\n1,3,C,Blue'
  const { drivers, teams } = championshipOf(season([TOP, 'excluded, names: [b, RED]'], results))
  t.same([brief(drivers), drivers[1].position, brief(teams)], ['A 20, C 12', 2, 'Blue 27'])
})

t.test('a cancelled round pays all who entered', async t => {
  const { drivers } = championshipOf(season([TOP, 'cancelled, rounds: 1, points: 175'], ['A B:DNS']))
  t.same([brief(drivers), drivers.map(each => each.wins)], ['A 175, B 175', [0, 0]])
})

t.test('each table has its own rules, and an entry goes by its number', async t => {
  const results = 'round,position,no,driver,team\n1,1,7,A,Red\n1,2,07,B,Red\n2,1,7,C,Red'
  const rules = [TOP, 'places, points: [3, 1], tables: teams', 'tables, show: [entries, teams]']
  const { drivers, entries, teams } = championshipOf(season(rules, results))
  t.same([drivers, entries, teams].map(brief), ['', '7 40, 07 15', 'Red 7'])
})

t.test('a score opens to its sum, and a rule is a sentence', async t => {
  const results = `round,position,driver,pole\n${[...'BCADEFG'].map((name, at) => `1,${at + 1},${name},${+(name === 'A')}`).join('\n')}\n2,1,A,0`
  const read = season(
    ['places, points: [10, 6, 4]', 'bonus, for: pole, points: 1', 'drop, best: 1, rounds: 1-4, tables: drivers'],
    results,
  )
  t.equal(printSum(championshipOf(read).drivers[0].scores[0], en), '3rd of 7 starters 4, pole 1, dropped')
  t.equal(sentenceOf(read.rules[2], en), 'Drivers · Round 1–4: Best rounds that count: 1.')
})

t.test('a rule that cannot be read is refused with its line and cause', async t => {
  for (const [rule, cause] of [
    ['{rule: bonuses}', /line 4, rules.rule: there is no rule "bonuses"/],
    ['{rule: bonus, points: 1}', /"for" is missing/],
    ['{rule: bonus, for: luck, points: 1}', /rules.for: "luck" is not one of pole/],
    ['{rule: drop, best: 1, worst: 1}', /either "best" or "worst"/],
    ['{rule: drop, best: 1, rounds: 4-2}', /not a span of rounds/],
    ['{rule: ties, by: places, rounds: 1}', /no such key/],
    ['{rule: places, points: [10, 4,5]}', /place 3 would earn more/],
  ] as const)
    t.throws(() => seasonIn(`version: 3\npoints: [1]\nrules:\n  - ${rule}`), cause)
  t.throws(() => seasonIn('version: 2\npoints: [1]\nrules: []'), /Begin the file with "version: 3"/)
})
