import { readFileSync } from 'node:fs'
import t from 'tap'
import { describeUnknown } from '../../../lib/feeds/mapping/describe.js'
import { mappedFormat } from '../../../lib/feeds/mapping/formats.js'
import { projectPath } from '../../rig/needs.js'
import { listen, mapped } from '../xml/listener.js'

const SMALLEST = 'version: 1\nformat: xml\ndocument: heat\ncars:\n  each: kart\n  number: no\n'

t.test('the example in docs/integrator/mapping.md reads as the page says', async t => {
  const page = readFileSync(projectPath('docs/integrator/mapping.md'), 'utf8')
  const block = language => new RegExp(`\`\`\`${language}\n([^\`]+)`).exec(page)[1]
  t.strictSame(listen(await mapped(block('yaml'))).file(block('xml')).readings, [
    {
      session: { name: 'Final A', kind: 'race', flag: 'green' },
      cars: [
        { number: '07', position: 1, name: 'Driver Seven', laps: 12, bestLapMs: 45_123, sectors: [20_100, 25_300] },
      ],
    },
  ])
})

t.test('a fault in a mapping is refused with its line and key', async t => {
  const cases = [
    [`${SMALLEST}  lapz: laps\n`, /line 7, cars\.lapz: there is no such key\. Use one of each, number/],
    [`${SMALLEST}sesion:\n  name: x\n`, /line 7, sesion: there is no such key/],
    [`${SMALLEST}  laps: { form: x }\n`, /line 7, cars\.laps\.form: there is no such key/],
    [`${SMALLEST}  laps:\n`, /line 7, cars\.laps: it is empty/],
    [`${SMALLEST}  laps: a//b\n`, /line 7, cars\.laps: "a\/\/b" is not a path/],
    [`${SMALLEST}  laps: lap_*\n`, /holds only one value/],
    [
      `${SMALLEST}  state: { from: s, values: { B: box } }\n`,
      /line 7, cars\.state\.values\.B: "box" is not one of running/,
    ],
    [`${SMALLEST}  best_lap: { from: b, unit: days }\n`, /cars\.best_lap\.unit: use one of s, cs, ms/],
    [`${SMALLEST}  name: { from: n, find: "(" }\n`, /cars\.name\.find: Invalid regular expression/],
    [`${SMALLEST}  number: again\n`, /line 7, cars\.number: this key is given twice/],
    [SMALLEST.replace('  number: no\n', ''), /line 4, cars: "number" is missing/],
    [SMALLEST.replace('document: heat\n', ''), /name the element that is one document/],
    [`${SMALLEST.replace('version: 1', 'version: 2')}novelty: x\n`, /version 2 is newer/],
    [SMALLEST.replace('version: 1\n', ''), /"version" is missing/],
    ['', /line 1: keys and values belong here/],
  ]
  for (const [yaml, message] of cases) await t.rejects(mapped(yaml), { message })
  await t.rejects(mappedFormat('nowhere.yaml'), { message: /nowhere\.yaml cannot be read/ })
})

t.test('a mapping reads the same with a byte-order mark, Windows line ends and capitals', async t => {
  const format = await mapped(`\ufeff${SMALLEST.toUpperCase().replaceAll('\n', '\r\n')}`)
  t.strictSame(listen(format).file('<heat><kart no="007"/></heat>').tables, ['007'])
})

t.test('a root whose name is used again inside is one document', async t => {
  const format = await mapped(SMALLEST.replace('each: kart', 'each: heat/kart'))
  const feed = listen(format).push('<heat><heat><kart no="1"/></heat><heat><kart no="2"/></heat></heat>'.repeat(2), 5)
  t.strictSame([feed.tables, feed.rejections], [['1 2', '1 2'], []])
})

t.test('a path that finds no number in any car is refused, not read as cars without numbers', async t => {
  const feed = listen(await mapped(`${SMALLEST}  name: name\n`)).file('<heat><kart nr="1" name="A"/></heat>')
  t.match(feed.rejections, [/no car has a "no"/])
})

t.test('an unknown dialect is described, with a starting mapping that reads it', async t => {
  const karts =
    '<k kart="12" pos="1"><who name="A"/><laps>3</laps></k><k kart="07" pos="2"><who name="B"/><laps>2</laps></k>'
  const heat = `<heat><info track="x"/><field>${karts}</field></heat>`
  const inputs = [
    [`<?xml version="1.0"?>\n<!-- <a> -->${heat}`, /root <heat>, in which each <k> holds kart, pos, who\/name, laps/],
    [`${heat}${heat}<heat><fi`, /root <heat>/],
    [`<feed>${heat}${heat}`, /root <heat>/],
    [
      'Heat 3\nKart #: id;Pos;Name;Laps;Fuel\n12;1;A;3;ok\n07;2;B;2;low\n',
      /CSV with the headings Kart #: id, Pos, Name/,
    ],
  ]
  for (const [input, found] of inputs) {
    const description = describeUnknown(Buffer.from(input))
    t.match(description, found)
    t.strictSame(listen(await mapped(description.split('\n\n')[1])).file(input).cars, [
      { number: '12', position: 1, name: 'A', laps: 3 },
      { number: '07', position: 2, name: 'B', laps: 2 },
    ])
  }
  t.match(describeUnknown(Buffer.from([0, 1, 2, 255])), /neither XML nor CSV/)
})
