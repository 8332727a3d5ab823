/**
 * As much of HTTP/2 (RFC 9113) as the benchmark's crowd needs. node:http2, which `load` uses, takes nearly four times
 * the CPU for each pull: 3,200 viewers on one core then miss steps, and add half a second to the delay that they measure.
 */
import type { TLSSocket } from 'node:tls'
import { openSocket } from '../../lib/rehearsal/crowd/socket.js'
import {
  type Answer,
  type Client,
  type Connection,
  type Line,
  type Listener,
  usualHeaders,
} from '../../lib/rehearsal/crowd/transport.js'
import { answerIn, requestBlocks } from './hpack.js'

const [DATA, HEADERS, RST_STREAM, SETTINGS, PING, GOAWAY, WINDOW_UPDATE, CONTINUATION] = [0, 1, 3, 4, 6, 7, 8, 9]
const [END_STREAM, ACK, END_HEADERS, PADDED, PRIORITY] = [1, 1, 4, 8, 32]
const [HEADER_TABLE_SIZE, ENABLE_PUSH, INITIAL_WINDOW_SIZE] = ['\0\x01', '\0\x02', '\0\x04']
const CANCEL = 8
const FRAME_HEAD_BYTES = 9
const WINDOW_BYTES = 6 * 1024 * 1024

function word(value: number): string {
  return String.fromCharCode(value >>> 24, (value >>> 16) & 255, (value >>> 8) & 255, value & 255)
}

function wordAt(text: string, at: number): number {
  let value = 0
  for (let next = at; next < at + 4; next++) value = value * 256 + text.charCodeAt(next)
  return value
}

function frame(type: number, flags: number, id: number, payload: string): string {
  return word(payload.length * 256 + type) + String.fromCharCode(flags) + word(id) + payload
}

const PREFACE: string = [
  'PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n',
  frame(SETTINGS, 0, 0, HEADER_TABLE_SIZE + word(0) + ENABLE_PUSH + word(0) + INITIAL_WINDOW_SIZE + word(WINDOW_BYTES)),
  frame(WINDOW_UPDATE, 0, 0, word(WINDOW_BYTES)),
].join('')

interface Exchange {
  readonly listener: Listener
  /** Asks again on a new connection. */
  repeat(): void
  block: string
  answer?: Answer
  ending?: boolean
  /** Bytes that the server has not yet been allowed to send anew. */
  taken: number
  /** What has come while it is paused. */
  held?: string
}

class Session {
  /** It takes no new requests. */
  closing = false
  readonly #socket: TLSSocket
  readonly #exchanges: Map<number, Exchange> = new Map()
  readonly #blockOf: (path: string, accepts: string) => string
  #nextId = 1
  #unread = ''
  #taken = 0
  /** The requests from this one on have been met by silence, on a connection that once worked. */
  #unheardFrom: number = Number.POSITIVE_INFINITY

  constructor(client: Client) {
    this.#blockOf = requestBlocks([[':authority', client.site.url.host], ...usualHeaders(client)])
    const socket = openSocket(
      client,
      text => this.#hear(text),
      cause => this.#lost(cause),
      ['h2', 'http/1.1'],
    ) as TLSSocket
    socket.once('secureConnect', () => {
      if (socket.alpnProtocol !== 'h2') socket.destroy(new Error('it does not offer HTTP/2'))
    })
    this.#socket = socket
    this.#send(PREFACE)
  }

  /** Gives the id of its stream. */
  ask(path: string, exchange: Exchange): number {
    const id = this.#nextId
    this.#nextId += 2
    this.#exchanges.set(id, exchange)
    this.#send(frame(HEADERS, END_STREAM | END_HEADERS, id, this.#blockOf(path, exchange.listener.accepts ?? '*/*')))
    return id
  }

  cancel(id: number): void {
    if (this.#exchanges.has(id)) this.#send(frame(RST_STREAM, 0, id, word(CANCEL)))
    this.#forget(id)
  }

  pause(id: number): void {
    const exchange = this.#exchanges.get(id)
    if (exchange) exchange.held ??= ''
  }

  resume(id: number): void {
    const exchange = this.#exchanges.get(id)
    const held = exchange?.held
    if (exchange) exchange.held = undefined
    if (exchange && held) this.#deliver(id, exchange, held)
  }

  close(): void {
    this.closing = true
    this.#exchanges.clear()
    this.#socket.destroy()
  }

  #send(text: string): void {
    this.#socket.write(text, 'latin1')
  }

  #forget(id: number): void {
    this.#exchanges.delete(id)
    if (this.closing && this.#exchanges.size === 0) this.close()
  }

  #hear(text: string): void {
    const unread = this.#unread + text
    let at = 0
    this.#unheardFrom = this.#nextId
    while (unread.length - at >= FRAME_HEAD_BYTES) {
      const head = wordAt(unread, at)
      const end = at + FRAME_HEAD_BYTES + (head >>> 8)
      if (end > unread.length) break
      this.#take(
        head & 255,
        unread.charCodeAt(at + 4),
        wordAt(unread, at + 5),
        unread.slice(at + FRAME_HEAD_BYTES, end),
      )
      at = end
    }
    this.#unread = unread.slice(at)
  }

  #take(type: number, flags: number, id: number, payload: string): void {
    if (type === DATA) this.#taken += payload.length
    if (this.#taken > WINDOW_BYTES / 2) {
      this.#send(frame(WINDOW_UPDATE, 0, 0, word(this.#taken)))
      this.#taken = 0
    }
    const exchange = this.#exchanges.get(id)
    if (exchange) this.#takeFor(id, exchange, type, flags, payload)
    else if (type === GOAWAY) this.#giveUpFrom(wordAt(payload, 0) + 1)
    else if ((type === SETTINGS || type === PING) && !(flags & ACK))
      this.#send(frame(type, ACK, 0, type === PING ? payload : ''))
  }

  #takeFor(id: number, exchange: Exchange, type: number, flags: number, payload: string): void {
    if (type === RST_STREAM) {
      this.#forget(id)
      exchange.listener.failed(`the stream was reset with code ${wordAt(payload, 0)}`)
    }
    if (type !== DATA && type !== HEADERS && type !== CONTINUATION) return
    const content = flags & PADDED ? payload.slice(1, payload.length - payload.charCodeAt(0)) : payload
    if (flags & END_STREAM) exchange.ending = true
    if (type === DATA) {
      exchange.taken += payload.length
      if (exchange.held === undefined || exchange.ending) this.#deliver(id, exchange, (exchange.held ?? '') + content)
      else exchange.held += content
    } else {
      exchange.block += flags & PRIORITY ? content.slice(5) : content
      if (flags & END_HEADERS) exchange.answer ??= answerIn(exchange.block)
    }
    if (!exchange.ending || !exchange.answer || !this.#exchanges.has(id)) return
    this.#forget(id)
    exchange.listener.ended(exchange.answer)
  }

  #deliver(id: number, exchange: Exchange, text: string): void {
    if (exchange.taken > WINDOW_BYTES / 2) {
      this.#send(frame(WINDOW_UPDATE, 0, id, word(exchange.taken)))
      exchange.taken = 0
    }
    if (exchange.answer && text) exchange.listener.data(text, exchange.answer)
  }

  /** As a browser does, it asks again for what the server never began. */
  #giveUpFrom(firstId: number): void {
    this.closing = true
    for (const [id, exchange] of [...this.#exchanges]) {
      if (id < firstId) continue
      this.#forget(id)
      if (firstId > 1) exchange.repeat()
      else exchange.listener.failed('the server turned the connection away')
    }
  }

  #lost(cause: string): void {
    this.#giveUpFrom(this.#unheardFrom)
    for (const [id, { listener }] of [...this.#exchanges]) {
      this.#forget(id)
      listener.failed(cause)
    }
  }
}

export class LeanHttp2Connection implements Connection {
  readonly #client: Client
  readonly #sessions: Session[] = []

  constructor(client: Client) {
    this.#client = client
  }

  line(): Line {
    let session: Session | undefined
    let id = 0
    const get = (path: string, listener: Listener): void => {
      session = this.#session()
      id = session.ask(path, { listener, repeat: () => get(path, listener), block: '', taken: 0 })
    }
    return { get, pause: () => session?.pause(id), resume: () => session?.resume(id), close: () => session?.cancel(id) }
  }

  close(): void {
    for (const session of this.#sessions.splice(0)) session.close()
  }

  #session(): Session {
    const last = this.#sessions.at(-1)
    if (last && !last.closing) return last
    const session = new Session(this.#client)
    this.#sessions.push(session)
    return session
  }
}
