/** What run.ts starts in namespaces of its own. It ends when its standard input does. */
import { once } from 'node:events'
import { Programs } from '../rig/programs.js'
import { DIRECTORY, startAuthority } from './authority.js'
import { Checkout } from './checkout.js'
import { Host, prepareHosts, removeCgroups } from './host.js'
import type { Sources } from './image.js'
import { ADDRESSES, DOMAIN, doorsTo, makeNetwork } from './network.js'
import { prove } from './proof.js'
import { Site } from './site.js'

const { sources, recording } = JSON.parse(process.argv[2] ?? '') as { sources: Sources; recording?: string }
const programs = new Programs()

async function work(): Promise<void> {
  await makeNetwork(programs, doorsTo(sources))
  await Promise.all([startAuthority(programs), prepareHosts()])
  const hosts = [new Host(programs, 'front'), new Host(programs, 'second'), new Host(programs, 'third')] as const
  await Promise.all(hosts.map(host => host.rent(sources)))
  const checkout = await Checkout.make(hosts[0])
  if (recording) return prove(await Site.open({ programs, sources, hosts, checkout, recording }))
  process.stdout.write(`Up: ${JSON.stringify(ADDRESSES)}. On the front, clone /root/origin for this project.
The domain is ${DOMAIN}, and the playbook needs -e acme_server=${DIRECTORY}\n`)
  await new Promise(() => {})
}

process.on('SIGINT', () => {})
const stopped = once(process.stdin.resume(), 'end').then(() => 1)
const worked = work().then(
  () => 0,
  (error: Error) => {
    process.stderr.write(`FAILED: ${error.message}\n`)
    return 1
  },
)
const code = await Promise.race([stopped, worked])
await removeCgroups()
await programs.close()
process.exit(code)
