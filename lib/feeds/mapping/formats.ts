/** The XML, JSON and CSV formats: the built-in ones, and any that a mapping file describes. */

import { readFile } from 'node:fs/promises'
import { Fault, quoted } from '../../base/fault.js'
import { csvFormat } from '../csv/format.js'
import { jsonFormat } from '../json/format.js'
import { NATSOFT_ROOTS, natsoftFormat } from '../natsoft/format.js'
import type { Format, Reader, ReaderOptions, Sink } from '../reader.js'
import { textOf } from '../text.js'
import type { Document, Element } from '../xml/element.js'
import { Marks } from '../xml/marks.js'
import { recognise } from '../xml/recognise.js'
import { XmlStream } from '../xml/stream.js'
import { JSON_DIALECTS, USUAL_CSV, XML_DIALECTS } from './built-in.js'
import type { Mapping } from './mapping.js'
import { parseMapping } from './mapping-file.js'
import { plain } from './path.js'
import { Translator } from './translator.js'

function strangeRoot({ name, line }: Element, expected: string): Fault {
  const [mapped] = [...XML_DIALECTS].find(([, { document = '' }]) => plain(document) === plain(name)) ?? []
  const dialect = NATSOFT_ROOTS.includes(name) ? 'natsoft' : mapped
  const wayOut = dialect ? `That is another format: use --format ${dialect}` : 'Describe it in a mapping file'
  return new Fault(`its root is ${quoted(name)}, where "${expected}" is expected. ${wayOut}.`, line)
}

function xmlFormat(name: string, mapping: Mapping, document: string): Format {
  const root = new Marks({ names: [document] })
  // Where the root's name is used further in as well, only a declaration marks a new start.
  const marks = mapping.names.has(plain(document)) ? new Marks({ names: [document], followedBy: '(?!)' }) : root
  return {
    name,
    recognises: head => recognise(root, head),
    open(sink: Sink, options?: ReaderOptions): Reader {
      const translator = new Translator(mapping)
      const read = (whole: Document): void => {
        if (plain(whole.root.name) !== plain(document)) throw strangeRoot(whole.root, document)
        const { time, reading } = translator.translate(whole)
        sink.heard(time)
        if (reading) sink.reading(reading)
      }
      return new XmlStream(marks, sink, read, options?.encoding)
    },
  }
}

function formatOf(name: string, mapping: Mapping): Format {
  if (mapping.jsonKeys) return jsonFormat(name, mapping)
  return mapping.document === undefined ? csvFormat(name, mapping) : xmlFormat(name, mapping, mapping.document)
}

export const wholeTableFormats: readonly Format[] = [
  ...[...JSON_DIALECTS, ...XML_DIALECTS].map(([name, mapping]) => formatOf(name, mapping)),
  natsoftFormat(root => strangeRoot(root, 'New')),
  formatOf('csv', USUAL_CSV),
]

/** The format that the mapping file at `path` describes. */
export async function mappedFormat(path: string): Promise<Format> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`The mapping file ${path} cannot be read (${error.code}).`)
  })
  const text = textOf(bytes)
  if (text.includes('\ufffd')) throw new Error(`The mapping file ${path} is not UTF-8. Save it as UTF-8.`)
  return formatOf(path, parseMapping(text, path))
}
