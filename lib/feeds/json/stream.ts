/** Cuts a stream of JSON into documents, and hands each on the moment it is whole. */

import { Fault, quoted } from '../../base/fault.js'
import { LIMITS } from '../limits.js'
import type { Reader, Sink } from '../reader.js'
import type { Decoder } from '../text.js'
import type { Document } from '../xml/element.js'
import { jsonDecoder } from './text.js'
import { documentOfJson } from './tree.js'

const CUT_OFF = 'it is cut off: the next document begins before it has ended.'

export class JsonStream implements Reader {
  readonly #sink: Sink
  readonly #read: (document: Document) => void
  readonly #encoding: string | undefined
  #first: Buffer = Buffer.alloc(0)
  #decoder: Decoder | undefined
  /** The document so far, without the chunk being scanned. */
  #text = ''
  #depth = 0
  #within: 'string' | 'escape' | undefined
  /** The last character outside a string that was not white space, and the last of all. */
  #lastSign = ''
  #previous = ''
  /** After a fault, all is passed over up to a line that begins with a bracket. */
  #skipping = false
  #number = 0
  #line = 1
  #firstLine = 1

  /** `read` refuses a document by throwing a Fault. */
  constructor(sink: Sink, read: (document: Document) => void, encoding: string | undefined) {
    this.#sink = sink
    this.#read = read
    this.#encoding = encoding
  }

  push(chunk: Uint8Array): void {
    let bytes = chunk
    if (!this.#decoder) {
      bytes = this.#first = Buffer.concat([this.#first, chunk])
      if (bytes.length < 3) return
      this.#decoder = jsonDecoder(bytes, this.#encoding)
    }
    this.#scan(this.#decoder.write(bytes))
  }

  pause(): void {}

  end(): void {
    this.#scan(this.#decoder?.end() ?? this.#first.toString())
    if (this.#depth > 0) this.#skip('it is cut off: the input ends before the document does.')
    this.#first = Buffer.alloc(0)
    this.#decoder = undefined
    this.#skipping = false
    this.#number = 0
    this.#line = 1
  }

  #scan(text: string): void {
    let start = 0
    for (let at = 0; at < text.length; at++) {
      const sign = text[at] as string
      if (this.#within) this.#inString(sign)
      else if (sign > ' ') {
        if (this.#begins(sign)) start = at
        if (this.#depth > 0 && this.#ends(sign)) this.#deliver(this.#text + text.slice(start, at + 1))
      }
      if (sign === '\n') this.#line++
      this.#previous = sign
    }
    if (this.#depth > 0) this.#text += text.slice(start)
    if (this.#text.length > LIMITS.documentBytes) this.#tooLarge()
  }

  #inString(sign: string): void {
    if (sign === '\n') this.#skip('a text is not closed on its line. The document may be cut off.')
    else if (this.#within === 'escape') this.#within = 'string'
    else if (sign === '\\') this.#within = 'escape'
    else if (sign === '"') this.#within = undefined
  }

  /** Whether a document begins at this sign. */
  #begins(sign: string): boolean {
    const opens = sign === '{' || sign === '['
    const leadsLine = this.#previous === '\n'
    if (opens && leadsLine && this.#depth > 0 && !'[,:'.includes(this.#lastSign)) this.#skip(CUT_OFF)
    if (this.#depth > 0) {
      if (opens && ++this.#depth > LIMITS.nesting) this.#skip(`it is nested more than ${LIMITS.nesting} deep.`)
      return false
    }
    if (sign === '\ufeff' || (this.#skipping && !(opens && leadsLine))) return false
    this.#number++
    this.#firstLine = this.#line
    this.#skipping = false
    if (opens) this.#depth = 1
    else this.#skip(`${quoted(sign)} does not begin a JSON document.`)
    return opens
  }

  /** Whether the document ends at this sign. */
  #ends(sign: string): boolean {
    this.#lastSign = sign
    if (sign === '"') this.#within = 'string'
    return (sign === '}' || sign === ']') && --this.#depth === 0
  }

  #deliver(text: string): void {
    this.#text = ''
    try {
      if (text.length > LIMITS.documentBytes) this.#tooLarge()
      else this.#read(documentOfJson(this.#parsed(text), this.#firstLine))
    } catch (error) {
      if (!(error instanceof Fault)) throw error
      this.#reject(error.message, error.line)
    }
  }

  #parsed(text: string): unknown {
    const lineAt = (offset: number): number => this.#firstLine + text.slice(0, offset).split('\n').length - 1
    if (text.includes('\ufffd')) {
      const cause = `the text is not ${this.#decoder?.encoding.toUpperCase()}. Name its encoding, as in --encoding windows-1252.`
      throw new Fault(cause, lineAt(text.indexOf('\ufffd')))
    }
    try {
      return JSON.parse(text)
    } catch (error) {
      const [problem = '', offset = 0] = (error as Error).message.split(/ (?:in JSON )?at position /)
      throw new Fault(
        `the JSON is malformed (${problem.replace(/\s+/g, ' ').slice(0, 100)}).`,
        lineAt(Number.parseInt(`${offset}`, 10)),
      )
    }
  }

  #tooLarge(): void {
    this.#skip(`it is larger than ${LIMITS.documentBytes / 2 ** 20} MB.`)
  }

  #skip(cause: string): void {
    this.#text = ''
    this.#depth = 0
    this.#within = undefined
    this.#skipping = true
    this.#reject(cause)
  }

  #reject(cause: string, line: number = this.#line): void {
    this.#sink.rejected({ place: `document ${this.#number}, line ${line}`, cause })
  }
}
