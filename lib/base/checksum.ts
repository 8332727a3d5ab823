import { hash } from 'node:crypto'

/** Stored bytes that are not what was written. */
export class Damaged extends Error {}

export const CHECKSUM_BYTES = 4

/** Against a failing disk, not against a forger. */
export function checksum(content: string | Uint8Array): Buffer {
  return hash('sha256', content, 'buffer').subarray(0, CHECKSUM_BYTES)
}
