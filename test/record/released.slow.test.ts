// Sessions that the release archived show the mended figures, wherever their facts allow it.
import { join } from 'node:path'
import t from 'tap'
import { openArchive } from '../../lib/store/archive/archive.js'
import { lapsOf } from '../../lib/timing/analysis/laps.js'
import { buildRelease, needsRelease } from '../frozen/release.js'
import { sharedPath } from '../rig/needs.js'
import { scratch } from '../rig/node.js'
import { faultsOf } from './rules.js'

const RECORDINGS = [
  'rmonitor/road-america-2025-friday.txt.gz',
  'rmonitor/knockhill-2026-race.txt',
  'f1/2026-melbourne-race',
]

t.test('real sessions, as the release imported them', needsRelease('shared'), async t => {
  const [release, data] = [await buildRelease(), scratch()]
  for (const path of RECORDINGS) {
    t.has(await release.launch(t, ['import', sharedPath('feeds', path), '--data', data]).ended, { code: 0 })
  }
  const archive = await openArchive(join(data, 'archive'))
  const sessions = archive.list().map(({ id }) => archive.session(id))
  t.same([sessions.length, sessions.flatMap(faultsOf)], [13, []])

  const qualifying = sessions.find(({ info }) => info.name === 'GTO/GTU Qualifying')
  t.equal(lapsOf(qualifying, '58')[10].ms, 140_764, 'the slow-down lap replaces nothing')
  const { ticker } = sessions.find(({ info }) => info.name === 'Race')
  t.same(
    ticker.filter(({ type }) => /retirement|rejoin/.test(type)).map(({ type, number, lap }) => [type, number, lap]),
    [
      ['retirement', '6', 11],
      ['retirement', '77', 18],
      ['retirement', '14', 36],
      ['rejoin', '18', 50],
    ],
  )
})
