import t from 'tap'
import { Invitation } from '../../../lib/desk/auth/invitation.js'
import { openRecords } from '../../../lib/store/records/records.js'
import { PASSWORD, startBare } from '../../desk/rig.js'
import { scratch } from '../../rig/node.js'
import { until } from '../../rig/until.js'

t.test('the printed link makes one operator, once, and nobody else gets in', async t => {
  const node = await startBare(t)
  const link = await until('the link', () => /http:\S+first-operator\S+/.exec(node.output.stdout)?.[0])
  const key = new URL(link).searchParams.get('key')
  const make = (fields: object) => node.send('/desk/first-operator', { name: 'control', password: PASSWORD, ...fields })
  t.match(key, /^[\w-]{43}$/)
  t.same(
    [(await make({})).status, (await make({ key: 'x'.repeat(43) })).status, (await node.get('/desk')).status],
    [403, 403, 401],
  )
  t.same([(await fetch(link)).status, (await make({ key, password: 'short' })).status], [200, 422])

  const answers = await Promise.all([make({ key }), make({ key, name: 'second' })])
  t.same(answers.map(({ status }) => status).sort(), [303, 403])
  const Cookie = answers
    .find(({ status }) => status === 303)
    .headers.get('Set-Cookie')
    .split(';')[0]
  const { accounts } = await (await fetch(`${node.url}/desk/accounts`, { headers: { Cookie } })).json()
  t.same(
    accounts.map(({ role }) => role),
    ['operator'],
  )
  t.equal((await fetch(link)).status, 403)
  t.notMatch(node.output.stderr, key)
})

t.test('a link expires, and only then is another printed', async t => {
  const keys = []
  const invitation = new Invitation(path => keys.push(path.split('=')[1]), await openRecords(scratch()))
  await invitation.offer()
  await invitation.offer()
  t.same([keys.length, await invitation.opens(keys[0])], [1, true])
  const later = Date.now() + 61 * 60_000
  const clock = t.capture(Date, 'now', () => later)
  const expired = await invitation.opens(keys[0])
  await invitation.offer()
  const opening = await Promise.all(keys.map(key => invitation.opens(key)))
  clock.restore()
  t.same([expired, opening], [false, [false, true]])
})
