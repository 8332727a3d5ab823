// A channel in a process of its own, which a test can kill or starve of disk. It races until then.
import { setTimeout as sleep } from 'node:timers/promises'
import { openEmbeddedLog } from '../../lib/store/log/embedded.js'
import { openChannel, simulated } from './rig.js'

const channel = await openChannel({ teardown() {} }, openEmbeddedLog(process.argv[2]))
process.on('disconnect', () => process.exit())
process.on('message', () => process.send({ snapshot: channel.newest, trouble: channel.trouble }))
for (const { reading, at } of simulated()) {
  channel.write(reading, at)
  await sleep(2)
}
