import t from 'tap'
import { printSheet } from '../../../lib/delivery/sheet/print.js'
import { type Sheet, sheetLanguage } from '../../../lib/delivery/sheet/sheet.js'
import { pagesOf } from '../../rig/pdf.js'

function sheetOf(names: readonly string[], more: Partial<Sheet> = {}): Sheet {
  const columns = [{ heading: 'Pos' }, { heading: 'Name', words: true }, { heading: 'Points' }]
  const rows = names.map((name, index) => [String(index + 1), name, `${index}.5`])
  return {
    language: 'en',
    event: 'Spring Meeting',
    about: 'Ring',
    title: 'Standings',
    status: 'Provisional result',
    issuedAt: Date.UTC(2026, 4, 3, 12, 21),
    utcOffsetMinutes: 120,
    blocks: [{ type: 'table', columns, groups: [{ rows }] }],
    signatures: ['Steward'],
    ...more,
  }
}

t.test('a long table has the head, its headings and a number on every page, and is signed on the last', async t => {
  const names = Array.from({ length: 150 }, (_, index) => `Driver ${index + 1}`)
  const pages = await pagesOf((await printSheet(sheetOf(names))).pdf)
  t.equal(pages.length, 3)
  pages.forEach((page, index) => {
    for (const text of ['Spring Meeting', 'Provisional result', '2026-05-03 14:21', 'Pos Name Points'])
      t.match(page, text)
    t.match(page, `Page ${index + 1} of 3`)
    t.equal(page.includes('Steward'), index === 2)
  })
  const rows = names.map((name, index) => `${index + 1} ${name} ${index}.5`)
  t.same(pages.join('\n').match(/^\d+ Driver.*/gm), rows)
})

t.test('the lines to sign never have a page to themselves', async t => {
  for (let count = 46; count < 58; count++) {
    const names = Array.from({ length: count }, (_, index) => `Driver ${index + 1}`)
    const pages = await pagesOf((await printSheet(sheetOf(names))).pdf)
    t.match(pages.at(-1), new RegExp(`Driver ${count} .*Steward`, 's'))
  }
})

t.test('Latin with any accent, Greek and Cyrillic are printed, and a long name wraps', async t => {
  const names = ['Łukasz Żółć-Őrs', 'Nguyễn Đức Thắng', 'Ștefan İğdır', 'Γιώργος Ψαράς', 'Їжак Фёдоров', 'Rene\u0301']
  const { pdf, unprintable } = await printSheet(sheetOf([...names, 'Wolfeschlegel '.repeat(30)]))
  const [page = ''] = await pagesOf(pdf)
  for (const name of names) t.match(page, name.normalize())
  t.equal(page.match(/Wolfeschlegel/g)?.length, 30)
  t.same(unprintable, [])
  t.notMatch(page, '□')
})

t.test('a letter that the font lacks is marked, explained and reported; a bad logo is left out', async t => {
  const { pdf, unprintable } = await printSheet(sheetOf(['小林 Kamui', 'דן'], { logo: Buffer.from('<svg/>') }))
  const [page] = await pagesOf(pdf)
  t.match(page, '1 □□ Kamui')
  t.match(page, '□ stands for a letter that cannot be printed here')
  t.same(unprintable, ['小林 Kamui', 'דן'])
})

t.test('a sheet is in English where the font lacks the language’s script', async t => {
  t.same(['ja', 'zh', 'pl', 'cs'].map(sheetLanguage), ['en', 'en', 'pl', 'cs'])
})
