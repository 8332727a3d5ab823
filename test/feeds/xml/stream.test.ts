import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import fc from 'fast-check'
import t from 'tap'
import { LIMITS } from '../../../lib/feeds/limits.js'
import { formatNamed, listen } from './listener.js'

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
const table = (number, more = '') => `<classification><car number="${number}"/>${more}</classification>`
const BUSY = `<!-- a note --><classification>
  <session name="Course à pied" flag="green"/><!-- another -->
  <car number="1" name="Driver Öne &amp; 二"/>
  <car number="2" name='a /> b'></car><?hint x?>
  <message id="1"><![CDATA[Cars <1> & 2]]></message>
</classification>`

t.test('a document is published at its last byte, wherever the chunks were cut', async t => {
  const whole = listen('xml').push(DECLARATION + BUSY)
  t.strictSame(whole.cars, [
    { number: '1', name: 'Driver Öne & 二' },
    { number: '2', name: 'a /> b' },
  ])
  t.equal(whole.readings[0].messages[0].text, 'Cars <1> & 2')
  for (const size of [1, 2, 3, 7, 64])
    t.strictSame(listen('xml').push(DECLARATION + BUSY, size).readings, whole.readings)
})

t.test('what is remembered of one document never misreads the next, wherever that was cut', async t => {
  const cars = last =>
    `\n <car number="1"/>\n <car number="2"/>\n <car number="3"/>\n <car number="4" name="Driver ${last}"/>`
  const document = last =>
    `<classification>${cars(last)}\n <message id="1">Green flag</message>\n <message id="2">Car ${last} has stopped at the hairpin</message></classification>`
  const truth = listen('xml').push(document('A') + document('B') + document('B')).readings
  const wrong = []
  for (let cut = 1; cut < document('B').length; cut++) {
    const feed = listen('xml').push(document('A')).push(document('B').slice(0, cut)).push(document('B').slice(cut))
    if (JSON.stringify(feed.push(document('B')).readings) !== JSON.stringify(truth)) wrong.push(cut)
  }
  t.strictSame(wrong, [])
})

t.test('documents follow one another with or without declarations and separators', async t => {
  const stream = `\ufeff${table(1)}${table(2)}\r\n\0${DECLARATION}${table(3)}|\x03\x02\ufeff${DECLARATION}${table(4)}`
  t.has(listen('xml').file(stream, 5), { tables: ['1', '2', '3', '4'], rejections: { length: 0 } })
})

t.test('a root that wraps the stream need never close', async t => {
  const feed = listen('xml').push(`${DECLARATION}<stream id="1">\n${table(1)}\n${table(2)}`, 3)
  t.strictSame(feed.tables, ['1', '2'])
  t.strictSame(feed.file('</stream>').rejections, [])
})

t.test('wherever a document is cut off, it is rejected once and the very next one is read', async t => {
  const bytes = Buffer.from(DECLARATION + BUSY)
  const wrong = []
  for (const next of [table(9), DECLARATION + table(9), BUSY]) {
    const { readings } = listen('xml').push(next)
    for (let cut = 1; cut < bytes.length; cut++) {
      const feed = listen('xml').push(Buffer.concat([bytes.subarray(0, cut), Buffer.from(next)]), (cut % 40) + 1)
      const inProlog = cut <= bytes.indexOf('<classification')
      const same = JSON.stringify(feed.readings) === JSON.stringify(readings)
      if (!same || (feed.rejections.length !== 1 && !inProlog)) wrong.push([cut, next.slice(0, 9), feed.rejections])
    }
  }
  t.strictSame(wrong, [])
})

t.test('a bad document is rejected with its place and cause, and the stream goes on', async t => {
  const cases = [
    [table(2, '\n<car number="3" team="A & B"/>'), /^document 2, line 2: a bare "&".*&amp;/],
    [table(2, '\n\n<message>A &B</message>'), /^document 2, line 3: a bare "&"/],
    [table(2, '<message>a</car>'), /"message" of line 1 is not closed/],
    [table(2, '<car number=3/>'), /malformed \(unquoted attribute value\)/],
    [table(2, '<car number="3" last_lap="1.34,1"/>'), /car 3: last_lap "1.34,1" is not a time. Write it as 1:34.100/],
    [table(2, '<car laps="3"/>'), /neither a number nor a name/],
    [table(2, `<car number="3" name="${'x'.repeat(501)}"/>`), /car 3: name "x+…" is longer than 500/],
    [table(2, '<a>'.repeat(40)), /nested more than 32/],
    [table(2, '<car number="3"/>'.repeat(LIMITS.cars)), /more than 5000 cars/],
    [table(2, '<a/>'.repeat(400_000)), /more than 400000 elements/],
    [table(2, `<a b="${'x'.repeat(LIMITS.documentBytes)}"/>`), /larger than 8 MB/],
    [`<classification><!--${'x'.repeat(LIMITS.documentBytes)}`, /larger than 8 MB/],
    [
      `<!DOCTYPE classification [<!ENTITY e "${table(8).replaceAll('"', "'")}">]>`.replace('</classification>', '') +
        table('&e;'),
      /never expanded/,
    ],
    ['<classification><entry no="1"/></classification>', /no car is at "car", but there is an element "entry"/],
    ['<resultspage><label/></resultspage>', /root is "resultspage".*--format orbits/],
    ['<standings/>', /root is "standings".*mapping file/],
    ['ber="7"/><car number="8"/></classification>', /does not begin an XML document/],
  ]
  for (const [bad, cause] of cases) {
    const feed = listen('xml').push(table(1) + bad + table(9), 4096)
    t.strictSame([feed.tables, feed.rejections.length], [['1', '9'], 1])
    t.match(feed.rejections[0], cause)
  }
})

t.test('a document that the connection leaves unfinished is rejected', async t => {
  const feed = listen('xml').file('<classification>\n<car number="1"/>').file(table(2))
  t.strictSame(feed.tables, ['2'])
  t.match(feed.rejections, [/^document 1, line 2: it is cut off/])
})

t.test('markup in a comment or in CDATA stays text', async t => {
  const feed = listen('xml').push(
    `<!-- ${table(5)} -->${table(1, '<message><![CDATA[<classification/> <?xml ]]></message><!-- <classification> -->')}`,
  )
  t.strictSame([feed.tables, feed.rejections], [['1'], []])
  t.equal(feed.readings[0].messages[0].text, '<classification/> <?xml')
})

t.test('each encoding is read as marked or declared, and bytes that do not fit are refused', async t => {
  const document = '<classification>\n<car number="1" name="Müller"/></classification>'
  const latin = Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${document}`, 'latin1')
  const inputs = [
    Buffer.concat([Buffer.from(DECLARATION + document), latin, Buffer.from(DECLARATION + document)]),
    Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${document}`, 'utf16le'),
    Buffer.from(`\ufeff${document}`, 'utf16le').swap16(),
  ]
  const names = inputs.flatMap(input =>
    listen('xml')
      .push(input, 1)
      .readings.map(({ cars }) => cars[0].name),
  )
  t.strictSame(names, Array(5).fill('Müller'))
  t.match(listen('xml').file(Buffer.from(document, 'latin1')).rejections, [/line 2: the text is not UTF-8/])
})

t.test('a car that is written as before is the same object, and lines are still counted', async t => {
  const document = (laps, last = '') =>
    `<classification>\n<session name="R"/>\n<car number="1" laps="${laps}"/>\n<car number="2"/>\n<car number="3"/>\n${last}</classification>`
  const feed = listen('xml')
    .push(document(1) + document(2))
    .push(document(2), 9)
    .push(document(2, '<car number="4" laps="x"/>'))
  const [first, second, third] = feed.readings.map(({ cars }) => cars)
  t.strictSame(
    second.map((car, row) => car === first[row]),
    [false, true, true],
  )
  t.strictSame(
    third.map((car, row) => car === second[row]),
    [true, true, true],
  )
  t.match(feed.rejections, [/^document 4, line 6: car 4: laps "x"/])
})

t.test('what is kept of a document does not hold on to the rest of it', async t => {
  setFlagsFromString('--expose-gc')
  const collect = runInNewContext('gc')
  const feed = listen('xml')
  collect()
  const before = process.memoryUsage().heapUsed
  for (let n = 0; n < 200; n++) {
    feed.push(table(1, `<car number="2" name="Driver-with-a-long-name-${n}" unused="${'x'.repeat(50_000)}"/>`))
  }
  collect()
  t.equal(feed.readings.length, 200)
  t.ok(process.memoryUsage().heapUsed - before < 3_000_000, 'the 10 MB that came in are gone')
})

t.test('long runs without a mark get through a few bytes at a time', async t => {
  const runs = ['<a b="', '<!--', '<![CDATA[<classification ', '<', '&'].map(opening => opening + 'x'.repeat(300_000))
  const feed = listen('xml').push(runs.map(run => `<classification>${run}${table(1)}`).join(''), 5)
  t.strictSame([feed.tables.length, feed.rejections.length], [5, 6])
})

t.test('whatever damage comes first, nothing is thrown and the next good document is read', async t => {
  const splinter = fc.constantFrom(
    ...'< > & " / <!-- --> <![CDATA[ ]]> <? ?> \0 \xff é <car <classification </classification> &#0; <a> ='.split(' '),
    '<?xml ',
    '<!DOCTYPE a [',
    '<classification>',
  )
  const edits = fc.array(fc.tuple(fc.nat(BUSY.length), fc.nat(12), splinter), { minLength: 1, maxLength: 6 })
  const property = fc.property(edits, fc.integer({ min: 1, max: 300 }), fc.boolean(), (edits, size, declared) => {
    const damaged = edits.reduce((text, [at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut), BUSY)
    const stream = Buffer.concat([
      Buffer.from(BUSY),
      Buffer.from(damaged, 'latin1'),
      Buffer.from((declared ? DECLARATION : '') + table(9)),
    ])
    return listen('xml').push(stream, size).tables.at(-1) === '9'
  })
  t.equal(fc.check(property, { seed: 7, numRuns: 3000 }).counterexample, null)
})

t.test('a dialect is recognised by its first document, also in a wrapper or joined halfway', async t => {
  const judge = text => formatNamed('xml').recognises(Buffer.from(text))
  const heads = [`<stream>${table(1)}`, `"/></classification>${table(1)}`, '<?xml ver', '<other></other>', 'a,b\n1,2\n']
  t.strictSame(heads.map(judge), [true, true, undefined, false, false])
})
