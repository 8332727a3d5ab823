import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { crawl, linksIn } from '../../rig/crawl.js'
import { table } from '../../rig/feed.js'
import { launch, run, scratch, startNode } from '../../rig/node.js'

const QUIET = ['--silence', '3600']
const CLOCK_BACK = 'const{now}=Date;Date.now=()=>now()-400000'
const FIVE_MINUTES = 'delay=300'

/** Practice, a race and half of another ran minutes ago. Since then, all that happened has the word Spoiler in it. */
async function weekend(t) {
  const data = scratch()
  const adding = launch(['user', 'add', 'control', '--role', 'operator', '--data', data])
  adding.child.stdin.end('a long enough password\n')
  await once(adding.child, 'close')
  const token = (await run(['user', 'token', 'create', 'control', '--data', data])).stdout.trim()

  const season = join(data, 'season.yaml')
  writeFileSync(season, 'points: [3, 1]\ncalendar:\n  - session: Opener\n')
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(CLOCK_BACK)}` }
  const earlier = await startNode(t, QUIET, { data, env })
  const push = async (node, ...args) => {
    await node.push(table(...args))
    return (await node.json()).session.id
  }
  const practice = await push(earlier, ['1', '2'], 5, { name: 'Practice', kind: 'practice' })
  const opener = await push(earlier, ['7', '8'], 4, { name: 'Opener', flag: 'chequered' })
  await push(earlier, ['1', '2'], 1)
  const race = await push(earlier, ['1', '2'], 2)
  await earlier.stop('SIGINT')

  const node = await startNode(t, [...QUIET, '--season', season], { data })
  const desk = async (path, fields) => {
    const request = { method: 'POST', headers: { Authorization: `Bearer ${token}` }, body: new URLSearchParams(fields) }
    t.ok((await fetch(`${node.url}/desk/${path}`, request)).ok, `the desk takes ${path}`)
  }
  await push(node, [{ number: '2', name: 'Spoiler' }, '1'], 3, { flag: 'chequered' })
  await desk('posts', { text: 'Spoiler wins' })
  const over = await push(node, ['3', '4'], 1, { name: 'Spoiler heat' })
  const running = await push(node, ['5', '6'], 1, { name: 'Spoiler final' })
  await desk(`corrections?session=${practice}`, { type: 'name', car: '1', name: 'Spoiler' })
  await desk(`corrections?session=${opener}`, { type: 'name', car: '7', name: 'Spoiler' })
  return { node, practice, race, over, running }
}

t.test('with a delay', async t => {
  const { node, practice, race, over, running } = await weekend(t)

  t.test('no link, form, download or feed leads to anything newer', async t => {
    const kindOf = url => `${url.pathname} ${[...url.searchParams.keys()].filter(name => name !== 'lang').sort()}`
    const plainKind = url => (url.searchParams.size > 3 ? url.pathname : kindOf(url))
    const [paths, faults] = [new Set(), []]
    for await (const { url, from, status, text } of crawl(`${node.url}/?${FIVE_MINUTES}`, plainKind)) {
      paths.add(url.pathname)
      if (/spoiler/i.test(text) || status >= 500) faults.push(`${status} ${url} from ${from}`)
    }
    t.same(faults, [])
    const expected = [`/sessions/${race}`, `/api/v1/sessions/${race}.csv`, `/sessions/${practice}`, '/ticker.atom']
    t.same(
      expected.filter(path => !paths.has(path)),
      [],
    )
  })

  t.test('what is spoilt without it is not spoilt with it', async t => {
    const ofSession = id => [
      `/api/v1/sessions/${id}?`,
      `/sessions/${id}?`,
      `/?session=${id}&`,
      `/fragments/table?session=${id}&`,
    ]
    for (const path of [
      '/api/v1/championship?',
      '/sessions?',
      '/api/v1/sessions?',
      ...ofSession(race),
      ...ofSession(practice),
    ]) {
      t.match(await node.text(path), 'Spoiler', path)
      const delayed = await node.get(path + FIVE_MINUTES)
      t.same([delayed.status, /Spoiler/.test(await delayed.text())], [200, false], path + FIVE_MINUTES)
    }
  })

  t.test('a session that began since does not exist yet', async t => {
    for (const path of [over, running].flatMap(id => [`/api/v1/sessions/${id}?`, `/?session=${id}&`]))
      t.same([(await node.get(path)).status, (await node.get(path + FIVE_MINUTES)).status], [200, 404], path)
  })

  t.test("the downloads at the foot of a past session's pages give that session", async t => {
    const table = [`/api/v1/sessions/${practice}.csv`, `/api/v1/sessions/${practice}`]
    const car = [`/api/v1/sessions/${practice}/laps.csv?car=1`, `/api/v1/cars/1?session=${practice}`]
    const pages = {
      [`/sessions/${practice}`]: table,
      [`/?session=${practice}`]: table,
      [`/cars/1?session=${practice}`]: car,
    }
    for (const [path, expected] of Object.entries(pages)) {
      const foot = (await node.text(path)).split('<footer>')[1]
      const downloads = linksIn(foot).filter(href => href.startsWith('/api/'))
      t.same(downloads, expected, path)
    }
  })
})
