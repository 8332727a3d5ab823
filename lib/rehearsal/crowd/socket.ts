import { isIP, connect as plain, type Socket } from 'node:net'
import { connect as secure } from 'node:tls'
import { type Client, causeOf } from './transport.js'

const BUFFER: Buffer = Buffer.alloc(65_536)

export function openSocket(
  { site, meter }: Client,
  heard: (text: string) => void,
  closed: (cause: string) => void,
  protocols?: string[],
): Socket {
  const { protocol, hostname, port } = site.url
  const host = hostname.replace(/^\[|\]$/g, '')
  const callback = (length: number): boolean => {
    meter.bytes += length
    heard(BUFFER.toString('latin1', 0, length))
    return true
  }
  const options = { host, onread: { buffer: BUFFER, callback } }
  const socket =
    protocol === 'https:'
      ? secure({
          ...options,
          port: Number(port || 443),
          servername: isIP(host) ? undefined : host,
          secureContext: site.trust,
          ALPNProtocols: protocols,
        })
      : plain({ ...options, port: Number(port || 80) })
  let fault: Error | undefined
  socket.setNoDelay().on('error', error => {
    fault = error
  })
  return socket.on('close', () => closed(causeOf(fault)))
}
