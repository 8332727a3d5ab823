/** What a car has done so far: its laps or splits, its stints, and the same beside a rival's. */

import { lapSources, memo } from '../../delivery/render/memo.js'
import { group, type Part } from '../../delivery/render/parts.js'
import { printTime } from '../../delivery/render/printing.js'
import { withQuery } from '../../delivery/render/query.js'
import { render } from '../../delivery/render/templates.js'
import type { Scene } from '../../delivery/render/view.js'
import { lapsOf } from '../../timing/analysis/laps.js'
import { counts } from '../../timing/analysis/stints.js'
import type { Row, Session } from '../../timing/model/snapshot.js'
import { sportOf } from '../../timing/sports/sports.js'
import { chartName, lineChart, quantile, roundTicks, traceOf } from '../charts/index.js'
import { carLink, MARK_SIGNS } from '../table/index.js'
import { carTablePart, type Placing } from './table-part.js'
import { comparisonTable, type Entrant, lapByLapTable, lapTable, splitTable, stintTable, type Table } from './tables.js'

/** Slower laps run off the chart, so that tenths show among the others. */
const SLOWEST_DRAWN = 1.07
/** The chart is drawn and sent anew with each lap, so by default it does not grow past this. */
const LAPS_DRAWN = 100
export const MOST_LAPS_DRAWN = 5000

function paceChart({ t }: Scene, cars: readonly Entrant[], firstLap: number): string {
  const traces = cars.map(({ row, laps }) =>
    traceOf(row, laps, [null, ...laps.map(lap => (counts(lap) ? lap.ms : null))]),
  )
  const times = traces.flatMap(({ values }) => values.slice(firstLap))
  const [best, usual, worst] = [0, 0.25, 1].map(share => quantile(times, share))
  if (!best || !usual || !worst || best === worst) return ''
  const slowest = quantile(
    times.filter(ms => ms !== null && ms <= usual * SLOWEST_DRAWN),
    1,
  )
  const range = Math.max(1000, (slowest ?? worst) - best)
  return lineChart({
    description: t('Lap times'),
    firstLap,
    lastLap: Math.max(...traces.map(({ values }) => values.length - 1)),
    traces: traces.map((trace, index) => ({ ...trace, dashed: index > 0 })),
    top: best + range * 1.08,
    bottom: best - range * 0.08,
    ticks: roundTicks(best, best + range, 5),
    printTick: ms => printTime(ms).replace(/(\.000|00)$/, ''),
    height: 190,
    neutralised: cars[0]?.laps.filter(lap => lap.neutralised).map(({ lap }) => lap) ?? [],
  })
}

function chartPart(scene: Scene, car: Entrant, rival: Entrant | undefined): Part {
  const { session, query, t } = scene
  const shown = Number(query.laps ?? LAPS_DRAWN)
  const firstTimed = car.laps.findIndex(lap => lap.ms !== null) + 1
  const firstLap = Math.max(1, firstTimed, car.laps.length - shown + 1)
  const chart = session.info.kind === 'race' && paceChart(scene, rival ? [car, rival] : [car], firstLap)
  const all =
    firstLap > Math.max(1, firstTimed) &&
    withQuery(carLink(scene, car.row), { vs: query.vs, laps: String(MOST_LAPS_DRAWN) })
  return {
    id: 'car-chart',
    html: chart
      ? render('car/chart', { inferred: scene.session.frame?.infersStops, t, chart, shown, all })
      : '<div id="car-chart"></div>',
  }
}

function entrantOf(session: Session, row: Row): Entrant {
  return { row, laps: sportOf(session.info).hasLaps ? lapsOf(session, row.key) : [] }
}

function placed(scene: Scene, table: Table | null, placing: Placing): Part[] {
  return table ? [carTablePart(scene, table, placing)] : []
}

function stintParts(scene: Scene, car: Entrant): Part[] {
  return placed(scene, stintTable(scene, car), { id: 'stints', key: car.row.key, grows: 'bottom' })
}

function hasTime({ lastLap, bestLap }: Row): boolean {
  return (lastLap.ms ?? bestLap.ms) !== null
}

function lapParts(scene: Scene, car: Entrant): Part[] {
  const laps = placed(scene, lapTable(scene, car), { id: 'laps', key: car.row.key, grows: 'top' })
  const key = render('car/key', { t: scene.t, laps: laps.length, timed: hasTime(car.row), signs: MARK_SIGNS })
  return [...laps, { id: 'car-key', html: key }]
}

function sourcesOf(session: Session, rows: readonly Row[]): unknown[] {
  const { info, bests } = session
  const own = rows.flatMap(row => [
    ...[chartName(row), row.colour, row.laps, row.bestLap.ms, row.partBests.join(), row.idealLapMs],
    ...[row.totalMs, row.runMs, row.penaltyMs, hasTime(row)],
  ])
  const sectors = bests.sectors.map(best => best?.ms).join()
  // A place at a control depends on the whole class.
  const field = rows.some(row => row.splits.length > 0) && session.rows
  return [info.kind, info.sport, bests.lap?.ms, sectors, field, ...own, ...lapSources(session, rows)]
}

function box(id: string, children: readonly Part[], classes = ''): Part {
  return group(id, `<div id="${id}"${classes && ` class="${classes}"`}>`, children, '</div>')
}

export function recordPart(scene: Scene, row: Row, other: Row | undefined): Part {
  const { session } = scene
  return memo(scene, 'car', sourcesOf(session, other ? [row, other] : [row]), () => {
    const [car, rival] = [entrantOf(session, row), other && entrantOf(session, other)]
    const key = JSON.stringify([row.key, other?.key])
    const beside = [
      ...stintParts(scene, car),
      ...placed(scene, rival ? comparisonTable(scene, car, rival) : null, { id: 'compared', key }),
      ...placed(scene, rival ? lapByLapTable(scene, car, rival) : null, { id: 'paired', key, grows: 'top' }),
    ]
    const splits = placed(scene, splitTable(scene, car, rival), { id: 'legs', key })
    const own =
      sportOf(session.info).hasLaps && (car.laps.length > 0 || splits.length === 0) ? lapParts(scene, car) : splits
    const halves = [box('car-beside', beside), box('car-own', own)].filter(half => half.children?.length)
    return box('car-record', [chartPart(scene, car, rival), box('car-halves', halves, 'halves')])
  })
}

/** Stints and laps alone, in one column. */
export function lapsPart(scene: Scene, row: Row): Part {
  const own = { ...scene, query: { lang: scene.query.lang, car: row.key } }
  return memo(own, 'laps', sourcesOf(scene.session, [row]), () => {
    const car = entrantOf(scene.session, row)
    return box('car-record', [...stintParts(scene, car), ...lapParts(scene, car)])
  })
}
