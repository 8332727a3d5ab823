/** Every column that a table can have, defined once for HTML, CSV and text. */

import {
  isOver,
  NOT_CLASSIFIED_SIGN,
  printGap,
  printRemark,
  printResult,
  printSector,
  printState,
  printStops,
  printTenths,
  printTime,
} from '../../delivery/render/printing.js'
import type { Translate } from '../../delivery/render/words.js'
import { crewBeside } from '../../timing/analysis/result.js'
import type { Gap } from '../../timing/model/reading.js'
import type { Mark, Row, Session } from '../../timing/model/snapshot.js'
import { classPlaceOf, placeOf } from '../../timing/rules/classified.js'
import { sportOf } from '../../timing/sports/sports.js'

export interface Column {
  /** Its heading in CSV, and its class in HTML. */
  readonly key: string
  readonly heading: string
  /** In em, enough for its longest value. live.css has a rule for each width below 10; wider ones share what is left. */
  readonly width: number
  /** On a narrow screen, the columns with the highest rank go first. */
  readonly rank: number
  /** Words are set to the left, figures to the right. */
  readonly words?: boolean
  /** Shown while still empty, because it is about to fill and the table should not jump then. */
  readonly awaited?: boolean
  text(row: Row): string
  /** For a spreadsheet, where that differs from the text. */
  value?(row: Row): string | number | null
  mark?(row: Row): Mark | 'record' | null
  /** The instant from which a page counts up in this cell. */
  since?(row: Row): number | null
}

export interface Setting {
  readonly session: Session
  readonly t: Translate
  /** The table is of one class, so that places and gaps are those in the class. */
  readonly inClass: boolean
}

type Shape = Omit<Column, 'key'>
/** One name may stand for a run of columns, such as the sectors. */
type Maker = (setting: Setting) => Shape | Shape[]

const TEN_HOURS_MS = 36_000_000

function count(heading: string, width: number, rank: number, value: (row: Row) => number | null): Shape {
  return { heading, width, rank, value, text: row => String(value(row) ?? '') }
}

function label(heading: string, width: number, rank: number, text: (row: Row) => string | null): Shape {
  return { heading, width, rank, words: true, text: row => text(row) ?? '' }
}

function distance({ session, t }: Setting, heading: string, rank: number, gap: (row: Row) => Gap | null): Shape {
  const text = (row: Row): string => printGap(gap(row), t, session.info.sport)
  // A leading plus would make a spreadsheet take the cell for a formula.
  return { heading, width: 5, rank, text, value: row => text(row).slice(1) }
}

function run(session: Session, length: (row: Row) => number, shape: (index: number) => Shape): Shape[] {
  const most = session.rows.reduce((longest, row) => Math.max(longest, length(row)), 0)
  return Array.from({ length: most }, (_, index) => shape(index))
}

function untimed({ info, bests }: Session): boolean {
  return sportOf(info).hasLaps && bests.lap === null && (info.status === 'waiting' || info.status === 'live')
}

const MAKERS = {
  position: ({ t, inClass, session }) =>
    count(t('Pos'), 2, 0, row => {
      if (!sportOf(session.info).hasLaps && row.totalMs === null) return null
      return inClass ? classPlaceOf(row) : placeOf(row)
    }),
  number: ({ t, session }) => ({
    ...label(t(sportOf(session.info).words.number), 2.5, 2, row => row.number),
    words: false,
  }),
  name: ({ t, session }) => label(t(sportOf(session.info).words.name), 10, 2, row => row.name),
  short_name: ({ t }) => label(t('Short'), 3, 0, row => row.shortName),
  state: ({ session }) => ({
    ...label('', 2, 0, row => printState(row, session.info)),
    awaited: true,
    value: row => (printState(row, session.info) === NOT_CLASSIFIED_SIGN ? 'not-classified' : row.state),
  }),
  remark: ({ t }) => ({ ...label(t('Remark'), 8, 6, row => printRemark(row, t)), value: row => row.remark }),
  drivers: ({ t }) => label(t('Crew'), 14, 9, crewBeside),
  team: ({ t, session }) => label(t(sportOf(session.info).words.team), 10, 8, row => row.team),
  make: ({ t }) => label(t('Make'), 7, 9, row => row.make),
  class: ({ t }) => label(t('Class'), 7, 4, row => row.class),
  class_position: ({ t }) => count(t('In class'), 3.5, 4, classPlaceOf),
  class_gap: setting => distance(setting, setting.t('Class gap'), 7, row => row.classGap),
  gained: ({ t }) => ({
    ...count(t('+/−'), 2.5, 6, row => row.gained),
    text: ({ gained }) => (gained === null ? '' : gained === 0 ? '–' : `${gained > 0 ? '▲' : '▼'}${Math.abs(gained)}`),
  }),
  grid: ({ t }) => count(t('Grid'), 2, 8, row => row.grid),
  laps: ({ t }) => count(t('Laps'), 2.5, 1, row => row.laps),
  total_time: ({ t, session }) => ({
    heading: t('Total'),
    width: session.rows.some(row => (row.totalMs ?? 0) >= TEN_HOURS_MS) ? 6 : 5.5,
    rank: 1,
    awaited: untimed(session),
    text: row => printResult(row.totalMs, session.info.sport),
  }),
  points: ({ t }) => ({
    heading: t('Points'),
    width: 4,
    rank: 0,
    text: ({ points }) => (points === null ? '' : t.number(points)),
    value: ({ points }) => points,
  }),
  added_time: ({ t }) => ({
    heading: t('Penalty'),
    width: 4,
    rank: 2,
    text: ({ addedMs }) => (addedMs ? `+${t.number(addedMs / 1000)} s` : ''),
    value: ({ addedMs }) => addedMs && addedMs / 1000,
  }),
  gap: setting => ({
    ...distance(setting, setting.t('Gap'), 0, row => (setting.inClass ? row.classGap : row.gap)),
    awaited: untimed(setting.session) || setting.session.bests.lap !== null,
  }),
  interval: setting => ({
    ...distance(setting, setting.t('Interval'), 3, row => (setting.inClass ? row.classInterval : row.interval)),
    awaited: untimed(setting.session) || setting.session.bests.lap !== null,
  }),
  sectors: ({ t, session }) =>
    run(
      session,
      row => row.sectors.length,
      index => ({
        heading: t('S{n}', { n: index + 1 }),
        width: 4,
        rank: 3,
        awaited: untimed(session) || !!session.bests.sectors[index],
        text: row => printSector(row.sectors[index]?.ms),
        mark: row => row.sectors[index]?.mark ?? null,
      }),
    ),
  last_lap: ({ t, session }) => ({
    heading: t('Last lap'),
    width: 5,
    rank: 2,
    awaited: untimed(session),
    text: row => printTime(row.lastLap.ms),
    mark: row => (row.record && row.lastLap.ms === row.bestLap.ms ? 'record' : row.lastLap.mark),
  }),
  best_lap: ({ t, session }) => ({
    heading: t('Best lap'),
    width: 5,
    rank: session.info.kind === 'race' ? 5 : 0,
    awaited: untimed(session) || (sportOf(session.info).hasLaps && session.bests.lap !== null),
    text: row => printTime(row.bestLap.ms),
    mark: row => (row.record ? 'record' : row.bestLap.mark === 'overall' ? 'overall' : null),
  }),
  ideal_lap: ({ t }) => ({ heading: t('Ideal lap'), width: 4.5, rank: 7, text: row => printTime(row.idealLapMs) }),
  parts: ({ t, session }) =>
    run(
      session,
      row => Math.max(row.partBests.length, session.info.part ?? 0),
      index => ({
        heading: t('Q{n}', { n: index + 1 }),
        width: 5,
        rank: 4,
        awaited: index < (session.info.part ?? 0),
        text: row => printTime(row.partBests[index]),
      }),
    ),
  speeds: ({ t, session }) =>
    run(
      session,
      row => row.speeds.length,
      index =>
        count(session.info.speedTraps[index] ?? t('V{n}', { n: index + 1 }), 3.5, 9, row => row.speeds[index] ?? null),
    ),
  tyre: ({ t }) => ({
    ...label(t('Tyre'), 3, 6, ({ tyre }) =>
      tyre ? `${tyre.compound.charAt(0).toUpperCase()} ${tyre.age ?? ''}`.trim() : null,
    ),
    value: row => row.tyre?.compound ?? null,
  }),
  stops: ({ t }) => ({ ...count(t('Stops'), 2.5, 1, row => row.stops), text: printStops }),
  pit_time: ({ t, session }) => ({
    heading: t('Pit lane'),
    width: 4,
    rank: 3,
    text: row => printTenths(row.pitMs),
    value: row => printTime(row.pitMs),
    since: row => (isOver(session.info) ? null : row.pitSince),
  }),
  stint: ({ t }) => count(t('Stint'), 2.5, 7, row => row.lapsSinceStop),
  run_time: ({ t, session }) => ({
    heading: t('Run'),
    width: 4,
    rank: 3,
    text: row => printResult(row.runMs, session.info.sport),
  }),
  penalty: ({ t }) => count(t('Penalties'), 4, 3, row => (row.penaltyMs === null ? null : row.penaltyMs / 1000)),
  splits: ({ t, session }) =>
    run(
      session,
      row => row.splits.length,
      index => ({
        heading: t('Control {n}', { n: index + 1 }),
        width: 5,
        rank: 7 + index / 1000,
        text: row => printResult(row.splits[index]?.ms, session.info.sport),
      }),
    ),
} satisfies Record<string, Maker>

export type ColumnName = keyof typeof MAKERS
export const COLUMN_NAMES = Object.keys(MAKERS) as readonly ColumnName[]

export function columnsNamed(name: ColumnName, setting: Setting): Column[] {
  const made: Shape | Shape[] = (MAKERS[name] as Maker)(setting)
  if (!Array.isArray(made)) return [{ key: name, ...made }]
  return made.map((shape, index) => ({ key: `${name.slice(0, -1)}_${index + 1}`, ...shape }))
}
