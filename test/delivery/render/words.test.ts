import t from 'tap'
import { languageAmong, languageName, signsOf, translator, wordsIn } from '../../../lib/delivery/render/words.js'

const STOPS = '{n} stop|{n} stops'

t.test('a plural takes the form that its language gives the number', async t => {
  const forms = { one: '{n} postój', few: '{n} postoje', many: '{n} postojów', other: '{n} postoju' }
  const polish = translator('pl', new Map([[STOPS, forms]]))
  t.same(
    [1, 2, 5, 22, 1.5].map(n => polish(STOPS, { n })),
    ['1 postój', '2 postoje', '5 postojów', '22 postoje', '1,5 postoju'],
  )
  t.same(
    [0, 1, 2].map(n => wordsIn('en')(STOPS, { n })),
    ['0 stops', '1 stop', '2 stops'],
  )
})

t.test('a language may give forms where English needs none', async t => {
  const czech = translator('cs', new Map([['{laps} laps', { few: '{laps} kola', other: '{laps} kol' }]]))
  t.same([czech('{laps} laps', { laps: 3 }), czech('{laps} laps', { laps: 38 })], ['3 kola', '38 kol'])
})

t.test('numbers take the decimal sign, and texts such as lap times stay', async t => {
  const german = wordsIn('de')
  t.same([german.number(21.5), german.number(3, 1), german.number(1204)], ['21,5', '3,0', '1204'])
  t.equal(german('{a} {b}', { a: 12.5, b: '1:34.100' }), '12,5 1:34.100')
  t.same(signsOf('fi'), { decimal: ',', separator: ';' })
  t.same(signsOf('ja'), { decimal: '.', separator: ',' })
})

t.test('a regional tag finds its language, which has a name of its own', async t => {
  t.equal(languageAmong(['tlh', 'DE-ch', 'en']), 'de')
  t.equal(languageAmong(['*']), undefined)
  t.same(['de', 'fr', 'zh'].map(languageName), ['Deutsch', 'Français', '中文'])
})
