// The same promises, of each way to run Livetiming.
import t from 'tap'
import { needs } from '../rig/needs.js'
import { startNginx } from '../rig/nginx.js'
import { launch, run, scratch, startNode, TOKEN } from '../rig/node.js'
import { startRedis } from '../rig/redis.js'
import { until } from '../rig/until.js'
import { keepsItsPromises } from './promises.js'

async function addOperator(data) {
  const adding = launch(['user', 'add', 'control', '--role', 'operator', '--data', data])
  adding.child.stdin.end('chequered flag\n')
  await adding.ended
  return (await run(['user', 'token', 'create', 'control', '--data', data])).stdout.trim()
}

/** The operator is made on the first alone. */
async function startNodes(t, count, flags = []) {
  const folders = Array.from({ length: count }, () => scratch())
  const operatorToken = await addOperator(folders[0])
  const nodes = await Promise.all(folders.map(data => startNode(t, ['--silence', '600', ...flags], { data })))
  for (const node of nodes) await until('the node to be ready', async () => (await node.get('/readyz')).ok)
  const site = { urls: nodes.map(({ url }) => url), feedToken: TOKEN, operatorToken }
  return { site, ports: nodes.map(({ port }) => port) }
}

const startCluster = async t => startNodes(t, 2, ['--redis', (await startRedis(t)).url])

t.test('a lone node', async t => keepsItsPromises(t, (await startNodes(t, 1)).site))

t.test('a cluster of two', needs('redis-server'), async t => keepsItsPromises(t, (await startCluster(t)).site))

t.test('nginx in front of a cluster', needs('nginx', 'redis-server'), async t => {
  const { site, ports } = await startCluster(t)
  const { url } = await startNginx(t, ports)
  await keepsItsPromises(t, { ...site, urls: [url] })
})
