import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createSecureServer } from 'node:http2'
import { createServer } from 'node:https'
import { join } from 'node:path'
import { createSecureContext } from 'node:tls'
import t from 'tap'
import { LeanHttp2Connection } from '../../bench/crowd/http2.js'
import { makeCertificate } from '../../bench/rig/nginx.js'
import { connectionOf } from '../../lib/rehearsal/crowd/connection.js'
import { Delays } from '../../lib/rehearsal/crowd/delays.js'
import { bodyAt } from '../../lib/rehearsal/crowd/fetch-body.js'
import { Http2Connection } from '../../lib/rehearsal/crowd/http2.js'
import { RaceDay } from '../../lib/rehearsal/crowd/mix.js'
import { Screens } from '../../lib/rehearsal/crowd/screens.js'
import { needs } from '../rig/needs.js'
import { scratch } from '../rig/node.js'

const FIELD = [
  { number: '7', class: 'GT' },
  { number: '1/A', class: 'Prototype' },
]

function plans(seed, count) {
  const day = new RaceDay('', FIELD, seed)
  return Array.from({ length: count }, () => day.viewer())
}

t.test('a race day has its shares, and one seed gives one crowd', async t => {
  const crowd = plans(1, 20_000)
  const shares = [
    [/^\/(\?|$)/, 65 / 103],
    [/^\/cars\/(7|1%2FA)(\?|$)/, 16 / 103],
    [/^\/map/, 12 / 103],
    [/^\/charts/, 5 / 103],
    [/^\/strategy/, 3 / 103],
    [/^\/kiosk/, 2 / 103],
    [/class=/, 0.3],
    [/delay=([1-9]|[1-8]\d|90)(&|$)/, 0.3],
    [/follow=/, 0],
    [/ de$/, 0.25],
  ]
  for (const [pattern, share] of shares) {
    const found = crowd.filter(({ path, language }) => pattern.test(path) || pattern.test(` ${language}`)).length
    t.ok(Math.abs(found / crowd.length - share) < 0.01, `${pattern}: ${found}`)
  }
  t.same(plans(1, 50), crowd.slice(0, 50))
  t.notSame(plans(2, 50), crowd.slice(0, 50))
  t.throws(() => new RaceDay('', [], 1), /needs cars/)
})

t.test('the delay runs from the first change that was lacked, on clocks that disagree', async t => {
  const measured = async list => {
    const delays = new Delays()
    delays.heardTime(1000, 51_000)
    delays.showed('table', 1000, 2000, 52_100)
    await delays.settle(async () => list)
    return [delays.percentileMs(50), delays.percentileMs(50, 'map'), delays.listed]
  }
  t.same(await measured([900, 1000, 1200, 1700, 2000, 2050]), [900, null, true])
  t.same(await measured(undefined), [100, null, false])
})

async function speaksHttp2(t, protocol) {
  const folder = scratch()
  const cert = readFileSync(makeCertificate(folder))
  const keys = { cert, key: readFileSync(join(folder, 'privkey.pem')) }
  const meter = { bytes: 0 }
  const connect = async (server, trust = createSecureContext({ ca: cert })) => {
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const site = { url: new URL(`https://127.0.0.1:${server.address().port}`), trust, protocol }
    const connection = connectionOf({ site, meter, language: 'de' })
    t.teardown(() => {
      connection.close()
      server.close()
    })
    return connection
  }
  // Padded with short codes, so that the server finds Huffman's worth using.
  const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => index + 32)).replace(/./g, 'aaaaaa$&')
  let sessions = 0
  const server = createSecureServer(keys, ({ url, headers, stream }, response) => {
    if (url === '/last') stream.session.close()
    response.writeHead(url === '/busy' ? 429 : 200, { 'x-text': ascii, 'content-encoding': 'gzip' })
    response.end(url === '/large' ? Buffer.alloc(13_000_000) : `${url} ${headers['accept-language']}`)
  }).on('session', () => sessions++)
  const connection = await connect(server)
  const [line, other] = [connection.line(), connection.line()]

  const long = `/${'x'.repeat(300)}`
  const [first, second] = await Promise.all([bodyAt(line, '/a'), bodyAt(other, long)])
  t.same([first.text, second.text, first.gzipped, sessions], ['/a de', `${long} de`, true, 1])
  t.equal(first.answer.header('x-text'), ascii)
  await t.rejects(bodyAt(line, '/busy'), /HTTP 429/)
  t.equal((await bodyAt(line, '/large')).text.length, 13_000_000, 'a body of more than one window')
  t.ok(meter.bytes > 13_000_000 && meter.bytes < 13_100_000, `${meter.bytes} bytes are counted`)
  await bodyAt(line, '/last')
  t.same([(await bodyAt(line, '/b')).text, sessions], ['/b de', 2], 'a new connection after GOAWAY')

  await t.rejects(bodyAt((await connect(createServer(keys))).line(), '/'), /does not offer HTTP\/2/)
  await t.rejects(
    bodyAt((await connect(createSecureServer(keys), createSecureContext())).line(), '/'),
    /SELF_SIGNED.*--ca/,
  )
}

t.test("load's HTTP/2, against the server that comes with Node", needs('openssl'), t => speaksHttp2(t, Http2Connection))

t.test("and the benchmark's", needs('openssl'), t => speaksHttp2(t, LeanHttp2Connection))

t.test('an element is swapped by its id, for one of another kind too', async t => {
  const screen = { html: '<div id="a"><div id="chart"><div></div></div>.</div>', text: '', digest: '' }
  const fragment = { text: '<section id="chart" hx-swap-oob="true">drawn</section>', gzipped: false }
  t.equal(new Screens().swap(screen, fragment).html, '<div id="a"><section id="chart">drawn</section>.</div>')
})
