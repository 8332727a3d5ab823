import { gunzipSync } from 'node:zlib'
import t from 'tap'
import { group, piecesOf, textOf } from '../../../lib/delivery/render/parts.js'
import { patchBetween } from '../../../lib/delivery/render/patch.js'
import { Rendition } from '../../../lib/delivery/render/rendition.js'

const rows = Array.from({ length: 3000 }, (_, index) => ({
  id: `r${index}`,
  html: `<p id="r${index}">"Öhlins" \\ 🏁 ${index}</p>`,
  lean: index % 2 ? `<p id="r${index}"></p>` : undefined,
}))
const long = group('outer', '<div id="outer">', [group('inner', '<div id="inner">', rows, '</div>'), rows[0]], '</div>')

t.test('a long part comes in pieces that make its text, and its patch', async t => {
  const pieces = piecesOf(long, part => part.html)
  t.ok(pieces.length > 1)
  t.equal(pieces.join(''), long.html)
  t.same(JSON.parse(patchBetween(undefined, [long, rows[1]])), [long, rows[1]].map(textOf))
})

t.test('a large answer has the same body after it has been compressed', async t => {
  const rendition = new Rendition(
    piecesOf(long, part => part.html),
    {},
  )
  t.equal(gunzipSync(rendition.gzipped).toString(), long.html)
  t.equal(rendition.body.toString(), long.html)
  t.has(rendition, { length: Buffer.byteLength(long.html), etag: new Rendition(long.html, {}).etag })
})
