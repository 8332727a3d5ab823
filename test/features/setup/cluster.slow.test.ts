import { join } from 'node:path'
import t from 'tap'
import { sha256 } from '../../../lib/desk/auth/secrets.js'
import { PASSWORD, startBare, startTimekeeper, TOKENS } from '../../desk/rig.js'
import { changeAccounts, readAccounts } from '../../rig/accounts.js'
import { needs } from '../../rig/needs.js'
import { startRedis } from '../../rig/redis.js'
import { until } from '../../rig/until.js'

t.test('what is set on one node of a cluster reaches all', needs('redis-server'), async t => {
  const redis = await startRedis(t)
  const start = (data?: string) => startBare(t, ['--redis', redis.url], data)
  let [one, two] = await Promise.all([start(), start()])
  const fileOf = node => join(node.data, 'accounts.json')
  const epoch = async node => /data-epoch="(\w+)"/.exec(await (await node.get('/')).text())[1]

  const key = await until('the link', () => /key=(\S+)/.exec(one.output.stdout)?.[1])
  const made = await two.send('/desk/first-operator', { key, name: 'control', password: PASSWORD })
  const Cookie = made.headers.get('Set-Cookie').split(';')[0]
  t.equal((await fetch(`${one.url}/desk`, { headers: { Cookie } })).status, 200, "one node's link works on another")

  await until('the account to reach the file', async () => (await readAccounts(fileOf(one))).length === 1)
  const tokens = [{ label: 'script', sha256: sha256(TOKENS.operator) }]
  await changeAccounts(fileOf(one), accounts => accounts.map(account => ({ ...account, tokens })))
  await until("a token in one node's file to work on the other", async () => (await two.get('/desk')).ok)

  const [first, second] = [await startTimekeeper(t), await startTimekeeper(t)]
  await one.send('/desk/feed', { address: first.address })
  await until('the table', async () => (await two.json()).rows.length === 3)
  await two.send('/desk/feed', { address: second.address })
  await one.send('/desk/feed/remove', { address: first.address })
  await until('one node to pull the new feed alone', () => first.sockets.size === 0 && second.sockets.size === 1)

  await one.send('/desk/accounts', { name: 'press', role: 'journalist', password: PASSWORD })
  await until('the account to reach the file', async () => (await readAccounts(fileOf(two))).length === 2)
  const before = await epoch(one)
  await two.stop()
  await one.send('/desk/accounts/press/remove')
  await one.send('/desk/event/columns', { race: 'number, name' })
  await one.send('/desk/channels', { name: 'karts' })
  await redis.kill()
  t.equal((await one.send('/desk/event', { event: 'Lost' })).status, 507)
  await redis.start()
  two = await start(two.data)
  await until('the node that was away to have the channel', async () => (await two.get('/channels/karts/')).ok)
  await until('the epochs to agree', async () => (await epoch(two)) === (await epoch(one)))
  t.not(await epoch(two), before)
  await until('the removed account to stay removed', async () => (await readAccounts(fileOf(two))).length === 1)
  t.same((await one.json('/desk/accounts')).accounts, [{ name: 'control', role: 'operator', tokens: ['script'] }])
})
