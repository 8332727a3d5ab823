/** What Windows does otherwise. */
import { setTimeout as sleep } from 'node:timers/promises'

const ON_WINDOWS = process.platform === 'win32'
const HELD_OPEN = ['EBUSY', 'EPERM', 'EACCES']
const PATIENCE_MS = 2000
const RETRY_MS = 25
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i

/** Nobody can send SIGTERM there. Closing a program's window is SIGHUP, and Ctrl+Break is SIGBREAK. */
export const STOP_SIGNALS: readonly NodeJS.Signals[] = ON_WINDOWS
  ? ['SIGINT', 'SIGHUP', 'SIGBREAK']
  : ['SIGINT', 'SIGTERM']

/**
 * A file that another program has open cannot be replaced, and may not even be read. A virus scanner or a timing program
 * lets go in a moment.
 */
export async function onceLetGo<Result>(use: () => Promise<Result>): Promise<Result> {
  for (const deadline = performance.now() + PATIENCE_MS; ; await sleep(RETRY_MS)) {
    try {
      return await use()
    } catch (error) {
      const held = ON_WINDOWS && HELD_OPEN.includes((error as NodeJS.ErrnoException).code ?? '')
      if (!held || performance.now() > deadline) throw error
    }
  }
}

/** No file or folder can have the name of a device, such as `aux`, whatever its ending. */
export function nameOnDisk(name: string): string {
  return ON_WINDOWS && DEVICE.test(name) ? `${name}~` : name
}
