import t from 'tap'
import { writeSeason } from '../../../../lib/features/championship/files/write-season.js'
import { Scorer } from '../../../../lib/features/championship/scoring/scorer.js'
import { race } from '../../../rig/race.js'
import { archiveOf, brief, championshipOf, seasonIn } from '../rig.js'

let made = 0

function session(day: string, kind, order: string, group = 'GT') {
  const cars = [...order].map((name, at) => ({
    number: name,
    name,
    class: group,
    position: at + 1,
    laps: 5,
    bestLapMs: 90_000 + at,
    state: 'finished' as const,
  }))
  const { session } = race()
    .read({ session: { kind, flag: 'chequered', phase: 'finished' }, cars })
    .snapshot()
  return {
    ...session,
    info: { ...session.info, id: `s${++made}`, meeting: day, startedAt: Date.parse(`${day}T12:00Z`) + made },
  }
}

const YAML =
  'version: 3\nclass: GT\npoints: [10, 6]\nfollow: true\nstarts: 2026-01-01\nrules: [{rule: places, points: [1], in: qualifying}]\n'
const SESSIONS = [
  session('2025-12-31', 'race', 'BA'),
  session('2026-03-01', 'qualifying', 'BA'),
  session('2026-03-08', 'practice', 'BA'),
  session('2026-03-08', 'race', 'AB'),
  session('2026-04-01', 'race', 'XY', 'Karts'),
  session('2026-05-01', 'race', 'AB'),
  session('2026-05-01', 'race', 'BA'),
  session('2027-01-01', 'race', 'BA'),
]
const races = ({ races }) => races.map(({ round, kind, number }) => `${round}${kind[0]}${number ?? ''}`).join(' ')

t.test("each of the year's meetings at which the class races is a round", async t => {
  const table = championshipOf(seasonIn(YAML), SESSIONS)
  t.same([races(table), brief(table.drivers)], ['1q 1r 2r 2r2', 'A 26, B 23'])
})

t.test('the operator marks the exceptions', async t => {
  t.equal(races(championshipOf(seasonIn(`${YAML}left_out: [s2, s6]`), SESSIONS)), '1r 2r')
  t.equal(races(championshipOf(seasonIn(`${YAML}calendar: [{round: 5, session: s6}]`), SESSIONS)), '1q 1r 5r 5r2')
  t.equal(races(championshipOf(seasonIn(YAML, 'round,position,driver\n1,1,A'), SESSIONS)), '1r 2q 2r 3r 3r2')
  t.equal(races(championshipOf(seasonIn(`${YAML}rounds: 1`), SESSIONS)), '1q 1r')
})

t.test('a result that was made of two parts counts in their place', async t => {
  const { info, ...joined } = session('2026-05-01', 'race', 'BA')
  const all = [...SESSIONS, { ...joined, info: { ...info, madeFrom: ['s6', 's7'] } }]
  const counted = (more = '') => races(championshipOf(seasonIn(YAML + more), all))
  t.same([counted(), brief(championshipOf(seasonIn(YAML), all).drivers)], ['1q 1r 2r', 'B 17, A 16'])
  t.equal(counted(`left_out: [${info.id}]`), '1q 1r 2r 2r2')
  t.equal(counted('calendar: [{round: 2, session: s6}]'), '1q 1r 2r 2r2', 'never both')
})

t.test('its file counts each session once, with the archive or without', async t => {
  const { season, results } = new Scorer(seasonIn(YAML), archiveOf(SESSIONS)).counted(undefined)
  const copy = seasonIn(writeSeason({ ...season, results }))
  for (const archived of [[], SESSIONS, SESSIONS.slice(5)])
    t.equal(brief(championshipOf(copy, archived).drivers), 'A 26, B 23')
})

t.test('the standings after a round are those that the season then had', async t => {
  const scorer = new Scorer(seasonIn(YAML), archiveOf(SESSIONS))
  t.equal(brief(scorer.with(undefined, undefined, 1).drivers), 'A 10, B 7')
  t.same(scorer.with().drivers[1].totals, [7, 23])
})
