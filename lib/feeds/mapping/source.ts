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
  /** The source counts only if all of these are found, or only if not. */
  readonly when?: readonly Path[]
  readonly unless?: readonly Path[]
  /** Gives how many elements this finds. */
  readonly count?: Path
  /** A number to take away from that at `from`. */
  readonly minus?: Path
}

/** The paths whose values the source reads. */
export function pathsRead({ from, join = [], count, minus }: Source): Path[] {
  return [from, ...join, count, minus].filter(path => path !== undefined)
}

function applies(element: Element, { when, unless }: Source): boolean {
  const found = (path: Path): boolean => textsAt(element, path).length > 0
  return (when?.every(found) ?? true) && !unless?.every(found)
}

/** `driver* first` and `driver* last` give one text for each driver. */
function joinedByNumber(element: Element, join: readonly Path[], first: number): string[] {
  const parts = join.map(part => numberedTextsAt(element, part, first))
  const length = Math.max(...parts.map(texts => texts.length))
  return Array.from({ length }, (_, index) => parts.flatMap(texts => texts[index] || []).join(' '))
}

/** An end that is not after its start has not come yet. */
function difference(element: Element, from: Path, minus: Path): string[] {
  const amount =
    Number.parseFloat(textsAt(element, from)[0] ?? '') - Number.parseFloat(textsAt(element, minus)[0] ?? '')
  return amount > 0 ? [amount.toFixed(3)] : []
}

function rawTexts(element: Element, { from, join, first = 1, count, minus }: Source): readonly string[] {
  if (count) return [String(elementsAt(element, count).length)]
  if (from && minus) return difference(element, from, minus)
  if (!from && join?.[0]?.numbered) return joinedByNumber(element, join, first)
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
export function textsOf(element: Element, source: Source): readonly string[] {
  const { value, find, values, otherwise } = source
  if ((source.when || source.unless) && !applies(element, source)) return []
  if (value !== undefined) return [value]
  let texts = rawTexts(element, source)
  if (find) texts = texts.flatMap(text => [...text.matchAll(find)].map(match => match[1] ?? match[0]))
  if (!values && otherwise === undefined) return texts
  return texts.map(text => values?.get(text.toLowerCase()) ?? (text === '' ? '' : (otherwise ?? text)))
}
