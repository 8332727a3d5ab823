/** JSON as the tree that a mapping walks: a plain value is an attribute, and an object or a list's item is a child. */
import { Fault } from '../../base/fault.js'
import type { Document, Element } from '../xml/element.js'

const MOST_ELEMENTS = 400_000
/** What the items of a list are called that has no key: one at the top, or within another. */
const ITEM = 'item'

interface Valued extends Element {
  readonly value: unknown
}

/** `line` is where the document begins. Its depth has been checked already. */
export function documentOfJson(json: unknown, line: number): Document {
  let count = 0
  function elementOf(name: string, value: unknown, parent: Element | undefined): Valued {
    if (++count > MOST_ELEMENTS) throw new Fault(`there are more than ${MOST_ELEMENTS} objects and items.`, line)
    const attributes: Record<string, string> = Object.create(null)
    const text = typeof value === 'object' ? '' : String(value)
    const element: Valued = { name, attributes, children: [], parent, line, text, value }
    if (typeof value !== 'object' || value === null) return element
    for (const [key, member] of Object.entries(Array.isArray(value) ? { [ITEM]: value } : value)) {
      if (typeof member !== 'object' || member === null) attributes[key] = String(member ?? '')
      else
        for (const item of Array.isArray(member) ? member : [member])
          element.children.push(elementOf(key, item, element))
    }
    return element
  }
  return {
    root: elementOf('document', json, undefined),
    sourceOf: element => JSON.stringify((element as Valued).value),
  }
}
