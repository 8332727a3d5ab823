import { readFileSync } from 'node:fs'
import t from 'tap'
import { parse } from 'yaml'
import { projectFile } from '../../lib/base/project-files.js'
import { LANGUAGES, type Wording, wordFiles } from '../../lib/delivery/render/words.js'
import { faultsOf } from './faults.js'
import { bareWords, projectSources, textsIn } from './texts.js'

const sources = projectSources()
const { texts, hidden } = textsIn(sources)

t.test('every text can be found', async t => {
  t.same(hidden, [], 't() takes a literal, a choice of literals, a TABLE_OF_NAMES[key] or one of a sport’s words')
  t.same(bareWords(sources), [], 'no template writes a word of its own')
})

for (const language of LANGUAGES.slice(1)) {
  t.test(`views/words/${language} has every text, and no other`, async t => {
    t.same(faultsOf(language, wordFiles(language), new Set(texts.keys())), [])
  })
}

t.test('the API’s description offers every language', async t => {
  const { components } = parse(readFileSync(projectFile('views/api/openapi.yaml'), 'utf8'), { maxAliasCount: -1 })
  t.same(components.parameters.lang.schema.enum, LANGUAGES)
})

t.test('texts are found in calls, choices, tables and templates', async t => {
  const found = textsIn([
    ['a.ts', "export const NAMES = { a: 'Red', b: 'Green' }; scene.t(x ? 'Yes' : 'No'); other('Never')"],
    ['b.ts', 't(NAMES[key]); t(sportOf(info).words.team)'],
    ['c.njk', "{% for x in [t('Map')] %}{{ t('In' if x else 'Out') }}{% endfor %}"],
    ['d.ts', 't(heading)'],
  ])
  t.same([...found.texts.keys()], ['Yes', 'No', 'Red', 'Green', 'Team', 'Club', 'Map', 'In', 'Out'])
  t.same(found.hidden, ['d.ts'])
  t.same(bareWords([['e.njk', '<p title="Hello">{{ t("Lap") }} again</p>']]), ['e.njk: Hello', 'e.njk: again'])
})

t.test('each kind of fault in a file is named', async t => {
  const stops = '{n} stop|{n} stops'
  const faults = (language: string, english: string, wording: Wording) =>
    faultsOf(language, [['a', { [english]: wording }]], new Set([english])).join()
  t.match(faults('de', 'Lap {lap}', 'Runde {runde}'), /other placeholders/)
  t.match(faults('de', 'Lap', ''), /empty/)
  t.match(faults('pl', stops, { one: '{n} postój', other: '{n} postoju' }), /"few".*"many"/)
  t.match(faults('de', stops, { one: 'ein Stopp', few: '{n} Stopps', other: '{n} Stopps' }), /^[^,]*no form "few"$/)
  t.match(faults('fr', stops, { one: 'un arrêt', other: '{n} arrêts' }), /other placeholders/, 'it also serves 0')
  t.equal(faults('ja', stops, '{n}回'), '')
  const files: ReturnType<typeof wordFiles> = [
    ['a', { Old: 'Alt', Lap: 'Runde' }],
    ['b', { Lap: 'Runde' }],
  ]
  t.same(faultsOf('de', files, new Set(['Lap', 'New'])), [
    'a: "Old" is on no page',
    'b: "Lap" is there twice',
    '"New" is missing',
  ])
})
