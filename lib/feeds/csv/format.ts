/** CSV, as a file that the timekeeper overwrites. Nothing in it marks its end, so a document ends with its input. */
import { Fault, quoted } from '../../base/fault.js'
import type { CarReading, Reading } from '../../timing/model/reading.js'
import { LIMITS } from '../limits.js'
import type { Mapping } from '../mapping/mapping.js'
import { Translator } from '../mapping/translator.js'
import type { Format, Reader, Sink } from '../reader.js'
import { textOf } from '../text.js'
import type { Element } from '../xml/element.js'
import { HEAD_BYTES, TITLE_LINES } from './sheet.js'
import { documentOf, headerOf } from './table.js'
import { unknownWords, unusedColumns } from './unused.js'

const MOST_WORDS_NAMED = 10

interface Table {
  readonly text: string
  readonly session: string | undefined
  readonly cars: ReadonlyMap<string, CarReading>
}

function tableOf(text: string, { session, cars = [] }: Reading, lines: readonly number[]): Table {
  const byKey = new Map<string, CarReading>()
  for (const [row, car] of cars.entries()) {
    const key = car.id ?? car.number
    if (byKey.has(key))
      throw new Fault(`car ${car.number || key} has a second row. A file holds one row a car.`, lines[row])
    byKey.set(key, car)
  }
  return { text, session: session?.name, cars: byKey }
}

/** A file cut between two rows is well formed. It shows in that the same session has lost the end of its table. */
function hasLostItsEnd(table: Table, before: Table): boolean {
  const last = [...before.cars.keys()].at(-1)
  if (last === undefined || table.cars.has(last)) return false
  if (table.cars.size > 0 && table.session !== before.session) return false
  const strangers = [...table.cars].filter(([key]) => !before.cars.has(key)).length
  const restarted = [...table.cars].some(([key, car]) => (car.laps ?? 0) < (before.cars.get(key)?.laps ?? 0) - 1)
  return strangers === 0 && !restarted
}

function doubtAbout(table: Table, before: Table): string | undefined {
  if (hasLostItsEnd(table, before)) return `the file ends after ${table.cars.size} of ${before.cars.size} cars`
  const ended = ({ text }: Table): boolean => text.endsWith('\n') || text.endsWith('\r')
  return ended(before) && !ended(table) ? 'the file no longer ends with a line break' : undefined
}

/** A writer that was caught halfway is hardly caught at the same row of its next table. */
function confirms({ text, cars }: Table, doubted: Table | undefined): boolean {
  return doubted?.cars.size === cars.size && !text.startsWith(doubted.text) && !doubted.text.startsWith(text)
}

class CsvReader implements Reader {
  readonly #mapping: Mapping
  readonly #sink: Sink
  readonly #translator: Translator
  #chunks: Buffer[] = []
  #bytes = 0
  #headings = ''
  #unknown = ''
  #shown: Table | undefined
  #doubted: Table | undefined

  constructor(mapping: Mapping, sink: Sink) {
    this.#mapping = mapping
    this.#sink = sink
    this.#translator = new Translator(mapping)
  }

  push(bytes: Uint8Array): void {
    if (this.#bytes > LIMITS.documentBytes) return
    this.#bytes += bytes.length
    if (this.#bytes <= LIMITS.documentBytes) {
      this.#chunks.push(Buffer.from(bytes))
      return
    }
    this.#chunks = []
    this.#sink.rejected({ place: 'the file', cause: `it is larger than ${LIMITS.documentBytes / 2 ** 20} MB.` })
  }

  pause(): void {}

  end(): void {
    const text = textOf(Buffer.concat(this.#chunks), this.#mapping.encoding)
    this.#chunks = []
    this.#bytes = 0
    try {
      if (text.trim() !== '') this.#read(text)
    } catch (error) {
      if (!(error instanceof Fault)) throw error
      this.#sink.rejected({ place: error.line ? `line ${error.line}` : 'the file', cause: error.message })
    }
  }

  #read(text: string): void {
    const document = documentOf(text, this.#mapping)
    const { time, reading = {} } = this.#translator.translate(document)
    const lines = document.root.children.map(row => row.line)
    const table = tableOf(text, reading, lines)
    const doubt = this.#shown && doubtAbout(table, this.#shown)
    if (doubt && !confirms(table, this.#doubted)) {
      this.#doubted = table
      throw new Fault(`${doubt}, so it may be half written. If it is whole, its next change is taken.`, lines.at(-1))
    }
    this.#shown = table
    this.#doubted = undefined
    this.#sink.heard(time)
    if (reading.cars) this.#sink.reading(reading)
    if (reading.cars?.length) this.#noteUnused(document.root)
    this.#noteUnknown(document.root)
  }

  #noteUnknown(root: Element): void {
    const unknown = unknownWords(root, this.#mapping).sort().slice(0, MOST_WORDS_NAMED).join(', ')
    if (unknown && unknown !== this.#unknown)
      this.#sink.noted?.(
        `these words are not known, and were passed over: ${unknown}. A mapping can say what they mean.`,
      )
    this.#unknown = unknown
  }

  #noteUnused(root: Element): void {
    const headings = Object.keys(root.attributes).join('\0')
    if (headings === this.#headings) return
    this.#headings = headings
    const unused = unusedColumns(root, this.#mapping).map(quoted)
    if (unused.length > 0)
      this.#sink.noted?.(`these columns were not used: ${unused.join(', ')}. A mapping can say what they hold.`)
  }
}

export function csvFormat(name: string, mapping: Mapping): Format {
  return {
    name,
    recognises(head: Uint8Array): boolean | undefined {
      const text = textOf(head.subarray(0, HEAD_BYTES), mapping.encoding)
      if (/^\s*</.test(text)) return false
      if (headerOf(text, mapping)) return true
      return head.length >= HEAD_BYTES || text.split('\n', TITLE_LINES + 1).length > TITLE_LINES ? false : undefined
    },
    open: (sink, options) => new CsvReader({ ...mapping, encoding: options?.encoding ?? mapping.encoding }, sink),
  }
}
