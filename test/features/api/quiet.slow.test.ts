import { setTimeout as sleep } from 'node:timers/promises'
import t from 'tap'
import { table } from '../../rig/feed.js'
import { needs } from '../../rig/needs.js'
import { startNginx } from '../../rig/nginx.js'
import { startNode } from '../../rig/node.js'
import { openStream } from '../../rig/stream.js'
import { until } from '../../rig/until.js'

t.test('events outlast a quiet spell behind nginx', needs('nginx'), async t => {
  const node = await startNode(t)
  // As short as any of its time-outs for a page, so that the test need not wait for a minute.
  const edit = config => config.replace('proxy_read_timeout 60s', 'proxy_read_timeout 15s')
  const { url } = await startNginx(t, [node.port], { edit })
  const strays = Array.from({ length: 10 }, (_, index) => `stray${index}=1`).join('&')
  const streams = await Promise.all(['', '.jsonl'].map(end => openStream(t, `${url}/api/v1/events${end}?${strays}`)))
  t.same(
    streams.map(({ status }) => status),
    [200, 200],
    "warnings fit nginx's buffer",
  )
  await sleep(17_000)
  await node.push(table(['7']))
  await until('the lap, or the end', () => streams.every(({ text, ended }) => ended || text.includes('"type":"lap"')))
  t.same(
    streams.map(({ ended }) => ended),
    [false, false],
  )
  t.match(await (await fetch(`${url}/ticker.atom`)).text(), `href="${url}/ticker"`)
})
