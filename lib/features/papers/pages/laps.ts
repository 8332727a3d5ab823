/** The lap times and the lap chart. A stop that is only inferred is not the timekeeper's word, and is left out. */
import { setImmediate } from 'node:timers/promises'
import { printTime } from '../../../delivery/render/printing.js'
import type { Translate } from '../../../delivery/render/words.js'
import type { Block, Cell, Group, Table } from '../../../delivery/sheet/sheet.js'
import { lapsOf } from '../../../timing/analysis/laps.js'
import { inNumberOrder } from '../../../timing/analysis/number-order.js'
import { crewOf } from '../../../timing/analysis/result.js'
import { series } from '../../../timing/model/series.js'
import type { Lap, Row, Session } from '../../../timing/model/snapshot.js'

const TIMES_A_LINE = 10
const LAPS_A_CHART = 20
const CORRECTED = '*'

function timeCell(lap: Lap, row: Row): Cell {
  const text = (lap.corrected ? CORRECTED : '') + (printTime(lap.ms) || '–')
  const bold = lap.ms !== null && lap.ms === row.bestLap.ms && !lap.deleted
  const shaded = lap.pitted && !lap.inferred
  return bold || shaded || lap.deleted ? { text, bold, shaded, struck: lap.deleted } : text
}

function carTimes(session: Session, row: Row, t: Translate): Group {
  const laps = lapsOf(session, row.key)
  const lines = series(Math.ceil(laps.length / TIMES_A_LINE), i => laps.slice(i * TIMES_A_LINE, (i + 1) * TIMES_A_LINE))
  const rows = lines
    .filter(line => line.some(lap => lap.ms !== null))
    .map(line => [[...new Set([line[0]?.lap, line.at(-1)?.lap])].join('–'), ...line.map(lap => timeCell(lap, row))])
  return {
    heading: [row.number, crewOf(row).name, row.class].filter(Boolean).join(' · '),
    aside: row.bestLap.ms === null ? '' : `${t('Best lap')} ${printTime(row.bestLap.ms)}`,
    rows,
  }
}

export async function lapTimeBlocks(session: Session, t: Translate): Promise<Block[]> {
  const groups: Group[] = []
  for (const row of inNumberOrder(session)) {
    groups.push(carTimes(session, row, t))
    // A day's race has tens of thousands of times, and the live table must not wait for them.
    await setImmediate()
  }
  const columns = [{ heading: t('Laps') }, ...series(TIMES_A_LINE, i => ({ heading: String(i + 1) }))]
  const key = [t('Bold: best lap'), t('Shaded: into the pits'), t('Struck out: deleted')]
  return [
    { type: 'notes', lines: [[...key, `${CORRECTED} ${t('Corrected by the operator')}`].join(' · ')] },
    { type: 'table', even: true, columns, groups: groups.filter(({ rows }) => rows.length > 0) },
  ]
}

export function lapChartBlocks(session: Session, t: Translate): Block[] {
  /** By lap and then by place from 0. Lap 0 is the grid. */
  const chart = new Map<number, Cell[]>()
  const put = (lap: number, place: number, cell: Cell): void => {
    const order = chart.get(lap) ?? []
    order[place - 1] = cell
    chart.set(lap, order)
  }
  const grid = session.rows.filter(row => row.grid !== null).sort((a, b) => (a.grid ?? 0) - (b.grid ?? 0))
  // A feed may give two cars one place on the grid, or a place far beyond the field.
  const hasGrid =
    new Set(grid.map(row => row.grid)).size === grid.length && (grid.at(-1)?.grid ?? 0) <= 2 * session.rows.length
  for (const { grid: place, number } of hasGrid ? grid : []) put(0, place ?? 0, number)
  for (const { key, number } of session.rows)
    for (const { lap, position, pitted, inferred } of lapsOf(session, key))
      if (position !== null) put(lap, position, pitted && !inferred ? { text: number, shaded: true } : number)

  const spans = new Set([...chart.keys()].map(lap => Math.floor(Math.max(0, lap - 1) / LAPS_A_CHART)))
  const lastLap = Math.max(...chart.keys())
  const tables = [...spans]
    .sort((a, b) => a - b)
    .map((span): Table => {
      const own = series(LAPS_A_CHART, i => span * LAPS_A_CHART + i + 1)
      const laps = span === 0 && chart.has(0) ? [0, ...own] : own
      const places = Math.max(...laps.map(lap => chart.get(lap)?.length ?? 0))
      const rows = series(places, i => [
        { text: String(i + 1), bold: true },
        ...laps.map(lap => chart.get(lap)?.[i] ?? ''),
      ])
      const headings = laps.map(lap => (lap === 0 ? t('Grid') : lap > lastLap ? '' : String(lap)))
      return {
        type: 'table',
        even: true,
        heading: `${t('Laps')} ${own[0]}–${Math.min(lastLap, own.at(-1) ?? 0)}`,
        columns: [{ heading: t('Pos') }, ...headings.map(heading => ({ heading, centred: true }))],
        groups: [{ rows }],
      }
    })
  return [{ type: 'notes', lines: [t('Shaded: into the pits')] }, ...tables]
}
