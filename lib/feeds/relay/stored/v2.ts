/**
 * A relay's spool as plain files. Its readings are those of version 1.
 *
 * A file `SEQUENCE.readings` is named after its first reading, and is only ever added to. Each reading in it is: the
 * letters `LTR2`; the length of its body, in 4 bytes; the body's checksum, in 4; and the body. That is the sequence
 * number and the time, as doubles, and then the Reading as JSON, deflated. All numbers are big-endian.
 */
import type { NodeProgress } from './v1.js'

/** `spool.json`, which is written once. Every later version must keep `version` there. */
export interface SpoolHead {
  readonly version: 2
  readonly id: string
}

/** `progress.json`, by each node's address. It may lag, since a node drops what it is sent twice. */
export type SpoolProgress = Readonly<Record<string, NodeProgress>>
