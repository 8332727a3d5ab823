/** Searches a damaged log's file for what is whole. It needs none of lmdb's pages, only each record's own checksum. */
import { Decoder, encode } from '@msgpack/msgpack'
import { CHECKSUM_BYTES } from '../../base/checksum.js'
import { LOG_FORMAT, type Stored } from './log.js'
import { isWhole, PAIR } from './stored/seal.js'

export interface Salvaged {
  /** The newest. */
  readonly checkpoint: Stored | undefined
  /** Those that follow it, up to the first that is lost. */
  readonly entries: readonly Stored[]
}

interface Found extends Stored {
  /** A checkpoint has none. */
  readonly previous: number | undefined
}

/** Bytes that only look like a beginning must not cost the memory of a vast list. */
const LONGEST_LIST = 1_000_000

function recordAt(file: Buffer, start: number): Found | undefined {
  try {
    const decoder = new Decoder({ maxArrayLength: LONGEST_LIST })
    const [content] = decoder.decodeMulti(file.subarray(start + 1))
    // Its length was in lmdb's pages, but the same content always packs to the same length.
    const bytes = file.subarray(start, start + 1 + encode(content).length + CHECKSUM_BYTES)
    const [{ version, previous }] = content as [Found]
    return isWhole(bytes) ? { version, previous, bytes } : undefined
  } catch {
    return undefined
  }
}

/** Format 1 has no checksums, so nothing of it can be trusted. */
function* recordsIn(file: Buffer): Generator<Found> {
  for (let format = 2; format <= LOG_FORMAT; format++) {
    const opening = Uint8Array.of(format, PAIR)
    for (let start = file.indexOf(opening); start >= 0; ) {
      const found = recordAt(file, start)
      if (found) yield found
      start = file.indexOf(opening, start + (found?.bytes.length ?? 1))
    }
  }
}

export function salvage(file: Buffer): Salvaged {
  const records = [...recordsIn(file)].sort((a, b) => a.version - b.version)
  const checkpoint = records.findLast(({ previous }) => previous === undefined)
  // A free page may hold an entry that was never committed. The one that took its place is later, and wins.
  const following = new Map(records.map(record => [record.previous, record]))
  const entries: Stored[] = []
  for (let next = following.get(checkpoint?.version ?? 0); next; next = following.get(next.version)) entries.push(next)
  return { checkpoint, entries }
}
