/** A view is a few named pieces of HTML, and a fragment is those of them that differ between two versions. */

export interface Part {
  /** One element, whose `id` attribute is this id. */
  readonly id: string
  readonly html: string
  /** What a page with script needs, where that is less. */
  readonly lean?: string | undefined
  /** Whose it is, among children that change places. */
  readonly key?: string
  /** Where set, the children are swapped one by one for as long as the frame stays the same. */
  readonly frame?: string
  readonly children?: readonly Part[]
  /** Where in its text they begin. A line break follows each. */
  readonly childrenAt?: number
  /** What comes before them and after them. */
  readonly around?: readonly [open: string, close: string]
}

/** A part as patches know it. */
export function textOf(part: Part): string {
  return part.lean ?? part.html
}

export function group(id: string, open: string, children: readonly Part[], close: string): Part {
  // Adding strings copies none of them, as joining would.
  const whole = (text: (child: Part) => string): string =>
    children.reduce((sum, child) => `${sum}${text(child)}\n`, `${open}\n`) + close
  return {
    id,
    html: whole(child => child.html),
    lean: children.some(child => child.lean) ? whole(textOf) : undefined,
    frame: children.reduce((sum, child) => `${sum} ${child.id}`, open) + close,
    children,
    childrenAt: open.length + 1,
    around: [open, close],
  }
}

/** V8 maps fresh memory for each string several times as long, and that costs more than all that is done with it. */
const PIECE_LENGTH = 16_000

/** A part's text in pieces of a handy length, each of whole lines. */
export function piecesOf(part: Part, text: (part: Part) => string): string[] {
  const pieces = ['']
  const add = (more: string): void => {
    if ((pieces.at(-1) as string).length > PIECE_LENGTH) pieces.push(more)
    else pieces[pieces.length - 1] += more
  }
  const walk = (each: Part, ending: string): void => {
    if (each.around) {
      add(`${each.around[0]}\n`)
      for (const child of each.children ?? []) walk(child, '\n')
    }
    add((each.around?.[1] ?? text(each)) + ending)
  }
  walk(part, '')
  return pieces
}

function changedParts(before: readonly Part[] | undefined, after: readonly Part[]): Part[] {
  return after.flatMap((part, index) => {
    const old = before?.[index]
    if (part.children && part.frame === old?.frame) return changedParts(old?.children, part.children)
    return part.html === old?.html ? [] : [part]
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
