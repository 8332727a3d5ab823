/** A reading's bytes in a file of the spool, as ../stored/v2.ts lays them out. */
import { CHECKSUM_BYTES, checksum } from '../../../base/checksum.js'

const MARK = Buffer.from('LTR2')
const LENGTH_AT = MARK.length
const SUM_AT = LENGTH_AT + 4
const BODY_AT = SUM_AT + CHECKSUM_BYTES
const PACKED_AT = BODY_AT + 16

export interface Frame {
  readonly sequence: number
  readonly at: number
  /** The reading as JSON, deflated. */
  readonly packed: Uint8Array
}

export function sizeOf({ packed }: Frame): number {
  return PACKED_AT + packed.length
}

export function bytesOf({ sequence, at, packed }: Frame): Buffer {
  const bytes = Buffer.concat([MARK, Buffer.alloc(PACKED_AT - MARK.length), packed])
  bytes.writeUInt32BE(bytes.length - BODY_AT, LENGTH_AT)
  bytes.writeDoubleBE(sequence, BODY_AT)
  bytes.writeDoubleBE(at, BODY_AT + 8)
  checksum(bytes.subarray(BODY_AT)).copy(bytes, SUM_AT)
  return bytes
}

function frameAt(bytes: Buffer): Frame | 'cut short' | 'damaged' {
  if (bytes.length < PACKED_AT) return 'cut short'
  const end = BODY_AT + bytes.readUInt32BE(LENGTH_AT)
  if (!MARK.equals(bytes.subarray(0, LENGTH_AT)) || end < PACKED_AT) return 'damaged'
  if (end > bytes.length) return 'cut short'
  if (!checksum(bytes.subarray(BODY_AT, end)).equals(bytes.subarray(SUM_AT, BODY_AT))) return 'damaged'
  const [sequence, at] = [bytes.readDoubleBE(BODY_AT), bytes.readDoubleBE(BODY_AT + 8)]
  return { sequence, at, packed: bytes.subarray(PACKED_AT, end) }
}

/** All that are whole. A last one that is cut short is no damage: the relay was killed while it wrote. */
export function framesIn(file: Buffer): { readonly frames: Frame[]; readonly damaged: boolean } {
  const frames: Frame[] = []
  let damaged = false
  for (let start = 0; start >= 0 && start < file.length; ) {
    const frame = frameAt(file.subarray(start))
    if (typeof frame === 'string') {
      start = file.indexOf(MARK, start + 1)
      damaged ||= frame === 'damaged' || start >= 0
    } else {
      frames.push(frame)
      start += sizeOf(frame)
    }
  }
  return { frames, damaged }
}
