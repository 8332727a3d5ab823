/**
 * One viewer's connection. Node's own HTTP client costs more for each answer than the server does, so a crowd made of it
 * would measure itself. Text here is one character a byte.
 */
import { isIP, connect as plain, type Socket } from 'node:net'
import { connect as secure } from 'node:tls'

export interface Answer {
  readonly status: number
  header(name: string): string | undefined
}

export interface Listener {
  data(text: string, answer: Answer): void
  ended(answer: Answer): void
  failed(cause: string): void
}

const BUFFER: Buffer = Buffer.alloc(65_536)
const HEADERS =
  'User-Agent: livetiming-load\r\nAccept: */*\r\nAccept-Encoding: gzip, deflate\r\nAccept-Language: en\r\n'

function answerIn(head: string): Answer {
  const lower = head.toLowerCase()
  return {
    status: Number(head.slice(9, 12)),
    header(name: string): string | undefined {
      const start = lower.indexOf(`\n${name}:`)
      return start < 0 ? undefined : head.slice(start + name.length + 2, head.indexOf('\r', start)).trim()
    },
  }
}

export class Line {
  readonly #site: URL
  readonly #meter: { bytes: number }
  #socket: Socket | undefined
  #listener: Listener | undefined
  /** Set while a request on a connection that had lain idle is unanswered. */
  #mayRepeat: string | undefined
  #unread = ''
  #answer: Answer | undefined
  #chunked = false
  /** Bytes to come of the body, or of its current chunk. */
  #due = 0

  constructor(site: URL, meter: { bytes: number }) {
    this.#site = site
    this.#meter = meter
  }

  get(path: string, listener: Listener): void {
    this.#listener = listener
    this.#answer = undefined
    this.#unread = ''
    this.#mayRepeat = this.#socket && path
    this.#socket ??= this.#connect()
    this.#socket.write(`GET ${path} HTTP/1.1\r\nHost: ${this.#site.host}\r\n${HEADERS}\r\n`, 'latin1')
  }

  pause(): void {
    this.#socket?.pause()
  }

  resume(): void {
    this.#socket?.resume()
  }

  close(): void {
    this.#socket?.destroy()
    this.#socket = this.#listener = undefined
  }

  #connect(): Socket {
    const { protocol, hostname, port } = this.#site
    const host = hostname.replace(/^\[|\]$/g, '')
    const callback = (length: number): boolean => {
      this.#meter.bytes += length
      this.#mayRepeat = undefined
      this.#unread += BUFFER.toString('latin1', 0, length)
      while (this.#listener && this.#unread && this.#step(this.#listener)) {}
      return true
    }
    const options = { host, noDelay: true, onread: { buffer: BUFFER, callback } }
    const socket =
      protocol === 'https:'
        ? secure({ ...options, port: Number(port || 443), servername: isIP(host) ? undefined : host })
        : plain({ ...options, port: Number(port || 80) })
    let cause = 'the connection was closed'
    socket.on('error', (error: NodeJS.ErrnoException) => {
      cause = error.code ?? error.message
    })
    return socket.on('close', () => {
      if (socket === this.#socket) this.#lost(cause)
    })
  }

  /** As a browser does, it asks again where the server had closed an idle connection. */
  #lost(cause: string): void {
    const listener = this.#listener
    this.close()
    if (listener && this.#mayRepeat) this.get(this.#mayRepeat, listener)
    else if (this.#answer && this.#due === Number.POSITIVE_INFINITY) listener?.ended(this.#answer)
    else listener?.failed(cause)
  }

  /** Says whether it got any further. */
  #step(listener: Listener): boolean {
    const answer = this.#answer
    if (!answer) return this.#readHead(listener)
    if (this.#due === 0) return this.#readChunkSize(listener, answer)
    const text = this.#take(Math.min(this.#due, this.#unread.length))
    this.#due -= text.length
    listener.data(text, answer)
    if (this.#due === 0 && !this.#chunked) this.#finish(listener, answer)
    return true
  }

  #readHead(listener: Listener): boolean {
    const end = this.#unread.indexOf('\r\n\r\n')
    if (end < 0) return false
    const answer = answerIn(this.#take(end + 4))
    const length = answer.status === 204 ? 0 : answer.header('content-length')
    this.#answer = answer
    this.#chunked = length === undefined && answer.header('transfer-encoding') !== undefined
    this.#due = this.#chunked ? 0 : Number(length ?? Number.POSITIVE_INFINITY)
    if (this.#due === 0 && !this.#chunked) this.#finish(listener, answer)
    return true
  }

  #readChunkSize(listener: Listener, answer: Answer): boolean {
    const [line, size] = /^(?:\r\n)?(?:0\r\n|([1-9a-f][\da-f]*))\r\n/i.exec(this.#unread) ?? []
    if (!line) return false
    this.#take(line.length)
    if (size) this.#due = Number.parseInt(size, 16)
    else this.#finish(listener, answer)
    return true
  }

  #take(length: number): string {
    const text = this.#unread.slice(0, length)
    this.#unread = this.#unread.slice(length)
    return text
  }

  #finish(listener: Listener, answer: Answer): void {
    this.#listener = undefined
    if (answer.header('connection') === 'close') this.close()
    listener.ended(answer)
  }
}
