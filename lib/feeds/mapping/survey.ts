/** Looks through the first bytes of an unknown XML, JSON or CSV dialect for its records, and what each holds. */
import { Fault } from '../../base/fault.js'
import { linesUnder, possibleHeaders } from '../csv/sheet.js'
import { openingOf } from '../json/opening.js'
import { textOf } from '../text.js'
import { Charset } from '../xml/charset.js'
import type { Element } from '../xml/element.js'
import { Tree } from '../xml/tree.js'

/** A kind of element that may be a car, or the rows of a CSV file. */
export interface Records {
  readonly json?: boolean
  readonly document?: string
  readonly each?: string
  readonly count: number
  /** Some of the values at each path within a record, or under each heading. */
  readonly samples: ReadonlyMap<string, readonly string[]>
}

const MOST_SAMPLES = 50
/** A row may leave out its empty last cells, but one shorter than this is a note. */
const SHORTEST_ROW = 4
const DEEPEST_VALUE = 2

function treeOf(head: Uint8Array): Tree | undefined {
  const charset = new Charset()
  const bytes = charset.narrow(head).replace(/<!--.{0,4000}?-->/gs, '')
  const at = bytes.search(/<[a-z_\xc0-\xff]/i)
  if (at < 0 || !/^\W*</.test(bytes.slice(0, 1024))) return undefined
  charset.declare(bytes.slice(Math.max(0, bytes.indexOf('<?xml')), at))
  const tree = new Tree(charset.encoding, 0, { tags: [], decoders: new Map() })
  try {
    tree.write(bytes.slice(at))
  } catch (error) {
    // The head ends anywhere, or runs on into a second document. What came before that will do.
    if (!(error instanceof Fault)) throw error
  }
  return tree.begun ? tree : undefined
}

function sample(element: Element, prefix: string, samples: Map<string, string[]>, depth: number): void {
  const note = (name: string, text: string): unknown =>
    samples.get(prefix + name)?.push(text.trim()) ?? samples.set(prefix + name, [text.trim()])
  for (const [name, text] of Object.entries(element.attributes)) note(name, text)
  for (const child of element.children) {
    if (child.children.length === 0 && child.text.trim() !== '') note(child.name, child.text)
    if (depth < DEEPEST_VALUE) sample(child, `${prefix}${child.name}/`, samples, depth + 1)
  }
}

function recordsUnder(root: Element): Records[] {
  const kinds = new Map<string, Element[]>()
  const gather = (element: Element, prefix: string): void => {
    for (const child of element.children) {
      const path = prefix + child.name
      if (!kinds.get(path)?.push(child)) kinds.set(path, [child])
      gather(child, `${path}/`)
    }
  }
  gather(root, '')
  return [...kinds].map(([each, elements]) => {
    const samples = new Map<string, string[]>()
    for (const element of elements.slice(0, MOST_SAMPLES)) sample(element, '', samples, 0)
    return { document: root.name, each, count: elements.length, samples }
  })
}

function rowsOf(head: Uint8Array): Records[] {
  const text = textOf(head)
  const [header] = possibleHeaders(text)
    .filter(({ cells }) => cells.every(cell => cell.length <= 60 && !/^[\d:.,+-]+$|[\0{}]/.test(cell)))
    .sort((a, b) => b.cells.filter(Boolean).length - a.cells.filter(Boolean).length)
  if (!header) return []
  try {
    const whole = text.slice(0, Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1)
    const rows = linesUnder(header, whole).filter(
      ({ cells }) => cells.length <= header.cells.length && cells.length >= Math.min(SHORTEST_ROW, header.cells.length),
    )
    const columns = header.cells.map((heading, at): [string, string[]] => [
      heading,
      rows.slice(0, MOST_SAMPLES).map(({ cells }) => cells[at] ?? ''),
    ])
    return rows.length > 0 ? [{ count: rows.length, samples: new Map(columns.filter(([heading]) => heading)) }] : []
  } catch (error) {
    if (!(error instanceof Fault)) throw error
    return []
  }
}

/** `root` is the first element, where the bytes are XML. */
export function survey(head: Uint8Array): { root?: string; candidates: Records[] } {
  const json = openingOf(head)
  if (json) return { candidates: recordsUnder(json).map(records => ({ ...records, json: true })) }
  const tree = treeOf(head)
  if (!tree) return { candidates: rowsOf(head) }
  const { root } = tree
  const candidates = recordsUnder(root)
  // In a root that wraps a stream, the documents are its children, each with a table of its own.
  const [first, second] = root.children
  const wrapped = !tree.whole && first?.name === second?.name && first ? recordsUnder(first) : []
  return { root: root.name, candidates: [...wrapped.filter(records => records.count > 1), ...candidates] }
}
