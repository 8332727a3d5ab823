/** A view is a few named pieces of HTML, and a fragment is those of them that differ between two versions. */
import { wire } from './wire.js'

export interface Part {
  /** One element, whose `id` attribute is this id. */
  readonly id: string
  readonly html: string
  /** What a page with script needs, where that is less. */
  readonly lean?: string | undefined
  /** All that `lean` lacks is a clock's time, which alone is no reason to send it again. */
  readonly ticks?: boolean
  /** Whose it is, among children that change places. */
  readonly key?: string
  /** Swapped one by one, for as long as their ids and what is around them stay the same. */
  readonly children?: readonly Part[]
  /** What comes before the children and after them. A line break follows the first of these, and each child. */
  readonly around?: readonly [open: string, close: string]
  /** Of its text, where that is not held. */
  readonly length?: number
}

/** A part as patches know it. */
export function textOf(part: Part): string {
  return part.lean ?? part.html
}

export function lengthOf(part: Part): number {
  return part.length ?? textOf(part).length
}

/** It holds no text of its own, so a version of a long table costs little more than the rows that changed. */
class Group implements Part {
  readonly id: string
  readonly children: readonly Part[]
  readonly around: readonly [open: string, close: string]
  readonly length: number

  constructor(id: string, open: string, children: readonly Part[], close: string) {
    this.id = id
    this.children = children
    this.around = [open, close]
    this.length = children.reduce((sum, child) => sum + lengthOf(child) + 1, open.length + 1 + close.length)
  }

  get html(): string {
    return piecesOf(this, part => part.html).join('')
  }

  get lean(): string {
    return piecesOf(this, textOf).join('')
  }
}

export function group(id: string, open: string, children: readonly Part[], close: string): Part {
  return new Group(id, open, children, close)
}

/** Whether the two are groups that differ in nothing but their children's text. */
export function sameFrame(old: Part | undefined, { around, children = [] }: Part): boolean {
  if (!around || !old?.around || old.children?.length !== children.length) return false
  const sameAround = around[0] === old.around[0] && around[1] === old.around[1]
  return sameAround && children.every((child, index) => child.id === old.children?.[index]?.id)
}

/** V8 maps fresh memory for each string several times as long, and that costs more than all that is done with it. */
const PIECE_LENGTH = 16_000

/** The parts' text, in the strings that they hold. */
function stringsOf(parts: readonly Part[], text: (part: Part) => string): string[] {
  const strings: string[] = []
  const walk = (part: Part): void => {
    if (part.around) strings.push(part.around[0], '\n')
    for (const child of part.children ?? []) {
      walk(child)
      strings.push('\n')
    }
    strings.push(part.around?.[1] ?? text(part))
  }
  parts.forEach(walk)
  return strings
}

/** A part's text in pieces of a handy length, none of which ends within a tag. */
export function piecesOf(part: Part, text: (part: Part) => string): string[] {
  const pieces = ['']
  for (const more of stringsOf([part], text)) {
    if ((pieces.at(-1) as string).length > PIECE_LENGTH) pieces.push(more)
    else pieces[pieces.length - 1] += more
  }
  return pieces
}

/** Of the text that patches edit. */
export function sumOf(parts: readonly Part[]): number {
  return wire.sumOf(stringsOf(parts, textOf))
}

function changedParts(before: readonly Part[] | undefined, after: readonly Part[]): Part[] {
  return after.flatMap((part, index) => {
    const old = before?.[index]
    if (part === old) return []
    if (sameFrame(old, part)) return changedParts(old?.children, part.children ?? [])
    return old && (part.ticks ? part.lean === old.lean : part.html === old.html) ? [] : [part]
  })
}

export function fragmentOf(elements: readonly string[]): string {
  let rows = ''
  let others = ''
  for (const html of elements) {
    const marked = html.replace(/^<\w+ id="[^"]*"|^<\w+/, '$& hx-swap-oob="true"')
    if (/^<tr\b/.test(html)) rows += marked
    else others += marked
  }
  // A browser drops a row that it meets outside a table.
  return others + (rows && `<table><tbody>${rows}</tbody></table>`)
}

/** Without `before`, the whole view. Empty where nothing differs. */
export function fragmentBetween(before: readonly Part[] | undefined, after: readonly Part[]): string {
  return fragmentOf(changedParts(before, after).map(part => part.html))
}
