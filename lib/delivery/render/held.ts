/** What a channel has rendered. It outlasts a change of settings, so each key names the epoch or the settings that it is for. */
import { LRUCache } from 'lru-cache'
import type { Part } from './parts.js'
import type { Rendition } from './rendition.js'

const MAX_RENDITION_BYTES = 16 * 1024 * 1024
const MAX_PART_BYTES = 16 * 1024 * 1024
/** A patch is held until the viewers with the longest delay have had it. */
const MAX_PATCH_BYTES = 16 * 1024 * 1024
/** The key, the headers and the compressed copy. */
const OVERHEAD_BYTES = 2048
const ENTRY_BYTES = 300
/** A group only points to its children. */
const CHILD_BYTES = 8

export interface HeldPatch {
  readonly to: number
  readonly patch: string
}

export class Held {
  readonly counts: { hits: number; misses: number } = { hits: 0, misses: 0 }
  readonly renditions: LRUCache<string, Rendition> = new LRUCache({
    maxSize: MAX_RENDITION_BYTES,
    sizeCalculation: rendition => rendition.length + OVERHEAD_BYTES,
  })
  readonly parts: LRUCache<string, readonly Part[]> = new LRUCache({
    maxSize: MAX_PART_BYTES,
    sizeCalculation: parts => ENTRY_BYTES + this.#newBytesIn(parts),
  })
  /** By subject and the version that they start from, the longest first. */
  readonly patches: LRUCache<string, readonly HeldPatch[]> = new LRUCache({
    maxSize: MAX_PATCH_BYTES,
    sizeCalculation: patches => patches.reduce((sum, { patch }) => sum + 2 * patch.length, ENTRY_BYTES),
  })
  readonly #counted: WeakSet<Part> = new WeakSet()

  /** Versions share the parts that did not change. */
  #newBytesIn(parts: readonly Part[]): number {
    let bytes = 0
    for (const part of parts) {
      if (this.#counted.has(part)) continue
      this.#counted.add(part)
      bytes += part.children
        ? CHILD_BYTES * part.children.length + this.#newBytesIn(part.children)
        : 2 * part.html.length
    }
    return bytes
  }
}
