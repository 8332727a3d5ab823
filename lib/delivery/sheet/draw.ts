/** A sheet as a PDF. This is the only way to PDFKit, and only the printing thread takes it. */
import { buffer } from 'node:stream/consumers'
import PDFDocument from 'pdfkit'
import { type Translate, wordsIn } from '../render/words.js'
import { Pages } from './pages.js'
import { GREY, Pen, REGULAR, STAND_IN } from './pen.js'
import type { Printed } from './print.js'
import type { Notes, Sheet } from './sheet.js'
import { drawSlots } from './slots.js'
import { drawTable } from './table.js'

const NOTE = { size: 8 }
const SIGNING_HEIGHT = 54
const SIGNING_GAP = 22

function drawNotes(pages: Pages, { lines }: Notes, after: number): void {
  const { pen, left, width } = pages
  for (const [index, line] of lines.entries()) {
    pages.makeRoom(pen.height(line, NOTE, width) + (index === lines.length - 1 && after ? after + 10 : 0))
    pages.y += pen.write(line, NOTE, left, pages.y, width, 'left') + 2
  }
  pages.y += 8
}

function drawSignatures(pages: Pages, signatures: readonly string[], t: Translate): void {
  if (signatures.length === 0) return
  const { pen } = pages
  pages.makeRoom(SIGNING_HEIGHT)
  const width = (pages.width + SIGNING_GAP) / Math.max(3, signatures.length) - SIGNING_GAP
  const y = pages.y + 30
  signatures.forEach((role, index) => {
    const x = pages.left + index * (width + SIGNING_GAP)
    pen.line([x, y], [x + width, y], 0.6)
    const height = pen.write(role, { size: 8, bold: true }, x, y + 3, width, 'left', 2)
    pen.write(t('Signature and time'), { size: 7, colour: GREY }, x, y + 3 + height, width, 'left', 1)
  })
}

export async function drawSheet(sheet: Sheet): Promise<Printed> {
  const t = wordsIn(sheet.language)
  const doc = new PDFDocument({
    autoFirstPage: false,
    bufferPages: true,
    font: REGULAR,
    lang: sheet.language,
    displayTitle: true,
    info: { Title: sheet.title, Subject: sheet.event, Creator: 'Livetiming', CreationDate: new Date(sheet.issuedAt) },
  })
  const pen = new Pen(doc)
  const pages = new Pages(pen, sheet, t)
  for (const block of sheet.blocks) {
    // Nobody should sign a page with nothing on it.
    const after = block === sheet.blocks.at(-1) && sheet.signatures.length > 0 ? SIGNING_HEIGHT : 0
    if (block.type === 'table') drawTable(pages, block, after)
    else if (block.type === 'slots') drawSlots(pages, block)
    else drawNotes(pages, block, after)
  }
  drawSignatures(pages, sheet.signatures, t)
  const note = t('{sign} stands for a letter that cannot be printed here. The website has it.', { sign: STAND_IN })
  pages.finish(pen.unprintable.size > 0 ? note : '')
  doc.end()
  return { pdf: await buffer(doc), unprintable: [...pen.unprintable] }
}
