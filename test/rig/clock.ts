import { utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratch } from './node.js'

/**
 * The time of day for every command that is started with its `env`. It stands until it is set, so a month passes in
 * a moment, and nothing depends on when or how fast a test runs. Timers still run by the machine.
 */
export function clockAt(start: string) {
  const file = join(scratch(), 'clock')
  writeFileSync(file, '')
  const clock = {
    env: { CLOCK_FILE: file, NODE_OPTIONS: `--import=${new URL('clock-from-file.js', import.meta.url)}` },
    now: 0,
    set(instant: number | string) {
      clock.now = new Date(instant).getTime()
      utimesSync(file, clock.now / 1000, clock.now / 1000)
    },
    pass: (ms: number) => clock.set(clock.now + ms),
  }
  clock.set(start)
  return clock
}
