import { get } from 'node:http'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import t from 'tap'
import { startSecureNginx } from '../../bench/rig/nginx.js'
import { Programs } from '../../bench/rig/programs.js'
import { simulated } from '../rig/feed.js'
import { serveHttp } from '../rig/intake.js'
import { needs, projectPath } from '../rig/needs.js'
import { startNginx } from '../rig/nginx.js'
import { launch, run, startNode } from '../rig/node.js'
import { freePort } from '../rig/ports.js'
import { metric } from '../rig/stream.js'
import { until } from '../rig/until.js'

const QUIET = ['--silence', '3600']
const [GRID, ...CROSSINGS] = simulated(400)

/** A crowd watches crossings through `url` until it has shown so many updates, and gives its report. */
async function watch(node, url, clients, { flags = [], streams = clients, updates = 0 } = {}) {
  await node.push(GRID)
  const crowd = launch(['load', url, '--clients', `${clients}`, '--seconds', '200', '--output', 'json', ...flags])
  await until('the crowd', async () => (await metric(node, 'livetiming_streams{channel="default"}')) >= streams)
  const shown = () => Number(/.* (\d+) updates/s.exec(crowd.output.stderr)?.[1] ?? 0)
  for (const [index, crossing] of CROSSINGS.entries()) {
    if (index >= 20 && shown() >= updates) break
    await Promise.all([node.push(crossing), sleep(80)])
  }
  const { code, stdout } = await crowd.stop('SIGINT')
  return { code, ...JSON.parse(stdout) }
}

/** Passes everything on, but lets `spoil` answer for the fragments. */
function faultyProxy(t, node, spoil) {
  return serveHttp(t, (request, response) =>
    get(node.url + request.url, async answer => {
      const { 'content-length': _, ...headers } = answer.headers
      if (request.url.startsWith('/fragments/')) spoil(response, headers, await text(answer))
      else answer.on('error', () => {}).pipe(response.writeHead(answer.statusCode, headers))
    }).on('error', () => response.destroy()),
  )
}

t.test('slow, stalled and reconnecting viewers all end with the right table', async t => {
  const node = await startNode(t, QUIET)
  const flags = ['--slow', '20%', '--stalled', '0.2', '--reconnecting', '20%']
  const report = await watch(node, node.url, 40, { flags, updates: 41 })
  t.has(report, { code: 0, clients: 40, errors: 0, delayFrom: 'changes' })
  t.ok(report.updates > 40 && report.pulls >= report.updates && report.bytesPerViewer > 1000)
  t.ok(report.delayMs.p50 <= report.delayMs.p99 && report.delayMs.p99 > 0)
})

t.test('with --notices rows, viewers pull once at most, to catch up as they join', async t => {
  const node = await startNode(t, [...QUIET, '--notices', 'rows'])
  const report = await watch(node, node.url, 20, { updates: 40 })
  t.has(report, { code: 0 })
  t.ok(report.pulls <= 20 && report.updates >= 40, `${report.pulls} pulls for ${report.updates} updates`)
})

t.test('viewers past --max-streams poll, and see the same race', async t => {
  const node = await startNode(t, [...QUIET, '--max-streams', '5'])
  t.has(await watch(node, node.url, 20, { streams: 5 }), { code: 0, errors: 0, polling: 15 })
})

t.test('through nginx, the node is asked for a fragment once and not by each viewer', needs('nginx'), async t => {
  const port = await freePort()
  const node = await startNode(t, [...QUIET, '--warm', `http://127.0.0.1:${port}`])
  const asked = []
  const counter = await faultyProxy(t, node, (response, headers, body) => {
    asked.push(response.req.url)
    response.writeHead(200, headers).end(body)
  })
  const { url } = await startNginx(t, [new URL(counter).port], { port })
  const report = await watch(node, url, 100, { updates: 200 })
  const named = asked.filter(path => path.includes('&v='))
  t.has(report, { code: 0, errors: 0 })
  t.ok(named.length > 0 && named.length < report.pulls / 10, `${named.length} of ${report.pulls} pulls`)
  t.equal(new Set(named).size, named.length)
})

t.test('the mix of a race day, through TLS and HTTP/2', needs('nginx', 'openssl'), async t => {
  const programs = new Programs()
  t.teardown(() => programs.close())
  const node = await startNode(t, QUIET)
  const { site, certificate } = await startSecureNginx(programs, await freePort(), Number(new URL(node.url).port))
  const flags = ['--mix', 'race-day', '--http2', '--ca', certificate]
  const report = await watch(node, site.url.href, 40, { flags, streams: 35, updates: 40 })
  t.same(report.causes, {})
  t.has(report, { code: 0, errors: 0 })
  t.ok(report.reads > 0 && report.entryMs.p99 > 0 && report.delayMs.p99 > 0)
})

const FAULTS = {
  'a table differs from a fresh load': (response, headers, body) =>
    response.writeHead(200, headers).end(body.replace(/(?<=,")\d/g, 'X')),
  'a pull went backwards': (response, headers, body) =>
    response.writeHead(200, { ...headers, ...(response.req.url.includes('&v=') && { 'x-version': 1 }) }).end(body),
  'a pull failed: HTTP 500': (response, headers, body) =>
    response.writeHead(response.req.url.includes('&v=') ? 500 : 200, headers).end(body),
}
for (const [cause, spoil] of Object.entries(FAULTS)) {
  t.test(`it fails, and says that ${cause}`, async t => {
    const node = await startNode(t, QUIET)
    const report = await watch(node, await faultyProxy(t, node, spoil), 3)
    t.match(report, { code: 1, causes: { [cause]: Number } })
  })
}

t.test('an address with no live page, or a share that is none, is one clear line', async t => {
  const other = await serveHttp(t, (_, response) => response.end('hello'))
  t.match(await run(['load', other]), { code: 1, stderr: /^Cannot open .*: it is not a live page of Livetiming\.\n$/ })
  t.match(await run(['load', other, '--slow', '20']), { code: 1, stderr: /Write the share as 20%/ })
  t.match(await run(['load', other, '--http2']), { code: 1, stderr: /^--http2 needs an https:/ })
  const notPem = ['load', other.replace('http', 'https'), '--ca', projectPath('package.json')]
  t.match(await run(notPem), { code: 1, stderr: /^--ca needs a file of certificates in PEM form/ })
})
