/**
 * A relay's spool, and the batch in which it sends from there. A node passes over the fields of a reading that it
 * does not know, so an optional one may be added without a new version, and either end may be the older.
 */
import type { Fix, MessageReading, Weather } from '../../../store/session/v1.js'
import type { CarReading, SessionReading } from '../../../store/session/v2.js'

interface Table {
  readonly session: SessionReading
  readonly clock?: { readonly elapsedMs?: number; readonly remainingMs?: number; readonly running: boolean }
  readonly cars: readonly CarReading[]
}

export interface Reading extends Partial<Table> {
  readonly messages?: readonly MessageReading[]
  readonly weather?: Weather
  readonly fixes?: readonly Fix[]
  readonly resumed?: Table
}

/** Under the key `spool` of the database `notes`. */
export interface SpoolHead {
  readonly version: number
  readonly id: string
}

/** Under `node ADDRESS` of the database `notes`. */
export interface NodeProgress {
  readonly acknowledged: number
  readonly position: number
}

/** Under its sequence number in the database `readings`: a Reading as JSON, deflated. */
export type SpooledReading = readonly [at: number, packed: Uint8Array]

export interface Batch {
  readonly version: 1
  readonly relay: string
  readonly expects: number
  readonly alive: boolean
  /** Each is checked by itself, so that a bad one costs no other. */
  readonly readings: readonly { readonly sequence: number; readonly at: number; readonly reading: unknown }[]
}

export interface Receipt {
  readonly taken: boolean
  readonly position: number
  readonly now: number
}
