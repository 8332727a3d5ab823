import { readFileSync } from 'node:fs'
import t from 'tap'
import { table } from '../../rig/feed.js'
import { projectPath } from '../../rig/needs.js'
import { startNode } from '../../rig/node.js'
import { metric, openStream } from '../../rig/stream.js'
import { until } from '../../rig/until.js'

t.test('/metrics', async t => {
  const node = await startNode(t, ['--silence', '3600'])
  await openStream(t, `${node.url}/events`)
  await node.push(table(['1', '2']))
  await node.push('<classification><car></classification>')
  await until('the notice', () => metric(node, 'livetiming_notice_delay_seconds_count{channel="default"}'))
  for (const path of ['/', '/', '/', '/nowhere']) await node.text(path)
  const text = await node.text('/metrics')

  t.test('counts what happened', async t => {
    for (const line of [
      /^livetiming_streams{channel="default"} 1$/m,
      /^livetiming_requests_total{status="404"} 1$/m,
      /^livetiming_requests_total{status="400"} 1$/m,
      /^livetiming_cache_hits_total 2$/m,
      /^livetiming_cache_misses_total 1$/m,
      /^livetiming_feed_rejected_total{.*} 1$/m,
      /^livetiming_notice_delay_seconds_count{.*} 1$/m,
    ])
      t.match(text, line)
  })

  t.test('has every figure that the alerts, the autoscaler and the docs name', async t => {
    const files = ['deploy/alerts.yaml', 'deploy/prometheus-adapter.yaml', 'docs/operator/operating.md']
    const named = files.flatMap(file =>
      readFileSync(projectPath(file), 'utf8').match(/\b(livetiming|nodejs|process)_\w+/g),
    )
    t.same(
      named.filter(name => !text.includes(`# TYPE ${name} `)),
      [],
    )
  })
})
