/** Reads and checks a mapping file. docs/integrator/mapping.md describes it. */

import { CAR, CLOCK, FIX, type Field, type Fields, LAP, LEG, MESSAGE, SESSION, SPLIT, WEATHER } from './fields.js'
import type { Binding, Mapping, Part } from './mapping.js'
import { headingPath, type Path, xmlPath } from './path.js'
import { Setting } from './setting.js'
import type { Source } from './source.js'
import { MAPPING_FORMAT } from './stored-format.js'
import { truth } from './values.js'

const KEYS = ['version', 'format', 'session', 'clock', 'cars', 'ordered']
const CSV_KEYS = [...KEYS, 'encoding']
const XML_KEYS = [...KEYS, 'document', 'table', 'delta', 'splits', 'messages', 'weather', 'fixes', 'legs', 'refuse']
const JSON_KEYS = [...XML_KEYS, 'encoding', 'laps']
const SOURCE_KEYS = [
  'from',
  'join',
  'find',
  'values',
  'otherwise',
  'value',
  'first',
  'unit',
  'when',
  'unless',
  'count',
  'minus',
]

class Compiler {
  readonly names = new Set<string>()
  readonly #csv: boolean

  constructor(csv: boolean) {
    this.#csv = csv
  }

  paths(setting: Setting | undefined): Path[] {
    return setting?.items().map(item => this.#path(item)) ?? []
  }

  /** `needed` are the keys that the part cannot do without. A part that has any repeats, so XML needs `each` too. */
  part(setting: Setting | undefined, fields: Fields, needed: readonly string[] = []): Part {
    if (!setting) return { each: [], bindings: [] }
    const each = needed.length > 0 && !this.#csv ? ['each'] : []
    const group = setting.group([...each, ...Object.keys(fields)])
    for (const key of [...each, ...needed]) if (!group.has(key)) setting.refuse(`"${key}" is missing`)
    const bindings = Object.entries(fields).flatMap(([key, field]): Binding[] => {
      const sources = group.get(key)?.items()
      return sources ? [{ key, field, sources: sources.flatMap(source => this.#sources(source, field)) }] : []
    })
    return { each: this.#csv ? [headingPath('row')] : this.paths(group.get('each')), bindings }
  }

  refusals(setting: Setting | undefined): [Path, string][] {
    return setting?.entries().map(([path, cause]) => [this.#path(cause, path), cause.text()]) ?? []
  }

  #path(setting: Setting, written: string = setting.text()): Path {
    if (written === '') setting.refuse('it is empty. Say where the value is, or take the line out')
    try {
      const path = this.#csv ? headingPath(written) : xmlPath(written)
      for (const step of path.steps) this.names.add(step.name)
      return path
    } catch (error) {
      return setting.refuse((error as Error).message)
    }
  }

  #from(setting: Setting, field: Field): Path {
    const path = this.#path(setting)
    if (path.numbered && !field.many) setting.refuse('a * stands for a number, but this field holds only one value')
    return path
  }

  #sources(setting: Setting, field: Field): Source[] {
    if (!setting.isGroup) return [{ from: this.#from(setting, field) }]
    const group = setting.group(SOURCE_KEYS)
    const { from, join, find, values, otherwise, value, first, unit, when, unless, count, minus } =
      Object.fromEntries(group)
    const conditions = Number(when !== undefined) + Number(unless !== undefined)
    if (value ? group.size > 1 + conditions : !from && !join && !count)
      setting.refuse('give "from" or "join", or else "value" alone')
    if (first && !/^\d$/.test(first.text())) first.refuse('write the number that * starts at, such as 0')
    const { units = [] } = field.value
    if (unit && !units.includes(unit.text().toLowerCase())) {
      unit.refuse(units.length > 0 ? `use one of ${units.join(', ')}` : 'this field has no unit')
    }
    const ours = (word: Setting): string => {
      const text = word.text()
      if (text && !field.many && field.value.read(text) === undefined) word.refuse(`"${text}" ${field.value.complaint}`)
      return text
    }
    const source: Source = {
      join: join && this.paths(join),
      find: find && patternOf(find),
      values: values && new Map(values.entries().map(([theirs, word]) => [theirs.toLowerCase(), ours(word)])),
      otherwise: otherwise && ours(otherwise),
      value: value && ours(value),
      first: first && Number(first.text()),
      unit: unit?.text().toLowerCase(),
      when: when && this.paths(when),
      unless: unless && this.paths(unless),
      count: count && this.#path(count),
      minus: minus && this.#path(minus),
    }
    return from ? from.items().map(path => ({ ...source, from: this.#from(path, field) })) : [source]
  }
}

function patternOf(setting: Setting): RegExp {
  const pattern = setting.text()
  try {
    return new RegExp(pattern, 'gi')
  } catch (error) {
    return setting.refuse((error as Error).message)
  }
}

function encodingOf(setting: Setting | undefined): string | undefined {
  const label = setting?.text()
  try {
    return label && new TextDecoder(label).encoding
  } catch {
    return setting?.refuse('there is no such encoding. Write one such as windows-1252')
  }
}

function checkVersion(file: Setting): void {
  const version = file.entries().find(([key]) => key.toLowerCase() === 'version')?.[1]
  if (!version) file.refuse(`"version" is missing. Begin the file with "version: ${MAPPING_FORMAT.version}"`)
  version.checkVersion(MAPPING_FORMAT)
}

function truthOf(setting: Setting | undefined): boolean {
  return setting !== undefined && (truth.read(setting.text()) ?? setting.refuse('write true or false'))
}

/** Throws an Error that names the line and the key of the first thing wrong. */
export function parseMapping(text: string, fileName: string): Mapping {
  const file: Setting = Setting.parse(text, fileName)
  checkVersion(file)
  const format = file.group(JSON_KEYS).get('format')
  const kind = format?.text().toLowerCase()
  if (kind !== 'xml' && kind !== 'csv' && kind !== 'json')
    (format ?? file).refuse('write "format: xml" or "format: csv" or "format: json"')
  const top = file.group(kind === 'csv' ? CSV_KEYS : kind === 'json' ? JSON_KEYS : XML_KEYS)
  const document = kind === 'xml' ? top.get('document')?.text() : undefined
  if (kind === 'xml' && !/^[\p{L}_][\p{L}\d_.:-]{0,99}$/u.test(document ?? '')) {
    ;(top.get('document') ?? file).refuse('name the element that is one document, as in "document: results"')
  }
  if (!top.has('cars') && !top.has('messages')) file.refuse('"cars" is missing')
  const compiler = new Compiler(kind === 'csv')
  return {
    jsonKeys:
      kind === 'json'
        ? (top
            .get('document')
            ?.items()
            .map(key => key.text()) ?? [])
        : undefined,
    refuse: compiler.refusals(top.get('refuse')),
    ordered: truthOf(top.get('ordered')),
    legs: compiler.part(top.get('legs'), LEG, ['time']),
    laps: compiler.part(top.get('laps'), LAP, ['car', 'time']),
    document: document?.replace(/^.*:/, ''),
    encoding: encodingOf(top.get('encoding')),
    table: compiler.paths(top.get('table')),
    delta: compiler.paths(top.get('delta')),
    session: compiler.part(top.get('session'), SESSION),
    clock: compiler.part(top.get('clock'), CLOCK),
    cars: compiler.part(top.get('cars'), CAR, ['number']),
    splits: compiler.part(top.get('splits'), SPLIT, ['control', 'time']),
    messages: compiler.part(top.get('messages'), MESSAGE, ['text']),
    weather: compiler.part(top.get('weather'), WEATHER),
    fixes: compiler.part(top.get('fixes'), FIX, ['number', 'x', 'y']),
    names: compiler.names,
  }
}
