/** The tables of a car's page, as headings and lines of cells. */

import { printPit, printResult, printSector, printTenths, printTime } from '../../delivery/render/printing.js'
import type { Scene } from '../../delivery/render/view.js'
import { counts, leastOf, stintsOf } from '../../timing/analysis/stints.js'
import type { Lap, Mark, Row } from '../../timing/model/snapshot.js'
import { chartName } from '../charts/index.js'
import { legsOf, type Ranked } from '../splits/index.js'

export interface Entrant {
  readonly row: Row
  readonly laps: readonly Lap[]
}

type Time = number | null | undefined
export type Cell = string | { readonly text: string; readonly mark: Mark | null }

interface Column<Line> {
  readonly heading: string
  readonly classes?: string
  text(line: Line): string
  mark?(line: Line): Mark | null
}

export interface Table {
  readonly title: string
  readonly columns: readonly { readonly heading: string; readonly classes?: string }[]
  readonly lines: readonly (readonly Cell[])[]
}

/** A column that is empty in every line is left out, and so is a table without lines. */
function table<Line>(title: string, lines: readonly Line[], all: readonly Column<Line>[]): Table | null {
  if (lines.length === 0) return null
  const columns = all.filter(column => lines.some(line => column.text(line) !== ''))
  const cellsOf = (line: Line): Cell[] =>
    columns.map(({ text, mark }) => (mark ? { text: text(line), mark: mark(line) } : text(line)))
  return { title, columns, lines: lines.map(cellsOf) }
}

function printDifference(own: Time, other: Time, print: (ms: number) => string = printSector): string {
  if (typeof own !== 'number' || typeof other !== 'number') return ''
  return `${own === other ? '' : own < other ? '−' : '+'}${print(Math.abs(own - other))}`
}

function bestSector({ laps }: Entrant, index: number): number | null {
  return leastOf(laps.filter(counts).map(lap => lap.sectors[index]))
}

export function lapTable({ session: { bests, info, sectorCount }, t }: Scene, car: Entrant): Table | null {
  const timed = (
    print: (ms: Time) => string,
    pick: (lap: Lap) => Time,
    own: Time,
    overall: Time,
  ): Omit<Column<Lap>, 'heading'> => ({
    text: (lap: Lap): string => print(pick(lap)),
    mark(lap: Lap): Mark | null {
      const ms = pick(lap)
      return !ms || !counts(lap) ? null : ms === overall ? 'overall' : ms === own ? 'personal' : null
    },
  })
  const notes = (lap: Lap): string =>
    (
      (lap.pitted ? `${lap.stop ? printPit(lap) : t('In the pits')} ` : '') +
      (lap.addedMs ? `${t('{seconds} s added', { seconds: lap.addedMs / 1000 })} ` : '') +
      (lap.neutralised ? '⚑ ' : '') +
      (lap.deleted ? `${t('deleted')} ` : '') +
      (lap.corrected ? `${t('corrected')} ` : '') +
      (lap.implausible ? t('doubtful') : '')
    ).trim()
  const race = info.kind === 'race'
  const best = leastOf([car.row.bestLap.ms, ...car.row.partBests])
  return table(t('Every lap'), car.laps.toReversed(), [
    { heading: t('Lap'), text: lap => String(lap.lap) },
    { heading: t('Time'), ...timed(printTime, lap => lap.ms, best, bests.lap?.ms) },
    ...Array.from({ length: sectorCount }, (_, index) => ({
      heading: t('S{n}', { n: index + 1 }),
      ...timed(printSector, lap => lap.sectors[index], bestSector(car, index), bests.sectors[index]?.ms),
    })),
    { heading: t('Pos'), text: lap => String((race && lap.position) || '') },
    { heading: t('Gap'), classes: 'roomy', text: lap => (race && lap.gapMs ? `+${printTime(lap.gapMs)}` : '') },
    { heading: t('Part'), classes: 'roomy', text: lap => (lap.part ? t('Q{n}', { n: lap.part }) : '') },
    { heading: t('Note'), classes: 'words', text: notes },
  ])
}

export function stintTable({ session, t }: Scene, { laps }: Entrant): Table | null {
  const stints = stintsOf(laps)
  const crewed = new Set(stints.map(stint => stint.driver)).size > 1
  const race = session.info.kind === 'race'
  return table(t('Stints and stops'), stints, [
    { heading: t('Laps'), text: ({ fromLap, toLap }) => (fromLap === toLap ? `${toLap}` : `${fromLap}–${toLap}`) },
    { heading: t('Driver'), classes: 'words', text: stint => (crewed && stint.driver) || '' },
    { heading: t('Tyre'), classes: 'words', text: stint => stint.compound ?? '' },
    { heading: t('Best'), text: stint => printTime(stint.bestMs) },
    { heading: t('Average'), text: stint => printTime(race ? stint.averageMs : null) },
    { heading: t('Pit lane'), classes: 'roomy', text: ({ stop }) => printTenths(stop?.pitMs) },
    {
      heading: t('Stop'),
      text: ({ stop }) =>
        !stop
          ? ''
          : (stop.inferred ? '~' : '') + (race && stop.lossMs ? `+${t.number(stop.lossMs / 1000, 1)} s` : 'PIT'),
    },
  ])
}

export function splitTable({ session, t }: Scene, { row }: Entrant, rival: Entrant | undefined): Table | null {
  if (row.splits.length === 0) return null
  const print = (ms: Time): string => printResult(ms, session.info.sport)
  const placed = (time: Ranked | null): string => print(time?.ms) + (time?.place ? ` (${time.place})` : '')
  const legs = legsOf(session.rows.filter(other => other.class === row.class))
  const theirs = rival && legs.get(rival.row.key)
  const lines = (legs.get(row.key) ?? []).map((leg, index) => ({
    ...leg,
    name: leg.control === null ? t('Finish') : `${index + 1} (${leg.control})`,
    rivalMs: theirs?.[index]?.control === leg.control ? theirs[index].split?.ms : null,
  }))
  return table(t('Splits'), lines, [
    { heading: t('Control'), classes: 'label', text: line => line.name },
    { heading: t('Time'), text: line => placed(line.split) },
    { heading: t('Leg'), text: line => placed(line.leg), mark: ({ leg }) => (leg?.place === 1 ? 'overall' : null) },
    {
      heading: t('Loss'),
      text: ({ leg, mistake }) => (leg?.lossMs ? `${mistake ? '! ' : ''}+${print(leg.lossMs)}` : ''),
    },
    { heading: rival ? chartName(rival.row) : '', classes: 'roomy', text: line => print(line.rivalMs) },
    { heading: '+/−', text: line => printDifference(line.split?.ms, line.rivalMs, print) },
  ])
}

export function comparisonTable({ session, t }: Scene, car: Entrant, rival: Entrant): Table | null {
  const print = (ms: Time): string => printResult(ms, session.info.sport)
  const measures: [string, (entrant: Entrant) => Time][] = [
    [t('Total'), ({ row }) => (car.row.laps === rival.row.laps ? row.totalMs : null)],
    [t('Run'), ({ row }) => row.runMs],
    [t('Penalties'), ({ row }) => row.penaltyMs],
    [t('Best lap'), ({ row }) => row.bestLap.ms],
    [t('Ideal lap'), ({ row }) => row.idealLapMs],
    ...Array.from({ length: session.sectorCount }, (_, index): (typeof measures)[number] => [
      t('Sector {n}', { n: index + 1 }),
      entrant => bestSector(entrant, index),
    ]),
  ]
  const lines = measures.map(([name, pick]) => ({ name, own: pick(car), other: pick(rival) }))
  return table(
    t('Head to head'),
    lines.filter(({ own, other }) => own || other),
    [
      { heading: t('Time'), classes: 'words', text: line => line.name },
      { heading: chartName(car.row), text: line => print(line.own) },
      { heading: chartName(rival.row), text: line => print(line.other) },
      { heading: '+/−', text: line => printDifference(line.own, line.other, print) },
    ],
  )
}

/** Outside a race, two cars' laps of one number have nothing to do with each other. */
export function lapByLapTable({ session, t }: Scene, car: Entrant, rival: Entrant): Table | null {
  const pairs = session.info.kind === 'race' ? car.laps.map((own, index) => ({ own, other: rival.laps[index] })) : []
  return table(t('Lap by lap'), pairs.toReversed(), [
    { heading: t('Lap'), text: ({ own }) => String(own.lap) },
    { heading: chartName(car.row), text: ({ own }) => printTime(own.ms) },
    { heading: chartName(rival.row), text: ({ other }) => printTime(other?.ms) },
    { heading: '+/−', text: ({ own, other }) => printDifference(own.ms, other?.ms) },
    { heading: t('Gap'), text: ({ own, other }) => printDifference(own.gapMs, other?.gapMs) },
  ])
}
