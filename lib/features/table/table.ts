/** The timing table as parts. A row's id is its place, so that an overtake is just two rows that changed. */

import { memo, rowMemo } from '../../delivery/render/memo.js'
import { group, type Part } from '../../delivery/render/parts.js'
import { isOver, printState, sessionTitle } from '../../delivery/render/printing.js'
import { render } from '../../delivery/render/templates.js'
import type { Scene } from '../../delivery/render/view.js'
import { classesOf } from '../../timing/analysis/result.js'
import type { Mark, Row } from '../../timing/model/snapshot.js'
import { classPlaceOf } from '../../timing/rules/classified.js'
import { PADDING } from './breakpoints.js'
import type { Column } from './columns.js'
import { columnSetsOf, fitOf } from './fit.js'
import { chosenClass, classStem, columnsOf, rowsOf } from './layout.js'
import { type Standing, standingsIn } from './standing.js'

export const MARK_SIGNS: Readonly<Record<Mark | 'record', string>> = { record: '✦', personal: '•', overall: '◆' }
const BEHIND_SIGN = '○'
/** In em. A table so narrow leaves most of a desktop over. */
const ROOMY_UP_TO = 68
const LINKED: ReadonlySet<string> = new Set(['name', 'short_name'])

export interface TableOptions {
  /** For a page with more than one table. */
  readonly id?: string
  readonly rows?: readonly Row[]
  readonly columns?: readonly Column[]
  /** Where a car's name leads: by default to its live page, and with `null` nowhere. */
  readonly link?: ((row: Row) => string) | null
  /** Show every column, whatever the screen. */
  readonly unabridged?: boolean
  /** Give a phone the column sets. The page must say which is chosen, as live.njk does. */
  readonly sets?: boolean
}

interface Rendered {
  readonly standing: Standing
  readonly html: string
  /** At the place where it was last shown. */
  part?: Part
}

const renderedIn: (layout: string) => WeakMap<Row, Rendered> = rowMemo()

export function tablePart(scene: Scene, options: TableOptions = {}): Part {
  const { site, session, query, t } = scene
  const { id = 'timing', rows = rowsOf(scene), columns = columnsOf(scene), unabridged = false } = options
  const { link = (row: Row): string => `${site.base}/cars/${encodeURIComponent(row.key.toWellFormed())}` } = options
  const { cutOff, sport, rankedByClass, kind } = session.info
  const fit = fitOf(scene, columns)
  const [screens, sets] = [unabridged ? [] : fit.screens, options.sets ? columnSetsOf(scene, columns) : []]
  const classes = fit.names.map((name, index) => {
    const inSets = sets.length > 0 ? fit.setClasses[index] : ''
    return `${name}${screens[index] ? ` from${screens[index]}` : ''}${inSets}`
  })
  const offPhone = (key: string): Column | undefined =>
    columns.find((each, index) => each.key === key && screens[index])
  const classNames = classesOf(session)
  const stem = columns.some(column => column.key === 'class') ? classStem(classNames) : ''
  const byClass = !query.class && classNames.length > 1
  const bestLap = kind === 'race' ? undefined : offPhone('best_lap')
  const [stateNoted, classNoted] = [offPhone('state'), offPhone('class')]
  const layout = JSON.stringify([
    [site.base, query.lang, !!query.class, byClass, rankedByClass, sport, cutOff, !link, isOver(session.info)],
    [classNames, kind, columns.map(column => column.key), classes],
  ])
  const known: WeakMap<Row, Rendered> = options.link ? new WeakMap() : renderedIn(layout)

  const signsOf = (row: Row, standing: Standing): string =>
    (printState(row, session.info) || (standing === 'behind' ? BEHIND_SIGN : '')) + (row.corrected ? '✎' : '')
  const placeInClass = (row: Row): string => {
    const n = classPlaceOf(row)
    return [!rankedByClass && n && t('P{n}', { n }), row.class?.slice(stem.length)].filter(Boolean).join(' · ')
  }
  const lapsDone = ({ laps: n }: Row): string => (offPhone('laps') && n ? t('{n} lap|{n} laps', { n }) : '')
  /** A second, smaller line for what a phone has no column for. */
  const noteOf = ({ key }: Column, row: Row, standing: Standing): string | undefined => {
    if (key === 'gap') return (bestLap ?? offPhone('added_time'))?.text(row)
    if (key !== 'name') return undefined
    const detail = classNoted ? placeInClass(row) : (offPhone('team') && row.team) || lapsDone(row)
    return [stateNoted && signsOf(row, standing), detail].filter(Boolean).join(' ')
  }
  const renderRow = (row: Row, standing: Standing): string => {
    const cells = columns.map((column, index) => {
      const mark = column.mark?.(row)
      const whole = column.text(row) || (column.key === 'short_name' ? row.number : '')
      const text =
        column.key === 'class' ? whole.slice(stem.length) : column.key === 'state' ? signsOf(row, standing) : whole
      return {
        classes: mark ? `${classes[index]} ${mark}` : classes[index],
        text,
        note: noteOf(column, row, standing),
        since: column.since?.(row),
        sign: mark && MARK_SIGNS[mark],
        href: text && link && LINKED.has(column.key) && link(row),
        colour: column.key === 'position' && row.colour,
      }
    })
    const rivals = byClass && classNames.indexOf(row.class ?? '') + 1
    return render('table/row', { key: row.key, standing, rivals, cutOff: row.position === cutOff, cells })
  }

  const standingOf = standingsIn(session)
  const prefix = options.id ? `${id}-` : 'r'
  const children = rows.map((row, index) => {
    const standing = standingOf(row)
    let own = known.get(row)
    if (own?.standing !== standing) {
      own = { standing, html: renderRow(row, standing) }
      known.set(row, own)
    }
    const rowId = `${prefix}${index + 1}`
    if (own.part?.id !== rowId) own.part = { id: rowId, key: row.key, html: `<tr id="${rowId}" ${own.html}</tr>` }
    return own.part
  })
  const headings = columns.map((column, index) => ({
    text: column.heading,
    note: column.key === 'gap' && bestLap?.heading,
    classes: `${classes[index]} e${Math.round(column.width * 10)}`,
  }))
  const empty =
    rows.length === 0 && (session.rows.length === 0 ? t('Waiting for the timekeeper.') : t('Nobody is in this class.'))
  const roomy = link && columns.reduce((sum, { width }) => sum + width + PADDING, 0) <= ROOMY_UP_TO
  const kinds = [roomy && 'roomy', link && !unabridged && 'starry', ...sets.map(set => `has-${set.key}`)]
    .filter(Boolean)
    .join(' ')
  const head = { id, headings, kinds, empty, caption: sessionTitle(session.info, t), className: chosenClass(scene) }
  const open = memo(scene, `${id} head`, [JSON.stringify(head)], () => render('table/head', { ...head, t }))
  return group(id, open, children, empty ? '</div>' : '</tbody></table></div>')
}
