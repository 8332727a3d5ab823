import t from 'tap'
import { table } from '../../rig/feed.js'
import { startNode } from '../../rig/node.js'
import { openStream } from '../../rig/stream.js'
import { until } from '../../rig/until.js'

const linksIn = feed => [...new Set([...feed.matchAll(/href="([^"]+)"/g)].map(([, href]) => href))]
const idsIn = feed => [...feed.matchAll(/<id>(.*?)<\/id>/g)].map(([, id]) => id)

t.test('links lead to where the feed was asked for, and ids name the server under any host name', async t => {
  const [node, other] = await Promise.all([startNode(t), startNode(t)])
  for (const each of [node, other]) for (const order of ['78', '87']) await each.push(table([...order]))
  const feed = async (headers, search = '') => {
    const answer = await openStream(t, `${node.url}/ticker.atom${search}`, headers)
    await until('the answer', () => answer.ended)
    return answer.text
  }

  const named = await feed({ Host: 'timing.example', 'X-Forwarded-Proto': 'https' })
  t.same(linksIn(named), ['https://timing.example/ticker.atom', 'https://timing.example/ticker'])
  const plain = await feed({}, '?origin=https://timing.example')
  t.same(linksIn(plain), [`${node.url}/ticker.atom`, `${node.url}/ticker`], "one reader's host is not another's")
  t.same(linksIn(await feed({}, '?delay=5')), [`${node.url}/ticker.atom?delay=5`, `${node.url}/ticker?delay=5`])
  t.match(await feed({ Host: 'a.example/path' }), 'needs a Host header')
  t.match((await node.get('/ticker.atom')).headers.get('cache-control'), 'private')

  t.ok(idsIn(plain).length > 1)
  t.same(idsIn(named), idsIn(plain))
  t.not(idsIn(await other.text('/ticker.atom'))[0], idsIn(plain)[0])
})
