/** Cuts a continuous stream of XML into documents, and hands each on the moment it is whole. */
import { quoted } from '../../base/fault.js'
import { LIMITS } from '../limits.js'
import type { Reader, Sink } from '../reader.js'
import { Charset } from './charset.js'
import { Draft } from './draft.js'
import type { Document } from './element.js'
import { type Aside, LONGEST_MARK, type Marks } from './marks.js'
import type { Precedent, Tree } from './tree.js'

const SLAB_BYTES = 64 * 1024
/** Between documents come white space, control characters, byte-order marks and Canoe123's `|`. */
const PAST_SEPARATORS = /[!-{}~\x80-\xba\xbc-\xbe\xc0-\xee\xf0-\xff]/g
const OUTSIDE_ROOT =
  /<\?xml\s[^<>]{0,200}>|<!--|<\?(?!xml\s)|<!DOCTYPE[^[<>]{0,200}[[>]|<\/[^<>]{1,200}>|<(?=[a-z_\xc0-\xff])/iy
const CUT_OFF = 'it is cut off: the next document begins before it has ended.'

function find(pattern: RegExp, text: string, from: number, before: number): RegExpExecArray | undefined {
  pattern.lastIndex = from
  const match = pattern.exec(text)
  return match && match.index < before ? match : undefined
}

export class XmlStream implements Reader {
  readonly #marks: Marks
  readonly #sink: Sink
  readonly #read: (document: Document) => void
  readonly #encoding: string | undefined
  #charset: Charset
  #draft: Draft
  #precedent: Precedent = { tags: [], decoders: new Map() }
  /** Bytes that are not yet dealt with, from `#at` on. */
  #text = ''
  #at = 0
  #aside: Aside | undefined
  /** From what looks like a document's start within an aside: it is text if the aside ends, and a document if not. */
  #doubtful: { bytes: string; rooted: boolean } | undefined

  /** `read` refuses a document by throwing a Fault. */
  constructor(marks: Marks, sink: Sink, read: (document: Document) => void, encoding?: string) {
    this.#encoding = encoding
    this.#charset = new Charset(encoding)
    this.#marks = marks
    this.#sink = sink
    this.#read = read
    this.#draft = new Draft(1, sink)
  }

  push(bytes: Uint8Array): void {
    for (let from = 0; from < bytes.length; from += SLAB_BYTES) {
      const slab = this.#charset.narrow(bytes.subarray(from, from + SLAB_BYTES))
      this.#text += slab
      if (slab.includes('>') || this.#text.length > 2 * LONGEST_MARK) this.#scan(LONGEST_MARK)
    }
  }

  pause(): void {}

  end(): void {
    this.#text += this.#charset.rest()
    this.#scan(0)
    while (this.#doubtful) {
      this.#resumeAtDoubt()
      this.#scan(0)
    }
    const draft = this.#draft
    if (draft.stage === 'tree' || draft.declared || this.#aside) {
      draft.reject('it is cut off: the input ends before the document does.')
    }
    this.#charset = new Charset(this.#encoding)
    this.#aside = undefined
    this.#draft = new Draft(1, this.#sink)
  }

  /** Deals with all but the tail in which a mark may be incomplete. A document ends in `>`, so it never waits. */
  #scan(holdBack: number): void {
    const unsettled = Math.min(holdBack, this.#text.length - 1 - this.#text.lastIndexOf('>'))
    while (this.#at < this.#text.length - unsettled) {
      const before = this.#text.length - unsettled
      if (this.#aside) this.#stepInAside(this.#aside, before)
      else if (this.#draft.stage === 'prolog') this.#stepInProlog(before)
      else this.#stepInDocument(before)
    }
    this.#text = this.#text.slice(this.#at)
    this.#at = 0
  }

  #take(to: number): void {
    const bytes = this.#text.slice(this.#at, to)
    this.#at = to
    if (this.#doubtful) this.#doubtful.bytes += bytes
    else this.#draft.write(bytes)
  }

  #next(): void {
    this.#draft = new Draft(this.#draft.number + 1, this.#sink)
  }

  #stepInProlog(before: number): void {
    const at = find(PAST_SEPARATORS, this.#text, this.#at, before)?.index ?? before
    // Lines count from the top of a file, and in a stream from each document's first tag.
    if (this.#draft.empty && this.#draft.number > 1) this.#at = at
    else this.#take(at)
    if (at === before) return
    const mark = find(OUTSIDE_ROOT, this.#text, at, before)?.[0]
    if (mark === undefined) {
      const [text = ''] = this.#text.slice(at, at + 20).split(/(?<=.)[<\r\n]|(?<=>)/, 1)
      this.#draft.reject(`${quoted(text)} does not begin an XML document.`)
      this.#at++
      return
    }
    if (mark === '<')
      this.#draft.openRoot(this.#charset.encoding, this.#marks.opensRoot(this.#text, at), this.#precedent)
    else if (mark.length > 5 && mark.startsWith('<?')) this.#declare(mark)
    else this.#aside = this.#marks.asideOpenedBy(mark)
    this.#take(at + mark.length)
  }

  #declare(declaration: string): void {
    if (this.#draft.declared) {
      this.#draft.reject(CUT_OFF)
      this.#next()
    }
    this.#draft.declared = true
    this.#charset.declare(declaration)
  }

  #stepInDocument(before: number): void {
    const draft = this.#draft
    const mayEndAtAnyTag = draft.stage === 'tree' && !(draft.known && draft.begun)
    const match = find(mayEndAtAnyTag ? this.#marks.everyTag : this.#marks.inside, this.#text, this.#at, before)
    const mark = match?.[0] ?? ''
    if (!match) this.#take(before)
    else if (mark.endsWith('>')) {
      this.#take(match.index + mark.length)
      const ended = draft.whole || (draft.stage === 'skipped' && mark !== '>')
      if (ended) this.#next()
      if (draft.whole) draft.deliver(tree => this.#deliver(tree))
    } else if (mark === '&') {
      this.#take(match.index + 1)
      draft.reject('a bare "&" is not allowed in XML. Write it as &amp;.')
    } else {
      this.#aside = this.#marks.asideOpenedBy(mark)
      this.#take(this.#aside ? match.index + mark.length : match.index)
      if (!this.#aside) this.#interrupt()
    }
  }

  #deliver(tree: Tree): void {
    this.#precedent = tree.precedent()
    this.#read(tree)
  }

  /** A document begins within another. That one was cut off, unless it is a root that wraps the whole stream. */
  #interrupt(): void {
    const draft = this.#draft
    if (draft.begun && !draft.known) this.#draft = new Draft(draft.number, this.#sink)
    else {
      draft.reject(CUT_OFF)
      this.#next()
    }
  }

  #stepInAside(aside: Aside, before: number): void {
    const match = find(aside.marks, this.#text, this.#at, before)
    const { closer, declaration, start } = match?.groups ?? {}
    const doubtful = this.#doubtful
    this.#take(match?.index ?? before)
    if (closer) {
      this.#aside = this.#doubtful = undefined
      if (doubtful) this.#draft.write(doubtful.bytes)
    } else if (!doubtful) {
      if (declaration ?? start) this.#doubtful = { bytes: '', rooted: start !== undefined }
    } else if (start && !doubtful.rooted) doubtful.rooted = true
    else if ((match && !declaration) || doubtful.bytes.length > LIMITS.documentBytes) {
      this.#resumeAtDoubt()
      return
    }
    if (match) this.#take(match.index + match[0].length)
  }

  #resumeAtDoubt(): void {
    const bytes = this.#doubtful?.bytes ?? ''
    // Only what came with an earlier chunk has to be put back.
    if (bytes.length > this.#at) this.#text = bytes + this.#text.slice(this.#at)
    this.#at = Math.max(0, this.#at - bytes.length)
    this.#aside = this.#doubtful = undefined
    this.#draft.reject(CUT_OFF)
    this.#next()
  }
}
