/** Bytes, cut anywhere, to records. A damaged line costs only itself. */

import { LIMITS } from '../limits.js'
import type { Rejection } from '../reader.js'
import { Decoder } from '../text.js'
import { Damage, type FeedRecord, parseRecord, RECORD_START } from './records.js'

export interface RecordSink {
  record(record: FeedRecord): void
  rejected(rejection: Rejection): void
}

export class Lines {
  readonly #sink: RecordSink
  readonly #decoder: Decoder
  #unfinished = ''
  #overlong = false
  #afterReturn = false
  #encodingReported = false
  #line = 1

  constructor(sink: RecordSink, encoding?: string) {
    this.#decoder = new Decoder(encoding)
    this.#sink = sink
  }

  push(bytes: Uint8Array): void {
    const text = this.#decoder.write(bytes)
    if (!text) return
    const pieces = text.slice(this.#afterReturn && text[0] === '\n' ? 1 : 0).split(/\r\n?|\n/)
    this.#afterReturn = text.endsWith('\r')
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) this.#endLine()
      this.#extend(piece)
    }
  }

  end(): void {
    this.#extend(this.#decoder.end())
    if (this.#unfinished || this.#overlong) this.#endLine()
  }

  reject(cause: string): void {
    this.#sink.rejected({ place: `line ${this.#line}`, cause })
  }

  #extend(piece: string): void {
    if (this.#overlong) return
    this.#unfinished += piece
    if (this.#unfinished.length <= LIMITS.lineBytes) return
    this.#unfinished = ''
    this.#overlong = true
    this.reject(`the line is longer than ${LIMITS.lineBytes} bytes. RMonitor has one record a line.`)
  }

  #endLine(): void {
    const line = this.#unfinished.trim()
    this.#unfinished = ''
    this.#overlong = false
    if (/[^\0,;\s]/.test(line)) this.#read(line)
    this.#line++
  }

  /** Where a record has run into the next, the last one on the line is whole. A recorder's time stamp may lead. */
  #read(line: string): void {
    let start = line[0] === '$' ? 0 : -1
    for (const match of line.matchAll(RECORD_START)) start = match.index
    if (start < 0) {
      this.reject('this is not an RMonitor record, which begins like $G,1,"7".')
      return
    }
    if (start > 0 && line[0] === '$') this.reject('a record is cut short by the next one, which is read.')
    if (!this.#encodingReported && line.includes('\uFFFD')) {
      this.#encodingReported = true
      this.reject(
        `the text is not ${this.#decoder.encoding.toUpperCase()}, so some letters show as \uFFFD. Name its encoding, as in --encoding windows-1252.`,
      )
    }
    try {
      const record = parseRecord(line.slice(start))
      if (record) this.#sink.record(record)
    } catch (error) {
      if (!(error instanceof Damage)) throw error
      this.reject(`the ${/\$[a-z]*/i.exec(line.slice(start))} record ${error.message}.`)
    }
  }
}
