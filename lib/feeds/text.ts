/** Bytes as text, by the Encoding Standard: in the encoding that their byte-order mark names, or else in the one given. */
import { TextDecoder } from 'node:util'
import { getEncoding } from 'encoding-sniffer'

const MARK_BYTES = 3

/** For bytes that arrive in chunks, cut anywhere. What does not fit the encoding becomes U+FFFD. */
export class Decoder {
  readonly #unmarked: string
  #head: Uint8Array = new Uint8Array()
  #decoder: TextDecoder | undefined

  constructor(unmarked: string = 'utf-8') {
    this.#unmarked = unmarked
  }

  get encoding(): string {
    return this.#decoder?.encoding ?? this.#unmarked
  }

  write(chunk: Uint8Array): string {
    if (this.#decoder) return this.#decoder.decode(chunk, { stream: true })
    this.#head = Buffer.concat([this.#head, chunk])
    return this.#head.length < MARK_BYTES ? '' : this.#begin()
  }

  /** The rest. Whatever is written next is another text, with a mark of its own. */
  end(): string {
    const rest = (this.#decoder ? '' : this.#begin()) + this.#decoder?.decode()
    this.#decoder = undefined
    return rest
  }

  #begin(): string {
    const head = this.#head
    this.#head = new Uint8Array()
    this.#decoder = new TextDecoder(getEncoding(head.subarray(0, MARK_BYTES), { defaultEncoding: this.#unmarked }))
    return this.write(head)
  }
}

export function textOf(bytes: Uint8Array, unmarked?: string): string {
  const decoder = new Decoder(unmarked)
  return decoder.write(bytes) + decoder.end()
}
