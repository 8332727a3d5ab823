/** Reads the tables of a file that lmdb 3 wrote on a 64-bit machine, with none of lmdb's native code. */
import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { Damaged } from '../../../base/checksum.js'

const MAGIC = 0xbeefc0de
const PAGE = { flags: 18, lower: 20, content: 24 }
const META = { magic: 24, pageBytes: 48, root: 136, transaction: 152, bytes: 160 }
const NODE = { flags: 4, keyBytes: 6, key: 8 }
const TABLE = { entries: 32, root: 40 }
const [BRANCH, LEAF] = [1, 2]
const OVERFLOWS = 1
const DEEPEST = 32

export type Entry = readonly [key: Buffer, value: Buffer]

function numberAt(bytes: Buffer, offset: number): number {
  return Number(bytes.readBigUInt64LE(offset))
}

export class LmdbFile {
  readonly #descriptor: number
  readonly #bytes: number
  #pageBytes = 0

  constructor(path: string) {
    this.#descriptor = openSync(path, 'r')
    this.#bytes = fstatSync(this.#descriptor).size
  }

  /** The root page of each state that the file names, newest first. After a power cut only an older one may be whole. */
  states(): number[] {
    const first = this.#read(0, META.bytes)
    if (first.readUInt32LE(META.magic) !== MAGIC) throw new Damaged()
    this.#pageBytes = first.readUInt32LE(META.pageBytes)
    // Between lmdb's own two lies the last that was flushed.
    return [first, this.#read(this.#pageBytes / 2, META.bytes), this.#read(this.#pageBytes, META.bytes)]
      .filter(meta => numberAt(meta, META.transaction) > 0)
      .sort((a, b) => numberAt(b, META.transaction) - numberAt(a, META.transaction))
      .map(meta => numberAt(meta, META.root))
  }

  /** In the order of their keys. */
  *entries(state: number, name: string): Generator<Entry> {
    const [, table] = [...this.#below(state)].find(([key]) => key.toString().replace(/\0$/, '') === name) ?? []
    if (!table || numberAt(table, TABLE.entries) === 0) return
    let lacking = numberAt(table, TABLE.entries)
    for (const entry of this.#below(numberAt(table, TABLE.root))) {
      if (lacking-- === 0) throw new Damaged()
      yield entry
    }
    if (lacking > 0) throw new Damaged()
  }

  close(): void {
    closeSync(this.#descriptor)
  }

  *#below(number: number, depth: number = 0): Generator<Entry> {
    const page = this.#read(number * this.#pageBytes, this.#pageBytes)
    const kind = page.readUInt16LE(PAGE.flags) & (BRANCH | LEAF)
    if (numberAt(page, 0) !== number || !kind || depth > DEEPEST) throw new Damaged()
    const content = page.subarray(PAGE.content)
    for (let slot = 0; slot < page.readUInt16LE(PAGE.lower); slot += 2) {
      const node = content.subarray(content.readUInt16LE(slot))
      if (kind === BRANCH) yield* this.#below(node.readUIntLE(0, 6), depth + 1)
      else yield this.#entryOf(node)
    }
  }

  #entryOf(node: Buffer): Entry {
    const [size, valueAt] = [node.readUInt32LE(0), NODE.key + node.readUInt16LE(NODE.keyBytes)]
    const value =
      node.readUInt16LE(NODE.flags) & OVERFLOWS
        ? this.#read(numberAt(node, valueAt) * this.#pageBytes + PAGE.content, size)
        : node.subarray(valueAt, valueAt + size)
    return [node.subarray(NODE.key, valueAt), value]
  }

  #read(position: number, length: number): Buffer {
    if (position + length > this.#bytes) throw new Damaged()
    const bytes = Buffer.alloc(length)
    readSync(this.#descriptor, bytes, 0, length, position)
    return bytes
  }
}
