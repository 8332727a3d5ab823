/** Which encoding a connection's documents are in: that of its byte-order mark, or else of the latest declaration. */

import { getEncoding } from 'encoding-sniffer'
import { Decoder } from '../text.js'

const UNMARKED = 'windows-1252'

export class Charset {
  encoding: string
  readonly #undeclared: string
  #first: Buffer | undefined = Buffer.alloc(0)
  #marked = false
  #utf16: Decoder | undefined

  constructor(undeclared = 'UTF-8') {
    this.encoding = this.#undeclared = undeclared
  }

  /** The bytes, one a character. UTF-16 comes out as UTF-8, so that markup is ASCII whatever the encoding. */
  narrow(chunk: Uint8Array): string {
    let bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length)
    if (this.#first) {
      bytes = Buffer.concat([this.#first, bytes])
      this.#first = bytes.length < 4 ? bytes : undefined
      if (this.#first) return ''
      const marked = getEncoding(bytes.subarray(0, 4), { defaultEncoding: UNMARKED })
      this.#marked = marked !== UNMARKED
      if (this.#marked) this.encoding = 'UTF-8'
      if (marked.startsWith('UTF-16')) this.#utf16 = new Decoder(marked)
    }
    return (this.#utf16 ? Buffer.from(this.#utf16.write(bytes)) : bytes).toString('latin1')
  }

  /** What a connection too short for a byte-order mark has sent. */
  rest(): string {
    return this.#first?.toString('latin1') ?? ''
  }

  declare(declaration: string): void {
    if (!this.#marked)
      this.encoding = getEncoding(Buffer.from(declaration, 'latin1'), { defaultEncoding: this.#undeclared })
  }
}
