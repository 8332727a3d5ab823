import { readFileSync } from 'node:fs'
import t from 'tap'
import { linksIn } from '../../rig/crawl.js'
import { table } from '../../rig/feed.js'
import { needs, sharedPath } from '../../rig/needs.js'
import { startNode } from '../../rig/node.js'

const navigation = html => linksIn(/<header.*?<\/nav>/s.exec(html)[0])
const node = await startNode(t, [
  '--silence',
  '3600',
  '--config',
  `${t.testdir({ 'two.yaml': 'channels:\n  club: {}\n' })}/two.yaml`,
])
const page = async path => (await node.get(path, { Accept: 'text/html' })).text()

t.test('an error page keeps language, theme, delay and channel', async t => {
  for (const path of ['/nowhere?', '/sessions/none-such?', '/?columns=nonsense&']) {
    const html = await page(`/channels/club${path}lang=de&theme=light&delay=45`)
    t.match(html, '<html lang="de" class="light', path)
    t.ok(navigation(html).includes('/channels/club/?delay=45&lang=de&theme=light'), path)
  }
  t.ok(navigation(await page('/?delay=soon&theme=light')).includes('/?theme=light'), 'but for the one at fault')
})

t.test('a shared link names the session and the event, and a channel can go on a home screen', async t => {
  await node.push(table(['1'], 3, { name: 'Heat 2', event: 'Spring Cup' }))
  t.match(await page('/'), '<meta property="og:title" content="Heat 2 · Spring Cup">')
  t.match(await page('/ticker'), '<title>Ticker · Heat 2 · Spring Cup')
  const manifest = await node.json(/rel="manifest" href="([^"]*)"/.exec(await page('/channels/club/?delay=5'))[1])
  t.equal(manifest.start_url, '/channels/club/')
  t.equal((await node.get(manifest.icons[0].src)).headers.get('content-type'), 'image/png')
})

t.test('yellow is judged within the class', async t => {
  const car = (number, name, laps) => ({ number, class: name, laps })
  const standings = async () => [...(await page('/')).matchAll(/<tr id="r\d+" class="(\w+)"/g)].map(([, name]) => name)
  await node.push(table([car('1', 'GT', 9), car('2', 'GT', 8), car('3', 'Cup', 6), car('4', 'Cup', 6)]))
  t.same(await standings(), ['lead', 'behind', 'lead', 'lead'])
  await node.push(table([car('1', 'GT', 9), car('2', 'GT', 8), car('3', 'Cup', 7), car('4', 'Cup', 6)]))
  t.same(await standings(), ['lead', 'behind', 'lead', 'behind'])
})

t.test('a sport without laps offers no map, charts, column sets or pits', needs('shared'), async t => {
  t.ok(navigation(await page('/')).includes('/map'))
  await node.push(readFileSync(sharedPath('feeds/iof-xml/ResultList1.xml')))
  const html = await page('/')
  t.same(
    navigation(html).filter(href => /map|charts/.test(href)),
    [],
  )
  t.notMatch(html, /data-set=|PIT/)
})
