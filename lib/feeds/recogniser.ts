/** Tells a feed's format by its first bytes or, where it was joined in mid-record, by its next document. */
import type { Format } from './reader.js'

const OPENING_BYTES = 64 * 1024
const GLANCE_BYTES = 512
const HOPELESS_BYTES = 16 * 1024 * 1024
const HOPELESS_STARTS = 2000

export interface Recognition {
  readonly format: Format
  /** The feed from where it was recognised. */
  readonly bytes: Uint8Array
  /** Whether anything but white space came before that. */
  readonly afterRubbish: boolean
}

export class Recogniser {
  readonly #formats: readonly Format[]
  /** One character a byte: this is searched, never read as text. */
  #held = ''
  #opening = ''
  #openingRefused = false
  /** No document starts before this place in what is held. */
  #settled = 0
  #dropped = 0
  #startsRefused = 0
  #unseen = 0

  constructor(formats: readonly Format[]) {
    this.#formats = formats
  }

  /** The first bytes, to describe a feed that nothing recognises. */
  get opening(): Uint8Array {
    return Buffer.from(this.#opening, 'latin1')
  }

  get blank(): boolean {
    return isBlank(this.#opening)
  }

  get openingRefused(): boolean {
    return this.#openingRefused
  }

  get hopeless(): boolean {
    return this.#startsRefused > HOPELESS_STARTS || this.#dropped > HOPELESS_BYTES
  }

  push(bytes: Uint8Array): Recognition | undefined {
    const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1')
    this.#held += text
    this.#opening += text.slice(0, OPENING_BYTES - this.#opening.length)
    this.#unseen += text.length
    // Looking again after every small piece would take time in the square of their number.
    return this.#unseen * 8 >= this.#opening.length ? this.look() : undefined
  }

  look(): Recognition | undefined {
    if (this.#unseen === 0) return undefined
    this.#unseen = 0
    return this.#atOpening(this.#opening) ?? this.#furtherOn()
  }

  /** A last line need not be ended. */
  end(): Recognition | undefined {
    return this.look() ?? this.#atOpening(`${this.#opening}\n`)
  }

  #atOpening(head: string): Recognition | undefined {
    if (this.#openingRefused) return undefined
    const format = this.#judge(head)
    if (format) return this.#from(0, format)
    this.#openingRefused = format === false || head.length >= OPENING_BYTES
    return undefined
  }

  /** Tries each tag and each line in turn. */
  #furtherOn(): Recognition | undefined {
    const starts = /<[?A-Za-z_]|(?<=[\r\n])[^\s<]/g
    starts.lastIndex = this.#settled
    let undecided: number | undefined
    for (let start = starts.exec(this.#held); start && !this.hopeless; start = starts.exec(this.#held)) {
      const glance = this.#held.slice(start.index, start.index + GLANCE_BYTES)
      const format = this.#judge(glance)
      if (format) return this.#from(start.index, format)
      if (format === undefined && glance.length < GLANCE_BYTES) undecided ??= start.index
      if (undecided === undefined) this.#startsRefused += 1
    }
    this.#settled = undecided ?? Math.max(0, this.#held.length - 1)
    if (this.#openingRefused && this.#settled > OPENING_BYTES) {
      this.#held = this.#held.slice(this.#settled - 1)
      this.#dropped += this.#settled - 1
      this.#settled = 1
    }
    return undefined
  }

  /** `undefined` while some format may yet say yes. */
  #judge(text: string): Format | false | undefined {
    const head = Buffer.from(text, 'latin1')
    let verdict: false | undefined = false
    for (const format of this.#formats) {
      const answer = format.recognises(head)
      if (answer) return format
      if (answer === undefined) verdict = undefined
    }
    return verdict
  }

  #from(start: number, format: Format): Recognition {
    const afterRubbish = this.#dropped > 0 || !isBlank(this.#held.slice(0, start))
    return { format, bytes: Buffer.from(this.#held.slice(start), 'latin1'), afterRubbish }
  }
}

function isBlank(text: string): boolean {
  return !/[^\s\0\xef\xbb\xbf]/.test(text)
}
