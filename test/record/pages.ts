// Holds all that a node says of one session against its own JSON, as a steward with two pages open would.

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'csv-parse/sync'
import { printTenths } from '../../lib/delivery/render/printing.js'
import { printDuration } from '../../lib/timing/model/duration.js'
import { someLaps } from './rules.js'

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" }
const unescaped = html => html.replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => ENTITIES[name])
const textOf = html =>
  unescaped(html.replace(/<i>.*?<\/i>|<[^>]*>/gs, ''))
    .replace(/[•◆]/g, '')
    .trim()
const time = ms => (ms === null ? '' : printDuration(ms))
const csvOf = text => parse(text, { bom: true, columns: true })

/** Each table of a page, as rows of cells by their headings. */
function tablesIn(html) {
  return [...html.matchAll(/<table.*?<\/table>/gs)].map(([table]) => {
    const headings = [...table.matchAll(/<th\b.*?<\/th>/gs)].map(([cell]) => textOf(cell))
    return [...table.matchAll(/<tr\b([^>]*)>\s*(<td.*?)<\/tr>/gs)].map(([, attributes, cells]) => ({
      key: unescaped(/data-car="([^"]*)"/.exec(attributes)?.[1] ?? ''),
      ...Object.fromEntries([...cells.matchAll(/<td.*?<\/td>/gs)].map(([cell], at) => [headings[at], textOf(cell)])),
    }))
  })
}

const timingIn = html => tablesIn(html).find(rows => rows[0]?.key) ?? []

/** The heights of a car's line on the chart of places. */
function traceIn(html, number) {
  const [, , path = ''] = [...html.matchAll(/<title>([^<]*)<\/title><path class="trace" d="([^"]*)"/g)].find(
    ([, name]) => name.split(' ')[0] === number,
  )
  return path
    .split(/[M ]/)
    .filter(Boolean)
    .map(Number)
    .filter((_, index) => index % 2 === 1)
}

/** Who has which place, who has had time added, and who goes by a short name. */
async function* placeComparisons(node, id, rows, resultCsv) {
  const table = timingIn(await node.text(`/sessions/${id}`))
  const flat = await node.json(`/api/v1/live/rows?session=${id}`)
  const timed = rows.some(row => row.laps !== null || row.bestLap.ms !== null)
  const places = rows.map(row => `${(timed || row.totalMs !== null ? row.position : null) ?? ''}`)
  const inClass = rows.some(
    (row, index) =>
      row.classPosition && `${row.classPosition}` === table[index].Pos && row.position !== row.classPosition,
  )
  const shown = inClass ? rows.map((row, index) => places[index] && `${row.classPosition}`) : places
  yield ['who has a position', rows.map(row => row.position !== null), rows.map(row => row.classified)]
  yield ['the places on the page', table.map(row => row.Pos), shown]
  yield ['the places in the CSV', csvOf(resultCsv).map(line => line.position), shown]
  yield ['the places in the flat rows', flat.map(row => row.position), rows.map(row => row.position)]
  yield [
    'NC in the CSV',
    csvOf(resultCsv).map(line => line.state === 'not-classified'),
    table.map(row => /^NC/.test(row.State)),
  ]
  const added = rows.map(({ addedMs }) => (addedMs ? `${addedMs / 1000}` : ''))
  yield ['added time in the CSV', csvOf(resultCsv).map(line => line.added_time ?? ''), added]
  if (!timed) return
  yield ['added time on the page', table.map(row => row.Penalty ?? ''), added.map(s => s && `+${s} s`)]

  const onMap = tablesIn(await node.text(`/map?session=${id}`)).at(-1)
  yield ['the places on the map', onMap.map(row => row.Pos), places]
  const short = rows.filter(
    (row, index) => row.shortName !== row.name && onMap[index].Name.split(' ')[0] === row.shortName,
  )
  const abridged = short.filter(row => !row.name.startsWith(row.shortName))
  const alike = abridged.length - new Set(abridged.map(row => row.shortName)).size
  yield ['short names on the map tell the cars apart', alike <= rows.length * 0.2, true]
}

/** How many stops each car made, and what one costs. */
async function* stopComparisons(node, id, rows, laps) {
  const api = `/api/v1/sessions/${id}`
  const [{ stops }, { stints }] = [await node.json(`${api}/stops`), await node.json(`${api}/stints`)]
  const whole = rows.filter(row => laps.every(lap => lap.key !== row.key || lap.at !== null))
  const counts = items => whole.map(({ key }) => [key, items.filter(item => item.key === key).length])
  const counted = whole.map(row => [row.key, row.stops ?? 0])
  yield ['the list of stops', counts(stops), counted]
  yield ['the stops that end stints', counts(stints.filter(stint => stint.stop)), counted]
  const { cars } = await node.json(`/api/v1/map?session=${id}`)
  const strategy = await node.text(`/strategy?session=${id}`)
  const costs = [...strategy.matchAll(/<h2 id="class\d+-title">.*?<\/h2>/g)].map(
    ([title]) => /costs ([\d:.]+)/.exec(title)?.[1] ?? '',
  )
  const classes = [...new Set(rows.map(row => row.class))].map(name => rows.findIndex(row => row.class === name))
  yield ['the cost of a stop', costs, classes.map(index => printTenths(cars[index].pitLoss?.ms))]
}

/** Each comparison is `[what, found, expected]`. `exported` is the folder that `export` wrote. */
export async function* comparisons(node, id, exported) {
  const api = `/api/v1/sessions/${id}`
  const { session, rows } = await node.json(api)
  const [resultCsv, lapsCsv] = [await node.text(`${api}.csv`), await node.text(`${api}/laps.csv`)]
  const { laps } = await node.json(`${api}/laps`)
  const file = name => readFileSync(join(exported, id, name), 'utf8').replace(/^\uFEFF/, '')
  const result = rows.map(({ key, name }) => [key, name ?? ''])
  const shown = html => timingIn(html).map(row => [row.key, row.Name ?? row.Athlete ?? row.Runner ?? row.Boat ?? ''])

  yield ['a past session is not live', session.status === 'live', false]
  yield ['the table', shown(await node.text(`/?session=${id}`)), result]
  yield ['the result page', shown(await node.text(`/sessions/${id}`)), result]
  yield ['the exported page', shown(file('index.html')), result]
  yield ['the CSV', csvOf(resultCsv).map(line => line.number ?? ''), rows.map(row => row.number)]
  yield ['the exported files', [file('classification.csv'), file('laps.csv')], [resultCsv, lapsCsv]]
  yield [
    'the exported JSON',
    [JSON.parse(file('classification.json')).rows, JSON.parse(file('laps.json')).laps],
    [rows, laps],
  ]
  const asCsv = ({ number, lap, ms, position }) => [number, lap, ms ?? '', position ?? ''].join()
  yield ['the CSV of laps', csvOf(lapsCsv).map(asCsv), laps.map(asCsv)]

  yield* placeComparisons(node, id, rows, resultCsv)

  const { items } = await node.json(`/api/v1/ticker?session=${id}`)
  const out = rows.filter(({ state }) => state === 'retired').map(({ number }) => number)
  yield ['the ticker', items.filter(({ type, number }) => type === 'retirement' && !out.includes(number)), []]

  for (const { key } of rows.filter(row => row.lastLap.ms !== null && !(row.laps > 0)).slice(0, 3)) {
    const page = await node.text(`/cars/${encodeURIComponent(key)}?session=${id}`)
    yield [`car ${key}, which has a last lap, is said to have none`, page.includes('No lap has been completed'), false]
  }

  const last = Math.max(0, ...laps.map(({ lap }) => lap))
  if (last === 0) return
  yield ['the end of the replay', shown(await node.text(`/sessions/${id}/replay?lap=${last}`)), result]
  const racing = session.kind === 'race'
  if (racing) yield* stopComparisons(node, id, rows, laps)
  const unique = rows.filter(row => row.laps > 0 && rows.filter(({ number }) => number === row.number).length === 1)
  const sample = unique
    .filter((row, index) => row.corrected || row.addedMs || index % Math.ceil(unique.length / 4) === 0)
    .slice(0, 7)
  for (const lap of racing ? someLaps(last).slice(1, -1).slice(0, 6) : []) {
    const replayed = timingIn(await node.text(`/sessions/${id}/replay?lap=${lap}`))
    const ended = unique.flatMap(({ key, number }) =>
      laps.filter(each => each.number === number && each.lap === lap && each.position).map(each => ({ key, ...each })),
    )
    yield [
      `the replay of lap ${lap}`,
      ended.map(({ position }) => replayed[position - 1]).map(row => [row.key, row.Name ?? '', row['Last lap'] ?? '']),
      ended.map(({ key, driver, ms }) => [key, driver ?? '', time(ms)]),
    ]
  }

  for (const { key, number, grid, addedMs, classified } of sample) {
    const own = laps.filter(lap => lap.number === number)
    const car = `${encodeURIComponent(key)}?session=${id}`
    const figures = ({ lap, ms, position, gapMs, pitted }) => [lap, ms, position, gapMs, pitted]
    yield [`car ${key}'s JSON`, (await node.json(`/api/v1/cars/${car}`)).laps.map(figures), own.map(figures)]

    const page = await node.text(`/cars/${car}`)
    const head = textOf(/<div id="car-head">.*?<div id="car-absent">/s.exec(page)[0])
    yield [`car ${key}'s head`, [/Pos\s*\d|In class/.test(head), /Penalty/.test(head)], [classified, addedMs !== null]]
    const listed = tablesIn(page).find(lines => lines[0]?.Lap) ?? []
    const onPage = ({ lap, ms, position, gapMs }) =>
      racing ? [`${lap}`, time(ms), `${position ?? ''}`, gapMs ? `+${time(gapMs)}` : ''] : [`${lap}`, time(ms), '', '']
    const cells = line => [line.Lap, line.Time ?? '', line.Pos ?? '', line.Gap ?? '']
    yield [`car ${key}'s page`, listed.map(cells).reverse(), own.map(onPage)]

    const [inResults] = tablesIn(await node.text(`/sessions/${id}/laps?car=${encodeURIComponent(key)}`))
    const inList = ({ ms, position }) => [time(ms), `${position ?? ''}`]
    yield [`car ${key}'s laps page`, inResults.map(line => [line.Time, line.Pos]), own.map(inList)]

    // The chart leaves out a beginning that nobody heard.
    const start = own.slice(0, 2).some(({ position }) => position !== null) ? grid : null
    const places = [start, ...own.map(({ position }) => position)].filter(place => place !== null)
    if (!racing || places.length < 2) continue
    const heights = traceIn(await node.text(`/charts?session=${id}&cars=${number}`), number)
    const steps = values => values.slice(1).map((value, index) => Math.sign(value - values[index]))
    yield [`car ${key}'s line on the chart`, steps(heights), steps(places)]
  }
}
