import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { Agent, request } from 'node:http'
import { gzipSync } from 'node:zlib'
import t from 'tap'
import { parseSeason } from '../../lib/features/championship/files/season-yaml.js'
import { excessInJson } from '../../lib/feeds/extent.js'
import { startDesk } from '../desk/rig.js'

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const season = yaml => () => parseSeason(yaml, 'season.yaml')

t.test('a YAML file past a limit is refused by that limit, at its line', async t => {
  t.throws(season(times(20_000, n => `key${n}: 1`).join('\n')), /line 200\d: a section has more than 2000 keys/)
  t.throws(season(`{${times(20_000, n => `key${n}: 1`)}}`), /more than 2000 keys/)
  for (const opener of ['[', '{a: ', '- ', '? ']) t.throws(season(opener.repeat(200_000)), /nested more than 32 deep/)
  t.throws(season(`drivers: [${times(80_000, n => n)}]`), /a list has more than 5000 items/)
  t.throws(season('#\n'.repeat(300_000)), /more than 500000 words and signs/)
  const repeats = `points: &p [${times(5000, () => 1)}]\ncalendar: [${times(400, () => '{points: *p}')}]`
  t.throws(season(repeats), /with its aliases written out/)
})

t.test('a long season, an alias and a repeated key are read as before', async t => {
  const cars = times(100, n => `  - { position: ${n + 1}, driver: Driver ${n}, team: Team ${n}, make: Make ${n} }\n`)
  const results = times(60, n => `- round: ${n + 1}\n  cars:\n${cars.join('')}`).join('')
  t.equal(season(`version: 2\npoints: [3]\nresults:\n${results}`)().writtenResults.length, 60)
  t.same(season('points: &usual [3, 1]\nsprint: *usual')().season.rules[1], {
    rule: 'places',
    points: [3, 1],
    in: ['sprint'],
  })
  t.throws(season('points: [3]\npoints: [2]'), /line 2, points: this key is given twice/)
})

t.test('JSON is measured outside its texts', async t => {
  t.equal(excessInJson(JSON.stringify({ text: `"\\${'[,'.repeat(99)}` }), 5), undefined)
  t.match(excessInJson('['.repeat(33), 99), { cause: /nested/ })
  t.match(excessInJson('[1,2,3,4,5,6]', 5), { cause: /more than 5 values/ })
})

t.test('the desk refuses deep JSON, and the connection goes on after a body that was too large', async t => {
  const node = await startDesk(t)
  const agent = new Agent({ keepAlive: true, maxSockets: 1 })
  t.teardown(() => agent.destroy())
  const post = async (body, more = {}) => {
    const headers = { ...node.bearer, 'Content-Type': 'application/json', ...more }
    const sent = request(`${node.url}/desk/posts`, {
      method: 'POST',
      agent,
      headers,
      signal: AbortSignal.timeout(10_000),
    })
    const [answer] = await once(sent.end(body), 'response')
    return answer.resume().statusCode
  }
  t.equal(await post('['.repeat(60_000)), 400)
  t.equal(await post(gzipSync(randomBytes(2_000_000).toString('hex')), { 'Content-Encoding': 'gzip' }), 413)
  t.equal(await post('{"text":"Green flag"}'), 201)
})
