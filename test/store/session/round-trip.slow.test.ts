import { encode } from '@msgpack/msgpack'
import t from 'tap'
import { Damaged } from '../../../lib/base/checksum.js'
import { NewerFormat, StoredFormat } from '../../../lib/base/stored-format.js'
import { packCheckpoint, packEntry, unpackCheckpoint, unpackEntry } from '../../../lib/store/log/packing.js'
import { storeSession } from '../../../lib/store/session/convert.js'
import { correctedRace } from '../../rig/corrected-race.js'
import { race } from '../../rig/race.js'
import { differences, throughCheckpoint } from './rig.js'

for (const simulation of [
  { seed: 1, laps: 6, gps: true },
  { seed: 2, laps: 3, programme: 'weekend' },
  { seed: 3, programme: 'endurance', cars: 12, hours: 4.5 },
]) {
  t.test(`the facts give every figure again, at any moment of seed ${simulation.seed}`, async t => {
    const sample = [...correctedRace(simulation)].filter((_, index) => index % 97 === 0)
    t.ok(sample.length > 5 && sample.some(({ session }) => session.corrections.length > 2))
    t.same(sample.flatMap(snapshot => differences(snapshot, throughCheckpoint(snapshot))).slice(0, 5), [])
  })
}

t.test('no row, gap or best of all is stored', async t => {
  const { session } = race().laps('1', 3, '1:30').laps('7', 3, '1:31').snapshot()
  t.notMatch(JSON.stringify(storeSession(session)), /"(rows|gap|interval|bestLap|bestSectors|mark|floors|status)"/)
})

t.test('a checkpoint that was read packs to the same bytes', async t => {
  const bytes = packCheckpoint({ snapshot: race().laps('1', 70, '1:30').snapshot(), origins: [['node', 3]] })
  t.same(packCheckpoint(unpackCheckpoint(bytes)), bytes)
})

t.test('no flipped bit in an entry goes unnoticed', async t => {
  const signed = { entry: { type: 'silence', version: 2, previous: 1, at: 1 }, origin: ['node', 1] }
  const bytes = packEntry(signed)
  t.same([unpackEntry(bytes), unpackEntry(encode([signed.entry, signed.origin]))], [signed, signed])
  const unnoticed = Array.from({ length: bytes.length * 8 }, (_, bit) => bit).filter(bit => {
    try {
      return unpackEntry(bytes.map((byte, index) => (index === bit >> 3 ? byte ^ (1 << (bit % 8)) : byte)))
    } catch (error) {
      return !(error instanceof Damaged)
    }
  })
  t.same(unnoticed, [])
})

t.test('a format is upgraded a step a version, and a newer one is refused by its number', async t => {
  const format = new StoredFormat('trial', [text => `${text}, 2`, text => `${text}, 3`])
  t.same(
    [1, 2, 3].map(version => format.upgrade(String(version), version, 'A file')),
    ['1, 2, 3', '2, 3', '3'],
  )
  t.throws(() => format.upgrade('4', 4, 'A file'), new NewerFormat('A file has trial format 4'))
})
