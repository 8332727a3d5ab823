/** Sets text in the sheets' font, and keeps account of what that font cannot print. */
import { createRequire } from 'node:module'
import { type Font, openSync } from 'fontkit'

export interface Style {
  readonly size: number
  readonly bold?: boolean
  readonly colour?: string
}

export type Align = 'left' | 'center' | 'right'

export const STAND_IN = '□'
export const GREY = '#444444'
/** A line's height, as a share of the font's size. */
export const LEADING = 1.164

const { resolve } = createRequire(import.meta.url)
export const REGULAR: string = resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf')
const BOLD = resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf')
const FACES = [REGULAR, BOLD].map(path => openSync(path) as Font)
/** The font has these, but PDFKit would set their words in the wrong order. */
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Nko}]/u
/** More than this is cut with an ellipsis, so that no row outgrows a page. */
const MOST_LINES = 14

export class Pen {
  readonly doc: PDFKit.PDFDocument
  /** The texts in which a letter had to be stood in for. */
  readonly unprintable: Set<string> = new Set()

  constructor(doc: PDFKit.PDFDocument) {
    this.doc = doc
  }

  width(text: string, style: Style): number {
    return this.#styled(style).widthOfString(this.#printable(text))
  }

  height(text: string, style: Style, width: number, lines: number = MOST_LINES): number {
    const line = style.size * LEADING
    if (this.width(text, style) <= width) return text ? line : 0
    return Math.min(lines * line, this.doc.heightOfString(this.#printable(text), { width }))
  }

  /** From the top left of a box, in which it wraps. Gives the height that it took. */
  write(text: string, style: Style, x: number, y: number, width: number, align: Align, lines = MOST_LINES): number {
    if (!text) return 0
    const spare = width - this.width(text, style)
    const height = this.height(text, style, width, lines)
    const printable = this.#printable(text)
    this.doc.fillColor(style.colour ?? 'black')
    if (spare < 0) this.doc.text(printable, x, y, { width, height: height + 1, align, ellipsis: true })
    else this.doc.text(printable, x + spare * { left: 0, center: 0.5, right: 1 }[align], y, { lineBreak: false })
    return height
  }

  line(from: readonly [number, number], to: readonly [number, number], weight: number, colour = 'black'): void {
    this.doc
      .moveTo(...from)
      .lineTo(...to)
      .lineWidth(weight)
      .stroke(colour)
  }

  #styled({ size, bold }: Style): PDFKit.PDFDocument {
    // By path: under a second name, PDFKit would read the document's first font again at every call.
    return this.doc.font(bold ? BOLD : REGULAR).fontSize(size)
  }

  #printable(text: string): string {
    if (/^[ -~]*$/.test(text)) return text
    return text
      .normalize()
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .replace(/[^ -~]/gu, letter => {
        const known = FACES.every(face => face.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0))
        if (known && !RIGHT_TO_LEFT.test(letter)) return letter
        this.unprintable.add(text)
        return STAND_IN
      })
  }
}
