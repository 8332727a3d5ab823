import t from 'tap'
import { crewIn } from '../../lib/timing/analysis/crew.js'

t.test('a slash parts two drivers, but not inside brackets', async t => {
  t.same(crewIn('Driver One (GBR) / Driver Two (FRA)/Driver Three'), [
    'Driver One (GBR)',
    'Driver Two (FRA)',
    'Driver Three',
  ])
  t.same(crewIn('Team 9 (White/Black/Lime Green)'), ['Team 9 (White/Black/Lime Green)'])
  t.same(crewIn('Driver One (GBR/IRL) / Driver Two'), ['Driver One (GBR/IRL)', 'Driver Two'])
})
