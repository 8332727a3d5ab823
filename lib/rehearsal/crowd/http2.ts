/** HTTP/2: all of a viewer's lines share one socket, as in a browser. */
import { type ClientHttp2Session, type ClientHttp2Stream, connect, constants } from 'node:http2'
import {
  type Answer,
  type Client,
  type Connection,
  causeOf,
  type Line,
  type Listener,
  usualHeaders,
} from './transport.js'

/** As Chromium's. */
const WINDOW_BYTES = 6 * 1024 * 1024

interface Link {
  readonly session: ClientHttp2Session
  /** Adds what has come since it was last called to the client's meter. */
  count(): void
  hasAnswered: boolean
  fault?: Error
}

function openLink({ site, meter }: Client): Link {
  const settings = { enablePush: false, initialWindowSize: WINDOW_BYTES }
  const session = connect(site.url.origin, { secureContext: site.trust, settings })
  let count = (): void => {}
  const link: Link = { session, count: () => count(), hasAnswered: false }
  session.on('error', error => {
    link.fault = error
  })
  session.once('connect', (_, socket) => {
    if (session.destroyed) return
    if (session.alpnProtocol !== 'h2') return session.destroy(new Error('it does not offer HTTP/2'))
    session.setLocalWindowSize(WINDOW_BYTES)
    let counted = 0
    count = (): void => {
      const { bytesRead } = socket
      meter.bytes += bytesRead - counted
      counted = bytesRead
    }
  })
  return link
}

export class Http2Connection implements Connection {
  readonly #client: Client
  readonly #headers: Record<string, string>
  readonly #links: Link[] = []

  constructor(client: Client) {
    this.#client = client
    this.#headers = Object.fromEntries(usualHeaders(client))
  }

  line(): Line {
    let current: ClientHttp2Stream | undefined
    const get = (path: string, listener: Listener): void => {
      const link = this.#link()
      const mayRepeat = link.hasAnswered
      const stream = link.session.request({ ...this.#headers, ':path': path, accept: listener.accepts ?? '*/*' })
      let answer: Answer | undefined
      let fault: Error | undefined
      current = stream
      stream.on('response', headers => {
        link.hasAnswered = true
        answer = { status: Number(headers[':status']), header: name => headers[name]?.toString() }
      })
      stream.on('data', (bytes: Buffer) => {
        link.count()
        if (answer && current === stream) listener.data(bytes.toString('latin1'), answer)
      })
      stream.on('error', error => {
        fault = error.cause instanceof Error ? error.cause : error
      })
      stream.on('close', () => {
        link.count()
        if (current !== stream || !this.#links.includes(link)) return
        current = undefined
        if (answer && stream.rstCode === constants.NGHTTP2_NO_ERROR) listener.ended(answer)
        // As a browser does, it asks again where the server had given up a connection that once worked.
        else if (!answer && mayRepeat && !isOpen(link)) get(path, listener)
        else listener.failed(causeOf(link.fault ?? fault))
      })
    }
    const close = (): void => {
      const stream = current
      current = undefined
      stream?.close(constants.NGHTTP2_CANCEL)
      stream?.resume()
    }
    return { get, pause: () => current?.pause(), resume: () => current?.resume(), close }
  }

  close(): void {
    for (const { session } of this.#links.splice(0)) session.destroy()
  }

  #link(): Link {
    const last = this.#links.at(-1)
    if (last && isOpen(last)) return last
    const link = openLink(this.#client)
    this.#links.push(link)
    return link
  }
}

function isOpen({ session }: Link): boolean {
  return !session.closed && !session.destroyed
}
