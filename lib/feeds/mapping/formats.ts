/** The formats in which a document is the whole classification: the built-in ones, and any that a mapping describes. */
import { readFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { decodeBuffer } from 'encoding-sniffer'
import type { Format, Reader, Sink } from '../reader.js'
import { type Element, Fault, quoted } from '../xml/element.js'
import { Marks } from '../xml/marks.js'
import { recognise } from '../xml/recognise.js'
import { XmlStream } from '../xml/stream.js'
import type { Mapping } from './mapping.js'
import { parseMapping } from './mapping-file.js'
import { plain } from './path.js'
import { Translator } from './translator.js'

const BUILT_IN = new Map(
  ['xml', 'orbits', 'canoe123', 'iof'].map(name => {
    const file = `mappings/${name}.yaml`
    return [name, parseMapping(readFileSync(new URL(`../../../../${file}`, import.meta.url), 'utf8'), file)]
  }),
)

function strangeRoot(root: Element, expected: string): Fault {
  const [dialect] = [...BUILT_IN].find(([, { document = '' }]) => plain(document) === plain(root.name)) ?? []
  const wayOut = dialect ? `That is another format: use --format ${dialect}` : 'Describe it in a mapping file'
  return new Fault(`its root is ${quoted(root.name)}, where ${expected} is expected. ${wayOut}.`, root.line)
}

function xmlFormat(name: string, mapping: Mapping, document: string): Format {
  // Where the root's name is used further in as well, only a declaration marks a new start.
  const marks = new Marks({ names: [document], followedBy: mapping.names.has(plain(document)) ? '(?!)' : undefined })
  const root = new Marks({ names: [document] })
  return {
    name,
    recognises: head => recognise(root, head),
    open(sink: Sink): Reader {
      const translator = new Translator(mapping, sink)
      return new XmlStream(marks, sink, whole => {
        if (plain(whole.root.name) !== plain(document)) throw strangeRoot(whole.root, `"${document}"`)
        translator.read(whole)
      })
    },
  }
}

function formatOf(name: string, mapping: Mapping): Format {
  if (mapping.document === undefined) throw new Error(`${name}: CSV mappings are not read yet.`)
  return xmlFormat(name, mapping, mapping.document)
}

export const wholeTableFormats: readonly Format[] = [...BUILT_IN].map(([name, mapping]) => formatOf(name, mapping))

/** The format that the mapping file at `path` describes. */
export async function mappedFormat(path: string): Promise<Format> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`The mapping file ${path} cannot be read (${error.code}).`)
  })
  return formatOf(path, parseMapping(decodeBuffer(bytes, { defaultEncoding: 'utf-8' }), path))
}
