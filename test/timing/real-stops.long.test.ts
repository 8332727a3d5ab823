// Inferred stops and the forecasts, held against races that were run. docs/viewer/strategy.md has the figures.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import t from 'tap'
import { backtest, meanMiss } from '../../bench/backtest.js'
import { lapsOf } from '../../lib/timing/analysis/laps.js'
import { USUAL_PLACES_OFF } from '../../lib/timing/analysis/outlook.js'
import { stopsOf } from '../../lib/timing/analysis/stops.js'
import { needs, sharedPath } from '../rig/needs.js'
import { scratch } from '../rig/node.js'
import { folded } from '../rig/results.js'

const options = needs('shared')
const folder = sharedPath('results/alkamel-csv')
const races = existsSync(folder) ? readdirSync(folder).filter(name => name.includes('.analysis.')) : []
const told = new Map()
for (const name of races) told.set(name, await folded(join(folder, name)))

function without(name, headings) {
  const rows = gunzipSync(readFileSync(join(folder, name)))
    .toString()
    .split('\n')
    .map(line => line.split(';'))
  const kept = rows[0].map(heading => !headings.test(heading))
  const file = join(scratch(), 'race.csv')
  writeFileSync(file, rows.map(cells => cells.filter((_, index) => kept[index]).join(';')).join('\n'))
  return folded(file)
}

/** A stop is found if one is inferred within a lap of it, and is under yellow if its in-lap or out-lap was. */
function score(real, guessed, tally) {
  for (const { key } of real.rows) {
    const laps = lapsOf(real, key)
    const under = lap => tally[laps[lap - 1].neutralised || laps[lap]?.neutralised ? 'yellow' : 'green']
    const left = new Set(stopsOf(real, key).map(stop => stop.lap))
    for (const lap of left) under(lap).real++
    for (const { lap } of stopsOf(guessed, key)) {
      const match = [lap, lap - 1, lap + 1].find(near => left.delete(near))
      under(match ?? lap).ours++
      if (match) under(match).found++
    }
  }
  return tally
}

const blank = () => ({ green: { real: 0, ours: 0, found: 0 }, yellow: { real: 0, ours: 0, found: 0 } })
const percent = (part, whole) => ((100 * part) / whole).toFixed(1)

function check(t, name, tally, judged) {
  for (const [flag, { real, ours, found }] of Object.entries(tally)) {
    t.comment(
      `${name}, ${flag}: ${percent(found, ours)} % of ours are real, ${percent(found, real)} % of ${real} are found`,
    )
  }
  const { green, yellow } = tally
  if (!judged) return
  t.ok(green.found / green.ours >= 0.95, `${name}: precision under green`)
  t.ok(green.found / green.real >= 0.9, `${name}: recall under green`)
  t.ok(yellow.found / yellow.ours >= 0.7 && yellow.found / yellow.real >= 0.5, `${name}: under yellow`)
}

for (const [title, headings, eachRace] of [
  ['without pit data or drivers', /PIT|DRIVER_NAME/, true],
  ['without sectors either', /PIT|DRIVER_NAME|S\d/, false],
]) {
  t.test(`stops are inferred ${title}`, options, async t => {
    const all = blank()
    for (const [name, real] of told) {
      const guessed = await without(name, headings)
      check(t, name, score(real, guessed, blank()), eachRace)
      score(real, guessed, all)
      for (const session of [real, guessed]) {
        const differing = session.rows.filter(row => (row.stops ?? 0) !== stopsOf(session, row.key).length)
        t.same(
          differing.map(row => row.number),
          [],
          "the table's count is that of the list of stops",
        )
      }
    }
    check(t, 'all', all, true)
  })
}

/** The forecasts' settings were chosen on the races above. These had no part in that; the longest are left out for time. */
function otherRaces() {
  const folder = sharedPath('series/imsa')
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(name => join(folder, name))
  return paths.filter(path => path.includes('race-laps') && statSync(path).size < 150_000).sort()
}

t.test('on races that did not set them, each forecast that is shown beats the plain guess', options, async t => {
  const tested = []
  for (const path of otherRaces()) tested.push(backtest(await folded(path)))
  t.ok(tested.length >= 8, 'there are enough races to tell')
  const missesOf = name => tested.flatMap(race => race[name])
  for (const name of ['next stop', 'stops left', 'evened order']) {
    t.ok(meanMiss(missesOf(name), 'ours') < meanMiss(missesOf(name), 'plain'), name)
  }
  t.equal(Math.round(meanMiss(missesOf('evened order'), 'ours')), USUAL_PLACES_OFF, 'the error that the page states')
})
