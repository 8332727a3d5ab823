/** `/charts`: places and gaps lap by lap in a race, and the gaps as they stand in any other session. */

import { bannerPart } from '../../delivery/render/banner.js'
import { colourOf } from '../../delivery/render/livery.js'
import { lapSources, memo } from '../../delivery/render/memo.js'
import { tableDownloads } from '../../delivery/render/page.js'
import type { Part } from '../../delivery/render/parts.js'
import { printGap } from '../../delivery/render/printing.js'
import { commaList, wholeNumber } from '../../delivery/render/query.js'
import { render } from '../../delivery/render/templates.js'
import type { Scene, View } from '../../delivery/render/view.js'
import { classesOf } from '../../timing/analysis/result.js'
import type { Lap, Row } from '../../timing/model/snapshot.js'
import { measureOf } from '../../timing/sports/sports.js'
import { rowsOf } from '../table/index.js'
import { type Charted, chartedOf, digestOf } from './charted.js'
import { type LineChart, lineChart, quantile, roundTicks, type Trace } from './line-chart.js'

/** More lines than this cannot be followed by eye. */
const MOST_CARS = 24
const PLACE_HEIGHT = 20
const GAP_CHART_HEIGHT = 420

export function chartName(row: Row): string {
  const { number, name } = row
  // The last word of a team's or a car's name says nothing.
  const surname = name && !/[\d()]/.test(name) ? name.match(/\p{L}[^ ]*$/u)?.[0].slice(0, 6) : undefined
  const short = row.tag ?? surname
  return short && short !== number ? `${number} ${short}` : number
}

export function traceOf(row: Row, laps: readonly Lap[], values: Trace['values']): Trace {
  const stops = laps.filter(lap => lap.stop).map(({ lap }) => lap)
  return { name: chartName(row), colour: colourOf(row), values, stops }
}

function raceCharts({ session, query, t }: Scene, cars: readonly Charted[]): { places: string; gaps: string } | null {
  const longest = cars.reduce<readonly Lap[]>((most, { laps }) => (laps.length > most.length ? laps : most), [])
  if (longest.length === 0) return null
  const lastLap = longest.length
  // Where the feed was joined in mid-race, there is nothing to draw before that.
  const unheard = longest.findIndex(lap => lap.position !== null)
  const firstLap = Math.max(unheard > 1 ? unheard + 1 : 0, lastLap - Number(query.laps ?? lastLap))
  const frame = { firstLap, lastLap, neutralised: longest.filter(lap => lap.neutralised).map(({ lap }) => lap) }
  const inView = (traces: readonly Trace[]): (number | null)[] => traces.flatMap(({ values }) => values.slice(firstLap))

  const byPlace = cars.map(({ row, laps, place }) => ({
    ...traceOf(row, laps, [row.grid, ...laps.map(lap => lap.position)]),
    end: place,
  }))
  const standing = cars.map(({ place }) => place)
  const first = Math.min(...standing, quantile(inView(byPlace), 0) ?? 1)
  const last = Math.max(...standing, quantile(inView(byPlace), session.rows.length > MOST_CARS ? 0.95 : 1) ?? 1)
  const places: LineChart = {
    ...frame,
    description: t('The place of each car at the end of each lap'),
    traces: byPlace,
    top: first - 0.5,
    bottom: last + 0.5,
    ticks: roundTicks(first, last, MOST_CARS),
    printTick: place => `P${place}`,
    height: Math.min(last - first + 1, MOST_CARS * 1.5) * PLACE_HEIGHT,
  }

  const byGap = cars.map(({ row, laps }) => traceOf(row, laps, [null, ...laps.map(lap => lap.gapMs)]))
  // A car that spent ten minutes in the garage must not flatten all the others.
  const worst = byGap.map(trace => quantile(inView([trace]), 1) ?? null)
  const widest = Math.min(quantile(worst, 1) ?? 0, 1.5 * (quantile(worst, 0.7) ?? 0))
  const [least, most] = [quantile(inView(byGap), 0) ?? 0, Math.max(widest, 1000)]
  const margin = Math.max(most - least, 1000) * 0.03
  const gaps: LineChart = {
    ...frame,
    firstLap: Math.max(1, firstLap),
    description: t('The time of each car behind the leader at the end of each lap'),
    traces: byGap.filter(({ values }) => values.slice(firstLap).some(value => value !== null)),
    top: least - margin,
    bottom: most + margin,
    ticks: roundTicks(least / 1000, most / 1000, 8).map(seconds => seconds * 1000),
    printTick: ms => `+${t.number(ms / 1000)} s`,
    height: GAP_CHART_HEIGHT,
  }
  return { places: lineChart(places), gaps: lineChart(gaps) }
}

function racePart(scene: Scene, rows: readonly Row[], shown: { readonly of: number }): string {
  const { session, query } = scene
  const { cars, held } = chartedOf(session, rows, Number(query.laps ?? Number.POSITIVE_INFINITY))
  const drawn = cars.flatMap(({ row, laps, place }) => [
    place,
    row.key,
    row.grid,
    row.colour,
    chartName(row),
    digestOf(laps),
  ])
  const inferred = session.frame?.infersStops
  return memo(scene, 'charts drawn', [held, inferred, shown.of, session.rows.length, ...drawn], () =>
    render('charts/drawn', { ...shown, held, inferred, race: raceCharts(scene, cars) }),
  )
}

function gapBars({ session: { info }, query, t }: Scene, rows: readonly Row[]): object[] {
  const inClass = Boolean(query.class) || info.rankedByClass
  const timed = rows.flatMap(row => {
    const gap = inClass ? row.classGap : row.gap
    const leads = (inClass ? row.classPosition : row.position) === 1 && (row.bestLap.ms ?? row.totalMs) !== null
    return leads || typeof gap?.ms === 'number' ? { row, ms: gap?.ms ?? 0, text: printGap(gap, t, info.sport) } : []
  })
  const widest = Math.max(1, ...timed.map(({ ms }) => ms))
  return timed.map(({ row, ms, text }) => ({
    name: chartName(row),
    colour: colourOf(row),
    percent: Math.max(0.5, Math.round((ms / widest) * 1000) / 10),
    text,
  }))
}

export const chartsPage: View = {
  name: 'charts',
  path: '/charts',
  template: 'charts/page',
  topics: ['banner', 'table'],
  parameters: { cars: commaList, laps: wholeNumber(1, 5000) },
  parts(scene: Scene): Part[] {
    const { session, query, t } = scene
    const asked = query.cars?.split(',')
    const wanted = rowsOf(scene).filter(row => asked?.includes(row.number) ?? true)
    const rows = wanted.slice(0, MOST_CARS)
    const shown = { t, shown: rows.length, of: wanted.length }
    const named = rows.flatMap(row => [row.position, row.grid, row.colour, chartName(row)])
    const sources = [wanted.length, session.info.status, session.rows.length, ...named, ...lapSources(session, rows)]
    const html =
      measureOf(session.info) === 'distance'
        ? memo(scene, 'charts', sources, () => racePart(scene, rows, shown))
        : render('charts/drawn', { ...shown, bars: gapBars(scene, rows) })
    return [bannerPart(scene), { id: 'charts', html }]
  },
  context: ({ session, query, t }) => ({
    title: t('Charts'),
    downloads: tableDownloads(query, 'laps'),
    classes: classesOf(session),
    race: measureOf(session.info) === 'distance',
  }),
}
