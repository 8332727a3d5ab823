import t from 'tap'
import { circuitOf } from '../../lib/track/circuit.js'
import { outlineFromGeoJson } from '../../lib/track/geojson.js'
import { evenlySpaced, outlineThrough, reversed, startingAt } from '../../lib/track/outline.js'

const CORNERS = [
  [0, 0],
  [1200, 0],
  [1200, 300],
  [500, 400],
  [400, 900],
  [0, 700],
]
const file = outlineThrough(CORNERS)
const onFeedGrid = ([x, y]) => [x * Math.cos(2) - y * Math.sin(2) + 5000, x * Math.sin(2) + y * Math.cos(2) - 300]
const lapOf = outline => {
  const points = evenlySpaced(outline, 90)
  return [...points, points[0]].map((point, second) => [...onFeedGrid(point), second * 1000])
}
const near = (share, expected) => Math.abs(share - expected) < 0.005

t.test('the outline is the file, else a lap of GPS, else a ring', async t => {
  t.same(
    [circuitOf(file, null), circuitOf(undefined, lapOf(file)), circuitOf(undefined, null)].map(({ source }) => source),
    ['file', 'gps', 'ring'],
  )
})

t.test(
  "GPS is fitted to the file, however it is turned, and shows where the line is and the cars' way round",
  async t => {
    for (const driven of [startingAt(file, 0.2), reversed(startingAt(file, 0.7))]) {
      const lap = lapOf(driven)
      const circuit = circuitOf(file, lap)
      t.equal(circuit.source, 'file')
      t.ok(near(circuit.placeOfFix(lap[27]), 0.3))
    }
  },
)

t.test('a file of another circuit gives way to the lap of GPS', async t => {
  t.equal(circuitOf(outlineThrough(CORNERS.toSpliced(3, 1)), lapOf(file)).source, 'gps')
})

t.test('a fix far off the circuit has no place on it', async t => {
  t.equal(circuitOf(undefined, lapOf(file)).placeOfFix(onFeedGrid([600, -200])), undefined)
})

t.test('half the time of a lap is not half its length where one half is slower', async t => {
  const lap = lapOf(file).map(([x, y], step) => [x, y, step <= 45 ? step * 3000 : 90_000 + step * 1000])
  const { placeAfter, timeTo } = circuitOf(undefined, lap)
  t.ok(near(placeAfter(0.75), 0.5) && near(timeTo(0.5), 0.75))
})

const square = [
  [10, 60],
  [10.02, 60],
  [10.02, 60.01],
  [10, 60.01],
  [10, 60],
]
const feature = (type, coordinates) => ({ type: 'Feature', geometry: { type, coordinates } })
const read = (...features) => outlineFromGeoJson(`\ufeff${JSON.stringify({ type: 'FeatureCollection', features })}`)

t.test('the longest line of a GeoJSON file is the circuit, in metres, and a lone point is its line', async t => {
  const pitLane = feature('LineString', square.slice(0, 2))
  t.equal(Math.round(read(pitLane, feature('Polygon', [square])).length), 4448)
  const marked = read(feature('LineString', square), feature('Point', [10.01, 60]))
  t.same(marked.points[0].map(Math.round), [556, 0])
})

t.test('a file that is no circuit says why', async t => {
  t.throws(() => outlineFromGeoJson('<kml/>'), /not JSON/)
  t.throws(() => read(feature('Point', [10, 60])), /no LineString or Polygon/)
  t.throws(() => read(feature('LineString', CORNERS)), /\[1200, 0\] is not \[longitude, latitude\]/)
  t.throws(() => read(feature('LineString', square.slice(0, 4))), /ends 1112 m from its start/)
  t.throws(() => read(feature('LineString', Array(20_001).fill([1, 1]))), /limit of 20000 points/)
})
