import t from 'tap'
import { Callers } from '../../../lib/delivery/http/callers.js'
import { PASSWORD, startDesk } from '../../desk/rig.js'
import { run } from '../../rig/node.js'

const NOBODY = { trustProxy: [], plainDesk: [], metricsFrom: [] }
const from = (remoteAddress, headers = {}, access = {}) =>
  new Callers({ ...NOBODY, ...access }).of({ socket: { remoteAddress, localAddress: '192.168.1.2' }, headers })

t.test('a neighbour on a private network speaks only for itself', async t => {
  const claims = { 'x-forwarded-for': '127.0.0.1', 'x-forwarded-proto': 'https' }
  t.same(await from('::ffff:192.168.1.9', claims), {
    address: '192.168.1.9',
    local: false,
    maySignIn: false,
    mayReadMetrics: false,
  })
})

t.test('this machine is itself by any of its addresses', async t => {
  for (const address of ['127.0.0.1', '::1', '::ffff:127.0.0.1', '192.168.1.2'])
    t.match(await from(address), { local: true, maySignIn: true, mayReadMetrics: true })
})

t.test('named proxies are believed as far back as the first stranger', async t => {
  const headers = { 'x-forwarded-for': '127.0.0.1, 203.0.113.7:4711, 10.0.0.3', 'x-forwarded-proto': 'https' }
  t.same(await from('10.0.0.4', headers, { trustProxy: ['10.0.0.0/24'] }), {
    address: '203.0.113.7',
    local: false,
    maySignIn: true,
    mayReadMetrics: false,
  })
})

t.test('over plain HTTP from the network, no password is asked for or taken, and no cookie', async t => {
  const node = await startDesk(t, {
    args: ['--plain-desk', '192.0.2.0/24', '--metrics-from', '198.51.100.9,localhost'],
  })
  const stranger = { 'X-Forwarded-For': '198.51.100.1' }
  const { Cookie } = await node.signIn('control')
  for (const path of ['/desk', '/desk/sign-in', '/desk/first-operator?key=a']) {
    const answer = await node.get(path, { ...stranger, Cookie, Accept: 'text/html' })
    const page = await answer.text()
    t.same([answer.status, page.includes('type="password"')], [403, false], path)
    t.match(page, '--plain-desk 198.51.100.1')
  }
  const signIn = async headers =>
    (await node.send('/desk/sign-in', { name: 'press', password: PASSWORD }, headers)).status
  t.equal(await signIn(stranger), 403)
  t.equal(await signIn({ ...stranger, 'X-Forwarded-Proto': 'https' }), 303)
  t.equal(await signIn({ 'X-Forwarded-For': '192.0.2.77' }), 303)
  t.equal((await node.get('/desk', { ...stranger, ...node.bearer })).status, 200)

  const metrics = async headers => (await node.get('/metrics', headers)).status
  t.same(
    [await metrics({}), await metrics(stranger), await metrics({ 'X-Forwarded-For': '198.51.100.9' })],
    [200, 403, 200],
  )
})

t.test('a mistyped range is refused at the start', async t => {
  t.match(await run(['serve', '--plain-desk', '192.168.1.*']), { code: 1, stderr: /is no address, range or host name/ })
})
