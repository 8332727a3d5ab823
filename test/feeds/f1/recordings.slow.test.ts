import { readdirSync, readFileSync } from 'node:fs'
import { parse } from 'csv-parse/sync'
import t from 'tap'
import { f1Stream, isF1Folder } from '../../../lib/feeds/f1/folder.js'
import { f1 } from '../../../lib/feeds/f1/format.js'
import { lapsOf } from '../../../lib/timing/analysis/laps.js'
import { advance, emptySnapshot } from '../../../lib/timing/changes/fold.js'
import { printDuration } from '../../../lib/timing/model/duration.js'
import { circuitOf } from '../../../lib/track/circuit.js'
import { outlineFromGeoJson } from '../../../lib/track/geojson.js'
import { pitLossOf } from '../../../lib/track/pit-loss.js'
import { placesOf } from '../../../lib/track/places.js'
import { lappingsOf } from '../../../lib/track/traffic.js'
import { needs, sharedPath } from '../../rig/needs.js'

const SAMPLE_MS = 2000
const recordingPath = (...parts) => sharedPath('feeds', 'f1', ...parts)
const outline = name => outlineFromGeoJson(readFileSync(sharedPath('circuits', `${name}.geojson`), 'utf8'))
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)]
const played = new Map()

/** The last session, and the session as it stood every two seconds. */
async function play(name) {
  if (played.has(name)) return played.get(name)
  const [rejections, moments] = [[], []]
  let [snapshot, now] = [emptySnapshot(), 0]
  const reader = f1.open({
    heard: time => {
      now = Math.max(now, time.utcMs)
    },
    rejected: rejection => rejections.push(rejection),
    reading: reading => {
      snapshot = advance(snapshot, reading, now)
      if (now - (moments.at(-1)?.now ?? 0) >= SAMPLE_MS) moments.push({ now, session: snapshot.session })
    },
  })
  for await (const bytes of f1Stream(recordingPath(name))) reader.push(bytes)
  reader.end()
  played.set(name, { session: snapshot.session, rejections, moments })
  return played.get(name)
}

/** A row in the words of official.csv. */
function asClassified(row, kind) {
  const time = ms => (ms ? printDuration(ms) : '')
  const laps = row.gap?.laps
  return {
    number: row.number,
    laps: String(row.laps),
    gap: laps ? `+${laps} lap${laps > 1 ? 's' : ''}` : `+${(row.gap?.ms / 1000).toFixed(3)}`,
    [kind === 'race' ? 'best_lap' : 'time']: time(row.bestLap.ms),
    ...Object.fromEntries(row.partBests.map((ms, part) => [`q${part + 1}`, time(ms)])),
    grid: String(row.grid),
    stops: String(row.stops),
    position: { 'not-started': 'DNS', retired: 'DNF' }[row.state] ?? String(row.position),
  }
}

t.test('every recording ends as expected, and as the stewards classified it', needs('shared'), async t => {
  const names = readdirSync(recordingPath()).filter(name => isF1Folder(recordingPath(name)))
  t.ok(names.length > 0)
  for (const name of names) {
    const { session, rejections } = await play(name)
    const { info, rows, bests } = session
    const { official: _, ...expected } = JSON.parse(readFileSync(recordingPath(name, 'expected.json'), 'utf8'))
    const ended = {
      session: `${info.event}, ${info.name}`,
      cars: rows.length,
      order: rows.map(row => row.number),
      laps: Object.fromEntries(rows.map(row => [row.number, row.laps])),
      fastest: { number: bests.lap.number, ms: bests.lap.ms },
    }
    t.same([ended, info.status, rejections], [expected, 'provisional', []], name)

    const ours = rows.map(row => asClassified(row, info.kind))
    const differences = parse(readFileSync(recordingPath(name, 'official.csv')), { columns: true }).flatMap(
      (line, index) =>
        // The feed does not say who is not classified.
        Object.entries(ours[index]).filter(([key, value]) => line[key] && line[key] !== 'NC' && line[key] !== value),
    )
    t.same(differences, [], `${name}, officially`)

    const whole = rows.flatMap(row => lapsOf(session, row.key)).filter(lap => lap.ms && lap.sectors.every(Boolean))
    const astray = whole.filter(lap => Math.abs(lap.sectors.reduce((sum, ms) => sum + ms) - lap.ms) > 2)
    t.same([whole.length > 100, astray], [true, []], `${name}: each lap has its own sectors`)
  }
})

t.test('real GPS fits the outline of its own circuit and of no other', needs('shared'), async t => {
  const { lap } = (await play('2026-shanghai-sprint')).session.gps
  t.same([circuitOf(outline('shanghai'), lap).source, circuitOf(outline('melbourne'), lap).source], ['file', 'gps'])
  t.ok(Math.abs(circuitOf(undefined, lap).outline.length / 5451 - 1) < 0.03)
})

t.test('a parked receiver is not drawn, and estimates stay close to real GPS', needs('shared'), async t => {
  const { session: last, moments } = await play('2026-shanghai-sprint')
  const circuit = circuitOf(outline('shanghai'), last.gps.lap)
  t.equal(circuit.placeOfFix([-832.5, -705.8]), undefined)
  const racing = moments.filter(({ session }) => session.gps.lap && session.info.flag === 'green')
  const errors = racing.flatMap(({ session, now }) => {
    const estimates = placesOf({ ...session, gps: { ...session.gps, sightings: [] } }, circuit, now)
    const fixes = placesOf(session, circuit, now).filter(place => !place.onward)
    return fixes.flatMap(({ row, share }) => {
      const apart = Math.abs(share - estimates.find(estimate => estimate.row === row)?.share)
      return Number.isNaN(apart) ? [] : Math.min(apart, 1 - apart) * circuit.outline.length
    })
  })
  t.ok(errors.length > 5000 && quantile(errors, 0.5) < 30 && quantile(errors, 0.95) < 120)
})

t.test('most blue flags of a real race are seen coming, and its stops cost about 22 s', needs('shared'), async t => {
  const { session: last, moments } = await play('2026-melbourne-race')
  const circuit = circuitOf(undefined, null)
  const lapped = moments.map(({ session, now }) =>
    lappingsOf(session, circuit, placesOf(session, circuit, now)).map(({ backmarker }) => backmarker.number),
  )
  const foreseen = last.messages.flatMap(({ text, cars }, index) => {
    if (!text.includes('BLUE FLAG')) return []
    const waved = moments.findIndex(({ session }) => session.messages.length > index)
    return lapped.slice(waved - 5, waved + 5).some(numbers => numbers.includes(cars[0]))
  })
  t.ok(foreseen.filter(Boolean).length > 0.75 * foreseen.length)
  t.ok(Math.abs((pitLossOf(last, null, undefined)?.ms ?? null) - 22_000) < 2000)
})
