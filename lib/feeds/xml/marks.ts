/**
 * The few marks by which a stream is cut into documents. They are looked for beside saxes, because a parser
 * that is inside a cut-off attribute, comment or entity would swallow the next document without a word.
 * They are matched against bytes, one a character, and none has a `>` anywhere but at its end.
 */

export interface Roots {
  readonly names: readonly string[]
  /** A pattern for what follows the name at a document's start, where elements inside may bear a root's name. */
  readonly followedBy?: string
}

/** A comment, CDATA section, processing instruction or DOCTYPE: what looks like markup in there may be text. */
export interface Aside {
  readonly marks: RegExp
}

/** No mark is longer, so no more than this is held back for the bytes that may complete one. */
export const LONGEST_MARK = 256

const DECLARATION = String.raw`<\?xml\s`
const BARE_AMPERSAND = '&(?![#\\w.:-]{1,64};)'
const ASIDES = [
  ['<!--', '-->'],
  [String.raw`<!\[CDATA\[`, String.raw`\]\]>`],
  [String.raw`<\?(?!xml\s)`, String.raw`\?>`],
  [String.raw`<!DOCTYPE[^[<>]{0,200}\[`, String.raw`\]\s{0,64}>`],
] as const

function literal(name: string): string {
  return Buffer.from(name)
    .toString('latin1')
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
}

export class Marks {
  readonly start: RegExp
  /** For a document of the dialect, once its root is open. */
  readonly inside: RegExp
  /** Stops at every `>` too, for as long as any of them may end the document. */
  readonly everyTag: RegExp
  readonly #rootName: RegExp
  readonly #asides: readonly (Aside & { readonly opener: RegExp })[]

  constructor({ names, followedBy = String.raw`[\s/>]` }: Roots) {
    const name = String.raw`(?:\w{1,32}:)?(?:${names.map(literal).join('|')})`
    const start = `<${name}(?=${followedBy})`
    const close = String.raw`</${name}\s{0,64}>`
    const inside = [DECLARATION, start, close, BARE_AMPERSAND, ...ASIDES.map(([opener]) => opener)].join('|')
    this.start = new RegExp(start, 'i')
    this.inside = new RegExp(inside, 'gi')
    this.everyTag = new RegExp(`${inside}|>`, 'gi')
    this.#rootName = new RegExp(String.raw`<${name}[\s/>]`, 'iy')
    this.#asides = ASIDES.map(([opener, closer]) => ({
      opener: new RegExp(`^${opener}$`, 'i'),
      marks: new RegExp(
        String.raw`(?<closer>${closer})|(?<declaration>${DECLARATION})|(?<start>${start})|${close}(?!\s{0,64}${closer})|${opener}`,
        'gi',
      ),
    }))
  }

  opensRoot(text: string, at: number): boolean {
    this.#rootName.lastIndex = at
    return this.#rootName.test(text)
  }

  asideOpenedBy(mark: string): Aside | undefined {
    return this.#asides.find(aside => aside.opener.test(mark))
  }
}
