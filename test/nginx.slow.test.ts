// What the shipped configuration adds to a node: TLS, failover, limits, and what it keeps back.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { Agent, get } from 'node:http'
import { connect } from 'node:http2'
import { join } from 'node:path'
import t from 'tap'
import { serveHttp, table } from './rig/intake.js'
import { needs, projectPath } from './rig/needs.js'
import { startNginx } from './rig/nginx.js'
import { scratch, startNode } from './rig/node.js'
import { freePort } from './rig/ports.js'
import { until } from './rig/until.js'

const portOf = url => Number(new URL(url).port)

async function statusCounts(t, url, requests) {
  const agent = new Agent({ keepAlive: true, maxSockets: 16 })
  t.teardown(() => agent.destroy())
  const counts = {}
  const ask = async () => {
    const [response] = await once(get(url, { agent }), 'response')
    counts[response.resume().statusCode] = (counts[response.statusCode] ?? 0) + 1
  }
  await Promise.all(Array.from({ length: requests }, ask))
  return counts
}

/** The shipped files with test addresses, started as in a container. */
async function startWithTls(t, nodePort) {
  const folder = scratch()
  chmodSync(folder, 0o755)
  const [inner, secure, plain] = [await freePort(), await freePort(), await freePort()]
  for (const name of ['nginx.conf', 'tls.conf']) {
    const config = readFileSync(projectPath('nginx', name), 'utf8')
      .replace(
        /listen (?:127\.0\.0\.1:)?(\d+)/g,
        (_, port) => `listen 127.0.0.1:${{ 8000: inner, 443: secure, 80: plain }[port]}`,
      )
      .replace('^80/', `^${plain}/`)
      .replace('/var/www/acme', folder)
    writeFileSync(join(folder, name), config)
  }
  const env = { ...process.env, NODES: `127.0.0.1:${nodePort}`, SHIPPED: folder, CERTIFICATE: folder, TMPDIR: folder }
  const child = spawn('sh', [projectPath('deploy/start-nginx.sh')], { env, stdio: 'ignore' })
  t.teardown(() => child.kill() && once(child, 'exit'))
  return { folder, secure: `https://127.0.0.1:${secure}`, plain: `http://127.0.0.1:${plain}` }
}

function issueCertificate(folder) {
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1'
  execFileSync('openssl', `${request} -keyout privkey.pem -out fullchain.pem`.split(' '), {
    cwd: folder,
    stdio: 'ignore',
  })
  return readFileSync(join(folder, 'fullchain.pem'))
}

t.test('port 80 gets a certificate, and then the stream comes by HTTP/2', needs('nginx', 'openssl', 'sh'), async t => {
  const node = await startNode(t)
  const { folder, secure, plain } = await startWithTls(t, node.port)
  mkdirSync(join(folder, '.well-known/acme-challenge'), { recursive: true })
  writeFileSync(join(folder, '.well-known/acme-challenge/proof'), 'ours')
  const proof = await until('nginx to start', () => fetch(`${plain}/.well-known/acme-challenge/proof`))
  t.equal(await proof.text(), 'ours')
  const moved = await fetch(`${plain}/desk?x=1`, { redirect: 'manual' })
  t.same([moved.status, moved.headers.get('location')], [308, 'https://127.0.0.1/desk?x=1'])

  const ca = issueCertificate(folder)
  const [session] = await until('the certificate to be taken up', () => once(connect(secure, { ca }), 'connect'))
  let events = ''
  session.request({ ':path': '/events?view=table' }).on('data', text => {
    events += text
  })
  await until('the stream', () => events.includes('event: version'))
  await node.push(table(7))
  const { version } = await node.json()
  t.ok(await until('the notice', () => events.includes(`data: ${version}`)))
  session.destroy()
})

t.test('a node that is dead or unready is passed over', needs('nginx'), async t => {
  const unready = await serveHttp(t, (_, response) => response.writeHead(503).end())
  const good = await serveHttp(t, (_, response) => response.end())
  const { url } = await startNginx(t, [await freePort(), portOf(unready), portOf(good)])
  for (const path of ['/', '/fragments/table', '/events']) t.same(await statusCounts(t, url + path, 20), { 200: 20 })
})

t.test("the desk's troubles take no node from the viewers", needs('nginx'), async t => {
  const serve = () => serveHttp(t, ({ url }, response) => response.writeHead(Number(url.split('=')[1] ?? 200)).end())
  const { url } = await startNginx(t, [portOf(await serve()), portOf(await serve())])
  for (const status of [503, 507]) {
    for (const path of ['/desk', '/channels/b/desk/setup', '/ingest'])
      t.same(await statusCounts(t, `${url}${path}?status=${status}`, 6), { [status]: 6 })
    t.same(await statusCounts(t, url, 6), { 200: 6 })
  }
})

t.test('a folder that its workers may not enter costs nginx only the cache', needs('nginx'), async t => {
  const large = Buffer.alloc(8 << 20)
  const node = await serveHttp(t, (request, response) =>
    request.resume().on('end', () => response.setHeader('Cache-Control', 'max-age=60').end(large)),
  )
  const { url } = await startNginx(t, [portOf(node)], { mode: 0o750 })
  const upload = { method: 'POST', body: Buffer.alloc(64 << 20) }
  for (const [path, options] of [['/fragments/table'], ['/'], ['/desk/setup/feed', upload]]) {
    const answer = await fetch(url + path, options)
    t.same([answer.status, (await answer.arrayBuffer()).byteLength], [200, large.length], path)
  }
})

t.test('JSON lines outlast a quiet spell that would end a page', needs('nginx'), async t => {
  const node = await serveHttp(t, (_, response) => {
    response.write('first ')
    setTimeout(() => response.end('second'), 1500)
  })
  const edit = config => config.replace('proxy_read_timeout 15s', 'proxy_read_timeout 300ms')
  const { url } = await startNginx(t, [portOf(node)], { edit })
  const lines = { headers: { Accept: 'application/x-ndjson' } }
  const read = (path, options) => fetch(url + path, options).then(answer => answer.text())
  const streams = [read('/api/v1/live/stream'), read('/api/v1/live', lines), read('/channels/b/api/v1/cars?a=b', lines)]
  await t.rejects(read('/standings'))
  t.same(await Promise.all(streams), Array(3).fill('first second'))
  t.equal((await fetch(`${url}/metrics`, lines)).status, 404)
})

t.test('with the lines for a CDN, a node is told the address of the viewer', needs('nginx'), async t => {
  const node = await serveHttp(t, ({ headers }, response) => response.end(headers['x-forwarded-for']))
  const edit = config => config.replace(/# (?=(set_)?real_ip)/g, '').replace('192.0.2.0/24', '127.0.0.1')
  const { url } = await startNginx(t, [portOf(node)], { edit })
  const answer = await fetch(`${url}/desk`, { headers: { 'X-Forwarded-For': '198.51.100.1, 203.0.113.7' } })
  t.equal(await answer.text(), '203.0.113.7')
})

t.test(
  'the desk is never held, whatever a node says of it, and the metrics are never shown',
  needs('nginx'),
  async t => {
    let count = 0
    const node = await serveHttp(t, (_, response) =>
      response.setHeader('Cache-Control', 'max-age=60').end(`${++count}`),
    )
    const { url } = await startNginx(t, [portOf(node)])
    const answers = []
    for (const path of ['/fragments/table', '/desk', '/channels/b/desk/fragments/x']) {
      for (const _ of ['first', 'second']) answers.push(await (await fetch(url + path)).text())
    }
    for (const path of ['/metrics', '/Metrics/']) answers.push((await fetch(url + path)).status)
    t.same(answers, ['1', '1', '2', '3', '4', '5', 404, 404])
  },
)

t.test('a press room behind one address is served, and a flood is not', needs('nginx'), async t => {
  const node = await serveHttp(t, (_, response) => response.end())
  // Slowed to a trickle, the rates leave only the bursts, so the result does not hang on this machine's speed.
  const edit = config => config.replace('127.0.0.0/8 1;', '').replace(/rate=\d+r\/s/g, 'rate=1r/m')
  const { url } = await startNginx(t, [portOf(node)], { edit })
  for (const path of ['/', '/events', '/fragments/table'])
    t.same(await statusCounts(t, url + path, 1000), { 200: 1000 })
  t.match(await statusCounts(t, `${url}/desk`, 300), { 200: Number, 429: Number })
})

t.test(
  'reloads, polls and API reads share an answer for a moment, each in its language and type',
  needs('nginx'),
  async t => {
    let count = 0
    const node = await serveHttp(t, (_, response) => response.setHeader('Cache-Control', 'no-cache').end(`${++count}`))
    const edit = config =>
      config.replaceAll(/(proxy_cache_valid .*) 1s/g, '$1 1h').replace('inactive=3s', 'inactive=1h')
    const { url } = await startNginx(t, [portOf(node)], { edit })
    const read = async (path, headers, at = url) => (await fetch(at + path, { headers })).text()
    const asked = [
      ['/', { 'Accept-Language': 'de-DE,de;q=0.9' }, '1'],
      ['/', { 'Accept-Language': 'de-AT' }, '1'],
      ['/', { 'Accept-Language': 'da,de;q=0.5' }, '2'],
      ['/', { 'Accept-Language': 'de', 'User-Agent': 'curl/8.0' }, '3'],
      ['/api/v1/live', {}, '4'],
      ['/api/v1/live', {}, '4'],
      ['/api/v1/live', { Accept: 'application/msgpack' }, '5'],
      ['/fragments/table?since=1', {}, '6'],
      ['/fragments/table?since=1', {}, '6'],
      ['/readyz', {}, '7'],
      ['/readyz', {}, '8'],
    ]
    for (const [path, headers, answer] of asked) t.equal(await read(path, headers), answer, path)
    const shipped = (await startNginx(t, [portOf(node)])).url
    const first = await read('/', {}, shipped)
    t.ok(await until('a newer answer', async () => (await read('/', {}, shipped)) !== first))
  },
)

t.test('with TLS, only ports 443 and 80 are open to other machines', async t => {
  const read = name => readFileSync(projectPath('nginx', name), 'utf8')
  const config = read('nginx.conf').replace(/listen .*include tls.conf;/, () => read('tls.conf'))
  t.same(
    [...config.matchAll(/^\s*listen ([^ ;]+)/gm)].map(([, address]) => address),
    ['443', '127.0.0.1:8000', '80'],
  )
})
