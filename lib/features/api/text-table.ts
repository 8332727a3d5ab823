/** Tables for a terminal. */

import { printFlag, printProgress } from '../../delivery/render/banner.js'
import { printResult, printTimeOfDay, sessionTitle } from '../../delivery/render/printing.js'
import type { Scene } from '../../delivery/render/view.js'
import { sportOf } from '../../timing/sports/sports.js'
import type { ColumnName } from '../table/index.js'
import { chosenClass, columnNamesOf, columnsOf, fastestShown, isChosen, rowsOf } from '../table/index.js'

export const TEXT_TYPE = 'text/plain; charset=utf-8'

/** These would push a table past the width of a terminal; `columns=` brings them back. */
const SPARED: readonly ColumnName[] = [
  'short_name',
  'team',
  'drivers',
  'gained',
  'class_gap',
  'ideal_lap',
  'tyre',
  'stint',
  'pit_time',
]
const MAX_CELL = 28

/** A feed's text must not be able to steer the reader's terminal. */
function harmless(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ')
}

/** `words` says which columns are set to the left. */
export function alignColumns(lines: readonly (readonly string[])[], words: readonly boolean[]): string {
  const cells = lines.map(line =>
    line.map(cell => harmless(cell.length > MAX_CELL ? `${cell.slice(0, MAX_CELL - 1)}…` : cell)),
  )
  const widths = words.map((_, index) => cells.reduce((widest, line) => Math.max(widest, line[index]?.length ?? 0), 0))
  const pad = (cell: string, index: number): string => cell[words[index] ? 'padEnd' : 'padStart'](widths[index] ?? 0)
  return cells.map(line => `${line.map(pad).join('  ').trimEnd()}\n`).join('')
}

export function tableText(scene: Scene): string {
  const { session, silentSince, staleSince, t } = scene
  const { info } = session
  if (session.rows.length === 0) return `${t('Waiting for the timekeeper.')}\n`
  const names = columnNamesOf(scene).filter(name => isChosen(scene) || !SPARED.includes(name))
  const columns = columnsOf(scene, names)
  const className = chosenClass(scene)
  const head = [
    [
      info.event,
      sessionTitle(info, t),
      className && `${t('Class')} ${className}`,
      printFlag(info, t),
      printProgress(info, t),
    ]
      .filter(Boolean)
      .join(' · '),
    silentSince && t('No word from the timekeeper since {time}.', { time: printTimeOfDay(silentSince, info) }),
    staleSince && t('This server has had no updates since {time}.', { time: printTimeOfDay(staleSince, info) }),
  ]
  const lap = fastestShown(scene)
  const best = lap && [lap.number, lap.name, printResult(lap.ms, info.sport)].filter(Boolean)
  const foot = [best && `${t(sportOf(info).words.best)}: ${best.join('  ')}`]
  const paragraph = (lines: readonly unknown[]): string =>
    lines.flatMap(line => (line ? `${harmless(String(line))}\n` : [])).join('')
  const table = alignColumns(
    [columns.map(column => column.heading), ...rowsOf(scene).map(row => columns.map(column => column.text(row)))],
    columns.map(column => !!column.words),
  )
  return [paragraph(head), table, paragraph(foot)].filter(Boolean).join('\n')
}
