/** The three ways in which a timekeeper's bytes reach a node. */

import { EventEmitter, once } from 'node:events'
import { type ClientRequest, request as httpRequest, type IncomingMessage } from 'node:http'
import { request as httpsRequest } from 'node:https'
import { connect, createServer, type Socket } from 'node:net'
import type { Writable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { finished } from 'node:stream/promises'
import { causeOf } from '../../base/cause.js'
import { endpointOf, listenAt, schemeOf, urlOf, withoutSecrets } from '../../feeds/transports/address.js'
import { refusalIn } from '../../feeds/transports/refusal.js'

/** One connection. `end` resolves when the other side has read it all. */
export interface Line {
  write(bytes: Uint8Array | string): Promise<void>
  end(): Promise<void>
}

interface Destination {
  open(): Promise<Line>
  finish?(): Promise<void>
  readonly abandon: () => void
}

/** Resolves when the stream can take more, or has closed. */
function written(stream: Writable, bytes: Uint8Array | string): Promise<void> {
  return new Promise(resolve => {
    if (stream.destroyed || stream.write(bytes)) return resolve()
    const done = (): void => {
      stream.off('drain', done).off('close', done)
      resolve()
    }
    stream.on('drain', done).on('close', done)
  })
}

/** For a stream that we open. `verdict` settles when the other side is done with it. */
function dialled(to: string, dial: () => { stream: Writable; verdict: Promise<unknown> }): Destination {
  const streams = new Set<Writable>()
  return {
    async open(): Promise<Line> {
      const { stream, verdict } = dial()
      streams.add(stream.on('error', () => {}).on('close', () => streams.delete(stream)))
      const failure = verdict.then(() => undefined, causeOf)
      let over = false
      void failure.then(() => {
        over = true
        stream.destroy()
      })
      const fail = (cause: string): never => {
        throw new Error(`Cannot send to ${withoutSecrets(to)}: ${cause.replace(/\.$/, '')}.`)
      }
      return {
        async write(bytes): Promise<void> {
          await written(stream, bytes)
          if (over || stream.destroyed) fail((await failure) ?? 'the other side closed the connection')
        },
        async end(): Promise<void> {
          stream.end()
          const cause = await failure
          if (cause !== undefined) fail(cause)
        },
      }
    },
    abandon(): void {
      for (const stream of streams) stream.destroy()
    },
  }
}

async function answerTo(request: ClientRequest): Promise<void> {
  const [response] = (await once(request, 'response')) as [IncomingMessage]
  const [status, body] = [response.statusCode ?? 0, await text(response)]
  if (status >= 300) throw new Error(refusalIn(status, body))
}

/** As a timing program does, this sends to all who are connected. While there is nobody, it waits. */
async function listening(to: string): Promise<Destination> {
  const sockets = new Set<Socket>()
  const comings = new EventEmitter()
  const server = createServer({ noDelay: true }, socket => {
    sockets.add(socket.resume())
    socket.on('error', () => {}).on('close', () => sockets.delete(socket))
    comings.emit('change')
  })
  let abandoned = false
  await listenAt(server, endpointOf(to))
  const line: Line = {
    async write(bytes): Promise<void> {
      while (sockets.size === 0 && !abandoned) await once(comings, 'change')
      await Promise.all([...sockets].map(socket => written(socket, bytes)))
    },
    async end(): Promise<void> {},
  }
  return {
    open: () => line.write('').then(() => line),
    async finish(): Promise<void> {
      server.close()
      await Promise.allSettled([...sockets].map(socket => finished(socket.end())))
    },
    abandon(): void {
      abandoned = true
      comings.emit('change')
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}

export async function destinationFor(to: string, token: string | undefined): Promise<Destination> {
  const scheme = schemeOf(to)
  if (scheme === 'listen') return listening(to)
  if (scheme === 'tcp') {
    const endpoint = endpointOf(to)
    return dialled(to, () => {
      const stream = connect({ ...endpoint, noDelay: true }).resume()
      return { stream, verdict: finished(stream) }
    })
  }
  if (scheme === 'http' || scheme === 'https') {
    const url = urlOf(to)
    if (url.pathname === '/') url.pathname = '/ingest'
    const headers = token === undefined ? {} : { authorization: `Bearer ${token}` }
    return dialled(to, () => {
      const stream = (scheme === 'https' ? httpsRequest : httpRequest)(url, { method: 'POST', headers, agent: false })
      return { stream, verdict: answerTo(stream) }
    })
  }
  throw new Error(
    `Cannot send to ${withoutSecrets(to)}. Give tcp://HOST:PORT, http://HOST/ingest or listen://HOST:PORT.`,
  )
}
