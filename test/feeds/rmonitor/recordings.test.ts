// What a viewer would have seen at every moment of each real recording.
import { existsSync, readFileSync } from 'node:fs'
import t from 'tap'
import { readRecording } from '../../../lib/feeds/recording.js'
import { advance, emptySnapshot } from '../../../lib/timing/fold.js'
import { needs, sharedPath } from '../../rig/needs.js'

const results = sharedPath('feeds/rmonitor/expected.json')
const recordings = existsSync(results) ? Object.entries(JSON.parse(readFileSync(results, 'utf8'))) : []

t.test('no table is emptied, rewound or torn, and no reset begins a session', needs('shared'), async t => {
  t.ok(recordings.length > 0)
  for (const [name, expected] of recordings) {
    let snapshot = emptySnapshot()
    const sessions = new Map()
    const faults = []
    for await (const { reading, at } of readRecording(sharedPath('feeds/rmonitor', name))) {
      if (!reading) continue
      const before = snapshot.session
      snapshot = advance(snapshot, reading, at)
      const { info, rows } = snapshot.session
      sessions.set(info.id, info)
      const laps = new Map(rows.map(row => [row.key, row.laps]))
      // The timekeeper withdraws a lap or deletes a car now and then, but one at a time.
      const setBack = before.rows.filter(row => !(laps.get(row.key) >= row.laps))
      if (rows.length === 0) faults.push(`empty at ${at}`)
      if (rows.some((row, index) => row.position !== index + 1)) faults.push(`torn at ${at}`)
      if (before.info.id === info.id && setBack.length > 1) faults.push(`${setBack.length} cars set back at ${at}`)
    }
    t.same(faults, [], name)
    const judged = [...sessions.values()].filter(info => info.name === expected.session)
    t.same(
      judged.map(info => info.kind === 'race'),
      [expected.rankedBy === '$G'],
      `${name} has "${expected.session}" once, and of the right kind`,
    )
  }
})
