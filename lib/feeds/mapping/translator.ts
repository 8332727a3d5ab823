/** Turns whole documents into readings, as a mapping says. */

import { createHash } from 'node:crypto'
import { Fault, quoted } from '../../base/fault.js'
import type { ClockReading, Fix, MessageReading, Reading, SessionReading, Weather } from '../../timing/model/reading.js'
import type { FeedTime } from '../reader.js'
import type { Document, Element } from '../xml/element.js'
import { Cars } from './cars.js'
import type { HeadFields } from './fields.js'
import type { Mapping, Part } from './mapping.js'
import { elementsOf, Repeats, readPart } from './part.js'
import { type Path, plain, textsAt } from './path.js'
import { textsOf } from './source.js'

type Parts = { -readonly [Key in keyof Reading]: Reading[Key] }

function found(root: Element, paths: readonly Path[]): boolean {
  return paths.some(path => textsAt(root, path).length > 0)
}

function hasAny(fields: object): boolean {
  return Object.keys(fields).length > 0
}

function messageOf(part: Part, element: Element): Partial<MessageReading> {
  const message = readPart<MessageReading>(part, element, () => 'a message')
  const id = message.id ?? createHash('sha1').update(`${message.time} ${message.text}`).digest('hex').slice(0, 12)
  return { ...message, id }
}

/** An element that looks like a record, and that no path of the mapping speaks of. */
function overlooked(element: Element, names: ReadonlySet<string>): Element | undefined {
  for (const child of element.children) {
    const inner = overlooked(child, names)
    if (inner) return inner
    if (!names.has(plain(child.name)) && Object.keys(child.attributes).length + child.children.length > 0) return child
  }
  return undefined
}

/** Where no car has a number at all, a slip in the mapping or the feed is likelier than a field without numbers. */
function checkNumbered(cars: Part, elements: readonly Element[]): void {
  const sources = cars.bindings.find(({ key }) => key === 'number')?.sources ?? []
  const [first] = elements
  if (!first || elements.some(element => sources.some(source => textsOf(element, source).length > 0))) return
  const where = sources[0]?.from?.written ?? 'number'
  throw new Fault(`no car has a "${where}". Give each its number there, or say in a mapping where it is.`, first.line)
}

export class Translator {
  readonly #mapping: Mapping
  readonly #cars: Cars
  readonly #messages: Repeats<Partial<MessageReading>>
  readonly #fixes: Repeats<Partial<Fix>>
  #sessionIdentity = ''
  #heardWhole = false

  constructor(mapping: Mapping) {
    const { messages, fixes } = mapping
    this.#mapping = mapping
    this.#cars = new Cars(mapping)
    this.#messages = new Repeats(messages, element => messageOf(messages, element))
    this.#fixes = new Repeats(fixes, element => readPart<Fix>(fixes, element, () => 'a fix'))
  }

  /** The `id` of each car of the latest table, or else its number. */
  get ids(): string[] {
    return this.#cars.ids
  }

  /** All that the document holds, or else a Fault is thrown. One that says only that the feed is alive has no reading. */
  translate(document: Document): { time: FeedTime | undefined; reading: Reading | undefined } {
    const mapping = this.#mapping
    const { root } = document
    const [, cause] = mapping.refuse?.find(([path]) => found(root, [path])) ?? []
    if (cause) throw new Fault(cause, root.line)
    const { time, ...clock } = readPart<ClockReading & HeadFields>(mapping.clock, root, () => 'the clock')
    const reading: Parts = {}
    const messages = this.#messages
      .read(document, elementsOf(mapping.messages, root))
      .filter((message): message is MessageReading => message.text !== undefined)
    if (messages.length > 0) reading.messages = messages
    const fixes = this.#fixes
      .read(document, elementsOf(mapping.fixes, root))
      .filter((fix): fix is Fix => fix.number !== undefined && fix.x !== undefined && fix.y !== undefined)
    if (fixes.length > 0) reading.fixes = fixes
    const weather = readPart<Weather>(mapping.weather, root, () => 'the weather')
    if (hasAny(weather)) reading.weather = weather
    if (mapping.table.length === 0 || found(root, mapping.table)) this.#addTable(document, reading)
    if (clock.elapsedMs !== undefined || clock.remainingMs !== undefined) {
      const { flag, phase = 'live' } = reading.session ?? {}
      reading.clock = { running: phase === 'live' && flag !== 'red' && flag !== 'chequered', ...clock }
    }
    return { time, reading: hasAny(reading) ? reading : undefined }
  }

  #addTable(document: Document, reading: Parts): void {
    const mapping = this.#mapping
    const { root } = document
    if (mapping.cars.each.length === 0) return
    const session = readPart<SessionReading>(mapping.session, root, () => 'the session')
    const elements = elementsOf(mapping.cars, root)
    if (elements.length === 0 && mapping.table.length === 0) {
      const stranger = hasAny(reading) ? undefined : overlooked(root, mapping.names)
      if (stranger) {
        const each = mapping.cars.each[0]?.written
        throw new Fault(
          `no car is at "${each}", but there is an element ${quoted(stranger.name)}. If that is a car, say so in a mapping.`,
          stranger.line,
        )
      }
      if (!hasAny(session)) return
    }
    checkNumbered(mapping.cars, elements)
    const identity = `${session.key} ${session.name}`
    const [continues, delta] = [identity === this.#sessionIdentity, found(root, mapping.delta)]
    reading.cars = continues && delta ? this.#cars.changed(document, elements) : this.#cars.whole(document, elements)
    this.#heardWhole = !delta || (continues && this.#heardWhole)
    // After a restart, the table that is up may hold the cars that these deltas leave out.
    if (!this.#heardWhole) reading.resumed = { session: { ...session, kind: undefined }, cars: reading.cars }
    this.#sessionIdentity = identity
    if (hasAny(session)) reading.session = session
  }
}
