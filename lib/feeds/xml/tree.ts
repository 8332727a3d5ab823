/** Builds one document's tree with saxes, piece by piece as its bytes arrive. */
import { TextDecoder } from 'node:util'
import { SaxesParser, type SaxesTagPlain } from 'saxes'
import { LIMITS } from '../limits.js'
import { type Document, type Element, Fault, quoted } from './element.js'

/** An element costs some 300 bytes of memory, however short it is written. */
const MOST_ELEMENTS = 400_000
const BEYOND_ASCII = /[\x80-\xff]/

interface Spanned extends Element {
  readonly parent: Spanned | undefined
  readonly tagEnd: number
  end: number
}

export class Tree implements Document {
  readonly #parser = new SaxesParser<{ xmlns: false }>()
  readonly #encoding: string
  readonly #linesBefore: number
  #decoder: TextDecoder | undefined
  #source = ''
  #root: Spanned | undefined
  #open: Spanned | undefined
  #closedLast: Spanned | undefined
  #depth = 0
  #elements = 0

  constructor(encoding: string, linesBefore: number) {
    this.#encoding = encoding
    this.#linesBefore = linesBefore
    const addText = (text: string): void => {
      if (this.#open?.children.length === 0) this.#open.text += text
    }
    this.#parser.on('opentag', tag => this.#enter(tag))
    this.#parser.on('closetag', () => this.#leave())
    this.#parser.on('text', addText)
    this.#parser.on('cdata', addText)
    this.#parser.on('error', error => {
      throw new Fault(this.#explain(error.message.replace(/^\d+:\d+: |\.$/g, '')), this.line)
    })
  }

  get line(): number {
    return this.#linesBefore + this.#parser.line
  }

  /** Whether the root's start tag has been read to its end. */
  get begun(): boolean {
    return this.#root !== undefined
  }

  get whole(): boolean {
    return this.begun && this.#depth === 0
  }

  get root(): Element {
    if (!this.#root) throw new Error('the document has no root yet')
    return this.#root
  }

  /** `bytes` holds one byte a character. Throws a Fault at the first thing wrong. */
  write(bytes: string): void {
    const text = this.#decoder || BEYOND_ASCII.test(bytes) ? this.#decode(Buffer.from(bytes, 'latin1')) : bytes
    this.#source += text
    this.#parser.write(text)
  }

  sourceOf(element: Element): string {
    const { tagEnd, end } = element as Spanned
    return this.#source.slice(this.#source.lastIndexOf('<', tagEnd - 1), end)
  }

  #decode(bytes: Buffer): string {
    this.#decoder ??= new TextDecoder(this.#encoding, { fatal: true })
    try {
      return this.#decoder.decode(bytes, { stream: true })
    } catch {
      const [good = ''] = new TextDecoder(this.#encoding).decode(bytes).split('\ufffd', 1)
      throw new Fault(
        `the text is not ${this.#encoding}. Send UTF-8, or declare the encoding: <?xml version="1.0" encoding="ISO-8859-1"?>.`,
        this.line + good.split('\n').length - 1,
      )
    }
  }

  #enter({ name, attributes }: SaxesTagPlain): void {
    const line = this.line
    if (++this.#depth > LIMITS.nesting) throw new Fault(`elements are nested more than ${LIMITS.nesting} deep.`, line)
    if (++this.#elements > MOST_ELEMENTS) throw new Fault(`there are more than ${MOST_ELEMENTS} elements.`, line)
    const parent = this.#open
    this.#open = { name, attributes, children: [], parent, line, text: '', tagEnd: this.#parser.position, end: 0 }
    if (parent) parent.children.push(this.#open)
    else this.#root = this.#open
  }

  #leave(): void {
    if (!this.#open) return
    this.#open.end = this.#parser.position
    this.#closedLast = this.#open
    this.#open = this.#open.parent
    this.#depth--
  }

  #explain(problem: string): string {
    if (problem === 'undefined entity') {
      return 'it uses an entity that XML does not define, and those of a DOCTYPE are never expanded. Write the character itself.'
    }
    if (problem === 'unexpected close tag' && this.#closedLast) {
      return `the element ${quoted(this.#closedLast.name)} of line ${this.#closedLast.line} is not closed by a tag of its own name.`
    }
    return `the XML is malformed (${problem.slice(0, 80)}).`
  }
}
