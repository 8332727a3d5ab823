import t from 'tap'
import { parseSeason } from '../../../../lib/features/championship/files/season-yaml.js'
import { remarksAtDesk } from '../../../../lib/features/championship/scoring/remarks.js'
import { Scorer } from '../../../../lib/features/championship/scoring/scorer.js'
import { race } from '../../../rig/race.js'
import { championshipOf } from '../rig.js'

/** A result is a string such as `A B* C^ -D`: `*` has the fastest lap, `^` pole, and `-` is not classified. */
function season(yaml, ...results) {
  const finishes = order =>
    order.split(' ').map((entry, index) => ({
      position: entry.startsWith('-') ? null : index + 1,
      drivers: entry.match(/[A-Z]/g).map(letter => `Driver ${letter}`),
      team: /[AB]/.test(entry) ? 'red' : 'blue',
      make: null,
      pole: entry.includes('^'),
      fastestLap: entry.includes('*'),
      bonus: 0,
    }))
  let round = 0
  const slot = order =>
    order.startsWith('sprint ') ? { round: round + 1, kind: 'sprint' } : { round: ++round, kind: 'race' }
  return {
    ...parseSeason(`points: [10, 6, 4]\n${yaml}`, 'season.yaml').season,
    results: results.map(order => ({ ...slot(order), finishes: finishes(order.replace('sprint ', '')) })),
  }
}

/** A race in the order given, each car with whatever else the timekeeper says of it. */
function running(order, session = {}, cars = {}) {
  const readings = [...order].map((letter, index) => {
    return {
      number: String(letter.charCodeAt(0) - 64),
      name: `Driver ${letter}`,
      position: index + 1,
      laps: 10,
      ...cars[letter],
    }
  })
  const info = { name: 'Race', event: 'Harbour Trophy', kind: 'race' as const, flag: 'green' as const, ...session }
  return race().read({ session: info, cars: readings }).snapshot().session
}

const OVER = { flag: 'chequered', phase: 'finished' }
const SECOND = 'calendar: [Hill Climb, Harbour Trophy]'
const brief = table =>
  table.map(each => `${each.position} ${each.name.replace('Driver ', '')} ${each.points}`).join(', ')
const drivers = (of, archived = [], shown?) => brief(championshipOf(of, archived, shown).drivers)

t.test('bonuses are paid for pole, and for the fastest lap of a car that finishes high enough', async t => {
  t.equal(
    drivers(season('pole: 3\nfastest_lap: 1\nfastest_lap_within: 2', 'A B* -C^', 'A B C*')),
    '1 A 20, 2 B 13, 3 C 7',
  )
})

t.test('a round can pay half, double or nothing', async t => {
  const calendar = 'calendar: [{factor: 1/2}, {factor: 2}, {factor: 0}]'
  t.equal(drivers(season(calendar, 'A B C', 'B A C', 'C A B')), '1 B 23, 2 A 17, 3 C 10')
})

t.test('a driver drops whole rounds, and a team keeps all', async t => {
  const table = championshipOf(season('best_results: 1\nsprint: [3]', 'sprint A B', 'B A', 'A B'), [])
  t.equal(brief(table.drivers), '1 A 10, 1 B 10')
  t.same([table.drivers[0].dropped, brief(table.teams)], [9, '1 red 35'])
})

t.test('ties go to more wins, then more seconds, in main races only', async t => {
  t.equal(drivers(season('', 'A B C', 'C D B -A')), '1 C 14, 2 A 10, 3 B 10, 4 D 6')
  t.equal(drivers(season('sprint: [4]', 'sprint B A', 'A B')), '1 A 10, 2 B 10')
  t.equal(drivers(season('countback: none', 'A B C', 'C D B')), '1 C 14, 2 A 10, 2 B 10, 4 D 6')
})

t.test('a guest scores nothing, not even for the team, and those behind move up unless told not to', async t => {
  t.equal(drivers(season('guests: Driver A', 'A B C D')), '1 B 10, 2 C 6, 3 D 4')
  t.equal(brief(championshipOf(season('guests: Driver A\nmove_up: no', 'A B C D'), []).teams), '1 red 6, 2 blue 4')
})

t.test('each of a crew takes the points, and their team takes them once', async t => {
  const table = championshipOf(season('cars_per_team: 1', 'AB CD E'), [])
  t.same([brief(table.drivers), brief(table.teams)], ['1 A 10, 1 B 10, 3 C 6, 3 D 6, 5 E 4', '1 red 10, 2 blue 6'])
})

t.test('the running race counts as if it ended now, and is provisional until it is official', async t => {
  const rules = season(SECOND, 'A B C')
  const live = running('CBA', {}, { A: { state: 'retired' } })
  const table = championshipOf(rules, [], live)
  t.same(
    table.drivers.map(each => [each.name, each.points, each.racePoints, each.racePosition, each.gained]),
    [
      ['Driver C', 14, 10, 1, 2],
      ['Driver B', 12, 6, 2, 0],
      ['Driver A', 10, 0, null, -2],
    ],
  )
  const official = { ...live, info: { ...live.info, status: 'official' as const } }
  t.same([table.provisional, championshipOf(rules, [official]).provisional], [true, false])
})

t.test('with a distance rule a late retirement is classified, and a car far behind is not', async t => {
  const cars = { B: { state: 'retired', laps: 9 }, C: { laps: 8 }, D: { state: 'disqualified' } }
  t.equal(
    drivers(season(`${SECOND}\nclassified_percent: 90`), [], running('ABCD', {}, cars)),
    '1 A 10, 2 B 6, 3 C 0, 3 D 0',
  )
})

t.test('a championship for one class pays positions, pole and the fastest lap within it', async t => {
  const cars = {
    A: { class: 'LMP', grid: 1, bestLapMs: 80_000 },
    B: { class: 'GT', grid: 3, bestLapMs: 90_000 },
    C: { class: 'GT', grid: 2, bestLapMs: 91_000 },
  }
  t.equal(
    drivers(season(`${SECOND}\nclass: gt\npole: 2\nfastest_lap: 1`), [], running('ABC', {}, cars)),
    '1 B 11, 2 C 8',
  )
})

t.test('a race never counts twice', async t => {
  const over = running('BA', OVER)
  t.equal(drivers(season(SECOND, 'A B'), [over], over), '1 A 16, 1 B 16', 'archived and still on the screen')
  t.equal(drivers(season(SECOND, 'A B', 'A B'), [over], over), '1 A 20, 2 B 12', 'the recorded result stands')
  t.equal(
    drivers(season(SECOND, 'A B', 'A B'), [], running('BA')),
    '1 A 16, 1 B 16',
    'but gives way while it is replayed',
  )
  const rerun = { ...running('AB', OVER), info: { ...over.info, id: 'rerun', startedAt: over.info.startedAt + 1 } }
  t.equal(drivers(season(SECOND), [rerun, over]), '1 A 10, 2 B 6', 'of two runnings the later counts')
  const official = { ...over, info: { ...over.info, status: 'official' } }
  t.equal(drivers(season(SECOND), [rerun, official]), drivers(season(SECOND), [over]), 'unless the earlier is official')
  const races = [rerun, official]
  const archive = { list: () => races.map(({ info }) => info), session: id => races.find(({ info }) => info.id === id) }
  t.match(
    remarksAtDesk(new Scorer(season(SECOND), archive), undefined).join(),
    /more than one race: \S+ counts, and not rerun/,
  )
})

t.test('only a race that the calendar knows scores', async t => {
  const slot = (calendar, session) =>
    championshipOf(season(`sprint: [3]\ncalendar: ${calendar}`), [], running('AB', session)).race
  const twoRaces = '[{event: Harbour, session: Race 1}, {event: Harbour, session: Race 2}]'
  t.same(slot(twoRaces, { name: 'GT Race 2' }), { round: 2, kind: 'race' })
  t.same(slot('[Harbour]', { name: 'Sprint' }), { round: 1, kind: 'sprint' })
  t.same(slot('[{date: 2026-04-26}, {date: 2026-05-03}]', {}), { round: 2, kind: 'race' })
  t.same(slot('[{date: 2026-05-04, sprint: Heat}]', { name: 'Heat' }), { round: 1, kind: 'sprint' })
  t.same(slot(`[Harbour, {session: ${running('A').info.id}}]`, {}), { round: 2, kind: 'race' })
  t.same(
    [slot(twoRaces, { name: 'Race 12' }), slot('[Harbour, Harbour]', {}), slot('[Harbour]', { kind: 'qualifying' })],
    [null, null, null],
  )
  t.equal(slot('[Harbour]\nstarts: 2027-01-01', {}), null, 'nor one of an earlier year')
  t.match(championshipOf(season(''), [], running('AB')), { raceOutsideCalendar: true, provisional: false })
})

t.test('the title is open to those who could pass the leader by winning all that is left', async t => {
  const titles = (of, table = 'drivers') => championshipOf(of, [])[table].map(each => each.title)
  t.same(titles(season('rounds: 3', 'A B C', 'A B C')), ['possible', 'possible', 'lost'])
  t.same(titles(season('rounds: 3', 'A B -C', 'A C B')), ['won', 'lost', 'lost'], 'level on points, and behind on wins')
  t.same(titles(season('rounds: 3\nfastest_lap: 1', 'A B -C', 'A C B')), ['possible', 'possible', 'lost'])
  t.same(
    titles(season('rounds: 3\nbest_results: 2', 'A B', 'A B')),
    ['won', 'lost'],
    'a win would only replace a score',
  )
  t.same(titles(season('rounds: 2', 'A B C D'), 'teams'), ['possible', 'possible'], 'a team has two cars')
  t.same(titles(season('', 'A B')), [null, null], 'nobody knows without the length of the season')
})

t.test('drivers are matched through spelling, and one who cannot be is reported and still scores', async t => {
  const entered = `drivers: [driver-funf, driver-two-jr, Driver Three, {name: Driver Four, also: The Fourth, number: "07"}, Driver Six, Deputy Six]`
  const names = ['FÜNF, Driver', 'Two, Driver, Jr', 'three, driver', 'The Fourth', 'D. Six']
  const cars = Object.fromEntries(names.map((name, index) => ['ABCDE'[index], { name }]))
  const rules = season(`${SECOND}\n${entered}`)
  const table = championshipOf(rules, [], running('EABCD', {}, cars))
  t.equal(brief(table.drivers), '1 D. Six 10, 2 driver-funf 6, 3 driver-two-jr 4, 4 Three 0, 5 Four 0')
  t.same(table.unmatched, [{ number: '5', name: 'D. Six' }])
  t.equal(drivers(rules, [], running('A', {}, { A: { number: '07', name: undefined } })), '1 Four 10')
  t.same(championshipOf(season(SECOND), [], running('AB')).unmatched, [], 'a first race makes the entry list')
})

t.test('names are never joined on a guess, and a match is proposed', async t => {
  const named = (...names) =>
    running('ABC'.slice(0, names.length), OVER, Object.fromEntries(names.map((name, at) => ['ABC'[at], { name }])))
  const scorer = (more, ...drivers) => {
    const { results, ...rules } = season(`version: 2\n${SECOND}\n${more}`, 'A B')
    const finishes = results[0].finishes.map((finish, at) => ({ ...finish, drivers: [drivers[at]] }))
    return new Scorer({ ...rules, results: [{ ...results[0], finishes }] })
  }
  const [apart, shown] = [scorer('', 'John Smith', 'Scott Lewis'), named('John Smith Jr', 'Lewis Scott')]
  t.equal(brief(apart.with(shown).drivers), '1 John Smith 10, 1 John Smith Jr 10, 3 Scott Lewis 6, 3 Lewis Scott 6')
  t.match(remarksAtDesk(apart, shown).join(), 'John Smith Jr may be John Smith; Lewis Scott may be Scott Lewis')
  const aliases =
    'aliases: [{written: Lewis Scott, driver: Scott Lewis}, {written: John Smith Jr, driver: John Smith Jr}]'
  const answered = scorer(aliases, 'John Smith', 'Scott Lewis')
  t.same(
    [brief(answered.with(shown).drivers), answered.proposals(shown)],
    ['1 Scott Lewis 12, 2 John Smith 10, 2 John Smith Jr 10', []],
  )
  t.equal(drivers(season(SECOND), [named('Team 24', 'Team 24')]), '1 Team 24 #1 10, 2 Team 24 #2 6')
  t.equal(drivers(season(SECOND, 'A B'), [named('Driver A / Driver B')]), '1 A 20, 2 B 16', 'a crew in one name')
})

t.test('standings are worked out again only when something that scores has changed', async t => {
  const scorer = new Scorer(season(SECOND, 'A B C'))
  const support = order => running(order, { event: 'Support race' })
  t.equal(scorer.with(support('ABC')), scorer.with(support('CBA')), 'a race that does not count')
  t.same([scorer.with(support('ABC')).raceOutsideCalendar, scorer.with().raceOutsideCalendar], [true, false])
  const before = scorer.with(running('BAC'))
  t.equal(scorer.with(running('BAC', {}, { B: { laps: 11 } })), before, 'a lap that moves nobody')
  t.equal(brief(scorer.with(running('CBA')).drivers), drivers(scorer.season, [], running('CBA')))
  t.equal(scorer.with(running('BAC')), before, 'a delayed viewer')
})
