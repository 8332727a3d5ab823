import { writeFileSync } from 'node:fs'
import files from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import t from 'tap'
import { PolledFile } from '../../lib/feeds/transports/polled-file.js'
import { table } from '../rig/intake.js'
import { scratch } from '../rig/node.js'
import { until } from '../rig/until.js'

t.test('a change is seen though the time and the size of the file stand still', async t => {
  const path = join(scratch(), 'current.xml')
  writeFileSync(path, table(1))
  const [stat, still] = [files.stat, await files.stat(path)]
  const use = replacement => {
    files.stat = replacement
    syncBuiltinESMExports()
  }
  use(async () => still)
  t.teardown(() => use(stat))
  const [file, { signal }] = [new PolledFile(path), new AbortController()]
  t.equal(`${await file.look(signal)}`, table(1))
  writeFileSync(path, table(2))
  t.equal(`${await until('the change', () => file.look(signal))}`, table(2))
})
