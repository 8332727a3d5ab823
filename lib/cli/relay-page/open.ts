/** Starts the relay with its page, or finds the one that is running. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { InUse } from '../../base/folder-lock.js'
import type { Relay } from '../../feeds/relay/relay.js'
import { RelayPage } from './page.js'
import { addressAt, lastPort, servePage } from './server.js'
import { Station, type StationOptions } from './station.js'

/** The other may have been started a moment ago, and not have its port yet. */
const OTHERS_START_MS = 1000
const LOOKS = 20

const OPENERS: Partial<Record<NodeJS.Platform, readonly string[]>> = { win32: ['cmd', '/c', 'start'], darwin: ['open'] }

/** Where there is no browser, the address that was printed has to do. */
export async function openInBrowser(address: string): Promise<void> {
  const [program = '', ...args] = OPENERS[process.platform] ?? ['xdg-open']
  const child = spawn(program, [...args, address], { stdio: 'ignore', detached: true, windowsHide: true })
  child.unref()
  await once(child, 'spawn').catch(() => {})
}

/** There is no `relay` where another has the folder, and the address is then that one's. */
export async function openWithPage(
  options: StationOptions,
): Promise<{ readonly address: string; readonly relay?: Relay }> {
  try {
    const station = await Station.open(options)
    const { address, close } = await servePage(new RelayPage(station), options.folder)
    const stop = (): Promise<void> => {
      close()
      return station.stop()
    }
    return { address, relay: { status: () => station.status(), stop } }
  } catch (error) {
    for (let looks = 0; error instanceof InUse && looks < LOOKS; looks++) {
      await sleep(OTHERS_START_MS)
      const port = await lastPort(options.folder)
      if (port) return { address: addressAt(port) }
    }
    throw error
  }
}
