/** Finds out whether an lmdb store is damaged, before this process trusts it with its life. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { constants } from 'node:fs'
import { access, rename, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { damagedName } from '../../base/drafts.js'
import { onceLetGo } from '../../base/windows.js'

export type StoreKind = 'log' | 'events'

export const STORE_FILE = 'data.mdb'
export const DAMAGED_EXIT = 65

/** Any other signal came from outside, and says nothing of the file. */
const CRASHES: readonly string[] = ['SIGBUS', 'SIGSEGV', 'SIGABRT', 'SIGFPE', 'SIGILL', 'SIGTRAP']
/** Windows has no signals: there a crash has an exit code from here up, or Node's own for an abort. */
const WINDOWS_CRASH = 0xc0000000
const ABORT_EXIT = 134
const TRIAL_MS = 60_000

/** False too where there is no store, or none that may be opened: opening it then says why. */
export async function isDamaged(folder: string, kind: StoreKind, newestFormat: number): Promise<boolean> {
  const [file, lock] = [join(folder, STORE_FILE), join(folder, 'lock.mdb')]
  const mayUse = (path: string): Promise<void> => access(path, constants.R_OK | constants.W_OK)
  try {
    await Promise.all([
      mayUse(folder),
      mayUse(file),
      stat(lock).then(
        () => mayUse(lock),
        () => {},
      ),
    ])
    if ((await stat(file)).size === 0) return true
    const program = fileURLToPath(new URL('trial.js', import.meta.url))
    const options = { stdio: 'ignore', timeout: TRIAL_MS, killSignal: 'SIGKILL', windowsHide: true } as const
    const [code, signal] = await once(
      spawn(process.execPath, [program, folder, kind, `${newestFormat}`], options),
      'exit',
    )
    return code === DAMAGED_EXIT || code === ABORT_EXIT || code >= WINDOWS_CRASH || CRASHES.includes(signal)
  } catch {
    return false
  }
}

/** Gives the file's new path. Nothing is deleted. */
export async function setAside(folder: string): Promise<string> {
  const aside = damagedName(join(folder, STORE_FILE))
  await onceLetGo(() => rename(join(folder, STORE_FILE), aside))
  return aside
}
