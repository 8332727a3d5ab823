/** `listen://`: the timekeeper connects to us. The port has no password, so it admits by address. */

import { BlockList, createServer, isIP, type Socket } from 'node:net'
import { causeOf } from '../../base/cause.js'
import type { Inlet } from '../inlet.js'
import { LIMITS } from '../limits.js'
import { type Endpoint, listenAt } from './address.js'

const LOOPBACK = ['127.0.0.0/8', '::1']
const KEEP_ALIVE_MS = 15_000

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIP(address) === 6 ? 'ipv6' : 'ipv4'
}

export function isIn(list: BlockList, address: string): boolean {
  return list.check(address, familyOf(address))
}

export function allowList(entries: readonly string[]): BlockList {
  const allowed = new BlockList()
  for (const entry of entries.length > 0 ? entries : LOOPBACK) {
    const [, address = '', prefix] = /^([^/]+)(?:\/(\d+))?$/.exec(entry.trim()) ?? []
    const bits = isIP(address) === 6 ? 128 : 32
    if (!isIP(address) || Number(prefix ?? bits) > bits) {
      throw new Error(`"${entry}" is no address or range to allow. Write it as 192.0.2.7 or 192.0.2.0/24.`)
    }
    allowed.addSubnet(address, Number(prefix ?? bits), familyOf(address))
  }
  return allowed
}

export async function listenFor(inlet: Inlet, endpoint: Endpoint, allowed: BlockList): Promise<() => Promise<void>> {
  const open = new Map<Socket, Promise<void>>()

  function refusalOf(address: string): string | undefined {
    if (!isIn(allowed, address)) return 'This address is not allowed. Admit it with --allow.'
    return open.size >= LIMITS.connections ? `${LIMITS.connections} connections are open already.` : undefined
  }

  async function read(socket: Socket): Promise<void> {
    inlet.watch.is('connected')
    // A sender that vanishes has merely left: its reader has already rejected any document that was cut off.
    await inlet.read(socket.iterator({ destroyOnReturn: false })).catch(() => {})
    // Our side closes last, which tells a sender that waits for it that all is in the log.
    await inlet.catchUp()
    socket.destroy()
    open.delete(socket)
    if (open.size === 0) inlet.watch.is('waiting')
  }

  const server = createServer(
    { allowHalfOpen: true, keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS },
    socket => {
      socket.on('error', () => {})
      const address = socket.remoteAddress ?? ''
      const cause = refusalOf(address)
      if (cause === undefined) open.set(socket, read(socket))
      else {
        inlet.watch.rejects({ place: `connection from ${address}`, cause })
        socket.resetAndDestroy()
      }
    },
  )
  await listenAt(server, endpoint)
  server.on('error', error => inlet.watch.fails(`Cannot accept a connection: ${causeOf(error)}.`))
  inlet.watch.is('waiting')

  return async () => {
    const closed = new Promise(resolve => server.close(resolve))
    for (const socket of open.keys()) socket.destroy()
    await Promise.all([closed, ...open.values()])
  }
}
