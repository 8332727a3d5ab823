/** What a relay and a node say to each other. docs/operator/relay.md gives the reasons. */
import { z } from 'zod'
import type * as Stored from './stored/v1.js'

export const BATCH_TYPE = 'application/vnd.livetiming.relay+json'
export const BATCH_VERSION: Stored.Batch['version'] = 1
/** Unpacked. A relay fills a batch far less, but one reading can be large. */
export const BATCH_BYTES = 16 * 1024 * 1024

export const BATCH = z.object({
  version: z.literal(BATCH_VERSION),
  relay: z.string().regex(/^[\w-]{1,64}$/),
  /** The position in the last receipt. A log that is short of it has lost its end. */
  expects: z.int(),
  /** The timekeeper has been heard since the last batch, even if nothing changed. */
  alive: z.boolean(),
  readings: z.array(z.object({ sequence: z.int().positive(), at: z.int().positive(), reading: z.unknown() })),
}) satisfies z.ZodType<Stored.Batch>
export type Batch = Stored.Batch

export const RECEIPT = z.object({
  /** If not, the relay goes back to `position`. */
  taken: z.boolean(),
  /** The sequence number of the relay's last reading in the log. */
  position: z.int(),
  /** The node's clock. */
  now: z.int(),
}) satisfies z.ZodType<Stored.Receipt>
export type Receipt = Stored.Receipt
