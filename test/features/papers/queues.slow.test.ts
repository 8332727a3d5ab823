import t from 'tap'
import { printSheet } from '../../../lib/delivery/sheet/print.js'

const SHEET = {
  ...{ language: 'en', event: 'Spring Meeting', about: 'Ring', title: 'Standings', status: '' },
  ...{ issuedAt: 0, utcOffsetMinutes: 0, blocks: [], signatures: [] },
}

t.test('the stewards do not wait behind viewers, even when viewers are turned away', async t => {
  const order = []
  const print = reader =>
    printSheet(SHEET, reader).then(
      () => order.push(reader),
      error => order.push(`${reader} ${error.status}`),
    )
  await Promise.all([...Array(36).fill('viewers'), 'stewards'].map(print))
  t.ok(order.includes('viewers 429'))
  t.ok(order.slice(0, -16).includes('stewards'))
})
