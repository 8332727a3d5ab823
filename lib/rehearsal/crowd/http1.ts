/**
 * HTTP/1.1: a socket for each line. node:http costs more for each answer than the server does, so a crowd made of it
 * would measure itself.
 */
import type { Socket } from 'node:net'
import { openSocket } from './socket.js'
import { type Answer, type Client, type Connection, type Line, type Listener, usualHeaders } from './transport.js'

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

export class Http1Line implements Line {
  readonly #client: Client
  readonly #headers: string
  #socket: Socket | undefined
  #listener: Listener | undefined
  /** Set while a request on a connection that had lain idle is unanswered. */
  #mayRepeat: string | undefined
  #unread = ''
  #answer: Answer | undefined
  #chunked = false
  /** Bytes to come of the body, or of its current chunk. */
  #due = 0

  constructor(client: Client) {
    this.#client = client
    this.#headers = [['host', client.site.url.host], ...usualHeaders(client)]
      .map(pair => `${pair.join(': ')}\r\n`)
      .join('')
  }

  get(path: string, listener: Listener): void {
    this.#listener = listener
    this.#answer = undefined
    this.#unread = ''
    this.#mayRepeat = this.#socket && path
    this.#socket ??= this.#connect()
    this.#socket.write(`GET ${path} HTTP/1.1\r\n${this.#headers}accept: ${listener.accepts ?? '*/*'}\r\n\r\n`, 'latin1')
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
    const socket = openSocket(
      this.#client,
      text => {
        this.#mayRepeat = undefined
        this.#unread += text
        while (this.#listener && this.#unread && this.#step(this.#listener)) {}
      },
      cause => socket === this.#socket && this.#lost(cause),
    )
    return socket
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

export class Http1Connection implements Connection {
  readonly #client: Client
  readonly #lines: Line[] = []

  constructor(client: Client) {
    this.#client = client
  }

  line(): Line {
    const line = new Http1Line(this.#client)
    this.#lines.push(line)
    return line
  }

  close(): void {
    for (const line of this.#lines) line.close()
  }
}
