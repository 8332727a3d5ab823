/** A mapping file's YAML, walked so that each complaint can name its line and key. */
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml'
import { NewerFormat, type StoredFormat } from '../../base/stored-format.js'
import { excessInYaml } from '../extent.js'
import { LIMITS } from '../limits.js'
import { plain } from './path.js'

interface Origin {
  readonly file: string
  readonly lines: LineCounter
  readonly meanings: ReadonlyMap<unknown, unknown>
  /** An alias repeats all that it stands for, so a short file can be a long read. */
  valuesRead: number
}

/** What each alias stands for. The library would search the whole file again for each. */
function meaningsIn(yaml: Document): Map<unknown, unknown> {
  const [anchors, meanings] = [new Map<string, unknown>(), new Map<unknown, unknown>()]
  visit(yaml, {
    Node(_, node): void {
      if (isAlias(node)) meanings.set(node, anchors.get(node.source))
      else if (node.anchor) anchors.set(node.anchor, node)
    },
  })
  return meanings
}

export class Setting {
  readonly #origin: Origin
  readonly #node: unknown
  readonly #key: string
  readonly #offset: number

  private constructor(origin: Origin, node: unknown, key: string, offset: number) {
    this.#origin = origin
    this.#node = isAlias(node) ? origin.meanings.get(node) : node
    this.#key = key
    this.#offset = offset
  }

  /** Every value is read as text, so that `007` and `no` stay what they are. */
  static parse(text: string, file: string): Setting {
    const source = text.replace(/\r\n?/g, '\n')
    const excess = excessInYaml(source)
    if (excess) throw new Error(`${file}, line ${source.slice(0, excess.offset).split('\n').length}: ${excess.cause}.`)
    const lines = new LineCounter()
    const yaml = parseDocument(source, {
      schema: 'failsafe',
      lineCounter: lines,
      prettyErrors: false,
      // It would hold each key against every other. `entries` finds a repeated one.
      uniqueKeys: false,
    })
    const [error] = yaml.errors
    const top = new Setting(
      { file, lines, meanings: meaningsIn(yaml), valuesRead: 0 },
      yaml.contents,
      '',
      error?.pos[0] ?? 0,
    )
    if (error) top.refuse(`this is not YAML (${error.message}). Indent with spaces, and put odd values in quotes`)
    return top
  }

  get isGroup(): boolean {
    return isMap(this.#node)
  }

  refuse(cause: string): never {
    const { file, lines } = this.#origin
    const key = this.#key && `, ${this.#key}`
    throw new Error(`${file}, line ${Math.max(1, lines.linePos(this.#offset).line)}${key}: ${cause}.`)
  }

  text(): string {
    if (this.#node === null) return ''
    if (!isScalar(this.#node)) this.refuse('one value belongs here. Put it in quotes if it holds brackets')
    return String(this.#node.value ?? '').trim()
  }

  /** Refuses this value, unless it is a version of the format that this release reads. */
  checkVersion(format: StoredFormat<unknown>): void {
    const version = this.text()
    try {
      format.check(Number(version), this.#origin.file)
    } catch (error) {
      const newer = `version ${version} is newer than this Livetiming reads, which is ${format.version}. Upgrade Livetiming`
      this.refuse(error instanceof NewerFormat ? newer : `write "version: ${format.version}"`)
    }
  }

  /** A list's items, or the one value that stands in its place. */
  items(): Setting[] {
    return isSeq(this.#node) ? this.#node.items.map(item => this.#child(item, this.#key, item)) : [this]
  }

  entries(): [string, Setting][] {
    if (!isMap(this.#node)) this.refuse('keys and values belong here, each as "key: value"')
    const names = new Set<string>()
    return this.#node.items.map(({ key, value }) => {
      const name = this.#child(key, this.#key, key).text()
      const setting = this.#child(value, this.#key ? `${this.#key}.${name}` : name, key)
      if (names.has(name)) setting.refuse('this key is given twice')
      names.add(name)
      return [name, setting]
    })
  }

  /** The settings under their proper keys. A key that is not one of `known` is refused. */
  group(known: readonly string[]): Map<string, Setting> {
    const group = new Map<string, Setting>()
    for (const [written, setting] of this.entries()) {
      const key = known.find(name => plain(name) === plain(written))
      if (key === undefined) return setting.refuse(`there is no such key. Use one of ${known.join(', ')}`)
      if (group.has(key)) setting.refuse('this key is given twice')
      group.set(key, setting)
    }
    return group
  }

  #child(node: unknown, key: string, placedAt: unknown): Setting {
    if (++this.#origin.valuesRead > LIMITS.yamlPieces)
      this.refuse(`with its aliases written out, it has more than ${LIMITS.yamlPieces} values`)
    return new Setting(this.#origin, node, key, (isNode(placedAt) ? placedAt.range?.[0] : undefined) ?? this.#offset)
  }
}
