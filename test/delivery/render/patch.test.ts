import fc from 'fast-check'
import t from 'tap'
import { fragmentBetween, group, textOf } from '../../../lib/delivery/render/parts.js'
import { NO_CHANGE, patchBetween } from '../../../lib/delivery/render/patch.js'
import { applyPatch } from '../../../lib/rehearsal/crowd/forms.js'

const row = (place, key, ...cells) => ({
  id: `r${place}`,
  key,
  html: `<tr id="r${place}" data-car="${key}">${cells.map(cell => `<td class="of this column">${cell}</td>`).join('')}</tr>`,
})
const viewOf = (title, cars) => [
  { id: 'title', html: `<h1 id="title">${title}</h1>` },
  group(
    'table',
    '<table id="table">',
    cars.map(([key, ...cells], index) => row(index + 1, key, ...cells)),
    '</table>',
  ),
]
const whole = parts => parts.map(textOf).join('')
/** As it arrives: half a surrogate pair does not survive UTF-8. */
const sent = patch => Buffer.from(patch).toString()

t.test('a patch gives the same text and the same fragment as the parts do', async t => {
  const cell = fc.oneof(fc.constantFrom('1:34.100', '1:34.2', '', '😀', '😁'), fc.string({ unit: 'grapheme' }))
  const cars = fc.uniqueArray(fc.tuple(fc.constantFrom(...'1234'), cell, cell, cell), { selector: ([key]) => key })
  const view = fc.tuple(cell, cars).map(([title, field]) => viewOf(title, field))
  const holds = fc.property(view, view, (before, after) => {
    const { text, fragment } = applyPatch(whole(before), sent(patchBetween(before, after)))
    return text === whole(after) && fragment === fragmentBetween(before, after)
  })
  t.doesNotThrow(() => fc.assert(holds, { seed: 1, numRuns: 1000 }))
})

t.test('it holds what changed, and an overtake names the rows that were there', async t => {
  const [a, b] = [
    ['7', 'A long name of one driver', '1:34.100'],
    ['8', 'Somebody else altogether', '1:35.200'],
  ]
  const before = viewOf('Race', [a, b])
  const sentIn = after =>
    JSON.parse(patchBetween(before, after))
      .flat()
      .filter(step => typeof step === 'string')
  t.equal(patchBetween(before, viewOf('Race', [a, b])), NO_CHANGE)
  t.same(sentIn(viewOf('Race', [a, b.with(2, '1:35.987')])), ['987'])
  t.same(sentIn(viewOf('Race', [b, a])), ['1', '2'])
})

t.test('the whole view replaces any text, and an edit takes only its own', async t => {
  const [before, after] = [viewOf('Race', []), viewOf('Sprint', [])]
  t.equal(applyPatch('anything', patchBetween(undefined, after)).text, whole(after))
  t.throws(() => applyPatch(whole(after), patchBetween(before, after)), /another text/)
})

t.test('what script keeps by itself is left out, inside a group too', async t => {
  const clocked = (time, lap) => [
    group(
      'g',
      '<div id="g">',
      [{ id: 'c', html: `<b id="c">${time}</b>`, lean: '<b id="c"></b>' }, row(1, '7', lap)],
      '</div>',
    ),
  ]
  t.equal(patchBetween(clocked('0:01', 1), clocked('0:02', 1)), NO_CHANGE)
  const patch = patchBetween(clocked('0:01', 1), clocked('10:02', 2))
  t.equal(applyPatch(whole(clocked('0:01', 1)), patch).text, whole(clocked('10:02', 2)))
})
