import { readFileSync, writeFileSync } from 'node:fs'
import Router from '@koa/router'
import t from 'tap'
import { signInFrom } from '../../lib/desk/auth/cookie.js'
import { randomSecret } from '../../lib/desk/auth/secrets.js'
import type { Desk } from '../../lib/desk/desk.js'
import { addDeskRoutes } from '../../lib/desk/routes.js'
import { addPostPages } from '../../lib/features/ticker/desk.js'
import { changeAccounts, readAccounts } from '../rig/accounts.js'
import { TOKEN } from '../rig/node.js'
import { PASSWORD, startDesk, TOKENS } from './rig.js'

const node = await startDesk(t)
const operator = await node.signIn('control')
const journalist = await node.signIn(' Press ')
const HTML = { Accept: 'text/html' }

/** What a route answers to no sign-in, a journalist and an operator. 404, 409 and 422 come only after admission. */
const ROUTES = {
  'GET /desk/sign-in': [200, 200, 200],
  'GET /desk': [401, 303, 200],
  'GET /desk/sessions': [401, 200, 200],
  'GET /desk/health': [401, 403, 200],
  'GET /desk/differences': [401, 403, 200],
  'GET /desk/cars/:named': [401, 403, 200],
  'POST /desk/corrections': [401, 403, 422],
  'POST /desk/corrections/:named/undo': [401, 403, 409],
  'GET /desk/posts': [401, 200, 200],
  'GET /desk/posts/:named': [401, 404, 404],
  'POST /desk/posts': [401, 422, 422],
  'POST /desk/posts/:named': [401, 422, 422],
  'POST /desk/posts/:named/pin': [401, 409, 409],
  'POST /desk/posts/:named/unpin': [401, 409, 409],
  'POST /desk/posts/:named/withdraw': [401, 409, 409],
}

t.test('the table of routes here is complete', async t => {
  const router = new Router()
  addPostPages(addDeskRoutes(router, {} as Desk))
  const routes = router.stack.map(({ methods, path }) => `${methods.at(-1)} ${path}`)
  t.same(routes.sort(), [...Object.keys(ROUTES), 'POST /desk/sign-in', 'POST /desk/sign-out'].sort())
})

t.test('every route admits only its roles, by cookie and by token, and is never cached or framed', async t => {
  const byCookie = [{ Cookie: '', csrf: '' }, journalist, operator].map(({ Cookie, csrf }) => ({
    headers: { Cookie, ...HTML },
    csrf,
  }))
  const byToken = [TOKEN, TOKENS.journalist, TOKENS.operator].map(token => ({
    headers: { Authorization: `Bearer ${token}` },
    csrf: '',
  }))
  for (const visitors of [byCookie, byToken]) {
    const statuses: Record<string, number[]> = {}
    const guards = new Set()
    for (const route of Object.keys(ROUTES)) {
      const [method, path = ''] = route.replace(':named', '7').split(' ')
      statuses[route] = []
      for (const { headers, csrf } of visitors) {
        const body = method === 'POST' ? new URLSearchParams({ csrf }) : undefined
        const answer = await fetch(node.url + path, { method, headers, body, redirect: 'manual' })
        statuses[route].push(answer.status)
        guards.add(
          ['Cache-Control', 'X-Frame-Options', 'Access-Control-Allow-Origin']
            .map(name => answer.headers.get(name))
            .join(),
        )
      }
    }
    t.same(statuses, ROUTES)
    t.same([...guards], ['no-store,DENY,'])
  }
})

t.test('a form is taken only with its CSRF token, and only from our own site', async t => {
  const { Cookie, csrf } = operator
  const status = async (fields, headers = {}) =>
    (await node.send('/desk/posts', { text: 'Go', ...fields }, { Cookie, ...headers })).status
  t.same(
    [
      await status({}),
      await status({ csrf: journalist.csrf }),
      await status({ csrf }, { Origin: 'http://other.example' }),
      await status({ csrf }, { 'Sec-Fetch-Site': 'same-site' }),
      (await node.send('/desk/sign-out', {}, { Cookie })).status,
      (await node.send('/desk/sign-in', { name: 'press', password: PASSWORD }, { Origin: 'null' })).status,
    ],
    [403, 403, 403, 403, 403, 403],
  )
  t.same((await node.desk('/desk/posts')).posts, [])
  t.equal(await status({ csrf }, { Origin: node.url }), 201)
})

t.test('the cookie is safe, and is of no use altered, expired or signed out', async t => {
  const answer = await node.send(
    '/desk/sign-in',
    { name: 'press', password: PASSWORD },
    { 'X-Forwarded-Proto': 'https' },
  )
  t.match(answer.headers.get('Set-Cookie'), /; HttpOnly; SameSite=Strict; Secure$/)
  const status = async (Cookie: string) => (await node.get('/desk/posts', { Cookie })).status
  t.equal(await status(journalist.Cookie.replace(/=[^.]+/, `=${Buffer.from('control').toString('base64url')}`)), 401)

  const context = { cookies: { get: () => journalist.Cookie.split('=')[1] } } as never
  const accounts = await readAccounts(node.accounts)
  t.ok(signInFrom(context, accounts))
  const later = Date.now() + 37 * 3_600_000
  const clock = t.capture(Date, 'now', () => later)
  const expired = signInFrom(context, accounts)
  clock.restore()
  t.equal(expired, undefined)

  t.equal((await node.send('/desk/sign-out', {}, {})).status, 401)
  t.equal((await node.send('/desk/sign-out', { csrf: journalist.csrf }, { Cookie: journalist.Cookie })).status, 303)
  t.equal(await status(journalist.Cookie), 401)
})

t.test('a cookie works on any node with the same accounts', async t => {
  const other = await startDesk(t, { accounts: node.accounts })
  t.equal(
    (await other.send('/desk/posts', { text: 'Go', csrf: operator.csrf }, { Cookie: operator.Cookie })).status,
    201,
  )
})

t.test('sign-in attempts are limited, and a stranger cannot lock the owner out', async t => {
  const attempt = (password: string, from: string) =>
    node.send('/desk/sign-in', { name: 'control', password }, { 'X-Forwarded-For': from, 'X-Forwarded-Proto': 'https' })
  const answers = await Promise.all(Array.from({ length: 7 }, () => attempt('a wrong guess', '192.0.2.1')))
  t.same(answers.map(({ status }) => status).sort(), [401, 401, 401, 401, 401, 429, 429])
  const refused = await attempt(PASSWORD, '192.0.2.1')
  t.same([refused.status, Number(refused.headers.get('Retry-After')) > 0], [429, true])
  t.equal((await attempt(PASSWORD, '192.0.2.2')).status, 303)
})

t.test('no password or token reaches the log', async t => {
  const headers = { 'Content-Type': 'application/json' }
  const cut = await fetch(`${node.url}/desk/sign-in`, { method: 'POST', headers, body: `{"password":"${PASSWORD}` })
  t.equal(cut.status, 400)
  t.match(node.output.stderr, /A sign-in to the desk failed/)
  t.notMatch(node.output.stderr, new RegExp(`${PASSWORD}|a wrong guess|lt_of`))
})

t.test('a change of accounts holds at once, and with none the page says how to make one', async t => {
  await changeAccounts(node.accounts, accounts =>
    accounts.map(account => ({ ...account, cookieKey: randomSecret(), tokens: [] })),
  )
  t.equal((await node.get('/desk', { Cookie: operator.Cookie })).status, 401)
  t.equal((await node.get('/desk', node.bearer)).status, 401)

  writeFileSync(node.accounts, readFileSync(node.accounts, 'utf8').slice(0, -9))
  t.equal((await node.get('/desk', node.bearer)).status, 503)

  writeFileSync(node.accounts, '{"version":1,"accounts":[]}')
  for (const headers of [HTML, {}]) t.match(await (await node.get('/desk', headers)).text(), /livetiming user add NAME/)
  t.equal((await node.send('/desk/sign-in', { name: '', password: '' }, {})).status, 401)
})
