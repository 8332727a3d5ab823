/** A grid as it is painted on the track: pole on the left, and each second car a little behind. */
import type { Pages } from './pages.js'
import { GREY } from './pen.js'
import type { Slots } from './sheet.js'

const STAGGER = 10
const BETWEEN = 26
const [PLACE, NUMBER, TIME] = [26, 36, 50]
const NAME = { size: 9, bold: true }
const UNDER = { size: 7, colour: GREY }

export function drawSlots(pages: Pages, { slots }: Slots): void {
  const { pen } = pages
  const width = (pages.width - BETWEEN) / 2
  const room = width - PLACE - NUMBER - TIME - 8
  for (let first = 0; first < slots.length; first += 2) {
    const pair = slots.slice(first, first + 2)
    const heights = pair.map(({ name, under }) => pen.height(name, NAME, room) + pen.height(under, UNDER, room))
    const height = Math.max(18.7, ...heights) + 6
    pages.makeRoom(height + STAGGER)
    pair.forEach(({ place, number, name, under, time }, side) => {
      const [x, y] = [pages.left + side * (width + BETWEEN), pages.y + side * STAGGER]
      pen.doc.rect(x, y, PLACE, height).fill('#e4e4e4')
      pen.doc.lineWidth(0.6).rect(x, y, width, height).stroke('black')
      pen.write(place, { size: 9 }, x, y + 7, PLACE, 'center')
      const size = Math.min(12, (NUMBER - 5) / pen.width(number, { size: 1, bold: true }))
      pen.write(number, { size, bold: true }, x + PLACE, y + 12.3 - size * 0.58, NUMBER, 'center')
      const named = pen.write(name, NAME, x + PLACE + NUMBER, y + (under ? 3 : 7), room, 'left')
      pen.write(under, UNDER, x + PLACE + NUMBER, y + 3 + named, room, 'left')
      pen.write(time, { size: 8 }, x + width - TIME - 4, y + 7.6, TIME, 'right')
    })
    pages.y += height + 5
  }
  pages.y += STAGGER + 6
}
