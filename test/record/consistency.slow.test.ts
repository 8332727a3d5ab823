// One record: every real recording and some seeded races with seeded corrections, on every page and in every file.
import { join } from 'node:path'
import t from 'tap'
import { endsSession } from '../../lib/live/archivist.js'
import { openArchive } from '../../lib/store/archive/archive.js'
import { correctedRace } from '../rig/corrected-race.js'
import { needs } from '../rig/needs.js'
import { run, scratch, startNode } from '../rig/node.js'
import { recordingsIn, sessionsOf } from '../rig/recordings.js'
import { differences } from '../store/session/rig.js'
import { comparisons } from './pages.js'
import { faultsOf } from './rules.js'

/** `sources` gives a name and its sessions at a time. */
async function holdsEverywhere(t, sources) {
  const [data, exported] = [scratch(), scratch()]
  const archive = await openArchive(join(data, 'archive'))
  const archived = []
  for await (const [source, sessions] of sources) {
    for (const session of sessions.filter(({ rows }) => rows.length > 0)) {
      const what = `${source}, ${session.info.name}`
      t.same(faultsOf(session).slice(0, 5), [], `the rules: ${what}`)
      archived.push([what, (await archive.add(session, archived.length)).id])
    }
  }
  t.has(await run(['export', '--data', data, '--to', exported]), { code: 0 })
  const node = await startNode(t, [], { data })
  for (const [what, id] of archived) {
    const faults = []
    for await (const [page, found, expected] of comparisons(node, id, exported)) {
      faults.push(...differences(found, expected, page).slice(0, 2))
    }
    t.same(faults.slice(0, 6), [], `the pages: ${what}`)
  }
}

t.test('every real recording', needs('shared'), async t => {
  async function* recordings() {
    for (const path of recordingsIn('feeds', 'results')) yield [path, await sessionsOf(path)]
  }
  await holdsEverywhere(t, recordings())
})

t.test('seeded races with seeded corrections', async t => {
  function* races() {
    const kinds = [{ laps: 12 }, { programme: 'weekend', laps: 5 }, { programme: 'endurance', cars: 20, hours: 4 }]
    for (const seed of [11, 12, 13, 14, 15]) {
      const all = [...correctedRace({ seed, ...kinds[seed % kinds.length] }, 120)]
      const ends = all.filter((snapshot, index) => !all[index + 1] || endsSession(snapshot, all[index + 1]))
      yield [`seed ${seed}`, ends.map(({ session }) => session)]
    }
  }
  await holdsEverywhere(t, races())
})
