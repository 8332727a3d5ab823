import t from 'tap'
import { Championships, championshipsOf } from '../../../lib/features/championship/championships.js'
import { CHAMPIONSHIPS_FORMAT } from '../../../lib/features/championship/stored/format.js'
import { openRecords } from '../../../lib/store/records/records.js'
import { scratch } from '../../rig/node.js'
import { archiveOf, brief, championshipOf, seasonIn } from './rig.js'

const scale = (points, more = {}) => ({ points, pole: 0, fastestLap: 1, fastestLapWithin: 1, ...more })
const result = (slot, order) => ({
  kind: 'race',
  ...slot,
  finishes: [...order].map((name, at) => ({
    position: at + 1,
    drivers: [name],
    team: 'Red',
    make: null,
    pole: name === 'A',
    fastestLap: name === 'B',
    bonus: 0,
  })),
})

t.test('a season that was stored in version 1 pays what it paid', async t => {
  const rules = {
    scales: { race: scale([10, 6, 4], { pole: 2 }), sprint: scale([3], { fastestLap: 0 }) },
    laterScales: [scale([5, 3])],
    bestResults: 4,
    dropsRaces: true,
    scoringCars: { teams: 1, makes: null },
    countback: 0,
    guests: ['G'],
    moveUp: true,
    classifiedPercent: 75,
    class: 'GT',
  }
  const second = {
    round: 2,
    event: null,
    date: null,
    sessions: { race: null, sprint: null },
    hasSprint: true,
    scale: scale([20, 12], { fastestLapWithin: null }),
    laterRaces: [{ session: 'x', scale: scale([1]) }],
  }
  const results = [
    result({ round: 1 }, 'GAB'),
    result({ round: 1, number: 2 }, 'BA'),
    result({ round: 2, kind: 'sprint' }, 'AB'),
    result({ round: 2 }, 'AB'),
    result({ round: 2, number: 2 }, 'BA'),
  ]
  const old = { name: 'Cup', rules, rounds: 3, startsAt: null, calendar: [second], drivers: [], results }
  const [{ season }] = CHAMPIONSHIPS_FORMAT.upgrade([{ id: 'cup', season: old }], 1, 'test')
  const { drivers, teams, racesLeft } = championshipOf(season)
  t.same(
    drivers.map(each => each.scores.map(score => score.points)),
    [
      [12, 3, 3, 20, 0],
      [6, 6, 0, 13, 2],
    ],
  )
  t.same([brief(drivers), brief(teams), racesLeft], ['A 38, B 27', 'Red 43', 2])
  t.has(season, { class: 'GT', calendar: [{ sessions: { 'race-2': 'x' } }] })
  t.has(season.rules.at(-1), { rule: 'classified', percent: 75 })
})

t.test('an edit keeps the scorers of the others, and earlier years come last', async t => {
  const records = await openRecords(scratch())
  t.teardown(() => records.close())
  const year = year => ({
    id: `${year}`,
    season: seasonIn(`version: 3\npoints: [1]\nfollow: yes\nstarts: ${year}-01-01`),
  })
  const championships = new Championships(records, 'default', archiveOf([]))
  await records.change(championshipsOf('default'), () => [year(2025), year(2026)])
  const before = championships.all()
  await records.change(championshipsOf('default'), ([old, now]) => [
    old,
    { ...now, season: { ...now.season, rounds: 3 } },
  ])
  t.same(
    championships.all().map((series, at) => [series.id, series === before[at]]),
    [
      ['2026', false],
      ['2025', true],
    ],
  )
})
