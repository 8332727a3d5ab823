/** `tcp://`: we connect to the timekeeper, and go on trying for as long as the node runs. */

import { once } from 'node:events'
import { connect } from 'node:net'
import { causeOf } from '../../base/cause.js'
import type { Inlet } from '../inlet.js'
import type { Endpoint } from './address.js'
import { backOffMs, rest } from './back-off.js'

const CONNECT_MS = 5000
/** Timing programs have been seen to fall silent for good without closing. */
const SILENT_MS = 60_000

export function connectTo(inlet: Inlet, endpoint: Endpoint, silentMs: number = SILENT_MS): () => Promise<void> {
  const stopping = new AbortController()
  const { signal } = stopping

  /** Resolves with why the connection ended. */
  async function attempt(): Promise<string> {
    const socket = connect({ ...endpoint, timeout: CONNECT_MS })
    const stop = (): unknown => socket.destroy(new Error('stopped'))
    signal.addEventListener('abort', stop)
    socket.on('error', () => {})
    socket.on('timeout', () => socket.destroy(new Error(`nothing came for ${(socket.timeout ?? 0) / 1000} s`)))
    try {
      await once(socket, 'connect')
      socket.setTimeout(silentMs)
      inlet.watch.is('connected')
      await inlet.read(socket)
      return 'the connection was closed'
    } catch (error) {
      return causeOf(error)
    } finally {
      signal.removeEventListener('abort', stop)
      socket.destroy()
    }
  }

  async function keepConnected(): Promise<void> {
    inlet.watch.is('waiting')
    for (let failures = 0; !signal.aborted; failures++) {
      const heardBefore = inlet.watch.lastHeardAt
      const cause = await attempt()
      if (inlet.watch.lastHeardAt !== heardBefore) failures = 0
      if (!signal.aborted) inlet.watch.fails(`Trying again, as ${cause}.`)
      await rest(backOffMs(failures), signal)
    }
  }

  const running = keepConnected()
  return () => {
    stopping.abort()
    return running
  }
}
