/** A whole document as a tree. A CSV file takes the same shape: a row is an element, and its cells are attributes. */

export interface Element {
  readonly name: string
  /** Has no prototype, so `__proto__` is a name like any other. */
  readonly attributes: Readonly<Record<string, string>>
  readonly children: Element[]
  readonly parent: Element | undefined
  readonly line: number
  text: string
  /** A mapping's indexes, made when it first asks. A WeakMap for them would slow every collection of garbage. */
  attributeIndex?: Map<string, string>
  childIndex?: Map<string, Element[]>
}

export interface Document {
  readonly root: Element
  /** The element as it was written. Two with the same source hold the same values. */
  sourceOf(element: Element): string
}

/** A copy that is safe to keep: a slice of a string holds on to the whole chunk that it was cut from. */
export function detached(text: string): string {
  return text.length < 13 ? text : ` ${text}`.slice(1)
}
