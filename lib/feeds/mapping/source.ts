/** One place that a field's text may come from, and what is done to it on the way. */
import type { Element } from '../xml/element.js'
import { elementsAt, numberedTextsAt, type Path, textsAt } from './path.js'

export interface Source {
  readonly from?: Path
  /** Parts to put together with spaces, each a path from `from`. */
  readonly join?: readonly Path[]
  /** Only what this matches is taken, or its first group. */
  readonly find?: RegExp
  /** The timekeeper's words, in lower case, and ours for them. */
  readonly values?: ReadonlyMap<string, string>
  /** For any text that `values` does not list. */
  readonly otherwise?: string
  readonly value?: string
  /** The number that `*` starts at. */
  readonly first?: number
  readonly unit?: string
}

function rawTexts(element: Element, { from, join, first = 1 }: Source): string[] {
  if (join) {
    return (from ? elementsAt(element, from) : [element]).map(whole =>
      join
        .flatMap(part => textsAt(whole, part))
        .filter(Boolean)
        .join(' '),
    )
  }
  if (!from) return []
  return from.numbered ? numberedTextsAt(element, from, first) : textsAt(element, from)
}

/** Every text that the source gives. An empty one is a value that is not known. */
export function textsOf(element: Element, source: Source): string[] {
  const { value, find, values, otherwise } = source
  if (value !== undefined) return [value]
  let texts = rawTexts(element, source)
  if (find) texts = texts.flatMap(text => [...text.matchAll(find)].map(match => match[1] ?? match[0]))
  if (!values && otherwise === undefined) return texts
  return texts.map(text => values?.get(text.toLowerCase()) ?? (text === '' ? '' : (otherwise ?? text)))
}
