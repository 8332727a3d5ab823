import t from 'tap'
import { startBrowser } from '../rig/browser.js'
import { table } from '../rig/feed.js'
import { needs } from '../rig/needs.js'
import { startNginx } from '../rig/nginx.js'
import { startNode } from '../rig/node.js'
import { freePort } from '../rig/ports.js'

const EVENT_SOURCE = { Accept: 'text/event-stream' }

t.test('an EventSource resumes behind nginx across a restart', needs('chromium', 'nginx'), async t => {
  const node = await startNode(t)
  const [{ url }, open] = await Promise.all([startNginx(t, [node.port]), startBrowser(t)])
  const page = await open(`${url}/sessions`)
  await page.evaluate(`laps = []; errors = 0; source = new EventSource('/api/v1/events?types=lap')
    source.addEventListener('lap', event => laps.push(JSON.parse(event.data).data.lap))
    source.onerror = () => errors++`)
  await page.waitForFunction(() => source.readyState === 1)
  await node.push(table(['7'], 1))
  await page.waitForFunction(() => laps.length === 1)
  await node.stop()
  await page.waitForFunction(() => errors >= 2)
  t.equal((await fetch(`${url}/api/v1/events.jsonl`)).status, 502, 'other clients are told the truth')
  const again = await startNode(t, ['--port', `${node.port}`], { data: node.data })
  for (const laps of [2, 3]) await again.push(table(['7'], laps))
  await page.waitForFunction(() => laps.length >= 3)
  t.same(await page.evaluate('laps'), [1, 2, 3])
})

t.test('a node that is not ready tells an EventSource to come back, and nginx the truth', needs('nginx'), async t => {
  const node = await startNode(t, ['--redis', `redis://127.0.0.1:${await freePort()}`])
  const { url } = await startNginx(t, [node.port])
  for (const front of [node.url, url]) {
    const answer = await fetch(`${front}/api/v1/events`, { headers: EVENT_SOURCE })
    t.same(
      [answer.status, answer.headers.get('Content-Type'), await answer.text()],
      [200, 'text/event-stream', 'retry: 2000\n'],
    )
    t.equal((await fetch(`${front}/api/v1/events`)).status, 503)
  }
  t.equal((await node.get('/api/v1/events', { ...EVENT_SOURCE, 'X-Fails-Over': 'yes' })).status, 503)
})
