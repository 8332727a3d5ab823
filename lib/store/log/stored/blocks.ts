/**
 * Most of a long race is old laps, which never change. So a long list is stored in compressed blocks, and each block
 * is remembered by its first item: a checkpoint in the last hour then packs no more laps than one in the first.
 */
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { Decoder, Encoder, ExtData } from '@msgpack/msgpack'
import type { Lists } from '../../session/lists.js'

const BLOCK_ITEMS = 32
const BLOCK_EXTENSION = 1

const encoder: Encoder = new Encoder({ ignoreUndefined: true })
const decoder: Decoder = new Decoder()

interface Block {
  readonly items: readonly unknown[]
  readonly packed: ExtData
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null
}

/** One for each format, since a block is in the format that it was packed in. */
export class Blocks {
  /** By the first item in memory, and by the first that was just unpacked. */
  readonly #held: WeakMap<object, Block> = new WeakMap()
  readonly #unpacked: WeakMap<object, ExtData> = new WeakMap()

  /** The list holds blocks in place of items, and is fit only to be encoded. */
  readonly pack: Lists = <From extends object, To>(items: readonly From[], convert: (item: From) => To): To[] => {
    const packed: unknown[] = []
    for (let start = 0; start < items.length; start += BLOCK_ITEMS) {
      const run = items.slice(start, start + BLOCK_ITEMS)
      packed.push(...(run.length < BLOCK_ITEMS ? run.map(convert) : [this.#blockOf(run, convert)]))
    }
    return packed as To[]
  }

  /** For lists that `expand` gave. Their blocks need not be packed again. */
  readonly adopt: Lists = (stored, convert) => {
    const items = stored.map(convert)
    for (let start = 0; start < items.length; start += BLOCK_ITEMS) {
      const packed = this.#unpacked.get(stored[start] as object)
      if (packed) this.#held.set(items[start] as object, { items: items.slice(start, start + BLOCK_ITEMS), packed })
    }
    return items
  }

  /** What was decoded, with every block's items back in its place. */
  expand(value: unknown): unknown {
    if (!isObject(value)) return value
    if (Array.isArray(value)) {
      return value.flatMap(item => (item instanceof ExtData ? this.#itemsOf(item) : [this.expand(item)]))
    }
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, this.expand(inner)]))
  }

  #blockOf<From extends object>(run: readonly From[], convert: (item: From) => unknown): ExtData {
    const known = this.#held.get(run[0] as From)
    if (known?.items.every((item, index) => item === run[index])) return known.packed
    const packed = new ExtData(BLOCK_EXTENSION, new Uint8Array(deflateRawSync(encoder.encode(run.map(convert)))))
    this.#held.set(run[0] as From, { items: run, packed })
    return packed
  }

  #itemsOf({ data }: ExtData): readonly unknown[] {
    const items = decoder.decode(inflateRawSync(data as Uint8Array)) as [object, ...unknown[]]
    // A copy, or each block would keep its whole checkpoint in memory.
    this.#unpacked.set(items[0], new ExtData(BLOCK_EXTENSION, new Uint8Array(data as Uint8Array)))
    return items
  }
}
