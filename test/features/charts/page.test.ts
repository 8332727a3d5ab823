import t from 'tap'
import { chartsPage } from '../../../lib/features/charts/page.js'
import { race } from '../../rig/race.js'
import { htmlOf } from '../../rig/view.js'

t.test('a race that was joined late is drawn from there, across the whole width', async t => {
  const field = race()
  for (let laps = 60; laps <= 70; laps++)
    field.wait('1:30').car('7', { laps, totalMs: laps * 90_000, lastLapMs: 90_000 })
  t.match(htmlOf(chartsPage, field), /class="trace" d="M0 \d+ .*? 960 \d+"/)
})
