import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { readSeason } from '../../../lib/features/championship/files/season-file.js'
import { championshipPage } from '../../../lib/features/championship/pages/page.js'
import { Scorer } from '../../../lib/features/championship/scoring/scorer.js'
import { seriesOf } from '../../../lib/features/championship/scoring/series.js'
import { scratch } from '../../rig/node.js'
import { race } from '../../rig/race.js'
import { textOf } from '../../rig/view.js'

/** After the first round, One has 10 points, Two 6.5 and Three 4. */
function pageOf(rounds: number) {
  const folder = scratch()
  writeFileSync(join(folder, 'results.csv'), 'round,position,driver\n1,1,One\n1,2,Two\n1,3,Three')
  const season = `points: [10, 6.5, 4]\nrounds: ${rounds}\ncalendar: [Hill, Harbour]\nresults: results.csv`
  writeFileSync(join(folder, 'season.yaml'), season)
  return championshipPage([seriesOf(new Scorer(readSeason(join(folder, 'season.yaml')).season))])
}

function running(...names: string[]) {
  const field = race({ event: 'Harbour' })
  for (const name of names) field.car(name, { name, class: name === 'One' ? 'LMP' : 'GT' })
  for (const [place, name] of names.entries()) field.laps(name, 2, `1:3${place}`)
  return field
}

t.test('the page says who would be champion, and by how much', async t => {
  const finale = pageOf(2)
  const field = running('Two', 'Three', 'One')
  t.match(textOf(finale, field), 'If the race ended now, Two would be champion. One is second, 2.5 points behind.')
  t.match(textOf(finale, field, { lang: 'de' }), /mit 2,5 Punkten Rückstand.* 16,5 /)
  t.match(textOf(finale, field.act({ type: 'end' })), 'Two is champion, if the result stands.')
  t.match(textOf(finale, running('Two', 'One', 'Three')), /the title would be shared: \w+, \w+\. (?!.*is second)/)
})

t.test('a title that is still open is not given away', async t => {
  t.match(
    textOf(pageOf(3), running('Two', 'Three', 'One')),
    /Two would lead the championship\..* 3 drivers can still win the title/,
  )
})

t.test('a class leaves its own drivers, in the places that they have among all', async t => {
  const [, table] = textOf(pageOf(2), running('Two', 'Three', 'One'), { class: 'gt' }).split('Drivers')
  t.match(table, / 1 .*Two .* 3 Three /)
  t.notMatch(table, 'One')
})

t.test('without a season, a viewer is not told how to set one up', async t => {
  t.notMatch(textOf(championshipPage([]), running('One')), /yaml|file|--/i)
})
