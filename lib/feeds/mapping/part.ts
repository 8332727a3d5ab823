/** Fills the fields of one part of a mapping (a car, the session, a message) from one element. */
import { Fault, quoted } from '../../base/fault.js'
import { LIMITS } from '../limits.js'
import type { Document, Element } from '../xml/element.js'
import type { Binding, Part } from './mapping.js'
import { elementsAt } from './path.js'
import { pathsRead, type Source, textsOf } from './source.js'

const MOST_IN_A_FIELD = 100

/** A text that its field cannot hold. */
class BadValue extends Error {}

function readOne({ key, field }: Binding, text: string, unit: string | undefined): unknown {
  if (text === '') return null
  const { longest = LIMITS.fieldLength, complaint } = field.value
  if (text.length > longest) throw new BadValue(`${key} ${quoted(text)} is longer than ${longest} characters.`)
  const value = field.value.read(text, unit)
  if (value === undefined) throw new BadValue(`${key} ${quoted(text)} ${field.value.diagnose?.(text) ?? complaint}.`)
  return value
}

function readMany(binding: Binding, texts: readonly string[], { unit }: Source): unknown[] | null {
  const { many } = binding.field
  const items = many instanceof RegExp ? texts.flatMap(text => text.split(many).map(item => item.trim())) : texts
  if (items.length > MOST_IN_A_FIELD) throw new BadValue(`${binding.key} holds more than ${MOST_IN_A_FIELD} values.`)
  const values = items.map(item => readOne(binding, item, unit))
  if (values.every(value => value === null)) return null
  return many === 'series' ? values : values.filter(value => value !== null)
}

/** Takes a text that means something else than its field, such as `DNF` for a position, by returning true. */
type Excuse = (key: string, text: string) => boolean

/** The fields that have a value, under their names in a Reading. `subject` names the element in a refusal. */
export function readPart<Fields>(
  part: Part,
  element: Element,
  subject: (soFar: Partial<Fields>) => string,
  excuse?: Excuse,
): Partial<Fields> {
  const fields: Record<string, unknown> = {}
  try {
    for (const binding of part.bindings) {
      for (const source of binding.sources) {
        const texts = textsOf(element, source)
        const [text] = texts
        if (text === undefined || excuse?.(binding.key, text)) continue
        const value = binding.field.many ? readMany(binding, texts, source) : readOne(binding, text, source.unit)
        if (value === null) continue
        fields[binding.field.property] = value
        break
      }
    }
  } catch (error) {
    if (!(error instanceof BadValue)) throw error
    throw new Fault(`${subject(fields as Partial<Fields>)}: ${error.message}`, element.line)
  }
  return fields as Partial<Fields>
}

export function elementsOf(part: Part, root: Element): Element[] {
  return ([] as Element[]).concat(...part.each.map(path => elementsAt(root, path)))
}

/**
 * Reads each element of a repeating part, and hands out the same object for one that is written just as in the
 * document before. That is most of them, so this is what keeps a whole-table feed cheap.
 */
export class Repeats<Item> {
  readonly #read: (element: Element) => Item
  /** What these find may change though the element does not. */
  readonly #outside: readonly Source[]
  #keys: readonly string[] = []
  #items: readonly Item[] = []

  constructor(part: Part, read: (element: Element) => Item) {
    this.#read = read
    this.#outside = part.bindings
      .flatMap(binding => binding.sources)
      .filter(source =>
        [...pathsRead(source), ...(source.when ?? []), ...(source.unless ?? [])].some(path =>
          path.steps.some(step => step.name === '..'),
        ),
      )
  }

  read(document: Document, elements: readonly Element[]): Item[] {
    const keys = elements.map(element => {
      let key = document.sourceOf(element)
      for (const source of this.#outside) key += `\0${textsOf(element, source)}`
      return key
    })
    // Looking each one up is worth its cost only where the list has shifted.
    const shifted = keys.length !== this.#keys.length
    const known = shifted ? new Map(this.#keys.map((key, index) => [key, this.#items[index]])) : undefined
    const items = elements.map((element, index) => {
      const key = keys[index] as string
      return (key === this.#keys[index] ? this.#items[index] : known?.get(key)) ?? this.#read(element)
    })
    this.#keys = keys
    this.#items = items
    return items
  }
}
