import t from 'tap'
import { needs } from '../../rig/needs.js'
import { recordingsIn, snapshotsOf } from '../../rig/recordings.js'
import { differences, throughCheckpoint } from './rig.js'

t.test('the facts give every figure again, all through each real recording', needs('shared'), async t => {
  for (const path of recordingsIn('feeds')) {
    const found = []
    let count = 0
    for await (const { snapshot, last } of snapshotsOf(path)) {
      if (snapshot.session.rows.length === 0) continue
      if (last || ++count % 211 === 0) found.push(...differences(snapshot, throughCheckpoint(snapshot), `${count}`))
    }
    t.same(found.slice(0, 5), [], path)
  }
})
