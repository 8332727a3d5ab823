/** Builds one document's tree with saxes, piece by piece as its bytes arrive. */

import { TextDecoder } from 'node:util'
import { SaxesParser } from 'saxes'
import { Fault, quoted } from '../../base/fault.js'
import { LIMITS } from '../limits.js'
import { type Document, detached, type Element } from './element.js'

/** An element costs some 300 bytes of memory, however short it is written. */
const MOST_ELEMENTS = 400_000

interface Spanned extends Element {
  readonly parent: Spanned | undefined
  readonly tagEnd: number
  end: number
  source: string | undefined
}

/** An element without children that saxes has read, with the white space before it. */
interface KnownTag {
  readonly written: string
  readonly source: string
  readonly lines: number
  readonly name: string
  readonly attributes: Element['attributes']
  readonly text: string
}

/**
 * What one document leaves for the next. A timekeeper resends every car to change one, and a tag that comes again
 * letter for letter need not be parsed again.
 */
export interface Precedent {
  readonly tags: readonly (KnownTag | undefined)[]
  readonly decoders: Map<string, TextDecoder>
}

const ELEMENT_END = /\/>|<\/[^<>]*>/g
const LONE_ELEMENT = /^[ \t\r\n]*<[^</][^<]*(?:<\/[^<]*)?$/

export class Tree implements Document {
  readonly #parser = new SaxesParser<{ xmlns: false }>()
  readonly #encoding: string
  readonly #precedent: Precedent
  readonly #tags: (KnownTag | undefined)[] = []
  /** What saxes has not been shown: the prolog, and known tags. */
  #linesUnseen: number
  #charactersUnseen = 0
  #afterElement = false
  #decoder: TextDecoder | undefined
  #source = ''
  #root: Spanned | undefined
  #open: Spanned | undefined
  #closedLast: Spanned | undefined
  #depth = 0
  #elements = 0

  constructor(encoding: string, linesBefore: number, precedent: Precedent) {
    this.#precedent = precedent
    this.#encoding = encoding
    this.#linesUnseen = linesBefore
    const addText = (text: string): void => {
      if (this.#open?.children.length === 0) this.#open.text += text
    }
    this.#parser.on('opentag', tag => this.#enter(tag, undefined))
    this.#parser.on('closetag', () => this.#leave())
    this.#parser.on('text', addText)
    this.#parser.on('cdata', addText)
    this.#parser.on('error', error => {
      throw new Fault(this.#explain(error.message.replace(/^\d+:\d+: |\.$/g, '')), this.line)
    })
  }

  get #position(): number {
    return this.#charactersUnseen + this.#parser.position
  }

  get line(): number {
    return this.#linesUnseen + this.#parser.line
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
    const beyondAscii = Buffer.byteLength(bytes) > bytes.length
    const text = this.#decoder || beyondAscii ? this.#decode(Buffer.from(bytes, 'latin1')) : bytes
    const start = this.#source.length
    this.#source += text
    for (let at = 0; at < text.length; ) {
      const known = this.#afterElement ? this.#precedent.tags[this.#tags.length] : undefined
      at =
        known && text.slice(at, at + known.written.length) === known.written
          ? this.#repeat(known, at)
          : this.#parse(text, at, start)
    }
  }

  /** For the next document, once this one is whole. */
  precedent(): Precedent {
    const { decoders } = this.#precedent
    if (this.#decoder) decoders.set(this.#encoding, this.#decoder)
    return { tags: this.#tags, decoders }
  }

  sourceOf(element: Element): string {
    const { source, tagEnd, end } = element as Spanned
    return source ?? this.#source.slice(this.#source.lastIndexOf('<', tagEnd - 1), end)
  }

  #repeat(known: KnownTag, at: number): number {
    this.#linesUnseen += known.lines
    this.#charactersUnseen += known.written.length
    this.#tags.push(known)
    this.#enter(known, known.source).text = known.text
    this.#leave()
    return at + known.written.length
  }

  /** Has saxes read up to the next end of an element. `start` is where `text` begins in the document. */
  #parse(text: string, at: number, start: number): number {
    ELEMENT_END.lastIndex = at
    const to = ELEMENT_END.test(text) ? ELEMENT_END.lastIndex : text.length
    const piece = text.slice(at, to)
    const { line } = this
    const followsElement = this.#afterElement
    const closedBefore = this.#closedLast
    this.#parser.write(piece)
    // saxes knows its position only while it reads, so the end of a repeated element proves nothing.
    const closed = this.#closedLast === closedBefore ? undefined : this.#closedLast
    this.#afterElement = closed?.end === start + to
    if (!closed || !this.#afterElement) return to
    if (followsElement && LONE_ELEMENT.test(piece)) {
      const written = detached(piece)
      const { name, attributes } = closed
      closed.source = written.trimStart()
      for (const key in attributes) (attributes as Record<string, string>)[key] = detached(attributes[key] as string)
      this.#tags.push({
        written,
        source: closed.source,
        lines: this.line - line,
        name: detached(name),
        attributes,
        text: detached(closed.text),
      })
    } else this.#tags.push(undefined)
    return to
  }

  #decode(bytes: Buffer): string {
    const { decoders } = this.#precedent
    this.#decoder ??= decoders.get(this.#encoding) ?? new TextDecoder(this.#encoding, { fatal: true })
    // It goes back only with a whole document, so that half a character is never handed on.
    decoders.delete(this.#encoding)
    try {
      return this.#decoder.decode(bytes, { stream: true })
    } catch {
      const [good = ''] = new TextDecoder(this.#encoding).decode(bytes).split('\ufffd', 1)
      throw new Fault(
        `the text is not ${this.#encoding}. Send UTF-8, give --encoding, or declare the encoding: <?xml version="1.0" encoding="ISO-8859-1"?>.`,
        this.line + good.split('\n').length - 1,
      )
    }
  }

  #enter({ name, attributes }: Pick<Element, 'name' | 'attributes'>, source: string | undefined): Element {
    const line = this.line
    if (++this.#depth > LIMITS.nesting) throw new Fault(`elements are nested more than ${LIMITS.nesting} deep.`, line)
    if (++this.#elements > MOST_ELEMENTS) throw new Fault(`there are more than ${MOST_ELEMENTS} elements.`, line)
    const parent = this.#open
    this.#open = {
      name,
      attributes,
      children: [],
      parent,
      line,
      text: '',
      tagEnd: this.#position,
      end: 0,
      source,
      attributeIndex: undefined,
      childIndex: undefined,
    }
    if (parent) parent.children.push(this.#open)
    else this.#root = this.#open
    return this.#open
  }

  #leave(): void {
    if (!this.#open) return
    this.#open.end = this.#position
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
