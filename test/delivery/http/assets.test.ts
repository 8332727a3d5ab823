import { parse } from 'acorn'
import t from 'tap'
import { assets } from '../../../lib/delivery/render/assets.js'
import { renderPage } from '../../../lib/delivery/render/page.js'

const served = ending =>
  [...assets].filter(([name]) => name.endsWith(ending)).map(([name, { rendition }]) => [name, String(rendition.body)])

t.test('every script parses as ES5 as it is served, htmx and the inline one too', async t => {
  const site = { base: '', epoch: '', columns: {}, menu: [] }
  const live = { subject: { view: { name: 'table' }, query: {} }, version: 1, staleSince: undefined }
  const page = renderPage({ site, path: '/', template: 'problem', query: {}, page: {}, context: { title: '' }, live })
  const scripts = [...served('.js'), ['inline', /<script>(.+?)<\/script>/.exec(String(page.body))[1]]]
  t.ok(scripts.some(([name]) => name === 'htmx.js'))
  for (const [name, text] of scripts) t.doesNotThrow(() => parse(text, { ecmaVersion: 5 }), name)
})

t.test("a viewer's styles use grid and custom properties only behind @supports", async t => {
  for (const [name, text] of served('.css').filter(([name]) => !/^(desk|relay)/.test(name))) {
    const plain = text.replace(/@supports[^{]*\{(?:[^{}]*\{(?:[^{}]*\{[^{}]*\})*[^{}]*\})*[^{}]*\}/g, '')
    t.same(plain.match(/display: *(inline-)?grid|var\(--/g), null, name)
  }
})
