/** A car's table as parts, so that a new lap costs one row: to hold, and to send. */
import { LRUCache } from 'lru-cache'
import { group, type Part } from '../../delivery/render/parts.js'
import { escaped, render } from '../../delivery/render/templates.js'
import type { Scene } from '../../delivery/render/view.js'
import { MARK_SIGNS } from '../table/index.js'
import type { Cell, Table } from './tables.js'

export interface Placing {
  readonly id: string
  /** Whose table it is. */
  readonly key: string
  /** Where new rows come, if they do. */
  readonly grows?: 'top' | 'bottom'
}

const LEAST_ROOM = 16
/** Enough for 150 cars of a 24-hour race. */
const MOST_ROWS_HELD = 80_000

/** Each table's latest rows. Few rows hold words, so all languages and versions share nearly all of them. */
const rendered: LRUCache<string, readonly Part[]> = new LRUCache({
  maxSize: MOST_ROWS_HELD,
  sizeCalculation: rows => rows.length + LEAST_ROOM,
})
/** By a table's id, for every car. */
const hidden: Map<string, Part[]> = new Map()

/** A fragment can only replace an element, so hidden rows wait for those to come. Their number doubles as they run out. */
function hiddenRows(id: string, count: number): readonly Part[] {
  const room = Math.max(LEAST_ROOM, 2 ** Math.ceil(Math.log2(count)))
  const rows = hidden.get(id) ?? []
  while (rows.length < room) {
    const rowId = `${id}-${rows.length + 1}`
    rows.push({ id: rowId, html: `<tr id="${rowId}" hidden></tr>` })
  }
  hidden.set(id, rows)
  return rows.slice(0, room)
}

/** Not by a template: the pages of a 24-hour race's cars have 100,000 rows between them. */
function cellOf(cell: Cell, columnClasses: string | undefined): string {
  const { text, mark } = typeof cell === 'string' ? { text: cell, mark: null } : cell
  const classes = mark ?? columnClasses
  return `<td${classes ? ` class="${classes}"` : ''}>${mark ? `<i>${MARK_SIGNS[mark]}</i>` : ''}${escaped(text)}</td>`
}

export function carTablePart({ site, session }: Scene, table: Table, { id, key, grows }: Placing): Part {
  const { title, columns } = table
  const lines = grows === 'top' ? table.lines.toReversed() : table.lines
  const whose = JSON.stringify([site.base, session.info.id, id, key])
  const known = rendered.get(whose)
  const slots = hiddenRows(id, lines.length)
  const rows = lines.map((cells, index): Part => {
    const rowId = (slots[index] as Part).id
    // Joined, it is one string. Added up, it would keep each of its pieces.
    const html = [`<tr id="${rowId}">`, ...cells.map((cell, at) => cellOf(cell, columns[at]?.classes)), '</tr>'].join(
      '',
    )
    return known?.[index]?.html === html ? known[index] : { id: rowId, html }
  })
  rendered.set(whose, rows)
  const parts = [...rows, ...(grows ? slots.slice(rows.length) : [])]
  const open = render('car/table', { id, title, columns })
  return group(id, open, grows === 'top' ? parts.reverse() : parts, '</tbody></table></div></section>')
}
