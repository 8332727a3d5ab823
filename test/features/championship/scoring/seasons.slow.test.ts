import { readFileSync } from 'node:fs'
import { parse } from 'csv-parse/sync'
import t from 'tap'
import { sessionEnds } from '../../../../lib/cli/fold-recording.js'
import { readSeason } from '../../../../lib/features/championship/files/season-file.js'
import { readRecording } from '../../../../lib/feeds/recording.js'
import { advance, emptySnapshot } from '../../../../lib/timing/changes/fold.js'
import { needs, projectPath, sharedPath } from '../../../rig/needs.js'
import { championshipOf, seasonIn } from '../rig.js'

const seasonOf = name =>
  readSeason(projectPath('test', 'features', 'championship', 'scoring', 'seasons', `${name}.yaml`))

/** Some published tables list only those who scored, so ours is cut to their length, and the rest must have nothing. */
function agrees(t, championship, ...file) {
  const published = parse(readFileSync(sharedPath(...file)), { from_line: 2 })
  for (const table of ['driver', 'team']) {
    const theirs = published.filter(line => line[0] === table).map(line => line.slice(1).join(' '))
    const ours = championship[`${table}s`]
    const shown = ours.filter((each, index) => index < theirs.length || each.points > 0)
    // Nothing parts those who have not finished a race, so the order in which they were published is no rule's.
    const tied = each => each.points === 0 && ours.filter(other => other.position === each.position).length > 1
    const ranked = shown.filter(each => !tied(each))
    t.same(
      ranked.map(each => `${each.position} ${each.name} ${each.points}`),
      theirs.slice(0, ranked.length),
    )
    const names = ours.filter(tied).map(each => `${each.name} 0`)
    t.same(
      theirs.slice(ranked.length).filter(line => !names.includes(line.replace(/^\d+ /, ''))),
      [],
    )
  }
}

for (const name of ['dtm-2012', 'f1-1988', 'f1-2021', 'f1-2026-rounds-1-2']) {
  t.test(`${name} comes out as it was published`, needs('shared'), async t => {
    const { season, doubts } = seasonOf(name)
    t.same(doubts, [], 'every row earns the points that it states')
    agrees(t, championshipOf(season, []), 'seasons', name, 'standings.csv')
  })
}

t.test('the Shanghai sprint takes the table from its published before to its after', needs('shared'), async t => {
  const sprint = ['feeds', 'f1', '2026-shanghai-sprint']
  const { season: whole } = seasonOf('f1-2026-rounds-1-2')
  const season = { ...whole, results: whole.results.filter(result => result.round === 1) }
  const lastOfPhase = new Map()
  for await (const item of readRecording(sharedPath(...sprint))) {
    if ('reading' in item && item.reading.cars) lastOfPhase.set(item.reading.session?.phase, item)
  }
  const [grid, end] = ['waiting', 'finished']
    .map(phase => lastOfPhase.get(phase))
    .map(({ reading, at }) => advance(emptySnapshot(), reading, at).session)
  agrees(t, championshipOf(season, [], grid), ...sprint, 'standings-before.csv')
  const after = championshipOf(season, [], end)
  agrees(t, after, ...sprint, 'standings-after.csv')
  t.match(after, { provisional: true, race: { round: 2, kind: 'sprint' }, unmatched: { length: 0 } })
  t.match(after.drivers[8], { displayName: 'Oscar Piastri', racePoints: 3, racePosition: 6, gained: 8 })
  agrees(t, championshipOf(whole, [end], end), 'seasons', 'f1-2026-rounds-1-2', 'standings.csv')
})

t.test('a car that stopped after one lap of fourteen does not win its class', needs('shared'), async t => {
  for await (const { session } of sessionEnds(sharedPath('feeds', 'rmonitor', 'knockhill-2026-race.txt'), {})) {
    const yaml = `version: 3\npoints: [10]\ncalendar: [{session: "${session.info.id}"}]\nrules:\n- {rule: classes}\n`
    const paid = more =>
      championshipOf(seasonIn(yaml + more), [session]).drivers.find(each => each.number === '96').points
    t.same([paid(''), paid('- {rule: classified, percent: 0}')], [0, 10])
  }
})
