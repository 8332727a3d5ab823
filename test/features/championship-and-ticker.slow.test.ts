import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { SaxesParser } from 'saxes'
import t from 'tap'
import { sceneOf } from '../../lib/delivery/render/view.js'
import { readSeason } from '../../lib/features/championship/files/season-file.js'
import { Scorer } from '../../lib/features/championship/scoring/scorer.js'
import { tickerPage } from '../../lib/features/ticker/page.js'
import { classificationXml } from '../../lib/rehearsal/classification-xml.js'
import { openArchive } from '../../lib/store/archive/archive.js'
import { DESKTOP, scrollsSideways, startBrowser, violations } from '../rig/browser.js'
import { needs } from '../rig/needs.js'
import { run, scratch, startNode } from '../rig/node.js'
import { race } from '../rig/race.js'
import { until } from '../rig/until.js'
import { storyDocuments } from '../rig/view.js'

const SITE = { base: '/channels/cup', epoch: 'e', columns: {} }
const MARKUP = '<b>Rain</b> & "thunder" ]]>'

const story = race({ utcOffsetMinutes: 120 })
  .laps('7', 2, '1:30')
  .laps('8', 2, '1:31')
  .act({ type: 'post', text: 'Welcome', pinned: true }, 'Writer One')
  .act({ type: 'post', text: MARKUP, pinned: false }, 'Writer One')
  .wait('10')
  .car('8', { state: 'retired', name: 'Driver\x018' })
  .read({ messages: [{ id: '1', text: 'Car 8 stopped', time: '14:03:10' }] })
  .act({ type: 'edit', post: 'action-1', revision: 1, text: 'Welcome back' })
  .snapshot()

function answer(path, query = {}) {
  const document: { data?; text? } & (typeof storyDocuments)[0] = storyDocuments.find(each => each.path === path)
  return (document.data ?? document.text)(sceneOf(SITE, document, story, query))
}

t.test('the ticker has pinned posts first, then the newest, each with its lap and the time at the track', async t => {
  const { items } = answer('/api/v1/ticker')
  t.same(
    items.slice(0, 3).map(({ type, time, lap }) => [type, time, lap]),
    [
      ['post', '14:03:02', 3],
      ['retirement', '14:03:12', 3],
      ['post', '14:03:02', 3],
    ],
  )
  t.same(
    answer('/api/v1/ticker', { events: 'off' }).items.map(item => item.text),
    ['Welcome back', MARKUP],
  )
  const html = tickerPage.parts(sceneOf(SITE, tickerPage, story, { events: 'off' }))[1].html
  t.match(html, /Welcome back.*&lt;b&gt;Rain/s)
  t.notMatch(html, 'retires')
  t.match(answer('/api/v1/messages').messages, [{ text: 'Car 8 stopped', time: '14:03:10', cars: ['8'] }])
})

t.test('the Atom feed is well formed whatever is posted, and dates an edit', async t => {
  const texts: Record<string, string[]> = {}
  let text = ''
  const parser = new SaxesParser({ xmlns: true })
  parser.on('text', each => {
    text = each
  })
  parser.on('closetag', ({ local }) => {
    texts[local] = [...(texts[local] ?? []), text]
  })
  parser.write(answer('/ticker.atom')).close()
  t.same(texts.content.slice(0, 3), ['Driver8 (8) retires.', MARKUP, 'Welcome back'])
  t.equal(new Set(texts.id).size, texts.entry.length + 1)
  t.same([texts.published[2], texts.updated[3]], ['2026-05-03T12:03:02.000Z', '2026-05-03T12:03:12.000Z'])
})

function seasonFile() {
  const folder = scratch()
  const rows = ['1,1,Driver One,Red,Aster,10', '1,2,Driver Two,Blue,Aster,7', '1,3,=Driver Three,Blue,Boreal,4']
  writeFileSync(join(folder, 'results.csv'), `round,position,driver,team,make,points\n${rows.join('\n')}`)
  writeFileSync(
    join(folder, 'season.yaml'),
    'name: Cup\npoints: [10, 6, 4]\nrounds: 3\ncalendar: [Hill, Harbour]\nresults: results.csv',
  )
  return join(folder, 'season.yaml')
}

t.test('standings prints a table, JSON or CSV, and doubts go to standard error', async t => {
  const season = seasonFile()
  const [table, json, csv, lost] = await Promise.all([
    ...['table', 'json', 'csv'].map(output => run(['standings', season, '--output', output])),
    run(['standings', 'lost.yaml']),
  ])
  t.match(table, {
    code: 0,
    stdout: /^Cup · Standings after round 1 of 3\n.*1 {2}Driver One +10 +1 {2}can win/s,
    stderr: /line 3: Driver Two has 7/,
  })
  t.match(JSON.parse(json.stdout).drivers[1], { position: 2, name: 'Driver Two', points: 6 })
  t.match(
    csv.stdout,
    /^table,position,name,points\r\ndriver,1,Driver One,10\r\n.*'=Driver Three.*make,2,Boreal,4\r\n$/s,
  )
  t.match(lost, { code: 1, stderr: 'The season file lost.yaml cannot be read (ENOENT).\n' })
})

t.test('an archived race goes on counting, with its corrections', async t => {
  const [season, data] = [seasonFile(), scratch()]
  const archive = await openArchive(join(data, 'archive'))
  const { session } = race({ event: 'Harbour' })
    .car('2', { name: 'Driver Two' })
    .car('1', { name: 'Driver One' })
    .laps('2', 2, '1:30')
    .laps('1', 2, '1:31')
    .act({ type: 'end' })
    .snapshot()
  const scorer = new Scorer(readSeason(season).season, archive)
  const points = () => scorer.with().drivers.map(each => each.points)
  t.same(points(), [10, 6, 4])
  await archive.keep(session)
  t.same(points(), [16, 16, 4])
  await archive.amend({ type: 'disqualify', car: '2', id: 'a', author: 'operator', session: session.info.id }, 1)
  t.same(points(), [20, 6, 4])
  t.match((await run(['standings', season, '--data', data])).stdout, /round 2 of 3 · provisional.*Driver One +20/s)
})

t.test('the championship follows the race in a browser, and both pages suit everyone', needs('chromium'), async t => {
  const [node, bare, open] = await Promise.all([
    startNode(t, ['--season', seasonFile()]),
    startNode(t),
    startBrowser(t),
  ])
  const session = { name: 'Race', event: 'Harbour', kind: 'race', flag: 'green' } as const
  const push = (...names) =>
    node.push(
      classificationXml({
        session,
        cars: names.map((name, index) => ({ number: String(name.length), name, position: index + 1, laps: 2 })),
      }),
    )
  await push('Driver One', 'Driver Three', '<i>Stranger</i>')
  const page = await open(`${node.url}/championship`, DESKTOP)
  t.match(await page.innerText('#season'), /Provisional.*Round 2 of 3 · If the race ended now.*<i>Stranger<\/i>/is)
  await until('the operator to be told', () => node.output.stderr.includes('The season does not know <i>Stranger</i>'))

  await push('Driver Three', '<i>Stranger</i>', 'Driver Two.')
  await until('a new leader', async () => /Driver Three.*14/s.test(await page.innerText('#drivers-1')))
  const followed = await page.innerText('.tables')
  await page.reload()
  t.equal(followed, await page.innerText('.tables'), 'what was swapped in equals a fresh load')
  t.match(await node.json('/api/v1/championship'), {
    provisional: true,
    drivers: [{ points: 14, gained: 2, title: 'possible' }],
  })
  t.equal((await bare.get('/api/v1/championship')).status, 404)

  await page.setViewportSize({ width: 320, height: 640 })
  const urls = ['/championship', '/championship?theme=light&lang=de', '/ticker?theme=light'].map(
    path => node.url + path,
  )
  for (const url of [...urls, `${bare.url}/championship`]) {
    await page.goto(url)
    t.same([await violations(page), await scrollsSideways(page), page.errors], [[], false, []], url)
  }
  t.match(await page.innerText('#season'), 'No championship has been set up')
  t.notMatch(await page.innerText('main'), /--season|yaml|file/i, 'how to set one up is for the desk')
})
