import { setImmediate as breathe } from 'node:timers/promises'
import { gunzipSync } from 'node:zlib'
import t from 'tap'
import { Downloads } from '../../../lib/features/api/routes/downloads.js'

t.test(
  'those who ask at once share a build, other work goes on meanwhile, and nobody gets an older version',
  async t => {
    const downloads = new Downloads()
    const built = []
    let [version, turns] = [1, 0]
    const newest = () => {
      const made = String(version)
      return {
        version: made,
        headers: () => ({}),
        *pieces() {
          built.push(made)
          // It can end only if the loop below gets its turns.
          for (const end = turns + 10; turns < end; ) yield ''
          yield made
        },
      }
    }
    const asked = [downloads.get('laps', 'large', newest), downloads.get('laps', 'large', newest)]
    let done = false
    void asked[0]
      .then(() => asked.at(-1))
      .then(() => {
        done = true
      })
    for (; !done; turns++) {
      await breathe()
      if (turns < 2 || turns > 4) continue
      version++
      asked.push(downloads.get('laps', 'large', newest))
    }
    t.same(
      (await Promise.all(asked)).map(({ gzipped }) => String(gunzipSync(gzipped))),
      ['1', '1', '4', '4', '4'],
    )
    await downloads.get('laps', 'large', newest)
    t.same(built, ['1', '4'])
  },
)

t.test('past a bound, a download is refused and not queued', async t => {
  const downloads = new Downloads()
  const newest = () => ({ version: '1', headers: () => ({}), pieces: () => ['a'] })
  const answers = await Promise.allSettled(
    Array.from({ length: 60 }, (_, i) => downloads.get(`laps ${i}`, 'large', newest)),
  )
  t.match([answers[0], answers[59]], [{ status: 'fulfilled' }, { reason: { status: 429 } }])
})
