/** Where a value is: `Result/Time`, `label[type=flag]`, `../Class/Name`, `sector_*`, or a CSV heading. */
import { detached, type Element } from '../xml/element.js'

type Filter = (elements: readonly Element[]) => readonly Element[]

interface Step {
  readonly name: string
  readonly filters: readonly Filter[]
}

export interface Path {
  readonly written: string
  readonly steps: readonly Step[]
  /** The last step, where it may be an attribute. */
  readonly attribute: string | undefined
  /** What stands before and after the `*` for a number, where the last step has one. */
  readonly numbered: readonly [before: string, after: string] | undefined
}

const MOST_PLAIN_NAMES = 5000
const plainNames = new Map<string, string>()

/** `Last Lap`, `last_lap` and `x:lastLap` are one name. */
export function plain(name: string): string {
  let known = plainNames.get(name)
  if (known === undefined) {
    known = detached(
      name
        .normalize()
        .toLowerCase()
        .replace(/^\w+:(?=\w)|[\s_.:-]/g, ''),
    )
    if (plainNames.size >= MOST_PLAIN_NAMES) plainNames.clear()
    if (name.length <= 100) plainNames.set(detached(name), known)
  }
  return known
}

function attributesOf(element: Element): Map<string, string> {
  if (element.attributeIndex) return element.attributeIndex
  const index = new Map<string, string>()
  for (const name of Object.keys(element.attributes)) index.set(plain(name), element.attributes[name] as string)
  element.attributeIndex = index
  return index
}

const NONE: readonly Element[] = []

function childrenNamed(element: Element, name: string): readonly Element[] {
  if (element.children.length === 0) return NONE
  if (!element.childIndex) {
    const index = new Map<string, Element[]>()
    for (const child of element.children) {
      if (!index.get(plain(child.name))?.push(child)) index.set(plain(child.name), [child])
    }
    element.childIndex = index
  }
  return element.childIndex.get(name) ?? NONE
}

function filterOf(condition: string): Filter {
  if (condition === 'last') return elements => elements.slice(-1)
  if (/^[1-9]\d*$/.test(condition)) return elements => elements.slice(Number(condition) - 1, Number(condition))
  const [, name, not, value] = /^@?([^\s!=]+)\s*(?:(!?)=\s*['"]?(.*?)['"]?)?$/.exec(condition) ?? []
  if (name === undefined) throw new Error(`[${condition}] is not a condition. Write it as [type=flag]`)
  const path = headingPath(name)
  const holds = (element: Element): boolean => {
    const [text] = textsAt(element, path)
    return value === undefined ? text !== undefined : (text?.toLowerCase() === value.toLowerCase()) !== (not === '!')
  }
  return elements => elements.filter(holds)
}

function pathOf(written: string, steps: readonly Step[]): Path {
  const last = steps.at(-1) as Step
  const [before = '', after] = last.name.split('*')
  return {
    written,
    steps,
    attribute: last.filters.length === 0 && !last.name.startsWith('.') ? last.name : undefined,
    numbered: after === undefined ? undefined : [before, after],
  }
}

/** The number in a name such as `sector2`, where the path has a `*` for it. */
function numberIn(name: string, [before, after]: NonNullable<Path['numbered']>): number | undefined {
  if (!name.startsWith(before) || !name.endsWith(after)) return undefined
  const digits = name.slice(before.length, name.length - after.length)
  return /^\d\d?$/.test(digits) ? Number(digits) : undefined
}

/** Whether a plain name is the path's last step. */
export function endsIn({ attribute, numbered }: Path, name: string): boolean {
  return numbered ? numberIn(name, numbered) !== undefined : attribute === name
}

export function headingPath(heading: string): Path {
  return pathOf(heading, [{ name: plain(heading), filters: [] }])
}

/** Throws an Error that says what is wrong with the path. */
export function xmlPath(written: string): Path {
  const steps = written.split(/\/(?![^[]*\])/).map((step): Step => {
    const [, name, conditions = ''] = /^@?(\.\.?|[\p{L}_][\p{L}\d_.:*-]*)((?:\[[^[\]]+\])*)$/u.exec(step.trim()) ?? []
    if (name === undefined) throw new Error(`"${written}" is not a path. Write it as Result/Time or label[type=flag]`)
    const filters = [...conditions.matchAll(/\[(.+?)\]/g)].map(([, condition = '']) => filterOf(condition.trim()))
    return { name: name.startsWith('.') ? name : plain(name), filters }
  })
  return pathOf(written, steps)
}

/** As `flatMap`, which is slow for the usual single element. */
function fromEach<Item>(elements: readonly Element[], items: (element: Element) => readonly Item[]): readonly Item[] {
  return elements.length === 1 ? items(elements[0] as Element) : elements.flatMap(items)
}

function reachedFrom(element: Element, name: string): readonly Element[] {
  return name === '.' ? [element] : name === '..' ? [element.parent ?? element] : childrenNamed(element, name)
}

function walk(from: Element, steps: readonly Step[], count: number): readonly Element[] {
  let elements: readonly Element[] = [from]
  for (let index = 0; index < count; index++) {
    const { name, filters } = steps[index] as Step
    elements = fromEach(elements, element => reachedFrom(element, name))
    for (const filter of filters) elements = filter(elements)
  }
  return elements
}

export function elementsAt(from: Element, { steps }: Path): readonly Element[] {
  return walk(from, steps, steps.length)
}

/** The last step names an attribute or, where there is none of that name, the text of child elements. */
export function textsAt(from: Element, path: Path): readonly string[] {
  const { attribute, steps } = path
  if (attribute === undefined) return elementsAt(from, path).map(element => element.text.trim())
  const textsOn = (element: Element): string[] => {
    const value = attributesOf(element).get(attribute)
    return value === undefined ? childrenNamed(element, attribute).map(child => child.text.trim()) : [value.trim()]
  }
  return fromEach(walk(from, steps, steps.length - 1), textsOn)
}

/** The values of `sector_1`, `sector_2` and so on, each at its place, counted from `first`. */
export function numberedTextsAt(from: Element, { steps, numbered }: Path, first: number): string[] {
  const texts: string[] = []
  const note = (text: string, name: string): void => {
    const index = ((numbered && numberIn(name, numbered)) ?? -1) - first
    while (texts.length < index) texts.push('')
    if (index >= 0) texts[index] = text.trim()
  }
  for (const element of walk(from, steps, steps.length - 1)) {
    for (const child of element.children) note(child.text, plain(child.name))
    attributesOf(element).forEach(note)
  }
  return texts
}
