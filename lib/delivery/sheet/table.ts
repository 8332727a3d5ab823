/** A table, over as many pages as it needs. Each page repeats its headings. */
import type { Pages } from './pages.js'
import { type Align, GREY, LEADING, type Pen, type Style } from './pen.js'
import type { Cell, Column, Group, Table } from './sheet.js'

const SPACE_AFTER = 10
const SIZE = 8
const EVEN_SIZE = 7
/** The rest are in ems. Type shrinks before a column of words gets narrower than this. */
const NARROWEST_WORDS = 11
const SIDE = 0.4
const ABOVE = 0.23
const UNDER_SIZE = 0.85
const SHADE = '#dddddd'
const HAIRLINE = '#bbbbbb'

interface Layout {
  readonly table: Table
  readonly size: number
  readonly widths: readonly number[]
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

function whole(cell: Cell | undefined): Exclude<Cell, string> {
  return typeof cell === 'object' ? cell : { text: cell ?? '' }
}

function alignOf({ words, centred }: Column): Align {
  return words ? 'left' : centred ? 'center' : 'right'
}

/** In ems. A heading may wrap between its words. */
function widthsWanted(pen: Pen, { columns, groups, even }: Table): number[] {
  const wanted = columns.map(({ heading }, index) => {
    let widest = Math.max(...heading.split(' ').map(word => pen.width(word, { size: 1, bold: true })))
    for (const row of groups.flatMap(group => group.rows)) {
      const { text, bold, under = '' } = whole(row[index])
      widest = Math.max(widest, pen.width(text, { size: 1, bold }), pen.width(under, { size: UNDER_SIZE }))
    }
    return widest + 2 * SIDE + 0.05
  })
  return even ? wanted.map((width, index) => (index === 0 ? width : Math.max(...wanted.slice(1)))) : wanted
}

function layOut({ pen, width }: Pages, table: Table): Layout {
  const wanted = widthsWanted(pen, table)
  const capped = (cap: number): number[] => wanted.map((ems, i) => (table.columns[i]?.words ? Math.min(ems, cap) : ems))
  const size = Math.min(table.even ? EVEN_SIZE : SIZE, width / sum(capped(NARROWEST_WORDS)))
  let cap = width / size
  while (cap > NARROWEST_WORDS && sum(capped(cap)) * size > width) cap = Math.max(NARROWEST_WORDS, cap - 0.25)
  const widths = capped(cap).map(ems => ems * size)
  const shares = table.columns.map(({ words }, index) => (table.even ? Math.sign(index) : words ? 4 : 1))
  const spare = (width - sum(widths)) / sum(shares)
  return { table, size, widths: widths.map((each, index) => each + spare * (shares[index] ?? 0)) }
}

function rowHeight(pen: Pen, { size, widths }: Layout, row: readonly Cell[]): number {
  const heights = widths.map((width, index) => {
    const { text, bold, under = '' } = whole(row[index])
    const room = width - 2 * SIDE * size
    return pen.height(text, { size, bold }, room) + pen.height(under, { size: size * UNDER_SIZE }, room)
  })
  return Math.max(size * LEADING, ...heights) + 2 * ABOVE * size
}

function drawRow(pages: Pages, { table, size, widths }: Layout, row: readonly Cell[], height: number): void {
  const { pen, y } = pages
  let left = pages.left
  table.columns.forEach((column, index) => {
    const { text, bold, struck, shaded, under = '' } = whole(row[index])
    const width = widths[index] ?? 0
    const [x, top, room, align] = [left + SIDE * size, y + ABOVE * size, width - 2 * SIDE * size, alignOf(column)]
    if (shaded) pen.doc.rect(left, y + 0.3, width, height - 0.3).fill(SHADE)
    if (table.even && index > 0) pen.line([left, y], [left, y + height], 0.25, HAIRLINE)
    const first = pen.write(text, { size, bold }, x, top, room, align)
    pen.write(under, { size: size * UNDER_SIZE, colour: GREY }, x, top + first, room, align)
    if (struck) {
      const length = Math.min(room, pen.width(text, { size, bold }))
      const from = x + (room - length) * { left: 0, center: 0.5, right: 1 }[align]
      pen.line([from, top + size * 0.58], [from + length, top + size * 0.58], 0.6)
    }
    left += width
  })
  pages.y += height
}

/** Gives its height, and the means to draw it. */
function bandOf(pages: Pages, { heading = '', aside = '' }: Group, size: number): [number, () => void] {
  const { pen, left, width } = pages
  const style: Style = { size, bold: true }
  const asideWidth = Math.min(width / 2, pen.width(aside, { size }) + 1)
  const [side, room] = [SIDE * size, width - asideWidth - 3 * SIDE * size]
  const height = Math.max(pen.height(heading, style, room), pen.height(aside, { size }, asideWidth))
  const draw = (): void => {
    if (height === 0) return
    pen.doc.rect(left, pages.y + 0.4, width, height + 4.6).fill('#ececec')
    pen.write(heading, style, left + side, pages.y + 2.7, room, 'left')
    pen.write(aside, { size }, left + width - side - asideWidth, pages.y + 2.7, asideWidth, 'right')
    pages.y += height + 5
  }
  return [height && height + 5, draw]
}

/** `after` is the height of what must share a page with its last row. */
export function drawTable(pages: Pages, table: Table, after: number): void {
  const { pen, left, width } = pages
  const layout = layOut(pages, table)
  const headings = table.columns.map(({ heading }) => ({ text: heading, bold: true }))
  const headHeight = rowHeight(pen, layout, headings)
  const drawHead = (): void => {
    pages.y += pen.write(table.heading ?? '', { size: 9.5, bold: true }, left, pages.y, width, 'left', 2) + 1
    drawRow(pages, layout, headings, headHeight)
    pages.rule(0.7)
  }
  table.groups.forEach((group, index) => {
    const [bandHeight, drawBand] = bandOf(pages, group, layout.size)
    const heights = group.rows.map(row => rowHeight(pen, layout, row))
    // An even table is read as a whole, so it is not split if a page can hold it.
    const together = table.even && sum(heights) + 50 < pages.depth ? heights : heights.slice(0, 3)
    const opening = bandHeight + sum(together)
    if (index === 0) pages.makeRoom(opening + headHeight + 24)
    const turns = index > 0 && !pages.fits(opening)
    if (turns) pages.turn()
    if (turns || index === 0) drawHead()
    drawBand()
    group.rows.forEach((row, place) => {
      const height = heights[place] ?? 0
      const isLast = group === table.groups.at(-1) && place === group.rows.length - 1
      if (!pages.fits(height + (isLast && after ? after + SPACE_AFTER : 0))) {
        pages.turn()
        drawHead()
        drawBand()
      }
      drawRow(pages, layout, row, height)
      pages.rule(0.25, HAIRLINE)
    })
  })
  pages.y += SPACE_AFTER
}
