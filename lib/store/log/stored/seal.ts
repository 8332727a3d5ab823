/** What surrounds an entry or a checkpoint: its format in one byte before it, and a checksum of both after it. */
import { CHECKSUM_BYTES, checksum } from '../../../base/checksum.js'

/** Format 1 has no seal, and begins as any MessagePack pair does. */
export const PAIR = 0x92

/** Of format 1, this cannot be told. */
export function isWhole(bytes: Uint8Array): boolean {
  if (bytes[0] === PAIR) return true
  const covered = bytes.subarray(0, -CHECKSUM_BYTES)
  return covered.length > 1 && checksum(covered).equals(bytes.subarray(-CHECKSUM_BYTES))
}
