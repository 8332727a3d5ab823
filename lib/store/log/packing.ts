/** Entries and checkpoints as bytes. docs/contributor/formats.md describes both. */
import { Decoder, Encoder } from '@msgpack/msgpack'
import { CHECKSUM_BYTES, checksum, Damaged } from '../../base/checksum.js'
import type { Entry } from '../../timing/model/entry.js'
import type { Snapshot } from '../../timing/model/snapshot.js'
import { LOG_FORMAT } from './log.js'
import { Blocks } from './stored/blocks.js'
import { restoreEntry, restoreSnapshot, storeEntry, storeSnapshot } from './stored/convert.js'
import { CHECKPOINT, ENTRY } from './stored/format.js'
import { isWhole, PAIR } from './stored/seal.js'

/** Who wrote an entry, and its place in that writer's own count. By this, what is sent twice lands once. */
export type Origin = readonly [writer: string, sequence: number]

export interface SignedEntry {
  readonly entry: Entry
  readonly origin: Origin
}

export interface Checkpoint {
  readonly snapshot: Snapshot
  /** The last entry of each recent writer. */
  readonly origins: readonly Origin[]
}

const encoder: Encoder = new Encoder({ ignoreUndefined: true })
const decoder: Decoder = new Decoder()
const blocks: Blocks = new Blocks()

function sealed(content: unknown): Uint8Array {
  const bytes = Buffer.concat([Uint8Array.of(LOG_FORMAT), encoder.encodeSharedRef(content)])
  return Buffer.concat([bytes, checksum(bytes)])
}

function decodedAs1(bytes: Uint8Array, what: string): unknown {
  try {
    return decoder.decode(bytes)
  } catch {
    throw new Damaged(`${what} cannot be decoded.`)
  }
}

function opened(bytes: Uint8Array, what: string): [content: unknown, format: number] {
  if (bytes[0] === PAIR) return [decodedAs1(bytes, what), 1]
  if (!isWhole(bytes)) throw new Damaged(`${what} does not match its checksum.`)
  ENTRY.check(bytes[0] as number, what)
  return [decoder.decode(bytes.subarray(1, -CHECKSUM_BYTES)), bytes[0] as number]
}

export function packEntry({ entry, origin }: SignedEntry): Uint8Array {
  return sealed([storeEntry(entry), origin])
}

export function unpackEntry(bytes: Uint8Array): SignedEntry {
  const [entry, origin] = ENTRY.upgrade(...opened(bytes, 'An entry'), 'An entry')
  return { entry: restoreEntry(entry), origin }
}

export function packCheckpoint({ snapshot, origins }: Checkpoint): Uint8Array {
  return sealed([storeSnapshot(snapshot, blocks.pack), origins])
}

export function unpackCheckpoint(bytes: Uint8Array): Checkpoint {
  const [content, format] = opened(bytes, 'A checkpoint')
  const expanded = (format === LOG_FORMAT ? blocks : new Blocks()).expand(content)
  const [snapshot, origins] = CHECKPOINT.upgrade(expanded, format, 'A checkpoint')
  return { snapshot: restoreSnapshot(snapshot, blocks.adopt), origins }
}
