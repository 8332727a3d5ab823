import { Command } from 'commander'
import t from 'tap'
import { addNodeFlags } from '../../lib/cli/flags/node-settings.js'
import { openNode } from '../../lib/cli/node.js'
import { scratch } from '../rig/node.js'
import { accountsFile, PASSWORD, TOKENS } from './rig.js'

/** Every other route of the desk, whoever adds it, is the operator's. */
const NOT_THE_OPERATORS = [
  'GET /desk/sign-in',
  'POST /desk/sign-in',
  'POST /desk/sign-out',
  'GET /desk',
  'GET /desk/sessions',
  'GET /desk/posts',
  'GET /desk/posts/:named',
  'POST /desk/posts',
  'POST /desk/posts/:named',
  'POST /desk/posts/:named/pin',
  'POST /desk/posts/:named/unpin',
  'POST /desk/posts/:named/withdraw',
]

const flags = ['--port', '0', '--data', scratch(), '--accounts', await accountsFile(), '--log-level', 'silent']
const node = await openNode(addNodeFlags(new Command()).parse(flags, { from: 'user' }).opts())
t.teardown(() => node.stop(0))

const routes = node.sites[0].router.stack
  .flatMap(({ methods, path }) => methods.filter(method => method !== 'HEAD').map(method => `${method} ${path}`))
  .filter(route => /^\w+ \/desk/i.test(route) && !NOT_THE_OPERATORS.includes(route))

async function signIn(name: string) {
  const body = new URLSearchParams({ name, password: PASSWORD })
  const answer = await fetch(`${node.url}/desk/sign-in`, { method: 'POST', body, redirect: 'manual' })
  const Cookie = answer.headers.get('Set-Cookie').split(';')[0]
  const page = await (await fetch(`${node.url}/desk/posts`, { headers: { Cookie, Accept: 'text/html' } })).text()
  return { Cookie, csrf: /name="csrf" value="([^"]+)"/.exec(page)[1], page }
}

/** Those of the routes that answer otherwise. */
async function notAnswering(status: number, among: string[], headers, fields = {}) {
  const others = []
  for (const route of among) {
    const [method, path] = route.replace(/:\w+/g, 'control').split(' ')
    const body = method === 'GET' ? undefined : new URLSearchParams(fields)
    const answer = await fetch(node.url + path, { method, headers, body, redirect: 'manual' })
    if (answer.status !== status || answer.headers.get('Cache-Control') !== 'no-store') others.push(route)
  }
  return others
}

t.test("a journalist reaches none of the operator's routes, and is shown no link to one", async t => {
  t.ok(['GET /desk/health', 'POST /desk/accounts', 'GET /desk/files/backup'].every(route => routes.includes(route)))
  const { Cookie, csrf, page } = await signIn('press')
  t.same(await notAnswering(403, routes, { Authorization: `Bearer ${TOKENS.journalist}` }), [])
  t.same(await notAnswering(403, routes, { Cookie, Accept: 'text/html' }, { csrf }), [])
  t.same(page.match(/href="\/desk[^"]*/g), ['href="/desk/posts', 'href="/desk/sessions'])
})

t.test('nor does a stranger', async t => {
  t.same(await notAnswering(401, routes, {}), ['GET /desk/first-operator', 'POST /desk/first-operator'])
})

t.test("an operator's form is refused without its CSRF token", async t => {
  const { Cookie } = await signIn('control')
  t.same(
    await notAnswering(
      403,
      routes.filter(route => !route.startsWith('GET')),
      { Cookie },
    ),
    [],
  )
})
