/** What every page of a sheet has: its head, its foot, and the room between them. */
import { trackDate, trackTime } from '../../timing/model/track-time.js'
import type { Translate } from '../render/words.js'
import { GREY, type Pen } from './pen.js'
import type { Sheet } from './sheet.js'

const MARGIN = 36
const FOOT = 44
const STATUS_WIDTH = 132
const LOGO: [number, number] = [84, 46]
const RED = '#b00020'

export class Pages {
  readonly pen: Pen
  readonly left: number = MARGIN
  /** How far down the page is filled. */
  y = 0
  #top = 0
  readonly #sheet: Sheet
  readonly #t: Translate
  readonly #logo: string | undefined

  constructor(pen: Pen, sheet: Sheet, t: Translate) {
    this.pen = pen
    this.#sheet = sheet
    this.#t = t
    // PDFKit embeds an image only once if it is given as text.
    this.#logo = sheet.logo && `data:image/*;base64,${Buffer.from(sheet.logo).toString('base64')}`
    this.turn()
  }

  get width(): number {
    return this.pen.doc.page.width - 2 * MARGIN
  }

  /** The room on an empty page. */
  get depth(): number {
    return this.pen.doc.page.height - FOOT - this.#top
  }

  fits(height: number): boolean {
    return this.y + height <= this.#top + this.depth
  }

  makeRoom(height: number): void {
    if (!this.fits(height) && this.y > this.#top) this.turn()
  }

  rule(weight: number, colour?: string): void {
    this.pen.line([this.left, this.y], [this.left + this.width, this.y], weight, colour)
  }

  turn(): void {
    const { pen } = this
    const { club = '', event, about, title, status, issue, landscape } = this.#sheet
    pen.doc.addPage({ size: 'A4', layout: landscape ? 'landscape' : 'portrait', margin: 0 })
    const { width } = this
    if (this.#logo) pen.doc.image(this.#logo, MARGIN, MARGIN, { fit: LOGO, align: 'center', valign: 'center' })
    const indent = this.#logo ? LOGO[0] + 10 : 0
    const [x, room] = [MARGIN + indent, width - indent - STATUS_WIDTH - 12]
    let y = MARGIN
    y += pen.write(club, { size: 8.5, colour: GREY }, x, y, room, 'left', 2)
    y += pen.write(event, { size: 14, bold: true }, x, y, room, 'left', 3) + 1
    y += pen.write(about, { size: 9 }, x, y, room, 'left', 2)

    const box = MARGIN + width - STATUS_WIDTH
    const boxed = (text: string, top: number, size: number, bold = false): number =>
      pen.write(text, { size, bold }, box + 4, top, STATUS_WIDTH - 8, 'center', 3)
    let below = MARGIN + 6
    below += boxed(status, below, 10, true) + 2
    if (issue !== undefined) below += boxed(this.#t('Issue {number}', { number: issue }), below, 8.5)
    below += boxed(this.#issued(), below, 8.5) + 6
    pen.doc
      .lineWidth(1)
      .rect(box, MARGIN, STATUS_WIDTH, below - MARGIN)
      .stroke('black')

    this.y = Math.max(y, below, this.#logo ? MARGIN + LOGO[1] : 0) + 7
    this.y += pen.write(title, { size: 12.5, bold: true }, MARGIN, this.y, width, 'left', 3) + 4
    this.rule(1.4)
    this.y += 6
    this.#top = this.y
  }

  /** Once the number of pages is known. The stamp lies in the margin, so that it moves and hides nothing. */
  finish(note: string): void {
    const { pen, width } = this
    const { title, stamp } = this.#sheet
    const { count } = pen.doc.bufferedPageRange()
    const small = { size: 7, colour: GREY }
    for (let page = 1; page <= count; page++) {
      pen.doc.switchToPage(page - 1)
      this.y = pen.doc.page.height - FOOT + 6
      this.rule(0.4)
      pen.write(title, small, MARGIN, this.y + 3, width - 100, 'left', 1)
      pen.write(this.#t('Page {page} of {pages}', { page, pages: count }), small, MARGIN, this.y + 3, width, 'right')
      pen.write(note, { size: 7, bold: true }, MARGIN, this.y + 12, width, 'left', 1)
      if (!stamp) continue
      pen.doc.rect(MARGIN, 14, width, 18).fill(RED)
      pen.write(stamp, { size: 11, bold: true, colour: 'white' }, MARGIN, 16.5, width, 'center', 1)
      pen.doc.save().opacity(0.3)
      pen.line([MARGIN, this.y], [MARGIN + width, MARGIN], 3, RED)
      pen.doc.restore()
    }
  }

  #issued(): string {
    const { issuedAt, utcOffsetMinutes: offset } = this.#sheet
    return `${trackDate(issuedAt, offset)} ${trackTime(issuedAt, offset).slice(0, 5)}${offset === null ? ' UTC' : ''}`
  }
}
