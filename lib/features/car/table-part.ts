/** A car's table as parts, so that a new lap costs one row: to render, and to send. */
import { LRUCache } from 'lru-cache'
import { group, type Part } from '../../delivery/render/parts.js'
import { escaped, render } from '../../delivery/render/templates.js'
import type { Scene } from '../../delivery/render/view.js'
import { same } from '../../timing/model/same.js'
import { MARK_SIGNS } from '../table/index.js'
import type { Cell, Table } from './tables.js'

export interface Placing {
  readonly id: string
  /** Whose table it is. */
  readonly key: string
  /** Where new rows come, if they do. */
  readonly grows?: 'top' | 'bottom'
}

interface Rendered {
  readonly facts: unknown
  readonly part: Part
}

const LEAST_ROOM = 16
/** Enough for sixty cars of a 24-hour race, in a few languages. */
const MOST_ROWS_HELD = 100_000

const rendered: LRUCache<string, readonly Rendered[]> = new LRUCache({
  maxSize: MOST_ROWS_HELD,
  sizeCalculation: rows => rows.length + LEAST_ROOM,
})

/** A fragment can only replace an element, so hidden rows wait for those to come. Their number doubles as they run out. */
function spareRows(id: string, count: number): Part[] {
  const room = Math.max(LEAST_ROOM, 2 ** Math.ceil(Math.log2(count)))
  return Array.from({ length: room - count }, (_, index) => {
    const rowId = `${id}-${count + index + 1}`
    return { id: rowId, html: `<tr id="${rowId}" hidden></tr>` }
  })
}

/** Not by a template: the pages of a 24-hour race's cars have 100,000 rows between them. */
function cellOf(cell: Cell, columnClasses: string | undefined): string {
  const { text, mark } = typeof cell === 'string' ? { text: cell, mark: null } : cell
  const classes = mark ?? columnClasses
  return `<td${classes ? ` class="${classes}"` : ''}>${mark ? `<i>${MARK_SIGNS[mark]}</i>` : ''}${escaped(text)}</td>`
}

export function carTablePart({ site, session, query }: Scene, table: Table, { id, key, grows }: Placing): Part {
  const { title, columns } = table
  const { kind, sport } = session.info
  const layout = JSON.stringify([site.base, session.info.id, kind, sport, query.lang, id, key, columns])
  const known = rendered.get(layout)
  const rows = (grows === 'top' ? table.rows.toReversed() : table.rows).map(({ facts, cells }, index): Rendered => {
    const old = known?.[index]
    if (old && same(old.facts, facts)) return old
    const rowId = `${id}-${index + 1}`
    const html = `<tr id="${rowId}">${cells()
      .map((cell, at) => cellOf(cell, columns[at]?.classes))
      .join('')}</tr>`
    return { facts, part: { id: rowId, html } }
  })
  rendered.set(layout, rows)
  const parts = [...rows.map(row => row.part), ...(grows ? spareRows(id, rows.length) : [])]
  const open = render('car/table', { id, title, columns })
  return group(id, open, grows === 'top' ? parts.reverse() : parts, '</tbody></table></div></section>')
}
