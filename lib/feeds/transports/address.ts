/** Addresses as operators type them, and network failures in their words. */

import { once } from 'node:events'
import type { Server } from 'node:net'
import { causeOf } from '../../base/cause.js'

export interface Endpoint {
  readonly host: string
  readonly port: number
}

const BARE_ENDPOINT = /^(?:[\w-][\w.-]*|\[[\da-f:.]+\]):\d+$/i

/** A bare `HOST:PORT` means TCP, which is how timing programs show their address. */
export function withScheme(address: string): string {
  return BARE_ENDPOINT.test(address.trim()) ? `tcp://${address.trim()}` : address
}

/** In lower case; `undefined` for a path, `C:\timing\current.xml` included. */
export function schemeOf(address: string): string | undefined {
  return /^([a-z][a-z\d+.-]+):\/\//i.exec(withScheme(address))?.[1]?.toLowerCase()
}

/** Fit for a log: a password or a query may be a secret. */
export function withoutSecrets(address: string): string {
  return address.replace(/\/\/[^/]*@/, '//').replace(/[?#].*/s, '')
}

export function urlOf(address: string): URL {
  if (!URL.canParse(address)) throw new Error(`${withoutSecrets(address)} is not a valid address.`)
  return new URL(address)
}

export function endpointOf(written: string): Endpoint {
  const address = withScheme(written)
  const url = URL.canParse(address) ? new URL(address) : undefined
  if (!url?.hostname || !Number(url.port)) {
    const example = `${schemeOf(address)}://127.0.0.1:50000`
    throw new Error(`${withoutSecrets(address)} needs a host and a port from 1 to 65535, as in ${example}.`)
  }
  return { host: url.hostname.replace(/^\[|\]$/g, ''), port: Number(url.port) }
}

export async function listenAt(server: Server, { host, port }: Endpoint): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening')
  } catch (error) {
    throw new Error(`Cannot listen on ${host}:${port}: ${causeOf(error)}. Choose another address or port.`)
  }
}
