/** The classification, overall or by class. Its figures are printed by the live table's own columns. */

import { NOT_CLASSIFIED_SIGN, printSpeed, printTime, STATE_SIGNS } from '../../../delivery/render/printing.js'
import type { Translate } from '../../../delivery/render/words.js'
import type { Block, Cell, Column, Group, Table } from '../../../delivery/sheet/sheet.js'
import { byClass, crewOf, decisionsOf, fastestAmong } from '../../../timing/analysis/result.js'
import type { Bests, Row, Session, SessionInfo } from '../../../timing/model/snapshot.js'
import { bestOf } from '../../../timing/rules/lap-records.js'
import type { Measure } from '../../../timing/sports/sport.js'
import { measureOf, sportOf } from '../../../timing/sports/sports.js'
import { type ColumnName, columnsNamed } from '../../table/index.js'
import { outcomeOf } from '../facts.js'
import { type DecisionLine, decisionLines, originLines, printShare } from './wording.js'

interface ResultColumn extends Column {
  cell(row: Row): Cell
}

const FIGURES: Readonly<Record<Measure, readonly ColumnName[]>> = {
  distance: ['points', 'laps', 'total_time', 'added_time', 'gap', 'interval', 'best_lap'],
  'best-lap': ['parts', 'best_lap', 'gap', 'interval', 'laps'],
  result: ['run_time', 'penalty', 'total_time', 'gap', 'remark'],
}
/** A car that is not classified has none of these. */
const PLACINGS: readonly ColumnName[] = ['gap', 'interval']
const DECIDED = '*'

function signOf(row: Row): string {
  const outcome = outcomeOf(row)
  return outcome ? STATE_SIGNS[outcome] : row.classified ? '' : NOT_CLASSIFIED_SIGN
}

function resultColumns(session: Session, t: Translate, inClass: boolean): ResultColumn[] {
  const { info, rows } = session
  const { words, hasLaps } = sportOf(info)
  const decided = new Set(decisionsOf(session).map(({ row }) => row))
  const figures = (name: ColumnName, bold = false): ResultColumn[] =>
    columnsNamed(name, { session, t, inClass }).map(column => ({
      heading: column.heading,
      words: column.words,
      cell: row => ({ text: row.classified || !PLACINGS.includes(name) ? column.text(row) : '', bold }),
    }))
  const nameOf = (row: Row): Cell => {
    const { name, members } = crewOf(row)
    const under = [members, hasLaps && row.team !== name && row.team, row.make].filter(Boolean).join(' · ')
    return { text: decided.has(row) ? `${name} ${DECIDED}` : name, under }
  }
  const bestOn: ResultColumn = { heading: t('Lap'), cell: row => String(row.bestLap.lap ?? '') }
  const measure = measureOf(info)
  const all: ResultColumn[] = [
    ...figures('position', true),
    ...figures('number', true),
    { heading: t(words.name), words: true, cell: nameOf },
    ...(hasLaps ? [] : figures('team')),
    ...(inClass || byClass(rows).size < 2 ? [] : [...figures('class'), ...figures('class_position')]),
    ...FIGURES[measure].flatMap(name => [
      ...figures(name, name === (measure === 'best-lap' ? 'best_lap' : 'total_time')),
      ...(name === 'best_lap' ? [bestOn] : []),
    ]),
    { heading: '', cell: signOf },
  ]
  const isFilled = (cell: Cell): boolean => (typeof cell === 'string' ? cell : cell.text + (cell.under ?? '')) !== ''
  return all.filter((column, index) => index === 0 || rows.some(row => isFilled(column.cell(row))))
}

function fastestLaps(session: Session, t: Translate): Table[] {
  const { words, hasLaps } = sportOf(session.info)
  const classes = [...byClass(session.rows)].filter(([name], _, all) => name !== null && all.length > 1)
  const holders = [
    [t('All'), session.bests.lap] as const,
    ...classes.map(([name, rows]) => [name ?? '', fastestAmong(session, rows)] as const),
  ]
  const noteOn = ({ number, ms }: NonNullable<Bests['lap']>): string => {
    const record = session.rows.some(row => row.record && row.number === number && bestOf(row) === ms)
    return [printSpeed(session.terms?.metres, ms, t), record && t('Lap record')].filter(Boolean).join(', ')
  }
  const noted = holders.some(([, best]) => best && noteOn(best))
  const rows = holders.flatMap(([name, best]) =>
    best
      ? [
          [
            name,
            best.number,
            best.name ?? '',
            printTime(best.ms),
            String(best.lap ?? ''),
            ...(noted ? [noteOn(best)] : []),
          ],
        ]
      : [],
  )
  const columns = [
    { heading: t('Class'), words: true },
    { heading: t(words.number) },
    { heading: t(words.name), words: true },
    { heading: t('Time') },
    { heading: t('Lap') },
    ...(noted ? [{ heading: t('Note'), words: true }] : []),
  ]
  const from = classes.length > 0 ? 0 : 1
  const groups = [{ rows: rows.map(row => row.slice(from)) }]
  return hasLaps && rows.length > 0
    ? [{ type: 'table', heading: t(words.best), columns: columns.slice(from), groups }]
    : []
}

export function decisionTable(lines: readonly DecisionLine[], info: SessionInfo, t: Translate, sign = ''): Table[] {
  const { words } = sportOf(info)
  const columns = [
    { heading: t(words.number) },
    ...[t(words.name), t('Decision'), t('Reason')].map(heading => ({ heading, words: true })),
  ]
  const rows = lines.map(({ number, name, what, reason }) => [{ text: number, bold: true }, name, what, reason])
  const heading = `${sign} ${t('Penalties and decisions')}`.trim()
  return rows.length > 0 ? [{ type: 'table', heading, columns, groups: [{ rows }] }] : []
}

export function classificationBlocks(session: Session, t: Translate, classes: boolean): Block[] {
  const { info, rows } = session
  const inClass = (classes || info.rankedByClass) && rows.some(row => row.class !== null)
  const columns = resultColumns(session, t, inClass)
  const groupsOf = (name: string | undefined, members: readonly Row[]): Group[] => {
    const cellsOf = (classified: boolean): Cell[][] =>
      members.filter(row => row.classified === classified).map(row => columns.map(column => column.cell(row)))
    const rest = [name, t('Not classified')].filter(Boolean).join(' · ')
    return [
      { heading: name, rows: cellsOf(true) },
      { heading: rest, rows: cellsOf(false) },
    ].filter(group => group.rows.length > 0)
  }
  const groups = inClass
    ? [...byClass(rows)].flatMap(([name, members]) => groupsOf(name ?? '–', members))
    : groupsOf(undefined, rows)
  const notes = [...originLines(session, t), printShare(session, t)].filter(Boolean)
  return [
    { type: 'table', columns: columns.map(({ heading, words }) => ({ heading, words })), groups },
    ...(notes.length > 0 ? [{ type: 'notes' as const, lines: notes }] : []),
    ...fastestLaps(session, t),
    ...decisionTable(decisionLines(session, t), info, t, DECIDED),
  ]
}
