/** Where a value is: `Result/Time`, `label[type=flag]`, `../Class/Name`, `sector_*`, or a CSV heading. */
import { detached, type Element } from '../xml/element.js'

type Filter = (elements: Element[]) => Element[]

interface Step {
  readonly name: string
  readonly filters: readonly Filter[]
}

export interface Path {
  readonly written: string
  readonly steps: readonly Step[]
  /** The last step, where it may be an attribute. */
  readonly attribute: string | undefined
  /** Matches the last step, where that has a `*` for a number. */
  readonly numbered: RegExp | undefined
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

const plainAttributes = new WeakMap<Element, Map<string, string>>()

function attributesOf(element: Element): Map<string, string> {
  let attributes = plainAttributes.get(element)
  if (!attributes) {
    attributes = new Map()
    for (const name in element.attributes) attributes.set(plain(name), element.attributes[name] as string)
    plainAttributes.set(element, attributes)
  }
  return attributes
}

const MANY_CHILDREN = 40
const childIndexes = new WeakMap<Element, Map<string, Element[]>>()

/** Where there are many, they are indexed: every runner of a class asks it for its name. */
function childrenNamed(element: Element, name: string): readonly Element[] {
  if (element.children.length < MANY_CHILDREN) return element.children.filter(child => plain(child.name) === name)
  let index = childIndexes.get(element)
  if (!index) {
    index = new Map()
    for (const child of element.children) {
      if (!index.get(plain(child.name))?.push(child)) index.set(plain(child.name), [child])
    }
    childIndexes.set(element, index)
  }
  return index.get(name) ?? []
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
  const [before = '', after] = last.name.split('*').map(part => part.replace(/[^\p{L}\d]/gu, '\\$&'))
  return {
    written,
    steps,
    attribute: last.filters.length === 0 && !last.name.startsWith('.') ? last.name : undefined,
    numbered: after === undefined ? undefined : new RegExp(`^${before}(\\d{1,2})${after}$`),
  }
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

function walk(from: Element, steps: readonly Step[], count: number): Element[] {
  let elements = [from]
  for (let index = 0; index < count; index++) {
    const { name, filters } = steps[index] as Step
    const reached: Element[] = []
    for (const element of elements) {
      if (name === '.') reached.push(element)
      else if (name === '..') reached.push(element.parent ?? element)
      else for (const child of childrenNamed(element, name)) reached.push(child)
    }
    elements = filters.reduce((kept, filter) => filter(kept), reached)
  }
  return elements
}

export function elementsAt(from: Element, { steps }: Path): Element[] {
  return walk(from, steps, steps.length)
}

/** The last step names an attribute or, where there is none of that name, the text of child elements. */
export function textsAt(from: Element, path: Path): string[] {
  const { attribute, steps } = path
  if (attribute === undefined) return elementsAt(from, path).map(element => element.text.trim())
  const texts: string[] = []
  for (const element of walk(from, steps, steps.length - 1)) {
    const value = attributesOf(element).get(attribute)
    if (value !== undefined) texts.push(value.trim())
    else for (const child of childrenNamed(element, attribute)) texts.push(child.text.trim())
  }
  return texts
}

/** The values of `sector_1`, `sector_2` and so on, each at its place, counted from `first`. */
export function numberedTextsAt(from: Element, { steps, numbered }: Path, first: number): string[] {
  const texts: string[] = []
  const note = (text: string, name: string): void => {
    const index = Number(numbered?.exec(name)?.[1]) - first
    if (index >= 0) texts[index] = text.trim()
  }
  for (const element of walk(from, steps, steps.length - 1)) {
    for (const child of element.children) note(child.text, plain(child.name))
    attributesOf(element).forEach(note)
  }
  return Array.from(texts, text => text ?? '')
}
